// The handles by which a selected box is moved and resized.

import { round } from "../data";
import type { Box, Point } from "../types";
import { toRect } from "../widgets/Stage";
import { inset } from "./geometry";

const SNAP_PIXELS = 6;
const MIN_SIDE = 1;

/** The edges that a handle moves: -1 for the left or top, 1 for the right or bottom. [0, 0] moves the whole box. */
export type Handle = Point;
const HANDLES: Handle[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const locateHandle = (box: Box, [across, down]: Handle): Point => [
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

/** A box's outline, with the handles by which it is resized. */
export const Selection = ({ box, scale }: { box: Box; scale: number }) => (
  <>
    <rect class="selected" {...toRect(box)} />
    {HANDLES.map((handle) => {
      const [x, y] = locateHandle(box, handle);
      return <rect key={`${handle}`} class="handle" {...toRect(inset([x, y, 0, 0], -4 / scale))} />;
    })}
  </>
);
