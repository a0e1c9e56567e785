// What each kind of element is when it has just been added.

import { round } from "../../data";
import type { Box, Value } from "../../types";
import { t } from "../../words";

export const ELEMENT_KINDS = "text image icon rect ellipse polygon path table row column group first_fit".split(" ");

/** Returns a new element in the middle of a card. `content` is its text, picture or icon. */
export function makeElement(kind: string, card: Box, content?: string): Record<string, Value> {
  const center = (width: number, height: number) =>
    [(card[2] - width) / 2, (card[3] - height) / 2, width, height].map((each) => round(each, 0.5));
  const [wide, square] = [center(card[2] * 0.6, 10), center(18, 18)];
  const words = { text: t("New text"), size: 10 };
  const elements: Record<string, Record<string, Value>> = {
    text: { text: content ?? words.text, box: wide, size: 11, align: "center", valign: "middle", outline: "white" },
    image: { image: content ?? "{image}", box: center(30, 24) },
    icon: { icon: content ?? "star-formation", box: square, stroke: "white" },
    rect: { rect: wide, fill: "parchment", stroke: "ink", radius: 1.5 },
    ellipse: { ellipse: square, fill: "parchment", stroke: "ink" },
    polygon: {
      polygon: [
        ["50%", 0],
        ["100%", "100%"],
        [0, "100%"],
      ],
      box: square,
      fill: "parchment",
      stroke: "ink",
    },
    path: { path: "M0 0 H10 V6 Q10 9 5 10 Q0 9 0 6 Z", size: [10, 10], box: square, fill: "parchment", stroke: "ink" },
    table: {
      table: [
        ["A", "1"],
        ["B", "2"],
      ],
      box: center(30, 14),
      fill: "white",
    },
    row: { row: [words], box: wide, gap: 1, padding: 1, fill: "parchment" },
    column: { column: [words], box: center(card[2] * 0.6, 20), gap: 1, padding: 1, fill: "parchment" },
    group: { group: [{ rect: "parent", fill: "parchment" }], box: square },
    first_fit: { first_fit: [{ ...words, box: wide }] },
  };
  return elements[kind];
}

/** Returns an element without its position, which a row or a column will choose. */
export function dropPosition(element: Record<string, Value>): Record<string, Value> {
  const shrink = (key: string, value: Value) =>
    /^(box|rect|ellipse)$/.test(key) && Array.isArray(value) ? [6, 6] : value;
  const entries = Object.entries(element).filter(
    ([key]) => key !== "box" || !("text" in element || "table" in element),
  );
  return Object.fromEntries(entries.map(([key, value]) => [key, shrink(key, value)]));
}
