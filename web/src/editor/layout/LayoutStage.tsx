// The real card, on which elements are selected, dragged, resized and nudged.

import { useRef, useState } from "preact/hooks";
import { isSamePath, startsWith } from "../../data";
import { makeStep } from "../../state/saving";
import type { Box, CardFace, CardView, DrawnElement, KeyPath, Point } from "../../types";
import { ARROWS, type Gesture, Stage, StagePicture, toRect } from "../../widgets/Stage";
import { t } from "../../words";
import { contains, inset, toPath } from "../geometry";
import { dragBox, findHandle, type Handle, Selection } from "../handles";
import { CHILD_KEYS } from "./layout_source";

interface LayoutStageProps {
  name: string;
  build: string;
  card: CardView;
  face: CardFace;
  selected: KeyPath | null;
  faulty: KeyPath[];
  showsGuides: boolean;
  onSelect: (element: DrawnElement | null) => void;
  onShift: (element: DrawnElement, by: Box, step: string, isDrag: boolean) => void;
  onRemove: () => void;
}

/** Where an element has been dragged to. It shows until the picture of a later `build` comes. */
interface Moved {
  path: KeyPath;
  from: Box;
  box: Box;
  guides: (number | null)[];
  build: string | null;
}

const SAFE_MARGIN = 3;
const NUDGE = 0.5;
const measureArea = ({ box }: DrawnElement) => box[2] * box[3];
const isSameSize = (a: Box, b: Box) => Math.abs(a[2] - b[2]) + Math.abs(a[3] - b[3]) < 0.01;

/** Returns the elements under a point, the likeliest first: words and pictures before shapes, small before large. */
function listElementsAt(face: CardFace, point: Point): DrawnElement[] {
  const rank = (each: DrawnElement) =>
    measureArea(each) * (CHILD_KEYS.includes(each.kind) ? 3 : /text|icon|image|table/.test(each.kind) ? 0.7 : 1);
  return face.elements
    .filter((each) => contains(each.box, point))
    .reverse()
    .sort((a, b) => rank(a) - rank(b));
}

