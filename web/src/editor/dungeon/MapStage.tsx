// The real map, on which the tools work.

import { useState } from "preact/hooks";
import { isSamePath } from "../../data";
import { hasFault } from "../../state/focus";
import { append, inside, type Place } from "../../state/kit";
import { notify } from "../../state/notices";
import { makeStep } from "../../state/saving";
import type { Box, MapView, Point } from "../../types";
import { ARROWS, type Gesture, Stage, StagePicture, toRect } from "../../widgets/Stage";
import { t } from "../../words";
import { findSquare, listCorners, measureBetween, shift, snap, spanSquares, toPath } from "../geometry";
import { DRAWING_TOOLS, type Sketch, snapDoor, toggleSecret } from "./drawing_tools";
import { covers, encloseGrips, isSecret, listContents, listThings, type MapThing, moveThings } from "./map_things";
import { paintSquares, readSymbol } from "./painting";

interface MapStageProps {
  name: string;
  part: Place;
  map: Place;
  build?: string;
  view?: MapView;
  audience: "master" | "players";
  /** A tool's name. One that paints squares starts with "paint". */
  tool: string;
  choice: string;
  isPainted: boolean;
  selected: Place | null;
  onSelect: (place: Place | null, focusesNote?: boolean) => void;
  onRemove: (thing: MapThing) => void;
}

/** An outline that is being drawn or, with `build`, that has been saved and is not in that picture yet. */
type Shown = Omit<Sketch, "add"> & { build?: string };

// The fewest squares in sight, so that a small map has room to grow.
const LEAST_VIEW: Point = [18, 12];

