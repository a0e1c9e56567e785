// Turns a drag on the card into a change of an element's box, written the way that box already is.

import { asNumber, asText, getData, round } from "../../data";
import { inside, type Place, read, write } from "../../state/kit";
import type { Box, Data, DrawnElement } from "../../types";

const UNITS: Record<string, number> = { mm: 1, cm: 10, in: 25.4, pt: 25.4 / 72 };

function readLength(text: string): number {
  return (asNumber(text.replaceAll(" ", "")) || 0) * (UNITS[text.match(/[a-z]{2}$/)?.[0] ?? "mm"] ?? 1);
}

/** Returns a length with some millimetres added. A share or an expression stays one. */
function addLength(typed: Data, more: number, drawn: number): Data {
  const text = asText(typed).trim();
  if (Math.abs(more) < 0.005) return typed;
  if (text === "auto") return `${round(drawn + more)}`;
  const [, share, rest] = text.match(/^(.*%)(.*)$/) ?? [];
  const [, expression] = text.match(/^\{=?\s*(.*)\}$/) ?? [];
  const sum = round((share ? readLength(rest) : expression ? 0 : readLength(text)) + more);
  const ending = sum ? ` ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}` : "";
  return expression ? `{= (${expression})${ending}}` : share ? share + ending : `${sum}`;
}

/** Adds `by` to an element's x, y, width and height, in millimetres on the card. */
export function shiftElement(place: Place, drawn: DrawnElement, by: Box, step: string): void {
  const element = read(place);
  const key = ["rect", "ellipse"].includes(drawn.kind) ? drawn.kind : "box";
  const box = getData(element, [key]);
  let [x, y, width, height] = by.map((each, n) => each / drawn.scale[n % 2]);
  const sides = drawn.box.map((each, n) => each / drawn.scale[n % 2]);
  if (Array.isArray(box) && box.length === 4 && !drawn.arranged) {
    write(
      inside(place, key),
      box.map((each, n) => addLength(each, [x, y, width, height][n], sides[n])),
      step,
    );
    return;
  }
  if ((width || height) && (drawn.arranged || Array.isArray(box))) {
    const size = Array.isArray(box) ? box.slice(-2) : ["auto", "auto"];
    const grows = getData(element, ["grow"]) !== undefined;
    write(
      inside(place, key),
      size.map((each, n) => addLength(grows && by[n + 2] ? "auto" : each, [width, height][n], sides[n + 2])),
      step,
    );
    write(inside(place, "grow"), undefined, step);
    if (drawn.arranged) return;
    [width, height] = [0, 0];
  }
  if (!x && !y && !width && !height) return;
  // What has no place of its own is moved by its margins, which keeps its neighbours where they are.
  const given = [getData(element, ["margin"]) ?? "0"].flat().map((each) => readLength(asText(each)));
  const margins = [y, -x - width, -y - height, x].map((more, n) => round(given[n % given.length] + more));
  write(inside(place, "margin"), margins.some(Boolean) ? margins : undefined, step);
}
