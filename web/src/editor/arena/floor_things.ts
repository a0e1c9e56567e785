// The blocks and props that stand on an arena's squares, as things to select and move.

import { asList, asMapping, asText } from "../../data";
import { inside, type Place, read } from "../../state/kit";
import type { Box } from "../../types";
import { parseSquares } from "../geometry";

export interface FloorThing {
  sort: "blocks" | "props";
  place: Place;
  /** The key that names its squares. */
  key: string;
  box: Box;
}

/** Returns the things on one floor, the topmost first. `zone` is empty for the floor that props go on by default. */
export function listFloorThings(part: Place, zone: string, shapes: string[]): FloorThing[] {
  const list = (sort: FloorThing["sort"], keys: string[]) =>
    asList(read(part, sort)).flatMap((item, index): FloorThing[] => {
      const values = asMapping(item);
      const key = keys.find((each) => values[each]) ?? "";
      const box = parseSquares(asText(values[key]));
      const isOnWall = sort === "props" && !!values.wall;
      const isHere = !isOnWall && asText(values.zone).replace(/^inside$/, "") === zone;
      return box && isHere ? [{ sort, place: inside(part, sort, index), key, box }] : [];
    });
  const props = list("props", ["at"]).reverse();
  const isPatch = (prop: FloorThing) => !!read(prop.place, "texture") || prop.box[2] * prop.box[3] > 2;
  return [...props.filter((prop) => !isPatch(prop)), ...list("blocks", shapes).reverse(), ...props.filter(isPatch)];
}
