// A part's pieces or sheets side by side, and one of them close up.

import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo, recall, remember, route, useRemembered } from "../state/route";
import type { Box, PieceSummary, Printed, Side } from "../types";
import { SearchBox, Switch } from "../widgets/controls";
import { Dialog } from "../widgets/Dialog";
import { GlyphButton } from "../widgets/Glyph";
import { makePictureUrl, Picture } from "../widgets/Picture";
import { Stage, StagePicture, toRect } from "../widgets/Stage";
import { foldText, t } from "../words";

/** `id` stays the same when other pieces come and go. */
interface GalleryItem extends Printed {
  id: string;
  name: string;
  detail?: string;
  shaped?: boolean;
  mark?: number | null;
  measures?: string;
}

const PAGE = 600;
const nameSide = (side: Side) => (side === "front" ? t("front") : t("back"));

export function listPieces(pieces: PieceSummary[]): GalleryItem[] {
  const seen = new Map<string, number>();
  return pieces.map((piece) => {
    seen.set(piece.name, (seen.get(piece.name) ?? 0) + 1);
    return {
      ...piece,
      id: `${piece.name} ${seen.get(piece.name)}`,
      detail: piece.copies > 1 ? `× ${piece.copies}` : "",
    };
  });
}

export const listSheets = (sheets: Printed[]): GalleryItem[] =>
  sheets.map((sheet, index) => ({ ...sheet, id: `${index + 1}`, name: t("Sheet {n}", { n: index + 1 }) }));

export function Gallery({
  name,
  build,
  items,
  areSheets,
}: {
  name: string;
  build: string;
  items: GalleryItem[];
  areSheets?: boolean;
}) {
  const [sides, setSides] = useRemembered<Side | "both">(`sides ${name}`, "front");
  const [search, setSearch] = useRemembered(`search ${name}`, "");
  const [most, setMost] = useRemembered(`most ${name}`, PAGE);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, recall(`scroll ${name}`, 0)), [name]);
  const hasBacks = items.some((item) => item.back !== null);
  const shown: Side[] = !hasBacks ? ["front"] : sides === "both" ? ["front", "back"] : [sides];
  const found = items.filter((item) => foldText(item.name).includes(foldText(search)));
  const long = areSheets ? 400 : 250;
  const onScroll = ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: { currentTarget: HTMLElement }) => {
    remember(`scroll ${name}`, scrollTop);
    if (scrollTop + 3 * clientHeight > scrollHeight && most < found.length) setMost(most + PAGE);
  };
  const options: [Side | "both", string][] = [
    ["front", t("Fronts")],
    ["back", t("Backs")],
    ["both", t("Both")],
  ];
  return (
    <>
      <div class="bar">
        {hasBacks && <Switch label={t("Sides")} options={options} value={sides} onChange={setSides} />}
        {!areSheets && <SearchBox label={t("Search")} value={search} onChange={setSearch} />}
      </div>
      <div id="gallery" ref={list} onScroll={onScroll}>
        {found.slice(0, most).map((item) => (
          <figure key={item.id} style={{ "--width": `${(long * item.size[0]) / Math.max(...item.size)}px` }}>
            <button
              type="button"
              class={item.shaped ? "shaped" : ""}
              onClick={() => goTo({ ...route.value, zoom: item.id })}
            >
              {shown.map((side) => {
                const index = item[side];
                if (index === null) return shown.length < 2 && <span class="blank">{t("No back")}</span>;
                const url = makePictureUrl(build, index, long * devicePixelRatio * 1.4);
                return <Picture key={side} url={url} alt={`${item.name}, ${nameSide(side)}`} size={item.size} />;
              })}
            </button>
            <figcaption>
              {item.name}
              {item.detail && <small> {item.detail}</small>}
            </figcaption>
          </figure>
        ))}
        {!found.length && <p class="empty">{t("Nothing matches.")}</p>}
      </div>
      {route.value.zoom && <CloseUp build={build} items={found} />}
    </>
  );
}

function CloseUp({ build, items }: { build: string; items: GalleryItem[] }) {
  const { zoom } = route.value;
  const last = useRef({ index: 0, count: items.length, zoom, item: null as GalleryItem | null });
  const before = last.current.zoom === zoom ? last.current.item : null;
  // Among pieces of one name, the one that was open is known by its row.
  const same = items.filter(({ name, mark }) => name === before?.name && mark === before.mark);
  const id = (same.find((item) => item.id === before?.id) ?? same[0] ?? before)?.id ?? zoom;
  let index = items.findIndex((item) => item.id === id);
  // A piece that has been renamed is still at its place.
  if (index < 0 && last.current.count === items.length) index = last.current.index;
  const item = items[index];
  if (!item) return null;
  last.current = { index, count: items.length, zoom, item };
  const step = (by: number) => goTo({ ...route.value, zoom: items.at((index + by) % items.length)?.id }, true);
  const close = () => (history.state?.ours ? history.back() : goTo({ ...route.value, zoom: "" }, true));
  const [width, height] = item.size;
  const gap = Math.min(width, height) / 20;
  const isStacked = (width / height) * Math.SQRT2 > (innerWidth / innerHeight) * 1.5;
  const second: Box = [isStacked ? 0 : width + gap, isStacked ? height + gap : 0, width, height];
  const faces: [number, Box][] = [[item.front, [0, 0, width, height]]];
  if (item.back !== null) faces.push([item.back, second]);
  const [x, y] = faces[faces.length - 1][1];
  const bar = (
    <>
      <small>{item.measures}</small>
      <GlyphButton glyph="left" label={t("Previous")} onClick={() => step(-1)} />
      <GlyphButton glyph="right" label={t("Next")} onClick={() => step(1)} />
    </>
  );
  const onKeyDown = ({ key }: KeyboardEvent) => /^Arrow(Left|Right)$/.test(key) && step(key === "ArrowLeft" ? -1 : 1);
  return (
    <Dialog title={item.name} size="full" onClose={close} {...{ bar, onKeyDown }}>
      <Stage name={`close-up ${route.value.part} ${item.size}`} label={item.name} box={[0, 0, x + width, y + height]}>
        {(scale) =>
          faces.map(([picture, box], side) => (
            <g key={box.join()} id={side ? "close-back" : "close-front"}>
              {!item.shaped && <rect class="paper" {...toRect(box)} />}
              <StagePicture build={build} index={picture} box={box} scale={scale} />
            </g>
          ))
        }
      </Stage>
    </Dialog>
  );
}
