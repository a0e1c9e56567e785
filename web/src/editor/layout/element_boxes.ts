// Turns a drag on the card into a change of an element's box, written the way that box already is.

import { asNumber, asText, getData, round } from "../../data";
import { inside, type Place, read, write } from "../../state/kit";
import type { Box, Data, DrawnElement, Point } from "../../types";

const UNITS: Record<string, number> = { mm: 1, cm: 10, in: 25.4, pt: 25.4 / 72 };
const SNAP_PIXELS = 6;
export const MIN_SIDE = 1;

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

export const contains = ([left, top, width, height]: Box, [x, y]: Point, slack = 0) =>
  x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;

/** The edges that a handle moves: -1 for the left or top, 1 for the right or bottom. [0, 0] moves the whole box. */
export type Handle = Point;
export const HANDLES: Handle[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
export const locateHandle = (box: Box, [across, down]: Handle): Point => [
  box[0] + (box[2] * (across + 1)) / 2,
  box[1] + (box[3] * (down + 1)) / 2,
];
export const findHandle = (box: Box, [x, y]: Point, reach: number) =>
  HANDLES.find((handle) => Math.hypot(locateHandle(box, handle)[0] - x, locateHandle(box, handle)[1] - y) < reach);

/** Returns a box after a handle has been dragged, with the lines that it snapped to across and down. */
export function dragBox(box: Box, handle: Handle, by: Point, targets: Box[], scale: number) {
  const result: Box = [...box];
  const isMove = !handle[0] && !handle[1];
  const guides = [0, 1].map((axis) => {
    if (!isMove && !handle[axis]) return null;
    const shares = isMove ? [0, 0.5, 1] : [(handle[axis] + 1) / 2];
    const lines = targets.flatMap((each) => [0, 0.5, 1].map((share) => each[axis] + each[axis + 2] * share));
    const pulls = shares.flatMap((share) =>
      lines.map((line) => ({ line, by: line - box[axis] - box[axis + 2] * share })),
    );
    const [pull] = pulls
      .filter((each) => Math.abs(each.by - by[axis]) < SNAP_PIXELS / scale)
      .sort((a, b) => Math.abs(a.by - by[axis]) - Math.abs(b.by - by[axis]));
    const moved = pull?.by ?? round(by[axis], 0.1);
    const side = isMove ? box[axis + 2] : Math.max(MIN_SIDE, box[axis + 2] + handle[axis] * moved);
    result[axis] += isMove ? moved : handle[axis] < 0 ? box[axis + 2] - side : 0;
    result[axis + 2] = side;
    return pull?.line ?? null;
  });
  return { box: result, guides };
}
