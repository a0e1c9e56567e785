// What each tool adds to a map that is drawn as shapes.

import { asMapping, isMapping, makeNewName, round } from "../../data";
import { append, inside, type Place, read, write } from "../../state/kit";
import type { Box, Point, Value } from "../../types";
import { t } from "../../words";
import {
  enclose,
  findNearestOnEdge,
  findSquare,
  isWithin,
  listCorners,
  makeEllipse,
  measureBetween,
  measureToLine,
  shift,
  simplify,
  snap,
  spanSquares,
} from "../geometry";
import { covers, isOnWallOf, isSecret, type MapThing } from "./map_things";

/** What a drag would make: an outline to show meanwhile, and how to add it. */
export interface Sketch {
  outline: Point[];
  isClosed: boolean;
  width?: number;
  add: (step: string) => Place | null;
}

/** `trail` is every point that the pointer has passed. `choice` is the sort of door or furniture. */
interface Stroke {
  map: Place;
  things: MapThing[];
  trail: Point[];
  free: boolean;
  choice: string;
}

const getEnds = ({ trail }: Stroke): [Point, Point] => [trail[0], trail[trail.length - 1]];
const findMiddle = (point: Point) => shift(findSquare(point), [0.5, 0.5]);

function addRoom({ map }: Stroke, name: string, keys: Record<string, Value>, step: string): Place {
  const place = inside(map, "rooms", makeNewName(name, Object.keys(asMapping(read(map, "rooms")))));
  write(place, keys, step);
  return place;
}

function spanBox(stroke: Stroke): Box {
  const fine = enclose(getEnds(stroke).map((end) => snap(end, 0.1))).map((each) => round(each)) as Box;
  return stroke.free && fine[2] && fine[3] ? fine : spanSquares(...getEnds(stroke));
}

function sketchRoom(stroke: Stroke): Sketch {
  const rect = spanBox(stroke);
  return { outline: listCorners(rect), isClosed: true, add: (step) => addRoom(stroke, t("room"), { rect }, step) };
}

function sketchRound(stroke: Stroke): Sketch {
  const [x, y, width, height] = spanBox(stroke);
  const radius = Math.max(width, height) / 2;
  const circle = [round(x + radius), round(y + radius), radius];
  return {
    outline: makeEllipse([x, y, 2 * radius, 2 * radius]),
    isClosed: true,
    add: (step) => addRoom(stroke, t("room"), { circle }, step),
  };
}

/** A loop is taken as it was drawn. A straight drag stands for the box across which it runs. */
function traceLoop(stroke: Stroke, grid: number, corners: number): Point[] {
  const [, , width, height] = enclose(stroke.trail);
  const isLoop = stroke.trail.some(
    (point) => measureToLine(point, getEnds(stroke), false) > Math.max(1, Math.max(width, height) / 4),
  );
  const [x, y, across, down] = spanBox(stroke);
  const ring = isLoop
    ? simplify(stroke.trail, 0.4)
    : makeEllipse([x, y, Math.max(2, across), Math.max(2, down)], corners);
  const snapped = ring.map((point) => snap(point, stroke.free ? 0.1 : grid));
  return snapped.filter((point, n) => measureBetween(point, snapped[(n + 1) % snapped.length]) > 0.6);
}

const makeLoopTool =
  (key: string, name: () => string, grid: number, corners: number) =>
  (stroke: Stroke): Sketch => {
    const outline = traceLoop(stroke, grid, corners);
    return {
      outline,
      isClosed: true,
      add: (step) => (outline.length > 2 ? addRoom(stroke, name(), { [key]: outline }, step) : null),
    };
  };

/** Returns a corridor's line from where it leaves the room that it starts in, or else from its first square's far edge. */
function trimStart(line: Point[], things: MapThing[]): { line: Point[]; door?: Point } {
  const walled = things.filter((thing) => thing.shape === "rect");
  const room = walled.find(({ outline }) => isWithin(line[0], outline));
  const leaving = room ? line.findIndex((point) => !isWithin(point, room.outline)) : 1;
  if (leaving < 1) return { line };
  const [from, to] = [line[leaving - 1], line[leaving]];
  const way = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const [left, top, width, height] = room ? enclose(room.outline) : [0, 0, 0, 0];
  const exit: Point = way[0] ? [way[0] > 0 ? left + width : left, from[1]] : [from[0], way[1] > 0 ? top + height : top];
  const start = room ? exit : shift(from, [-way[0] / 2, -way[1] / 2]);
  const isAtWall = walled.some((each) => isOnWallOf(each, start));
  return { line: [start, ...line.slice(leaving)], door: isAtWall ? start : undefined };
}

function sketchCorridor(stroke: Stroke): Sketch {
  const [from, to] = getEnds(stroke).map(findMiddle);
  // It turns at whichever corner the pointer passed nearer to.
  const corners: Point[] = [
    [to[0], from[1]],
    [from[0], to[1]],
  ];
  const [corner] = corners.sort(
    (a, b) => measureToLine(a, stroke.trail, false) - measureToLine(b, stroke.trail, false),
  );
  const whole = [from, corner, to].filter((point, n, all) => !n || measureBetween(point, all[n - 1]));
  const first = trimStart(whole.length > 1 ? whole : [from, shift(from, [0.01, 0])], stroke.things);
  const second = trimStart(first.line.toReversed(), stroke.things);
  const corridor = second.line.toReversed();
  const add = (step: string) => {
    const isLong = corridor.length > 2 || measureBetween(corridor[0], corridor[1]) > 0.4;
    const place = isLong ? addRoom(stroke, t("corridor"), { corridor }, step) : null;
    const doors = [first.door, isLong ? second.door : undefined].flatMap((at) => (at ? [at] : []));
    const isNew = (at: Point) =>
      !stroke.things.some((each) => each.sort === "doors" && measureBetween(each.outline[0], at) < 0.6);
    for (const at of doors.filter(isNew))
      append(inside(stroke.map, "doors"), { at, type: chooseDoorType("door", at, stroke.things) }, step);
    return place;
  };
  return { outline: corridor, isClosed: false, width: 1, add };
}

