// Points, boxes, outlines and blocks of squares, for the editors that draw on a stage.

import { round } from "../data";
import type { Box, Point } from "../types";

export const measureBetween = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const shift = ([x, y]: Point, by: Point): Point => [round(x + by[0]), round(y + by[1])];
export const snap = ([x, y]: Point, step: number): Point => [round(x, step), round(y, step)];
export const findSquare = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];
export const listCorners = ([x, y, w, h]: Box): Point[] => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
];
export const contains = ([left, top, width, height]: Box, [x, y]: Point, slack = 0) =>
  x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
export const inset = ([x, y, width, height]: Box, by: number): Box => [x + by, y + by, width - 2 * by, height - 2 * by];
export const toPath = (points: Point[], isClosed: boolean) =>
  points.length ? `M${points.join(" ")}${isClosed ? "Z" : ""}` : "";

export function enclose(points: Point[]): Box {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)];
}

/** Returns the whole squares from the one at a point to the one at another. */
export function spanSquares(a: Point, b: Point): Box {
  const [x, y, width, height] = enclose([findSquare(a), findSquare(b)]);
  return [x, y, width + 1, height + 1];
}

export function makeEllipse([x, y, width, height]: Box, count = 32): Point[] {
  const turns = Array.from({ length: count }, (_, n) => (2 * Math.PI * n) / count);
  return turns.map((turn) => [x + (width / 2) * (1 + Math.cos(turn)), y + (height / 2) * (1 + Math.sin(turn))]);
}

export function findNearestOnEdge(point: Point, a: Point, b: Point): Point {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = Math.max(0, Math.min(1, ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1)));
  return [a[0] + dx * share, a[1] + dy * share];
}

export function measureToLine(point: Point, line: Point[], isClosed: boolean): number {
  const ends = isClosed || line.length < 2 ? [...line, line[0]] : line;
  return Math.min(...ends.slice(1).map((end, n) => measureBetween(point, findNearestOnEdge(point, ends[n], end))));
}

export function isWithin([x, y]: Point, ring: Point[]): boolean {
  const crosses = ([ax, ay]: Point, [bx, by]: Point) =>
    ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  return ring.filter((corner, n) => crosses(corner, ring[(n + 1) % ring.length])).length % 2 === 1;
}

/** Returns a line without the points that stray less than `tolerance` from their neighbours' line. */
export function simplify(line: Point[], tolerance: number): Point[] {
  const ends = [line[0], line[line.length - 1]];
  const strays = line.map((point) => measureToLine(point, ends, false));
  const farthest = strays.indexOf(Math.max(...strays));
  if (strays[farthest] <= tolerance) return ends;
  return [
    ...simplify(line.slice(0, farthest + 1), tolerance).slice(0, -1),
    ...simplify(line.slice(farthest), tolerance),
  ];
}

/** Returns a column's letters, counting from 0: A to Z, then AA. */
export function nameColumn(column: number): string {
  return (column > 25 ? nameColumn(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

/** Returns a block's name, such as C2 or B2:C3. */
export function nameSquares([x, y, width, height]: Box): string {
  return [...new Set([`${nameColumn(x)}${y + 1}`, `${nameColumn(x + width - 1)}${y + height}`])].join(":");
}

export function parseSquares(name: string): Box | null {
  if (!/^[A-Z]+\s*\d+(\s*:\s*[A-Z]+\s*\d+)?$/i.test(name.trim())) return null;
  const corners = [...name.toUpperCase().matchAll(/([A-Z]+)\s*(\d+)/g)].map(
    ([, letters, row]): Point => [
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
      +row - 1,
    ],
  );
  return spanSquares(corners[0], corners[corners.length - 1]);
}
