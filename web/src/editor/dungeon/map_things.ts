// The rooms, walls, doors and furniture that a map's keys describe, as things to select and move.

import { asList, asMapping, asNumber, asText, isMapping, isTrue, round } from "../../data";
import { edit, inside, type Place, read, write } from "../../state/kit";
import type { Box, Data, Point } from "../../types";
import {
  enclose,
  isWithin,
  listCorners,
  makeEllipse,
  measureBetween,
  measureToLine,
  nameSquares,
  parseSquares,
  shift,
} from "../geometry";

export interface MapThing {
  /** The key of the map that holds it. */
  sort: "rooms" | "partitions" | "doors" | "furniture" | "places";
  /** A room's key for its shape. */
  shape?: string;
  place: Place;
  outline: Point[];
  isClosed: boolean;
  /** How far it reaches to each side of its outline. */
  reach: number;
  /** The points by which it is reshaped. */
  grips: Point[];
  /** Writes it with its grips at new places. `moved` is the one that was dragged, if not all were. */
  reshape: (grips: Point[], step: string, moved?: number) => void;
}

const SHAPES = ["rect", "circle", "polygon", "cave", "corridor"];
const toNumbers = (data: Data | undefined) => asList(data).map(asNumber);
const toPoints = (data: Data | undefined) => asList(data).map((each) => toNumbers(each) as Point);

/** Returns the box of a rectangle's grips, of which one may have been dragged. */
export function encloseGrips(grips: Point[], moved?: number): Box {
  const [x, y, width, height] = enclose(moved === undefined ? grips : [grips[moved], grips[(moved + 2) % 4]]);
  return [x, y, round(Math.max(0.5, width)), round(Math.max(0.5, height))];
}

function readRoom(place: Place): MapThing | null {
  const shape = SHAPES.find((key) => read(place, key));
  if (!shape) return null;
  const [key, room] = [
    inside(place, shape),
    { sort: "rooms" as const, shape, place, isClosed: shape !== "corridor", reach: 0 },
  ];
  if (shape === "rect") {
    const outline = listCorners(toNumbers(read(key)) as Box);
    return {
      ...room,
      outline,
      grips: outline,
      reshape: (grips, step, moved) => write(key, encloseGrips(grips, moved), step),
    };
  }
  if (shape === "circle") {
    const [x, y, radius] = toNumbers(read(key));
    const outline = makeEllipse([x - radius, y - radius, 2 * radius, 2 * radius]);
    const reshape: MapThing["reshape"] = ([center, edge], step, moved) =>
      write(key, [...center, moved === 1 ? Math.max(0.5, round(measureBetween(center, edge), 0.5)) : radius], step);
    return {
      ...room,
      outline,
      grips: [
        [x, y],
        [x + radius, y],
      ],
      reshape,
    };
  }
  const outline = toPoints(read(key));
  const reach = room.isClosed ? 0 : (asNumber(read(place, "width")) || 1) / 2;
  return { ...room, outline, reach, grips: outline, reshape: (grips, step) => write(key, grips, step) };
}

function readDoor(place: Place): MapThing {
  const key = isMapping(read(place)) ? inside(place, "at") : place;
  const outline = [toNumbers(read(key)) as Point];
  return {
    sort: "doors",
    place,
    outline,
    isClosed: false,
    reach: 0.4,
    grips: outline,
    reshape: ([at], step) => write(key, at, step),
  };
}

function readFurniture(place: Place): MapThing {
  const [[x, y], size] = [toNumbers(read(place, "at")), toNumbers(read(place, "size") ?? ["1", "1"])];
  const isTurned = Math.abs(asNumber(read(place, "rotate")) % 180) === 90;
  const [width, height] = isTurned ? size.toReversed() : size;
  const outline = listCorners([x - width / 2, y - height / 2, width, height]);
  const reshape: MapThing["reshape"] = (grips, step, moved) => {
    const [left, top, ...sides] = encloseGrips(grips, moved);
    write(inside(place, "at"), [round(left + sides[0] / 2), round(top + sides[1] / 2)], step);
    if (moved !== undefined) write(inside(place, "size"), isTurned ? sides.toReversed() : sides, step);
  };
  return { sort: "furniture", place, outline, isClosed: true, reach: 0, grips: outline, reshape };
}