function sketchWall(stroke: Stroke): Sketch {
  const outline = getEnds(stroke).map((end) => snap(end, stroke.free ? 0.1 : 1));
  const add = (step: string) =>
    measureBetween(outline[0], outline[1]) ? append(inside(stroke.map, "partitions"), outline, step) : null;
  return { outline, isClosed: false, width: 0.2, add };
}

/** Returns the middle of the nearest side of a square. On a wall that leaves the grid, it is the point itself. */
export function snapDoor(point: Point, things: MapThing[]): Point {
  const [[x, y], [lineX, lineY]] = [findMiddle(point), snap(point, 1)];
  const sides: Point[] = [
    [lineX, y],
    [x, lineY],
  ];
  const isOnWall = (at: Point) =>
    things.some(
      (each) =>
        /rooms|partitions/.test(each.sort) &&
        Math.abs(measureToLine(at, each.outline, each.isClosed) - (each.sort === "rooms" ? each.reach : 0)) < 0.05,
    );
  sides.sort((a, b) => measureBetween(a, point) - measureBetween(b, point));
  const rooms = things.filter((each) => each.sort === "rooms");
  const onGrid = sides.find(isOnWall);
  if (onGrid || !rooms.length) return onGrid ?? sides[0];
  // A click that misses every wall means the nearest one.
  const [nearest] = rooms
    .filter(({ isClosed }) => isClosed)
    .flatMap(({ outline }) => outline.map((corner, n) => findNearestOnEdge(point, corner, outline.at(n - 1) ?? corner)))
    .sort((a, b) => measureBetween(a, point) - measureBetween(b, point));
  const isFar =
    nearest && measureBetween(nearest, point) > 0.75 && !rooms.some((each) => each.reach && covers(each, point));
  return isFar ? snapDoor(nearest, things) : snap(point, 0.25);
}

/** A plain door in the wall of a secret room is a secret one. */
const chooseDoorType = (type: string, at: Point, things: MapThing[]) =>
  type === "door" && things.some((each) => each.sort === "rooms" && isSecret(each) && isOnWallOf(each, at))
    ? "secret-door"
    : type;

function setDoorType(door: MapThing, type: string, step: string): void {
  write(
    door.place,
    { ...(isMapping(read(door.place)) ? asMapping(read(door.place)) : { at: door.outline[0] }), type },
    step,
  );
}

function sketchDoor(stroke: Stroke): Sketch {
  const point = getEnds(stroke)[1];
  const at = stroke.free ? snap(point, 0.1) : snapDoor(point, stroke.things);
  const there = stroke.things.find((each) => each.sort === "doors" && measureBetween(each.outline[0], at) < 0.6);
  const add = (step: string) => {
    if (there) setDoorType(there, stroke.choice, step);
    const type = chooseDoorType(stroke.choice, at, stroke.things);
    return there?.place ?? append(inside(stroke.map, "doors"), { at, type }, step);
  };
  return { outline: makeEllipse([at[0] - 0.3, at[1] - 0.3, 0.6, 0.6]), isClosed: true, add };
}

/** `choice` is a key and its value, such as "draw chest". */
function sketchFurniture(stroke: Stroke): Sketch {
  const [x, y, width, height] = spanBox(stroke);
  const [key, value] = stroke.choice.split(" ");
  const keys = {
    at: [round(x + width / 2), round(y + height / 2)],
    ...(width === 1 && height === 1 ? {} : { size: [width, height] }),
  };
  const add = (step: string) => append(inside(stroke.map, "furniture"), { [key]: value, ...keys }, step);
  return { outline: listCorners([x, y, width, height]), isClosed: true, add };
}

export const DRAWING_TOOLS: Record<string, (stroke: Stroke) => Sketch> = {
  room: sketchRoom,
  round: sketchRound,
  polygon: makeLoopTool("polygon", () => t("room"), 1, 8),
  cave: makeLoopTool("cave", () => t("cave"), 0.5, 9),
  corridor: sketchCorridor,
  wall: sketchWall,
  door: sketchDoor,
  furniture: sketchFurniture,
};

/** Makes a thing secret, or no longer so. A room's doors follow it. */
export function toggleSecret(thing: MapThing, things: MapThing[], step: string): void {
  const hides = !isSecret(thing);
  const doors = things.filter(
    (each) =>
      each.sort === "doors" && (each === thing || (thing.sort === "rooms" && isOnWallOf(thing, each.outline[0]))),
  );
  for (const door of doors) if (isSecret(door) !== hides) setDoorType(door, hides ? "secret-door" : "door", step);
  if (thing.sort !== "doors" && isMapping(read(thing.place)))
    write(inside(thing.place, "secret"), hides || undefined, step);
}
