// Pictures that the server draws on demand. Only those in sight are asked for, and the old one stays until the new has come.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isStopped, makeUrl } from "../server";
import type { Point } from "../types";

// A browser has six connections to a server, and saving must never wait for one.
const AT_ONCE = 2;
const waiting: (() => Promise<void>)[] = [];
let running = 0;

/** An urgent picture counts as a full load, so that the server draws nothing else before it. */
function run(load: () => Promise<void>, weight: number): void {
  running += weight;
  load().finally(() => {
    running -= weight;
    runWaiting();
  });
}

function runWaiting(): void {
  for (const load of waiting.splice(0, Math.max(0, AT_ONCE - running))) run(load, 1);
}

/** Returns the address of a build's picture that is at least this many pixels along its longer side. */
export function makePictureUrl(build: string, index: number, pixels: number): string {
  const size = Math.min(4096, Math.round(2 ** (Math.ceil(2 * Math.log2(Math.max(64, pixels))) / 2)));
  return makeUrl(`build/${build}/${index}-${size}.jpg`);
}

/** Returns whether a picture has loaded. A browser may decline to decode one beforehand, and still show it. */
async function fetchPicture(url: string): Promise<boolean> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch(() => undefined);
  return image.naturalWidth > 0;
}

/** Returns the last picture that has loaded, with the `extra` that was given along with it. */
export function useLoaded<T>(url: string | null, isUrgent: boolean, extra: T): { url: string; extra: T } | null {
  const [loaded, setLoaded] = useState<{ url: string; extra: T } | null>(null);
  const order = useRef({ asked: 0, shown: 0 }).current;
  const stopped = isStopped.value;
  useLayoutEffect(() => {
    if (!url || stopped) return;
    const number = ++order.asked;
    const load = async () => {
      if (number !== order.asked) return;
      // One that fails is asked for once more, since nothing else would until the next change.
      const hasCome = (await fetchPicture(url)) || (number === order.asked && (await fetchPicture(url)));
      if (!hasCome || number < order.shown) return;
      order.shown = number;
      setLoaded({ url, extra });
    };
    if (isUrgent) run(load, AT_ONCE);
    else waiting.push(load);
    runWaiting();
    return () => order.asked++;
  }, [url, stopped]);
  return loaded;
}

export function Picture({ url, alt, size, urgent }: { url: string; alt: string; size?: Point; urgent?: boolean }) {
  const image = useRef<HTMLImageElement>(null);
  const [isInSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? false));
    if (image.current) observer.observe(image.current);
    return () => observer.disconnect();
  }, []);
  const loaded = useLoaded(isInSight || urgent ? url : null, !!urgent, null);
  return <img ref={image} src={loaded?.url} alt={alt} style={size && { aspectRatio: `${size[0]} / ${size[1]}` }} />;
}