function readSquares(place: Place, name: string): MapThing | null {
  const box = parseSquares(name);
  const reshape: MapThing["reshape"] = (grips, step, moved) => {
    const block = encloseGrips(grips, moved).map((each, n) => Math.max(n > 1 ? 1 : 0, Math.round(each))) as Box;
    if (nameSquares(block) !== name) edit(place, "rename", nameSquares(block), step);
  };
  return (
    box && {
      sort: "places",
      place,
      outline: listCorners(box),
      isClosed: true,
      reach: 0,
      grips: listCorners(box),
      reshape,
    }
  );
}

function readPartition(place: Place): MapThing {
  const outline = toPoints(read(place));
  return {
    sort: "partitions",
    place,
    outline,
    isClosed: false,
    reach: 0.15,
    grips: outline,
    reshape: (grips, step) => write(place, grips, step),
  };
}

/** Returns a map's things, those that a click should reach first at the start. */
export function listThings(map: Place): MapThing[] {
  const listItems = (key: string) => [...asList(read(map, key)).keys()].map((index) => inside(map, key, index));
  const listNames = (key: string) => Object.keys(asMapping(read(map, key)));
  const rooms = listNames("rooms").flatMap((name) => readRoom(inside(map, "rooms", name)) ?? []);
  const measureArea = (thing: MapThing) => (thing.isClosed ? enclose(thing.outline)[2] * enclose(thing.outline)[3] : 0);
  const things = [
    ...listItems("doors").map(readDoor),
    ...listItems("furniture").map(readFurniture).reverse(),
    ...listNames("places").flatMap((name) => readSquares(inside(map, "places", name), name) ?? []),
    ...listItems("partitions").map(readPartition),
    ...rooms.sort((a, b) => measureArea(a) - measureArea(b)),
  ];
  return things.filter(
    ({ outline }) => outline.length && outline.every((point) => point.length === 2 && point.every(Number.isFinite)),
  );
}

export const covers = (thing: MapThing, point: Point) =>
  (thing.isClosed && isWithin(point, thing.outline)) ||
  measureToLine(point, thing.outline, thing.isClosed) < thing.reach;

export const isOnWallOf = (room: MapThing, point: Point) =>
  Math.abs(measureToLine(point, room.outline, room.isClosed) - room.reach) < 0.3 ||
  (!room.isClosed && covers(room, point));

/** Returns what belongs to a room alone: the furniture and walls in it, and the doors that lead to no other room. */
export function listContents(room: MapThing, things: MapThing[]): MapThing[] {
  if (room.sort !== "rooms") return [];
  const others = things.filter((each) => each.sort === "rooms" && each !== room);
  return things.filter((each) => {
    const [x, y, width, height] = enclose(each.outline);
    const middle: Point = [x + width / 2, y + height / 2];
    const holds = (one: MapThing) => covers(one, middle) || (each.sort === "doors" && isOnWallOf(one, middle));
    return each.sort !== "rooms" && holds(room) && !others.some(holds);
  });
}

export function moveThings(things: MapThing[], by: Point, step: string): void {
  for (const thing of things)
    thing.reshape(
      thing.grips.map((grip) => shift(grip, by)),
      step,
    );
}

/** Removes things, and each key of the map that this leaves empty. */
export function removeThings(things: MapThing[], step: string): void {
  // From the end of each list, so that the other places stay true.
  for (const { place, sort } of things.toSorted(
    (a, b) => (Number(b.place.path.at(-1)) || 0) - (Number(a.place.path.at(-1)) || 0),
  )) {
    const holder = { ...place, path: place.path.slice(0, -1) };
    write(sort !== "rooms" && Object.keys(read(holder) ?? {}).length === 1 ? holder : place, undefined, step);
  }
}

export const isSecret = (thing: MapThing) =>
  thing.sort === "doors"
    ? /^secret-door$/i.test(asText(read(thing.place, "type")))
    : isTrue(read(thing.place, "secret"));
