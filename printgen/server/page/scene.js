// Paints a folded piece on a canvas. The projection is parallel, so a panel's artwork needs only a transform.

import { farToNear, partition } from "./depth.js";
import { add, cross, dot, fold, front, place, radians, rolled, scaled, unit } from "./fold.js";

const THICKNESS = 0.04;
const SHADOW = "#cfc6b7";
const INK = "#26211e";

function extent(points, axis) {
  const values = points.map((point) => point[axis]);
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function ringsPath(rings) {
  const path = new Path2D();
  for (const ring of rings) {
    ring.forEach(([x, y], index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
    path.closePath();
  }
  return path;
}

const edges = (ring) => ring.map((point, index) => [point, ring[(index + 1) % ring.length]]);
const clockwise = (ring) => edges(ring).reduce((area, [a, b]) => area + a[0] * b[1] - b[0] * a[1], 0) > 0;

/** A convex outline pushed outwards, so that no seam shows where a panel was split. */
function grown(ring, by) {
  const way = clockwise(ring) ? by : -by;
  return edges(ring).flatMap(([a, b]) => {
    const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
    const [dx, dy] = [((b[1] - a[1]) / length) * way, ((a[0] - b[0]) / length) * way];
    return length > 1e-6 ? [a, b].map(([x, y]) => [x + dx, y + dy]) : [];
  });
}

/** All that does not depend on the point of view. */
export function makeScene(model, pose, progress) {
  const frames = fold(model, pose, progress);
  const fragments = (model.up === "back" ? rolled(frames, progress) : frames).map((frame, index) => {
    const { rings, layer } = model.panels[index];
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => extent(rings[0], axis));
    return {
      panel: { rings, shape: ringsPath(rings), box: [left, top, right - left, bottom - top] },
      frame: { ...frame, origin: add(frame.origin, front(frame), layer * THICKNESS) },
      window: [[left, top], [right, top], [right, bottom], [left, bottom]],
    };
  });
  const solids = fragments.map(({ panel, frame }) => panel.rings[0].map((point) => place(frame, point)));
  const corners = solids.flat();
  const ranges = [0, 1, 2].map((axis) => extent(corners, axis));
  const center = ranges.map(([low, high]) => (low + high) / 2);
  const reach = corners.map((corner) => add(corner, center, -1)).map(([x, y, z]) => [Math.hypot(x, y), Math.abs(z)]);
  return { bounds: model.bounds, tree: partition(fragments), solids, center, reach, table: ranges[2][1] };
}

/** `skins` are pictures of the net's front and back. `around` and `above` are in degrees, as in `Net.view`. */
export function paint(canvas, scene, skins, { around, above, zoom }) {
  const pen = canvas.getContext("2d");
  const [a, b] = [radians(around), radians(above)];
  const eye = [-Math.sin(a) * Math.cos(b), Math.cos(a) * Math.cos(b), -Math.sin(b)];
  const right = [Math.cos(a), Math.sin(a), 0];
  const light = unit(add(add([0, 0, -1.25], right, -0.75), eye, 0.55));
  // The most room that it takes from any side, so that it keeps its size as it is turned.
  const room = scene.reach.map(([out, up]) => [out, out * Math.abs(Math.sin(b)) + up * Math.cos(b)]);
  const [wide, high] = [0, 1].map((axis) => extent(room, axis)[1]);
  const size = 0.5 * zoom * Math.min((0.94 * canvas.width) / wide, canvas.height / Math.max(high, 0.6 * wide));
  const axes = [right, cross(right, eye)].map((axis) => scaled(axis, size));
  const along = (vector) => axes.map((axis) => dot(vector, axis));
  const onScreen = (point) => {
    const [x, y] = along(add(point, scene.center, -1));
    return [x + canvas.width / 2, y + canvas.height / 2];
  };

  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.lineJoin = "round";
  if (above > 0) {
    const sun = add([0, 0, -2.6], light);
    const cast = (corner) => onScreen(add(corner, sun, (scene.table - corner[2]) / sun[2]));
    const shadow = ringsPath(scene.solids.map((ring) => ring.map(cast)).map((r) => (clockwise(r) ? r : r.reverse())));
    Object.assign(pen, { fillStyle: SHADOW, strokeStyle: SHADOW, lineWidth: 5 * devicePixelRatio });
    pen.fill(shadow);
    pen.stroke(shadow);
  }
  Object.assign(pen, { strokeStyle: INK, lineWidth: 0.9 * devicePixelRatio });
  for (const { panel, frame, window } of farToNear(scene.tree, eye)) {
    const facing = dot(front(frame), eye);
    if (Math.abs(facing) < 1e-3) continue;
    const transform = new DOMMatrix([...along(frame.x), ...along(frame.y), ...onScreen(frame.origin)]);
    const outline = new Path2D();
    outline.addPath(panel.shape, transform);
    pen.save();
    pen.clip(ringsPath([grown(window.map((point) => onScreen(place(frame, point))), 0.8 * devicePixelRatio)]));
    pen.save();
    pen.clip(outline, "evenodd");
    pen.setTransform(transform);
    pen.drawImage(skins[facing > 0 ? 0 : 1], ...scene.bounds);
    const lit = dot(front(frame), light) * Math.sign(facing);
    pen.fillStyle = `rgb(28 22 38 / ${Math.min(0.4, Math.max(0, 0.3 * (0.9 - lit)))})`;
    pen.fillRect(...panel.box);
    pen.restore();
    pen.stroke(outline);
    pen.restore();
  }
}