export function MapStage({
  name,
  part,
  map,
  build,
  view,
  audience,
  tool,
  choice,
  isPainted,
  selected,
  onSelect,
  onRemove,
}: MapStageProps) {
  const [shown, setShown] = useState<Shown[]>([]);
  const things = listThings(map);
  const chosen = things.find((thing) => selected && isSamePath(thing.place.path, selected.path));
  const findThing = (point: Point) => things.find((thing) => covers(thing, point));
  const keepShown = () => setShown((all) => all.map((each) => ({ ...each, build: build ?? "" })));
  const cancel = () => setShown([]);

  function draw(point: Point): Gesture {
    const trail = [point];
    const sketch = (to: Point, free: boolean) => {
      trail.push(to);
      const made = DRAWING_TOOLS[tool]({ map, things, trail, free, choice });
      setShown([made]);
      return made;
    };
    sketch(point, false);
    const end = (to: Point, free: boolean) => {
      onSelect(sketch(to, free).add(makeStep()));
      keepShown();
    };
    // A door is put down with one press.
    return { move: tool === "door" ? undefined : sketch, end, cancel };
  }

  function paint(point: Point, what: string, isBlock: boolean): Gesture {
    let squares: Point[] = [];
    let last = point;
    const move = (to: Point) => {
      const [x, y, width, height] = spanSquares(point, to);
      const count = Math.ceil(measureBetween(last, to) * 2) + 1;
      const passed = Array.from({ length: count + 1 }, (_, n) =>
        findSquare([0, 1].map((axis) => last[axis] + ((to[axis] - last[axis]) * n) / count) as Point),
      );
      const block = Array.from(
        { length: width * height },
        (_, n): Point => [x + (n % width), y + Math.floor(n / width)],
      );
      squares = isBlock ? block : [...new Map([...squares, ...passed].map((square) => [`${square}`, square])).values()];
      last = to;
      const boxes: Box[] = isBlock ? [[x, y, width, height]] : squares.map((square) => [...square, 1, 1]);
      setShown(boxes.map((box) => ({ outline: listCorners(box), isClosed: true })));
    };
    move(point);
    const end = () => {
      paintSquares(part, map, view, squares, what, makeStep());
      keepShown();
    };
    return { move, end, cancel };
  }

  function drag(thing: MapThing, point: Point, grip: number | undefined): Gesture {
    const carried = [thing, ...listContents(thing, things)];
    const follow = (to: Point, free: boolean) => {
      const grid = free ? 0.1 : thing.shape === "cave" && grip !== undefined ? 0.5 : 1;
      const [start] = thing.outline;
      const target = thing.sort === "doors" && !free && measureBetween(to, point) > 0.3 ? snapDoor(to, things) : null;
      const by = target ? shift(target, [-start[0], -start[1]]) : snap([to[0] - point[0], to[1] - point[1]], grid);
      const grips = thing.grips.map((each, n) => (n === grip ? shift(each, by) : each));
      const isBox = thing.shape === "rect" || /furniture|places/.test(thing.sort);
      const reshaped = { ...thing, outline: isBox ? listCorners(encloseGrips(grips, grip)) : grips };
      const moved =
        grip === undefined
          ? carried.map((each) => ({ ...each, outline: each.outline.map((corner) => shift(corner, by)) }))
          : [reshaped];
      setShown(by[0] || by[1] ? moved.map((each) => ({ ...each, width: 2 * each.reach })) : []);
      return { by, grips };
    };
    const end = (to: Point, free: boolean) => {
      const { by, grips } = follow(to, free);
      if (!by[0] && !by[1]) return;
      if (grip === undefined) moveThings(carried, by, makeStep());
      else thing.reshape(grips, makeStep(), grip);
      keepShown();
    };
    return { move: follow, end, cancel };
  }

  function press(point: Point, scale: number): Gesture | undefined {
    const thing = findThing(point);
    if (tool in DRAWING_TOOLS) return draw(point);
    if (tool.startsWith("paint"))
      return paint(point, tool === "paint-door" ? choice : tool.replace(/paint-(block-)?/, ""), tool.includes("block"));
    if (tool === "erase" && !thing && isPainted) return paint(point, "rock", false);
    if (tool === "select") {
      const grip =
        chosen && chosen.grips.length > 1
          ? chosen.grips.findIndex((each) => measureBetween(each, point) < 9 / scale)
          : -1;
      if (chosen && grip >= 0) return drag(chosen, point, grip);
      onSelect(thing?.place ?? null);
      return thing && drag(thing, point, undefined);
    }
    const end = () => {
      const symbol = readSymbol(map, view, findSquare(point));
      if (tool === "erase" && thing) onRemove(thing);
      else if (tool === "secret" && thing) toggleSecret(thing, things, makeStep());
      else if (tool === "secret" && isPainted)
        paintSquares(part, map, view, [findSquare(point)], symbol === "S" ? "door" : "secret-door", makeStep());
      else if (tool === "secret")
        notify(t("Only what was drawn here can be made secret. Put a secret door on a wall with the Door tool."));
      else if (tool === "note")
        onSelect(
          thing?.place ??
            append(inside(map, "furniture"), { at: shift(findSquare(point), [0.5, 0.5]), note: t("Note") }),
          true,
        );
    };
    return { end };
  }

  function takeKey(event: KeyboardEvent): boolean {
    if (!chosen) return false;
    if (event.key === "Delete" || event.key === "Backspace") onRemove(chosen);
    else if (event.key === "Escape") onSelect(null);
    else if (ARROWS[event.key] && tool === "select")
      moveThings([chosen, ...listContents(chosen, things)], ARROWS[event.key], makeStep());
    else return false;
    return true;
  }

  const [left, top, width, height] = view?.box ?? [-1, -1, 1, 1];
  const [across, down] = [Math.max(width + 2, LEAST_VIEW[0]), Math.max(height + 2, LEAST_VIEW[1])];
  const onShown = (now: string) =>
    setShown((all) => all.filter((each) => each.build === undefined || each.build === now));
  const label = t("The map. Arrow keys move a cursor, and Enter starts and ends a stroke.");
  return (
    <Stage
      name={`map ${name}`}
      box={[left - 1, top - 1, across, down]}
      label={label}
      onPress={press}
      onKey={takeKey}
      cursorStep={1}
      steady
      cursor={tool === "select" ? "default" : "crosshair"}
    >
      {(scale) => (
        <>
          <rect class="sheet" {...toRect([-2000, -2000, 4000, 4000])} />
          {view && build && (
            <StagePicture id="map-picture" index={view[audience]} box={view.box} {...{ build, scale, onShown }} />
          )}
          {scale > 8 && audience === "master" && <GridDots scale={scale} />}
          {audience === "master" &&
            things
              .filter((thing) => thing.sort === "rooms" && isSecret(thing))
              .map((thing) => <Outline key={`${thing.place.path}`} {...thing} width={2 * thing.reach} look="secret" />)}
          {things.map((thing) => {
            const isFaulty = hasFault(thing.place);
            const isMarked =
              isFaulty || !view || (thing.sort === "furniture" && audience === "master" && tool === "note");
            return (
              isMarked && (
                <Outline
                  key={`${thing.place.path}`}
                  {...thing}
                  width={2 * thing.reach}
                  look={isFaulty ? "faulty" : "pointed"}
                />
              )
            );
          })}
          {chosen && <Outline {...chosen} width={2 * chosen.reach} look="selected" />}
          {tool === "select" &&
            chosen &&
            chosen.grips.length > 1 &&
            chosen.grips.map(([x, y]) => <circle key={`${x} ${y}`} class="handle" cx={x} cy={y} r={5 / scale} />)}
          {shown.map((each) => (
            <Outline key={`${each.outline}`} {...each} look="sketch" />
          ))}
        </>
      )}
    </Stage>
  );
}

function Outline({ outline, isClosed, width, look }: Shown & { look: string }) {
  const path = toPath(outline.length === 1 ? [outline[0], outline[0]] : outline, isClosed);
  return (
    <path
      class={isClosed ? look : `${look} band ${outline.length === 1 ? "dot" : ""}`}
      d={path}
      style={isClosed ? undefined : { strokeWidth: width }}
    />
  );
}

const GridDots = ({ scale }: { scale: number }) => (
  <>
    <pattern id="squares" patternUnits="userSpaceOnUse" x={-0.5} y={-0.5} width={1} height={1}>
      <circle cx={0.5} cy={0.5} r={1.2 / scale} fill="#26211e50" />
    </pattern>
    <rect fill="url(#squares)" {...toRect([-1000, -1000, 2000, 2000])} />
  </>
);
