// Changes a card's layout: the card in the middle, and its layers and the selected element's form beside it.

import { useState } from "preact/hooks";
import { asList, clamp, startsWith } from "../../data";
import { BUNDLED, relateName } from "../../file_names";
import { Form } from "../../forms/Form";
import { chooseGroup, getGroup } from "../../forms/fields";
import { PickerDialog } from "../../forms/pickers";
import { listMessagesAt, useFocus } from "../../state/focus";
import {
  append,
  edit,
  getPartKeys,
  inside,
  kit,
  locatePart,
  type Place,
  read,
  redirectEdits,
  selection,
  write,
} from "../../state/kit";
import { useRemembered } from "../../state/route";
import { makeStep } from "../../state/saving";
import type { Box, DrawnElement, KeyPath, Side } from "../../types";
import { Button, Checkbox, Select, Switch } from "../../widgets/controls";
import { GlyphButton } from "../../widgets/Glyph";
import { NoPicture } from "../../widgets/Messages";
import { getLabel, t } from "../../words";
import { useCurrentCell } from "../cards/CardsArea";
import { findCardTable } from "../cards/card_table";
import { SourceButton } from "../SourceButton";
import { shiftElement } from "./element_boxes";
import { findKind, Layers } from "./Layers";
import { LayoutStage } from "./LayoutStage";
import { CHILD_KEYS, findElements, isInOrder, listLayoutFields, makeOwn } from "./layout_source";
import { liftElement } from "./lifting";
import { dropPosition, ELEMENT_KINDS, makeElement } from "./new_elements";

const FIRST_KEYS = "font size color bold italic align valign fill stroke radius fit gap padding outline box".split(" ");

