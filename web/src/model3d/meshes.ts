// Makes the meshes of a net's panels, with its real artwork on both sides.

import * as THREE from "three";
import { makePictureUrl } from "../widgets/Picture";
import type { Net } from "./fold";

const THICKNESS = 0.12;
const MAX_TEXELS = 24_000_000;
const INK = new THREE.LineBasicMaterial({ color: "#26211e", transparent: true, opacity: 0.55 });

/** Returns the pixels to a millimetre at which all the nets' pictures fit in a small graphics card. */
export const chooseResolution = (nets: Net[]) =>
  Math.min(5, Math.sqrt(MAX_TEXELS / 4 / nets.reduce((sum, { bounds }) => sum + bounds[2] * bounds[3], 0)));

async function loadMaterial(
  build: string,
  net: Net,
  side: number,
  resolution: number,
  anisotropy: number,
): Promise<THREE.Material> {
  const [skin, pixels] = [net.skins[side], Math.max(net.bounds[2], net.bounds[3]) * resolution];
  const map = skin === null ? null : await new THREE.TextureLoader().loadAsync(makePictureUrl(build, skin, pixels));
  if (map) Object.assign(map, { flipY: false, colorSpace: THREE.SRGBColorSpace, anisotropy });
  // A shape faces +z, and a net's front faces -z. The offset keeps the ink lines in front of the paper.
  const offset = { polygonOffset: true, polygonOffsetFactor: 0.5, polygonOffsetUnits: 1 };
  return new THREE.MeshLambertMaterial({
    map,
    side: side ? THREE.FrontSide : THREE.BackSide,
    shadowSide: THREE.DoubleSide,
    ...offset,
  });
}

/** Returns an object for each panel, as it lies flat. */
export async function makePanels(
  build: string,
  net: Net,
  resolution: number,
  anisotropy: number,
): Promise<THREE.Object3D[]> {
  const materials = await Promise.all([0, 1].map((side) => loadMaterial(build, net, side, resolution, anisotropy)));
  const [left, top, width, height] = net.bounds;
  return net.panels.map(({ rings, layer }) => {
    const [outline, ...holes] = rings.map((ring) => ring.map(([x, y]) => new THREE.Vector2(x, y)));
    const shape = Object.assign(new THREE.Shape(outline), { holes: holes.map((hole) => new THREE.Path(hole)) });
    const geometry = new THREE.ShapeGeometry(shape).translate(0, 0, -layer * THICKNESS);
    const { uv } = geometry.attributes;
    for (let n = 0; n < uv.count; n++) uv.setXY(n, (uv.getX(n) - left) / width, (uv.getY(n) - top) / height);
    const faces = materials.map((material, side) =>
      Object.assign(new THREE.Mesh(geometry, material), { castShadow: !side, receiveShadow: true }),
    );
    const panel = new THREE.Group().add(...faces, new THREE.LineSegments(new THREE.EdgesGeometry(geometry), INK));
    return Object.assign(panel, { matrixAutoUpdate: false });
  });
}

export function disposeMeshes(root: THREE.Object3D): void {
  root.traverse((each) => {
    if (each instanceof THREE.Mesh || each instanceof THREE.LineSegments) each.geometry.dispose();
    if (each instanceof THREE.Mesh) for (const part of [each.material.map, each.material]) part?.dispose();
  });
}
