// Shows a scene of folded pieces on a lit table, with three.js.

import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { ARROWS } from "../widgets/Stage";
import { foldNet, rollOver, type Scene, toMatrix } from "./fold";
import { chooseResolution, disposeMeshes, makePanels } from "./meshes";

/** Keeps the point of view while the user is elsewhere. */
interface EyeMemory {
  recall: () => number[] | null;
  keep: (eye: number[]) => void;
}

// Glued pieces touch, so each is lifted a little above those before it.
const LIFT = 0.05;

export function makeViewer(canvas: HTMLCanvasElement): Viewer | null {
  const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
  if (!context) return null;
  const info = context.getExtension("WEBGL_debug_renderer_info");
  const isSlow = /swiftshader|llvmpipe|basic render/i.test(
    info ? context.getParameter(info.UNMASKED_RENDERER_WEBGL) : "",
  );
  return new Viewer(new THREE.WebGLRenderer({ canvas, context, alpha: true, antialias: true }), isSlow);
}

export class Viewer {
  private readonly world = new THREE.Scene();
  private readonly camera = new THREE.PerspectiveCamera(24, 1, 1, 100);
  private readonly sun = new THREE.DirectionalLight("#fff6e8", 1.5);
  private readonly table = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.ShadowMaterial({ opacity: 0.18 }));
  private readonly controls: OrbitControls;
  private readonly resizing = new ResizeObserver(() => this.redraw());
  private pieces = new THREE.Group();
  private scene: Scene | null = null;
  private eye: EyeMemory | null = null;
  private frame = 0;

  /** Without a graphics card, it `isSlow`, and does without shadows and fine filtering. */
  constructor(
    private readonly renderer: THREE.WebGLRenderer,
    private readonly isSlow: boolean,
  ) {
    const canvas = renderer.domElement;
    renderer.shadowMap.enabled = this.table.visible = !isSlow;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    Object.assign(this.sun.shadow, { radius: 3, intensity: 0.7 });
    this.table.rotateX(-Math.PI / 2).receiveShadow = true;
    this.world.add(new THREE.HemisphereLight("#ffffff", "#d8d0c4", 2.1), this.sun, this.sun.target, this.table);
    this.controls = Object.assign(new OrbitControls(this.camera, canvas), {
      enablePan: false,
      minDistance: 0.5,
      maxDistance: 20,
    });
    this.controls.addEventListener("change", () => {
      this.eye?.keep(this.camera.position.toArray());
      this.redraw();
    });
    canvas.addEventListener("dblclick", () => this.lookFrom(null));
    canvas.addEventListener("keydown", (event) => this.takeKey(event));
    this.resizing.observe(canvas);
  }

  /** Loads a scene's pictures, then shows it in place of the last. Returns whether it was still wanted. */
  async load(build: string, scene: Scene, eye: EyeMemory, isWanted: () => boolean): Promise<boolean> {
    const [resolution, nets] = [chooseResolution(scene.nets), [] as THREE.Object3D[][]];
    for (const net of scene.nets)
      if (isWanted()) nets.push(await makePanels(build, net, resolution, this.isSlow ? 1 : 8));
    if (!isWanted()) return false;
    disposeMeshes(this.pieces.removeFromParent());
    this.pieces = new THREE.Group();
    for (const { net } of scene.placements)
      this.pieces.add(new THREE.Group().add(...nets[net].map((each) => each.clone())));
    // printgen's z runs down and its y south; three.js has y up and z towards the viewer.
    this.pieces.rotation.x = Math.PI / 2;
    this.world.add(this.pieces);
    [this.scene, this.eye] = [scene, eye];
    this.lookFrom(eye.recall());
    return true;
  }

  /** Folds every piece so far. `pose` replaces that of its placement. */
  fold(progress: number, pose: number | null): void {
    const { pieces, scene } = this;
    scene?.placements.forEach((placement, index, { length }) => {
      const [net, place] = [scene.nets[placement.net], toMatrix(placement.place)];
      if (length === 1 && net.up === "back") place.multiply(rollOver(progress));
      place.premultiply(new THREE.Matrix4().makeTranslation(0, 0, -LIFT * (index % 8)));
      foldNet(net, pose ?? placement.pose, progress).forEach((frame, panel) => {
        pieces.children[index].children[panel].matrix.copy(frame.premultiply(place));
      });
    });
    this.centerPieces();
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.controls.dispose();
    disposeMeshes(this.pieces);
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Scales the pieces to fit a sphere of radius 1 at the origin, and puts the table and the sun to suit. */
  private centerPieces(): void {
    const { pieces, sun, table } = this;
    pieces.position.set(0, 0, 0);
    pieces.scale.setScalar(1);
    pieces.updateMatrixWorld(true);
    const bounds = new THREE.Box3().setFromObject(pieces, true);
    const sphere = bounds.getBoundingSphere(new THREE.Sphere());
    const [center, radius] = [sphere.center, sphere.radius || 1];
    pieces.scale.setScalar(1 / radius);
    pieces.position.copy(center).multiplyScalar(-1 / radius);
    table.position.y = (bounds.min.y - center.y) / radius - 0.004;
    table.scale.setScalar(6);
    sun.position.set(-1.3, 3, 1.7);
    Object.assign(sun.shadow.camera, { left: -1.2, right: 1.2, top: 1.2, bottom: -1.2, near: 1, far: 7 });
    Object.assign(sun.shadow, { bias: -0.002 });
  }

  private lookFrom(eye: number[] | null): void {
    const [around, above] = (this.scene?.view ?? [0, 45]).map((degrees) => (degrees * Math.PI) / 180);
    if (eye) this.camera.position.fromArray(eye);
    else this.camera.position.setFromSphericalCoords(4.5, Math.PI / 2 - above, -around);
    this.controls.update();
  }

  private takeKey(event: KeyboardEvent): void {
    const [[across, down], zoom] = [ARROWS[event.key] ?? [0, 0], { "+": 0.85, "=": 0.85, "-": 1.18 }[event.key] ?? 1];
    if (event.key === "0") this.lookFrom(null);
    if ((!across && !down && zoom === 1) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { radius, phi, theta } = new THREE.Spherical().setFromVector3(this.camera.position);
    const turned = new THREE.Spherical(radius * zoom, phi - down * 0.15, theta - across * 0.2).makeSafe();
    this.lookFrom(new THREE.Vector3().setFromSpherical(turned).toArray());
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      const { camera, renderer } = this;
      const { clientWidth: width, clientHeight: height } = renderer.domElement;
      if (!width || !height) return;
      renderer.setPixelRatio(devicePixelRatio);
      renderer.setSize(width, height, false);
      const distance = camera.position.length();
      Object.assign(camera, {
        aspect: width / height,
        zoom: Math.min(1, width / height),
        near: Math.max(0.05, distance - 1.5),
        far: distance + 4,
      });
      camera.updateProjectionMatrix();
      renderer.render(this.world, camera);
    });
  }
}