export function LayoutStage({
  name,
  build,
  card,
  face,
  selected,
  faulty,
  showsGuides,
  onSelect,
  onShift,
  onRemove,
}: LayoutStageProps) {
  const [moved, setMoved] = useState<Moved | null>(null);
  const [hover, setHover] = useState<Point | null>(null);
  // Presses of the arrow keys that follow one another on one element are undone together.
  const nudging = useRef({ step: "", path: [] as KeyPath }).current;
  const shownScale = useRef(1);
  const whole = inset(card.box, -card.bleed);
  const element = selected ? face.elements.find((each) => isSamePath(each.path, selected)) : undefined;
  const shownBox = element && moved && isSamePath(moved.path, element.path) ? moved.box : element?.box;
  const isBackground = (each: DrawnElement) => measureArea(each) > 0.7 * card.box[2] * card.box[3];

  function commit(target: DrawnElement, from: Box, box: Box, step: string) {
    const by = box.map((side, n) => side - from[n]) as Box;
    if (!by.some((each) => Math.abs(each) > 0.005)) return setMoved(null);
    setMoved({ path: target.path, from: target.box, box, guides: [], build });
    onShift(target, by, step, step !== nudging.step);
  }

  function press(point: Point, scale: number): Gesture | undefined {
    const under = listElementsAt(face, point);
    const handle: Handle | undefined = shownBox && findHandle(shownBox, point, 8 / scale);
    const isKept = element && shownBox && (handle || (contains(shownBox, point) && !isBackground(element)));
    const target = isKept ? element : under[0];
    if (!isKept) onSelect(target ?? null);
    if (!target) return;
    const from = isKept ? shownBox : target.box;
    const others = face.elements.filter((each) => !startsWith(each.path, target.path)).map((each) => each.box);
    let isDragging = false;
    const follow = ([x, y]: Point, free: boolean) =>
      dragBox(
        from,
        handle ?? [0, 0],
        [x - point[0], y - point[1]],
        free ? [] : [card.box, inset(card.box, SAFE_MARGIN), ...others],
        scale,
      );
    return {
      move: (to, free) => {
        isDragging ||= Math.hypot(to[0] - point[0], to[1] - point[1]) > 4 / scale;
        if (isDragging) setMoved({ path: target.path, from: target.box, build: null, ...follow(to, free) });
      },
      end: (to, free) => {
        if (isDragging) commit(target, from, follow(to, free).box, makeStep());
        // Each further click on one spot reaches the next element there.
        else if (isKept && !handle)
          onSelect(under[(under.findIndex((each) => isSamePath(each.path, target.path)) + 1) % under.length] ?? null);
      },
      cancel: () => setMoved(null),
    };
  }

  function takeKey(event: KeyboardEvent): boolean {
    const arrow = ARROWS[event.key];
    if (!selected) return false;
    if (event.key === "Escape") onSelect(null);
    else if (event.key === "Delete" || event.key === "Backspace") onRemove();
    else if (arrow && element && shownBox) {
      const by = arrow.map((each) => each * NUDGE * (event.shiftKey ? 10 : 1)) as Point;
      if (!isSamePath(nudging.path, selected) || !moved) Object.assign(nudging, { step: makeStep(), path: selected });
      const resizes = event.ctrlKey || event.metaKey;
      commit(element, shownBox, dragBox(shownBox, resizes ? [1, 1] : [0, 0], by, [], 1).box, nudging.step);
    } else return false;
    return true;
  }

  const handle = hover && shownBox && findHandle(shownBox, hover, 8 / shownScale.current);
  const pointed = hover && !handle && !moved ? listElementsAt(face, hover)[0] : undefined;
  const cursor = handle
    ? `${["n", "", "s"][handle[1] + 1]}${["w", "", "e"][handle[0] + 1]}-resize`
    : pointed
      ? "move"
      : undefined;
  const outline = card.outline.map((ring) => toPath(ring, true)).join("");
  const onShown = (shown: string) => setMoved((now) => (now?.build && now.build !== shown ? null : now));
  const label = t("The card. Arrow keys move the selected element, and resize it with Ctrl.");
  return (
    <Stage
      name={`layout ${name} ${card.box}`}
      box={whole}
      onPress={press}
      onHover={setHover}
      onKey={takeKey}
      {...{ label, cursor }}
    >
      {(scale) => {
        shownScale.current = scale;
        return (
          <>
            <rect class="paper" {...toRect(whole)} />
            <StagePicture id="card-picture" index={face.picture} box={whole} {...{ build, scale, onShown }} />
            {moved && isSameSize(moved.from, moved.box) && (
              <svg class="ghost" aria-hidden="true" viewBox={moved.from.join(" ")} {...toRect(moved.box)}>
                <use href="#card-picture" />
              </svg>
            )}
            <path
              class={showsGuides ? "bleed" : "bleed hidden"}
              d={`M${inset(whole, -0.3).slice(0, 2)}h${whole[2] + 0.6}v${whole[3] + 0.6}h${-whole[2] - 0.6}Z${outline}`}
            />
            {showsGuides && <path class="cut" d={outline} />}
            {showsGuides && <rect class="safe" {...toRect(inset(card.box, SAFE_MARGIN))} />}
            {face.elements
              .filter((each) => faulty.some((path) => isSamePath(path, each.path)))
              .map((each) => (
                <rect key={`${each.path} ${each.box}`} class="faulty" {...toRect(each.box)} />
              ))}
            {pointed && <rect class="pointed" {...toRect(pointed.box)} />}
            {moved?.guides[0] != null && <path class="guide" d={`M${moved.guides[0]} ${whole[1]}v${whole[3]}`} />}
            {moved?.guides[1] != null && <path class="guide" d={`M${whole[0]} ${moved.guides[1]}h${whole[2]}`} />}
            {shownBox && <Selection box={shownBox} scale={scale} />}
          </>
        );
      }}
    </Stage>
  );
}
