// Finds the wall that a click on an arena's floor means, so that a prop can be painted on it.

import { asList, asNumber, asText, round } from "../../data";
import { inside, type Place, read, write } from "../../state/kit";
import type { Box, FloorView, Point, Value } from "../../types";
import { contains } from "../geometry";
import type { FloorThing } from "./floor_things";

const SIDES = ["north", "east", "south", "west"];
const GATEHOUSE_WALLS = ["", "left", "gate", "right"];
const USUAL_SQUARE = 22;

/** Returns the index of the side of a box that is nearest to a point. One that `isOpen` has none to the north. */
function findSide([left, top, width, height]: Box, [x, y]: Point, isOpen = false): number {
  const distances = [isOpen ? Infinity : y - top, left + width - x, top + height - y, x - left].map(Math.abs);
  return distances.indexOf(Math.min(...distances));
}

const nameBlock = ({ place, key }: FloorThing) => asText(read(place, "name")) || `${key} ${asText(read(place, key))}`;

/** Returns the keys that put a prop on the wall nearest to a point, or null if there is none. */
export function findWall(
  part: Place,
  fold: string,
  floor: FloorView,
  things: FloorThing[],
  point: Point,
): Record<string, Value> | null {
  if (fold === "blocks") {
    const walled = things.filter(({ sort, key }) => sort === "blocks" && /box|wall|tower|house/.test(key));
    const block = [0, 1].flatMap((reach) => walled.filter(({ box }) => contains(box, point, reach)))[0];
    return block ? { wall: `${nameBlock(block)} ${SIDES[findSide(block.box, point)]}` } : null;
  }
  const [[x, y], square] = [point, asNumber(read(part, "square")) || USUAL_SQUARE];
  if (floor.name === "outside") return { zone: "outside", wall: "gate", at: round(x * square, 1) };
  const side = findSide([0, 0, floor.columns, floor.rows], point, fold !== "tray");
  // Measured from the wall's left end, for someone who faces it.
  const along = [x, y, floor.columns - x, floor.rows - y][side];
  return { wall: (fold === "tray" ? SIDES : GATEHOUSE_WALLS)[side], at: round(Math.max(0.5, along) * square, 1) };
}

/** Keeps a block's props on its walls when it goes to other squares, or removes them with it. */
export function carryWallProps(block: FloorThing, squares: string | null, step: string): void {
  if (block.sort !== "blocks" || (squares && read(block.place, "name"))) return;
  const props = { file: block.place.file, path: [...block.place.path.slice(0, -2), "props"] };
  const name = nameBlock(block);
  for (const index of [...asList(read(props)).keys()].reverse()) {
    const wall = asText(read(props, index, "wall"));
    if (!wall.startsWith(`${name} `)) continue;
    if (squares) write(inside(props, index, "wall"), `${block.key} ${squares}${wall.slice(name.length)}`, step);
    else write(inside(props, index), undefined, step);
  }
}
