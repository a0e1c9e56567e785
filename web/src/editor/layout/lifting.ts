// Takes an element out of its group when it is dragged to where later ones would hide it.

import { asList, asMapping, isSamePath, round, startsWith } from "../../data";
import { append, type Place, read, write } from "../../state/kit";
import type { Box, DrawnElement, Mapping, Point } from "../../types";
import { contains } from "../geometry";

// A group with one of these keys does more for its elements than place them.
const BINDING_KEYS = ["repeat", "each", "rotate", "symmetry", "first_fit", "mask", "opacity"];

/** Puts an element on top of the layout, moved `by` so much, if it needs that. Returns its new place if so. */
export function liftElement(
  list: Place,
  drawn: DrawnElement[],
  element: DrawnElement,
  by: Box,
  step: string,
): Place | null {
  const box = element.box.map((side, n) => side + by[n]);
  const middle: Point = [box[0] + box[2] / 2, box[1] + box[3] / 2];
  const groups = drawn.filter(({ path }) => startsWith(element.path, path) && !isSamePath(element.path, path));
  const keys = groups.map(({ path }) => asMapping(read({ ...list, path })));
  const isFree = /text|icon|image/.test(element.kind) && !element.arranged;
  const isBound = keys.some((each) => BINDING_KEYS.some((key) => key in each));
  const later = drawn.slice(drawn.indexOf(element) + 1).filter(({ kind }) => !/group|row|column/.test(kind));
  const hasLeft = groups.some((each) => !contains(each.box, middle));
  if (!isFree || isBound || !hasLeft || !later.some((each) => contains(each.box, middle))) return null;

  const place = { ...list, path: element.path };
  const { margin: _, ...own }: Mapping = asMapping(read(place));
  for (const key of ["when", "unless"]) {
    const all = [...keys, own].flatMap((each) => (Array.isArray(each[key]) ? asList(each[key]) : (each[key] ?? [])));
    if (all.length) own[key] = all.length > 1 ? all : all[0];
  }
  write(place, undefined, step);
  return append(list, { ...own, box: box.map((side, n) => round(side / element.scale[n % 2])) }, step);
}
