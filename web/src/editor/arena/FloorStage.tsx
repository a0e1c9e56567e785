// An arena's floor from above, on whose squares blocks and props are placed.

import { useState } from "preact/hooks";
import { clamp } from "../../data";
import { hasFault } from "../../state/focus";
import { inside, type Place, write } from "../../state/kit";
import { makeStep } from "../../state/saving";
import type { Box, FloorView, Point } from "../../types";
import { ARROWS, type Gesture, Stage, StagePicture, toRect } from "../../widgets/Stage";
import { t } from "../../words";
import { contains, findSquare, nameColumn, nameSquares, spanSquares } from "../geometry";
import { dragBox, findHandle, type Handle, Selection } from "../handles";
import type { FloorThing } from "./floor_things";
import { carryWallProps } from "./wall_props";

interface FloorStageProps {
  name: string;
  build: string;
  floor: FloorView;
  things: FloorThing[];
  selected: FloorThing | undefined;
  tool: string;
  onSelect: (place: Place | null) => void;
  onAdd: (squares: string) => void;
  onWall: (point: Point) => void;
  onRemove: (thing: FloorThing) => void;
}

export function FloorStage({
  name,
  build,
  floor,
  things,
  selected,
  tool,
  onSelect,
  onAdd,
  onWall,
  onRemove,
}: FloorStageProps) {
  const [sketch, setSketch] = useState<Box | null>(null);
  const whole: Box = [0, 0, floor.columns, floor.rows];
  const confine = ([x, y]: Point): Point => [clamp(x, floor.columns - 0.5), clamp(y, floor.rows - 0.5)];

  /** Returns a box in whole squares after a handle has been dragged, still on the floor. */
  function dragSquares(box: Box, handle: Handle, by: Point): Box {
    const [x, y, width, height] = dragBox(box, handle, by.map(Math.round) as Point, [], 1).box;
    if (!handle[0] && !handle[1])
      return [clamp(x, floor.columns - width), clamp(y, floor.rows - height), width, height];
    return spanSquares(confine([x, y]), confine([x + width - 0.5, y + height - 0.5]));
  }

  function place(thing: FloorThing, box: Box) {
    if (`${box}` === `${thing.box}`) return;
    const step = makeStep();
    carryWallProps(thing, nameSquares(box), step);
    write(inside(thing.place, thing.key), nameSquares(box), step);
  }

  function follow(find: (to: Point) => Box, finish: (box: Box) => void, start: Point): Gesture {
    setSketch(find(start));
    const end = (to: Point) => {
      finish(find(to));
      setSketch(null);
    };
    return { move: (to) => setSketch(find(to)), end, cancel: () => setSketch(null) };
  }

  function press(point: Point, scale: number): Gesture | undefined {
    const handle = tool === "select" && selected && findHandle(selected.box, point, 9 / scale);
    const thing = handle ? selected : things.find((each) => contains(each.box, point));
    if (tool === "erase") return { end: () => thing && onRemove(thing) };
    if (tool === "on-wall") return { end: onWall };
    if (tool !== "select") {
      return contains(whole, point, 0.5)
        ? follow(
            (to) => spanSquares(confine(point), confine(to)),
            (box) => onAdd(nameSquares(box)),
            point,
          )
        : undefined;
    }
    onSelect(thing?.place ?? null);
    const measureDrag = (to: Point) =>
      [0, 1].map((axis) => (handle ? to[axis] - point[axis] : findSquare(to)[axis] - findSquare(point)[axis])) as Point;
    return (
      thing &&
      follow(
        (to) => dragSquares(thing.box, handle || [0, 0], measureDrag(to)),
        (box) => place(thing, box),
        point,
      )
    );
  }

  function takeKey(event: KeyboardEvent): boolean {
    if (!selected) return false;
    if (event.key === "Delete" || event.key === "Backspace") onRemove(selected);
    else if (event.key === "Escape") onSelect(null);
    else if (ARROWS[event.key] && tool === "select")
      place(selected, dragSquares(selected.box, event.ctrlKey || event.metaKey ? [1, 1] : [0, 0], ARROWS[event.key]));
    else return false;
    return true;
  }

  const label = t("The floor. Arrow keys move a cursor, and Enter starts and ends a stroke.");
  const count = (length: number) => [...Array(length).keys()];
  return (
    <Stage
      name={`floor ${name} ${floor.name} ${whole}`}
      box={[-0.5, -0.5, floor.columns + 0.5, floor.rows + 0.5]}
      label={label}
      onPress={press}
      onKey={takeKey}
      cursorStep={1}
      cursor={tool === "select" ? "default" : "crosshair"}
    >
      {(scale) => (
        <>
          <rect id="floor" class="paper" {...toRect(whole)} />
          <StagePicture index={floor.picture} box={whole} {...{ build, scale }} />
          <g class="ruler" font-size={Math.min(0.6, 12 / scale)}>
            {count(floor.columns).map((n) => (
              <text key={nameColumn(n)} x={n + 0.5} y={-10 / scale}>
                {nameColumn(n)}
              </text>
            ))}
            {count(floor.rows).map((n) => (
              <text key={n} x={-12 / scale} y={n + 0.5}>
                {n + 1}
              </text>
            ))}
          </g>
          {things
            .filter((thing) => hasFault(thing.place))
            .map((thing) => (
              <rect key={`${thing.place.path}`} class="faulty" {...toRect(thing.box)} />
            ))}
          {selected &&
            (tool === "select" ? (
              <Selection box={selected.box} scale={scale} />
            ) : (
              <rect class="selected" {...toRect(selected.box)} />
            ))}
          {sketch && <rect class="sketch" {...toRect(sketch)} />}
        </>
      )}
    </Stage>
  );
}