export function LayoutArea({ name }: { name: string }) {
  const part = locatePart(name);
  const table = findCardTable(part);
  const [cell, setCell] = useCurrentCell(name);
  const [side, setSide] = useRemembered<Side>(`side ${name}`, "front");
  const [path, setPath] = useRemembered<KeyPath | null>(`element ${name} ${side}`, null);
  const [showsGuides, setShowsGuides] = useRemembered("guides", true);
  const [picking, setPicking] = useState<"image" | "icon" | null>(null);
  const count = table?.rows.length ?? 1;
  const row = clamp(cell.row, count - 1);
  const view = useFocus(name, table?.getPiece(row) ?? row, side);
  const card = view?.card?.side === side ? view.card : null;
  const face = card?.face;

  // Where each card has a layout of its own, it is the one that drew this card.
  const [drawn] = face?.elements ?? [];
  const list =
    findElements(part, side) ?? (drawn?.path.length ? { file: drawn.file, path: drawn.path.slice(0, -1) } : null);
  const selected = list && path && startsWith(path, list.path) && read({ ...list, path }) ? { ...list, path } : null;
  redirectEdits((place, step) => makeOwn(place, part, side, step));

  function select(place: Place | null) {
    setPath(place?.path ?? null);
    selection.value = place;
  }

  function add(kind: string, content?: string, step = makeStep()) {
    if (!card) return;
    const holder = selected && ["row", "column"].find((key) => Array.isArray(read(selected, key)));
    const element = makeElement(kind, card.box, content);
    const into = selected && holder ? inside(selected, holder) : (list ?? inside(part, side));
    if (!list) write(into, [], step);
    select(append(into, holder ? dropPosition(element) : element, step));
  }

  function move(place: Place, by: number) {
    const index = (place.path.at(-1) as number) + by;
    edit(place, "move", index);
    select({ ...place, path: [...place.path.slice(0, -1), index] });
  }

  function shift(element: DrawnElement, by: Box, step: string, isDrag: boolean) {
    if (!list || !face) return;
    // On a shaped card, a theme's lengths do not start at the card's corner.
    const lifted = isDrag && !read(part, "shape") && liftElement(list, face.elements, element, by, step);
    if (lifted) select(lifted);
    else shiftElement({ ...list, path: element.path }, element, by, step);
  }

  function remove() {
    if (selected) write(selected, undefined);
    select(null);
  }

  const showNext = (by: number) => setCell({ ...cell, row: (row + by + count) % count });
  const fields = [
    ...new Set([...(table?.header.filter(Boolean).map((each) => each.toLowerCase()) ?? []), ...listLayoutFields(part)]),
  ];
  const additions = [
    ["", t("Add…")],
    ...ELEMENT_KINDS.map((kind) => [kind, getLabel(kind)]),
    ...fields.map((field) => [`{${field}}`, t("Text of the column {name}", { name: field })]),
  ];
  const choose = (what: string) =>
    what === "image" || what === "icon" ? setPicking(what) : what.startsWith("{") ? add("text", what) : add(what);
  const elementField = getGroup(getPartKeys(name).front?.groups?.[0] ?? "")?.keys.elements.items ?? {};
  const siblings = selected && { ...selected, path: selected.path.slice(0, -1) };
  const index = selected?.path.at(-1) as number;
  const forward = siblings && isInOrder(siblings) ? -1 : 1;
  const canMove = (by: number) => !!siblings && index + by >= 0 && index + by < asList(read(siblings)).length;
  // A message more than two keys down is about an element inside this one.
  const faulty = face?.elements
    .filter(
      (each) =>
        list &&
        listMessagesAt({ ...list, path: each.path }).some(
          (m) => m.severity !== "note" && (m.at?.path?.length ?? 0) <= each.path.length + 2,
        ),
    )
    .map((each) => each.path);

  return (
    <div class="split">
      <div class="work">
        <div class="bar">
          <Switch
            label={t("Side")}
            options={[
              ["front", t("Front")],
              ["back", t("Back")],
            ]}
            value={side}
            onChange={setSide}
          />
          <Select label={t("Add an element")} hasCommands options={additions} value="" onChange={choose} />
          <Checkbox label={t("Bleed and safe area")} checked={showsGuides} onChange={setShowsGuides} />
          <span class="stepper">
            <GlyphButton glyph="left" label={t("Previous card")} onClick={() => showNext(-1)} />
            <small>
              {row + 1} / {count}
            </small>
            <GlyphButton glyph="right" label={t("Next card")} onClick={() => showNext(1)} />
          </span>
        </div>
        {view && card && face && (
          <LayoutStage
            {...{ name, card, face, showsGuides }}
            build={view.id}
            selected={selected?.path ?? null}
            faulty={faulty ?? []}
            onSelect={(element) => select(element && list && { ...list, path: element.path })}
            onShift={shift}
            onRemove={remove}
          />
        )}
        {!card && <NoPicture />}
        {card && !face && (
          <div class="empty">
            <p>{t("These cards have no back.")}</p>
            <Button onClick={() => write(inside(part, "back"), "default")}>{t("Give them one")}</Button>
          </div>
        )}
      </div>
      <aside class="inspector">
        {list && (
          <Layers list={list} drawn={face?.elements ?? []} selected={selected?.path ?? null} onSelect={select} />
        )}
        {selected && siblings ? (
          <>
            <div class="bar">
              <h2>{getLabel(findKind(read(selected)))}</h2>
              <GlyphButton
                glyph="up"
                label={t("Move up")}
                disabled={!canMove(forward)}
                onClick={() => move(selected, forward)}
              />
              <GlyphButton
                glyph="down"
                label={t("Move down")}
                disabled={!canMove(-forward)}
                onClick={() => move(selected, -forward)}
              />
              <GlyphButton
                glyph="copy"
                label={t("Duplicate")}
                onClick={() => select(append(siblings, read(selected) ?? null))}
              />
              <SourceButton place={selected} />
              <GlyphButton glyph="erase" label={t("Remove")} onClick={remove} />
            </div>
            <Form
              key={`${selected.path}`}
              place={selected}
              group={chooseGroup(elementField, read(selected)) ?? ""}
              first={FIRST_KEYS}
              hidden={CHILD_KEYS}
            />
          </>
        ) : (
          <p class="hint">
            {t(
              "Click anything on the card to move it or change it. Click again to reach what is under it. Hold Alt to drag without snapping.",
            )}
          </p>
        )}
        {list?.file.startsWith(BUNDLED) && !selected && (
          <Button onClick={() => makeOwn(list, part, side, makeStep())}>{t("Copy this layout into my game")}</Button>
        )}
      </aside>
      {picking && (
        <PickerDialog
          field={{ picker: picking === "image" ? "picture" : "icon" }}
          file={kit.value.file}
          title={getLabel(picking)}
          value=""
          onPick={(value, step) =>
            add(
              picking,
              picking === "image" && list && !list.file.startsWith(BUNDLED) ? relateName(list.file, value) : value,
              step,
            )
          }
          onClose={() => setPicking(null)}
        />
      )}
    </div>
  );
}
