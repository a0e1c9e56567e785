// Folds a net, as printgen/nets/fold.py does. A flat net lies in z = 0 with y down, and its front looks towards -z.

export const add = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
export const scaled = (a, times) => add([0, 0, 0], a, times);
export const unit = (a) => scaled(a, 1 / Math.hypot(...a));
export const radians = (degrees) => (degrees * Math.PI) / 180;

// A frame is a rigid motion, given by where it takes the origin and the x and y axes.
const STILL = { origin: [0, 0, 0], x: [1, 0, 0], y: [0, 1, 0] };
const TURNED_OVER = { ...STILL, x: [-1, 0, 0] };
const ROLL_SHARE = 0.25;

export const front = (frame) => cross(frame.y, frame.x);
export const place = (frame, [x, y]) => add(add(frame.origin, frame.x, x), frame.y, y);
const turned = (frame, v) => add(add(scaled(frame.x, v[0]), frame.y, v[1]), front(frame), -v[2]);

function composed(outer, inner) {
  const origin = add(outer.origin, turned(outer, inner.origin));
  return { origin, x: turned(outer, inner.x), y: turned(outer, inner.y) };
}

function inverse({ origin, x, y }) {
  const z = cross(x, y);
  const turn = { x: [x[0], y[0], z[0]], y: [x[1], y[1], z[1]] };
  return { ...turn, origin: scaled(turned(turn, origin), -1) };
}

function hinged([[ax, ay], [bx, by]], degrees) {
  const along = unit([bx - ax, by - ay, 0]);
  const across = [-along[1], along[0], 0];
  const lifted = add([0, 0, -Math.sin(radians(degrees))], across, Math.cos(radians(degrees)));
  const [x, y] = [0, 1].map((axis) => add(scaled(along, along[axis]), lifted, across[axis]));
  return { origin: add(add([ax, ay, 0], x, -ax), y, -ay), x, y };
}

/** A net that is folded face down would start blank, so it is shown face up and rolls over as folding begins. */
export function rolled(frames, progress) {
  const roll = hinged([[0, 0], [0, 1]], 90 + 90 * Math.cos(Math.PI * Math.min(1, progress / ROLL_SHARE)));
  return frames.map((frame) => composed(roll, frame));
}

/** Each panel's frame in a pose, with `progress` running from flat (0) to finished (1). */
export function fold(model, pose, progress) {
  const { stages } = model.poses[pose];
  const step = Math.min(Math.floor(progress * (stages.length - 1)), stages.length - 2);
  const share = progress * (stages.length - 1) - step;
  const frames = [];
  model.panels.forEach(({ parent, axis }, index) => {
    const angle = stages[step][index] * (1 - share) + stages[step + 1][index] * share;
    frames.push(axis ? composed(frames[parent], hinged(axis, angle)) : STILL);
  });
  const level = composed(model.up === "back" ? TURNED_OVER : STILL, inverse(frames[model.ground]));
  return frames.map((frame) => composed(level, frame));
}
