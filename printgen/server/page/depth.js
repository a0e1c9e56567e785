// Orders panels from far to near by binary space partition, as printgen/nets/view.py does. It needs no GPU.
// A fragment is {panel, frame, window}: the part of a panel that is inside a convex window.

import { add, dot, front, place } from "./fold.js";

const FLUSH = 0.01;

function heights({ frame, window }, plane) {
  const normal = front(plane);
  return window.map((point) => dot(add(place(frame, point), plane.origin, -1), normal));
}

const sides = (levels) => [levels.some((level) => level < -FLUSH), levels.some((level) => level > FLUSH)];

function beyond(fragment, levels) {
  const window = [];
  fragment.window.forEach((a, index) => {
    const next = (index + 1) % levels.length;
    const [b, low, high] = [fragment.window[next], levels[index], levels[next]];
    if (low >= 0) window.push(a);
    if (low * high < 0) window.push(a.map((value, axis) => value + ((b[axis] - value) * low) / (low - high)));
  });
  return { ...fragment, window };
}

/** Of a few planes, the one that splits the fewest panels. */
function divider(fragments) {
  const few = (most) => fragments.filter((_, index) => index % Math.ceil(fragments.length / most) === 0);
  const sample = few(48);
  const splits = ({ frame }) => sample.filter((each) => sides(heights(each, frame)).every(Boolean)).length;
  return few(12).map((each) => [splits(each), each.frame]).sort((a, b) => a[0] - b[0])[0][1];
}

/** A tree that serves every point of view, so that turning the piece costs no sorting. */
export function partition(fragments) {
  if (!fragments.length) return null;
  const plane = divider(fragments);
  const [behind, level, before] = [[], [], []];
  for (const fragment of fragments) {
    const levels = heights(fragment, plane);
    const [low, high] = sides(levels);
    if (low && high) {
      before.push(beyond(fragment, levels));
      behind.push(beyond(fragment, levels.map((each) => -each)));
    } else (low ? behind : high ? before : level).push(fragment);
  }
  return { normal: front(plane), level, behind: partition(behind), before: partition(before) };
}

export function farToNear(tree, eye, ordered = []) {
  if (tree) {
    const [far, near] = dot(tree.normal, eye) > 0 ? [tree.behind, tree.before] : [tree.before, tree.behind];
    farToNear(far, eye, ordered);
    ordered.push(...tree.level);
    farToNear(near, eye, ordered);
  }
  return ordered;
}
