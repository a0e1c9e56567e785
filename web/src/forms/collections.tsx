// The controls for a few numbers, for a list, and for entries that have names.

import { useState } from "preact/hooks";
import { asList, asMapping, asText, isMapping, makeNewName } from "../data";
import { listMessagesAt } from "../state/focus";
import { append, edit, inside, type Place, read, write } from "../state/kit";
import { remember, useRemembered } from "../state/route";
import type { Data } from "../types";
import { useTyping } from "../widgets/controls";
import { GlyphButton } from "../widgets/Glyph";
import { pickText, t, translateName } from "../words";
import { Control, type ControlProps } from "./Form";
import { makeBlank } from "./fields";

const PAGE = 50;
const nameItem = ({ file, path }: Place) => `item ${file} ${path}`;

function NumberInput(props: { label: string; value: string; onType: (text: string, step: string) => void }) {
  return <input aria-label={props.label} inputMode="decimal" {...useTyping(props.value, props.onType)} />;
}

export function NumbersControl({ place, field, label }: ControlProps) {
  const given = asList(read(place) ?? (Array.isArray(field.default) ? field.default.map(String) : null)).map(asText);
  const numbers = given.length ? given : Array<string>(field.count ?? 2).fill("");
  const type = (index: number) => (text: string, step: string) => {
    // Inside brackets a comma would start another number.
    const typed = text.trim().replace(/^(-?\d*),(\d*)$/, "$1.$2");
    write(
      place,
      numbers.map((each, n) => (n === index ? typed : each) || "0"),
      step,
    );
  };
  return (
    <div class="numbers">
      {[...numbers.keys()].map((index) => (
        <NumberInput key={index} label={`${label} ${index + 1}`} value={numbers[index]} onType={type(index)} />
      ))}
    </div>
  );
}

/** Returns a few words by which to tell an item from the others. */
export function summarize(value: Data | undefined): string {
  if (!isMapping(value)) return Array.isArray(value) ? value.map(summarize).join(", ") : translateName(value ?? "");
  const texts = Object.values(value).map((each) => (Array.isArray(each) ? "" : translateName(pickText(each))));
  return texts.filter(Boolean).slice(0, 3).join(" · ").slice(0, 80);
}

function Item(props: ControlProps & { title?: string; buttons: preact.ComponentChildren }) {
  const { place, title, buttons } = props;
  const value = read(place);
  const [isOpen, setOpen] = useRemembered(nameItem(place), false);
  const hasError = listMessagesAt(place).some((each) => each.severity === "error");
  if (!isMapping(value)) {
    return (
      <li class={hasError ? "error" : ""}>
        {title !== undefined && <span class="label">{title}</span>}
        <div class="control">
          <Control {...props} isKept />
        </div>
        {buttons}
      </li>
    );
  }
  const isShown = isOpen || hasError || !Object.keys(value).length;
  return (
    <li class={hasError ? "error" : ""}>
      <button type="button" class="summary" aria-expanded={isShown} onClick={() => setOpen(!isShown)}>
        <b>{title}</b> {summarize(value)}
      </button>
      {buttons}
      {isShown && (
        <div class="inner" onFocusIn={() => isOpen || setOpen(true)}>
          <Control {...props} />
        </div>
      )}
    </li>
  );
}

function MoreButton({ count, most, setMost }: { count: number; most: number; setMost: (most: number) => void }) {
  return count > most ? (
    <button type="button" class="link" onClick={() => setMost(most + PAGE)}>
      {t("Show more")}
    </button>
  ) : null;
}

export function ListControl({ place, field, label }: ControlProps) {
  const [items, inner] = [asList(read(place)), field.items ?? {}];
  const [most, setMost] = useState(PAGE);
  // A copy of the last item is more often right than an empty one.
  const add = () => remember(nameItem(append(place, items.at(-1) ?? makeBlank(inner))), true);
  const makeButtons = (item: Place, index: number) => (
    <>
      <GlyphButton glyph="up" label={t("Move up")} disabled={!index} onClick={() => edit(item, "move", index - 1)} />
      <GlyphButton glyph="erase" label={t("Remove")} onClick={() => write(item, undefined)} />
    </>
  );
  return (
    <ul class="items">
      {[...items.keys()].slice(0, most).map((index) => (
        <Item
          key={index}
          place={inside(place, index)}
          field={inner}
          label={`${label} ${index + 1}`}
          buttons={makeButtons(inside(place, index), index)}
        />
      ))}
      <MoreButton count={items.length} {...{ most, setMost }} />
      <button type="button" class="link" aria-label={`${label}: ${t("Add")}`} onClick={add}>
        + {t("Add")}
      </button>
    </ul>
  );
}

export function EntriesControl({ place, field, label }: ControlProps) {
  const [names, inner] = [Object.keys(asMapping(read(place))), field.entries ?? {}];
  const [most, setMost] = useState(PAGE);
  const [typed, setTyped] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    if (typed.trim()) write(inside(place, makeNewName(typed.trim(), names)), makeBlank(inner));
    setTyped("");
  };
  return (
    <ul class="items">
      {names.slice(0, most).map((name) => (
        <Item
          key={name}
          title={name}
          place={inside(place, name)}
          field={inner}
          label={`${label}: ${name}`}
          buttons={
            <GlyphButton glyph="erase" label={t("Remove")} onClick={() => write(inside(place, name), undefined)} />
          }
        />
      ))}
      <MoreButton count={names.length} {...{ most, setMost }} />
      <form class="control" onSubmit={add}>
        <input
          aria-label={`${label}: ${t("New name")}`}
          placeholder={t("New name")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="link">
          + {t("Add")}
        </button>
      </form>
    </ul>
  );
}
