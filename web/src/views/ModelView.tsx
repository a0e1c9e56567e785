// A folded piece, or a whole part assembled, in 3D. Where there is no WebGL it is a flat picture.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../model3d/fold";
import type { Viewer } from "../model3d/viewer";
import { getJson } from "../server";
import { recall, remember, useRemembered } from "../state/route";
import type { PartSummary } from "../types";
import { Select, Switch } from "../widgets/controls";
import { GlyphButton } from "../widgets/Glyph";
import { t } from "../words";
import { Overview } from "./Overview";

const PLAY_MILLISECONDS = 2500;

export const hasModel = (part: PartSummary) =>
  part.assembly !== null || part.pieces.some((piece) => piece.model !== undefined);

export function ModelView({ build, part }: { build: string; part: PartSummary }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [viewer, setViewer] = useState<Viewer | null | undefined>(undefined);
  const [scene, setScene] = useState<Scene | null>(null);
  const [chosen, choose] = useRemembered(`model ${part.name}`, "");
  const [pose, setPose] = useRemembered(`pose ${part.name} ${chosen}`, 0);
  const [progress, setProgress] = useRemembered(`fold ${part.name}`, 100);
  const folded = part.pieces.filter((piece) => piece.model !== undefined);
  const isWhole = part.assembly !== null && (part.pieces.length > 1 || !folded.length);
  const piece = folded.find(({ name }) => name === chosen) ?? (isWhole ? undefined : folded[0]);
  const index = piece?.model ?? part.assembly;
  const memory = `eye ${part.name} ${piece?.name}`;

  useEffect(() => {
    let made: Viewer | null = null;
    import("../model3d/viewer").then(
      ({ makeViewer }) => {
        made = canvas.current && makeViewer(canvas.current);
        setViewer(made);
      },
      () => setViewer(null),
    );
    return () => made?.dispose();
  }, []);

  useEffect(() => {
    let isWanted = true;
    const show = async (shown: Viewer) => {
      const loaded = await getJson<Scene>(`build/${build}/${index}.json`);
      const eye = { recall: () => recall(memory, null), keep: (kept: unknown) => remember(memory, kept) };
      if (await shown.load(build, loaded, eye, () => isWanted)) setScene(loaded);
    };
    if (viewer && index !== null) show(viewer).catch(() => undefined);
    return () => {
      isWanted = false;
    };
  }, [viewer, build, index, memory]);

  const poses = piece && scene?.nets.length === 1 ? scene.nets[0].poses : [];
  useEffect(() => {
    if (scene) viewer?.fold(progress / 100, poses[pose] ? pose : null);
  }, [viewer, scene, progress, pose, poses[pose]]);

  function play() {
    const start = performance.now();
    const advance = () => {
      const share = Math.min(1, (performance.now() - start) / PLAY_MILLISECONDS);
      setProgress(share * 100);
      if (share < 1 && canvas.current) requestAnimationFrame(advance);
    };
    advance();
  }

  if (viewer === null || index === null) return <Overview build={build} index={part.overview} />;
  const names = [...(isWhole ? [["", t("All assembled")]] : []), ...new Map(folded.map(({ name }) => [name, name]))];
  const poseNames = poses.map(({ name }, n): [number, string] => [n, name || t("Pose {n}", { n: n + 1 })]);
  const help = t("Drag to turn · scroll to zoom · double-click to reset");
  return (
    <div class="model">
      <canvas id="model" ref={canvas} tabindex={0} aria-label={help} title={help} data-build={scene && build} />
      <div class="bar folding">
        {names.length > 1 && <Select label={t("Piece")} options={names} value={piece?.name ?? ""} onChange={choose} />}
        {poses.length > 1 && <Switch label={t("Pose")} options={poseNames} value={pose} onChange={setPose} />}
        <GlyphButton glyph="play" label={t("Play the folding")} onClick={play} />
        <small>{t("Flat")}</small>
        <input
          id="fold"
          type="range"
          aria-label={t("Fold")}
          step={0.5}
          value={progress}
          onInput={(event) => setProgress(+event.currentTarget.value)}
        />
        <small>{t("Finished")}</small>
      </div>
    </div>
  );
}
