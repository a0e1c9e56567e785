// A layout's elements as a tree, the topmost first.

import { useEffect, useRef } from "preact/hooks";
import { asList, asMapping, getData, isSamePath, startsWith } from "../../data";
import { hasFault } from "../../state/focus";
import { inside, type Place, read } from "../../state/kit";
import type { Data, DrawnElement, KeyPath } from "../../types";
import { getLabel, pickText, t } from "../../words";
import { findChildKey, isInOrder } from "./layout_source";
import { ELEMENT_KINDS } from "./new_elements";

export const findKind = (element: Data | undefined) =>
  Object.keys(asMapping(element))
    .find((key) => ELEMENT_KINDS.includes(key.toLowerCase()))
    ?.toLowerCase() ?? "";

/** Returns what an element prints, and all that those inside it do. */
function listContents(element: Data | undefined): string[] {
  const kind = findKind(element);
  if (/^(text|icon|image)$/.test(kind)) return [pickText(getData(element, [kind]))];
  return asList(getData(element, [findChildKey(element) ?? ""])).flatMap(listContents);
}

/** Returns a few words by which to know an element: the fields that it shows, or else its own words. */
function describeContents(element: Data | undefined): string {
  const contents = listContents(element);
  const fields = contents.flatMap(
    (text) =>
      text
        .match(/^\{(\p{L}[^{}]*)\}$/u)
        ?.slice(1)
        .map(getLabel) ?? [],
  );
  const words = [...new Set(fields.length ? fields : contents)].slice(0, 4).join(", ");
  return words === getLabel(findKind(element)) ? "" : words;
}

interface LayersProps {
  list: Place;
  drawn: DrawnElement[];
  selected: KeyPath | null;
  onSelect: (place: Place) => void;
}

export function Layers(props: LayersProps) {
  const tree = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pressed = tree.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (pressed && tree.current) tree.current.scrollTop = pressed.offsetTop - tree.current.clientHeight / 2;
  }, [`${props.selected}`]);
  return (
    <nav class="layers" ref={tree} aria-label={t("Layers")}>
      <Branch {...props} />
    </nav>
  );
}

function Branch(props: LayersProps) {
  const { list, drawn, selected, onSelect } = props;
  const items = [...asList(read(list)).entries()];
  return (
    <ul>
      {(isInOrder(list) ? items : items.reverse()).map(([index, element]) => {
        const [place, childKey] = [inside(list, index), findChildKey(element)];
        const isDrawn = drawn.some((each) => startsWith(each.path, place.path));
        const isOpen = childKey && (items.length < 4 || (selected && startsWith(selected, place.path)));
        return (
          <li key={index}>
            <button
              type="button"
              class={`${isDrawn ? "" : "unseen"} ${hasFault(place) ? "error" : ""}`}
              aria-pressed={!!selected && isSamePath(selected, place.path)}
              onClick={() => onSelect(place)}
            >
              {childKey && (isOpen ? "▾ " : "▸ ")}
              <b>{getLabel(findKind(element))}</b> {describeContents(element)}
            </button>
            {isOpen && <Branch {...props} list={inside(place, childKey)} />}
          </li>
        );
      })}
    </ul>
  );
}
