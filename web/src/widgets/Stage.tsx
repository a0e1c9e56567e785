// A picture that can be zoomed and moved, and drawn on with the pointer or the keyboard.

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRemembered } from "../state/route";
import type { Box, Point } from "../types";
import { t } from "../words";
import { GlyphButton } from "./Glyph";
import { makePictureUrl, useLoaded } from "./Picture";

/** What a press began. `free` is true while Alt is held, which turns snapping off. */
export interface Gesture {
  move?: (point: Point, free: boolean) => void;
  end?: (point: Point, free: boolean) => void;
  cancel?: () => void;
}

interface StageProps {
  /** The name under which the point of view is remembered. */
  name: string;
  label: string;
  /** What is in sight until the user zooms or moves. */
  box: Box;
  /** Draws in the box's units. `scale` is the pixels to one unit. */
  children: (scale: number) => ComponentChildren;
  /** Returns nothing if the press is not taken, and the picture is then dragged. */
  onPress?: (point: Point, scale: number) => Gesture | undefined;
  onHover?: (point: Point | null) => void;
  /** Returns true if it takes the key. */
  onKey?: (event: KeyboardEvent) => boolean;
  /** With this, the arrow keys move a cursor so far, and Enter presses and releases it. */
  cursorStep?: number;
  /** Keeps the picture still from the first press on, even if `box` changes. */
  steady?: boolean;
  cursor?: string;
}

type Camera = { center: Point; scale: number };
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const MARGIN = 20;

