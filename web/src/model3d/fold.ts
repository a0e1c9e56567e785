// Folds a net, as printgen/nets/fold.py does. A flat net lies in z = 0 with y down, and its front looks towards -z.

import { Matrix4, Vector3 } from "three";
import type { Box, Point } from "../types";

type Vector = [number, number, number];

export interface Net {
  bounds: Box;
  ground: number;
  up: "front" | "back";
  panels: { rings: Point[][]; parent: number | null; axis: [Point, Point] | null; layer: number }[];
  /** A pose's `stages` are every panel's angle at the end of each step. */
  poses: { name: string; stages: number[][] }[];
  skins: (number | null)[];
}

export interface Scene {
  /** Degrees clockwise from the south, and above the table. */
  view: Point;
  nets: Net[];
  placements: { net: number; pose: number; place: { origin: Vector; x: Vector; y: Vector } }[];
}

export function toMatrix({ origin, x, y }: Scene["placements"][0]["place"]): Matrix4 {
  const [across, down] = [new Vector3(...x), new Vector3(...y)];
  return new Matrix4().makeBasis(across, down, across.clone().cross(down)).setPosition(...origin);
}

function turnAbout([[ax, ay], [bx, by]]: [Point, Point], degrees: number): Matrix4 {
  const turn = new Matrix4().makeRotationAxis(new Vector3(bx - ax, by - ay, 0).normalize(), (-degrees * Math.PI) / 180);
  return new Matrix4()
    .makeTranslation(ax, ay, 0)
    .multiply(turn)
    .multiply(new Matrix4().makeTranslation(-ax, -ay, 0));
}

/** Returns each panel's place in a pose, with `progress` running from flat (0) to finished (1). */
export function foldNet(net: Net, pose: number, progress: number): Matrix4[] {
  const { stages } = net.poses[pose];
  const step = Math.min(Math.floor(progress * (stages.length - 1)), stages.length - 2);
  const share = progress * (stages.length - 1) - step;
  const frames: Matrix4[] = [];
  net.panels.forEach(({ parent, axis }, index) => {
    const angle = stages[step][index] * (1 - share) + stages[step + 1][index] * share;
    frames.push(axis && parent !== null ? frames[parent].clone().multiply(turnAbout(axis, angle)) : new Matrix4());
  });
  const level = new Matrix4()
    .makeRotationY(net.up === "back" ? Math.PI : 0)
    .multiply(frames[net.ground].clone().invert());
  return frames.map((frame) => frame.premultiply(level));
}

const ROLL_SHARE = 0.25;

/** A net that is folded face down would start blank, so alone it is shown face up, and rolls over as folding begins. */
export const rollOver = (progress: number) =>
  new Matrix4().makeRotationY((Math.PI / 2) * (1 + Math.cos(Math.PI * Math.min(1, progress / ROLL_SHARE))));
