// The 3D view's controls: which piece, which pose, how far it is folded, and from where it is seen.

import { byId, choices, element, label, pictureAddress } from "./page.js";
import { makeScene, paint } from "./scene.js";

const SECONDS_PER_STEP = 1.3;
const [canvas, slider, picker] = ["model", "fold", "piece"].map(byId);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
let offered = { part: null, pieces: [] };
let [loaded, scene, camera] = [null, null, null];
let [pose, request, frame, playing] = [0, 0, 0, 0];

export function showModel(build, part, pieces) {
  const same = part === offered.part;
  const kept = same ? clamp(picker.selectedIndex, 0, pieces.length - 1) : 0;
  offered = { build, part, pieces };
  byId("stage").hidden = !pieces.length;
  picker.hidden = pieces.length < 2;
  picker.replaceChildren(...pieces.map((piece) => element("option", "", piece.name)));
  picker.selectedIndex = kept;
  if (!same || !pieces.length) forget();
  if (pieces.length) load();
}

function forget() {
  [loaded, camera, pose] = [null, null, 0];
  request++;
  stop();
  byId("poses").replaceChildren();
  delete canvas.dataset.build;
  canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
}

async function load() {
  const [mine, { build, pieces }] = [++request, offered];
  const piece = pieces[picker.selectedIndex];
  const skin = async (index) => createImageBitmap(await (await fetch(pictureAddress(build, index, 1150))).blob());
  const shape = async () => (await fetch(`/build/${build.id}/${piece.model}.json`)).json();
  // These fail when a later build has replaced this one, and that build is then on its way.
  const answers = await Promise.all([shape(), ...piece.skins.map(skin)]).catch(() => null);
  if (mine !== request || !answers) return;
  const [model, ...skins] = answers;
  loaded = { build, model, skins };
  if (!camera) resetCamera();
  choosePose(Math.min(pose, model.poses.length - 1));
}

function choosePose(index) {
  const poses = loaded.model.poses.map(({ name }, n) => [n, label("pose", { n: name || n + 1 })]);
  choices(byId("poses"), poses.length > 1 ? poses : [], (pose = index), choosePose);
  refold();
}

function resetCamera() {
  const [around, above] = loaded.model.view;
  camera = { around, above, zoom: 1 };
  redraw();
}

function refold() {
  scene = null;
  redraw();
}

function redraw() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    if (!loaded) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((n) => Math.round(n * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    scene ??= makeScene(loaded.model, pose, slider.value / 100);
    paint(canvas, scene, loaded.skins, camera);
    canvas.dataset.build = loaded.build.id;
  });
}

function turn(right, down, closer = 1) {
  if (!camera) return;
  camera.around += right;
  camera.above = clamp(camera.above + down, -90, 90);
  camera.zoom = clamp(camera.zoom * closer, 0.4, 4);
  redraw();
}

function stop() {
  cancelAnimationFrame(playing);
  playing = 0;
  byId("play").className = "";
}

function play() {
  const duration = 1000 * SECONDS_PER_STEP * loaded.model.poses[pose].stages.length;
  const started = performance.now() - (duration * (slider.value % 100)) / 100;
  const advance = () => {
    slider.value = (100 * (performance.now() - started)) / duration;
    refold();
    if (slider.value < 100) playing = requestAnimationFrame(advance);
    else stop();
  };
  byId("play").className = "playing";
  advance();
}

byId("play").onclick = () => (playing || !loaded ? stop() : play());
slider.oninput = () => {
  stop();
  refold();
};
picker.onchange = () => {
  forget();
  load();
};
canvas.onpointerdown = (start) => {
  let last = start;
  canvas.setPointerCapture(start.pointerId);
  canvas.onpointermove = (event) => {
    if (event.pointerId !== start.pointerId) return;
    turn(0.45 * (event.clientX - last.clientX), 0.45 * (event.clientY - last.clientY));
    last = event;
  };
};
canvas.onlostpointercapture = () => (canvas.onpointermove = null);
canvas.ondblclick = () => loaded && resetCamera();
canvas.onwheel = (event) => {
  event.preventDefault();
  turn(0, 0, 1.002 ** -event.deltaY);
};
canvas.onkeydown = ({ key }) => {
  const moves = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };
  const move = { ...moves, "+": [0, 0, 1.2], "-": [0, 0, 1 / 1.2] }[key];
  if (move) turn(...move);
};
new ResizeObserver(redraw).observe(canvas);