export function useSize(element: RefObject<Element | null>): Point {
  const [size, setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export function Stage({ name, label, box, children, onPress, onHover, onKey, cursorStep, steady, cursor }: StageProps) {
  const frame = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture | null>(null);
  const [width, height] = useSize(frame);
  const [chosen, setCamera] = useRemembered<Camera | null>(`camera ${name}`, null);
  const [keyCursor, setKeyCursor] = useState<Point | null>(null);
  const fitted = Math.max(0.01, Math.min((width - 2 * MARGIN) / box[2], (height - 2 * MARGIN) / box[3]));
  // During a gesture the picture is not fitted again, or it would move under the pointer.
  const [held, setHeld] = useState<Camera | null>(null);
  const fixed = chosen ?? held;
  const camera: Camera = fixed ?? { center: [box[0] + box[2] / 2, box[1] + box[3] / 2], scale: fitted };
  // When messages come and go below the stage, what is under the pointer stays there.
  const shownHeight = useRef(height);
  if (fixed && shownHeight.current && height !== shownHeight.current)
    fixed.center = [fixed.center[0], fixed.center[1] + (height - shownHeight.current) / 2 / fixed.scale];
  shownHeight.current = height;
  const { center, scale } = camera;
  const sight: Box = [center[0] - width / 2 / scale, center[1] - height / 2 / scale, width / scale, height / scale];

  function locate(event: MouseEvent): Point {
    const { left, top } = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return [sight[0] + (event.clientX - left) / scale, sight[1] + (event.clientY - top) / scale];
  }

  function zoom(times: number, [x, y] = center) {
    const by = Math.min(Math.max(scale * times, fitted / 4), fitted * 24) / scale;
    setCamera({ center: [x + (center[0] - x) / by, y + (center[1] - y) / by], scale: scale * by });
  }

  function press(point: Point): Gesture | undefined {
    (steady ? setCamera : setHeld)(camera);
    return onPress?.(point, scale);
  }

  const drag = useRef<{ from: Point; center: Point } | null>(null);
  function onPointerDown(event: PointerEvent) {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setKeyCursor(null);
    gesture.current = (event.button === 0 && press(locate(event))) || null;
    drag.current = gesture.current ? null : { from: [event.clientX, event.clientY], center };
  }

  function onPointerMove(event: PointerEvent) {
    if (gesture.current) return gesture.current.move?.(locate(event), event.altKey);
    if (!drag.current) return onHover?.(locate(event));
    const { from, center: start } = drag.current;
    setCamera({
      scale,
      center: [start[0] - (event.clientX - from[0]) / scale, start[1] - (event.clientY - from[1]) / scale],
    });
  }

  function finish(point: Point | null, free = false) {
    const ended = gesture.current;
    [gesture.current, drag.current] = [null, null];
    setHeld(null);
    if (point) ended?.end?.(point, free);
    else ended?.cancel?.();
  }

  function takeKey(event: KeyboardEvent): boolean {
    const arrow = ARROWS[event.key];
    const point: Point = keyCursor ?? [Math.floor(center[0]) + 0.5, Math.floor(center[1]) + 0.5];
    if (event.key === "Escape" && gesture.current) finish(null);
    else if (!gesture.current && onKey?.(event)) return true;
    else if (event.ctrlKey || event.metaKey) return false;
    else if ("+=-".includes(event.key)) zoom(event.key === "-" ? 0.8 : 1.25, keyCursor ?? center);
    else if (event.key === "0") setCamera(null);
    else if (arrow && cursorStep) {
      const step = keyCursor ? cursorStep * (event.shiftKey ? 0.5 : 1) : 0;
      const moved: Point = [point[0] + arrow[0] * step, point[1] + arrow[1] * step];
      setKeyCursor(moved);
      if (gesture.current) gesture.current.move?.(moved, false);
      else onHover?.(moved);
      if ([0, 1].some((axis) => Math.abs(moved[axis] - center[axis]) > sight[2 + axis] / 2))
        setCamera({ scale, center: moved });
    } else if (arrow && chosen) {
      setCamera({ scale, center: [center[0] + (arrow[0] * 60) / scale, center[1] + (arrow[1] * 60) / scale] });
    } else if (cursorStep && (event.key === "Enter" || event.key === " ")) {
      setKeyCursor(point);
      if (gesture.current) finish(point);
      else gesture.current = press(point) ?? null;
      if (!gesture.current?.move) finish(point);
    } else return false;
    return true;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!takeKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    zoom(Math.exp(-Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 30 : 1))) / 500), locate(event));
  }

  return (
    <div class="stage" ref={frame}>
      <svg
        role="application"
        aria-label={label}
        tabindex={0}
        viewBox={sight.join(" ")}
        style={{ cursor: cursor ?? "grab" }}
        onPointerUp={(event) => finish(locate(event), event.altKey)}
        onPointerCancel={() => finish(null)}
        onPointerLeave={() => onHover?.(null)}
        onContextMenu={(event) => event.preventDefault()}
        {...{ onPointerDown, onPointerMove, onKeyDown, onWheel }}
      >
        {width > 0 && children(scale)}
        {keyCursor && <circle class="key-cursor" cx={keyCursor[0]} cy={keyCursor[1]} r={7 / scale} />}
      </svg>
      <div class="zoom">
        <GlyphButton glyph="minus" label={t("Zoom out")} onClick={() => zoom(1 / 1.4)} />
        <GlyphButton glyph="fit" label={t("See it all")} onClick={() => setCamera(null)} />
        <GlyphButton glyph="plus" label={t("Zoom in")} onClick={() => zoom(1.4)} />
      </div>
    </div>
  );
}

export const toRect = ([x, y, width, height]: Box) => ({ x, y, width, height });

interface StagePictureProps {
  build: string;
  index: number;
  box: Box;
  scale: number;
  onShown?: (build: string) => void;
  id?: string;
}

/** One of a build's pictures on a stage, as sharp as the zoom asks. */
export function StagePicture({ build, index, box, scale, onShown, id }: StagePictureProps) {
  const url = makePictureUrl(build, index, Math.max(box[2], box[3]) * scale * devicePixelRatio);
  const loaded = useLoaded(url, true, { box, build });
  useLayoutEffect(() => void (loaded && onShown?.(loaded.extra.build)), [loaded]);
  return loaded && <image id={id} href={loaded.url} preserveAspectRatio="none" {...toRect(loaded.extra.box)} />;
}
