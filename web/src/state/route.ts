// Where the user is. It is kept in the address, so that Back, Forward and reloading work.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

/** `area` is one that is not a part, and `zoom` names the piece or sheet that is seen close up. */
export type Route = Partial<Record<"area" | "part" | "view" | "zoom", string>>;

const readAddress = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
export const route = signal(readAddress());
addEventListener("popstate", () => {
  route.value = readAddress();
});

export function goTo(change: Route, replaces = false): void {
  const entries = Object.entries({ ...route.value, area: "", zoom: "", ...change }).filter(([, value]) => value);
  const address = `#${new URLSearchParams(entries)}`;
  if (address === location.hash) return;
  if (replaces) history.replaceState(history.state, "", address);
  else history.pushState({ ours: true }, "", address);
  route.value = readAddress();
}

const memory = new Map<string, unknown>();
export const remember = (key: string, value: unknown) => memory.set(key, value);
export const recall = <T>(key: string, otherwise: T): T => (memory.has(key) ? (memory.get(key) as T) : otherwise);

const overwrites = signal(0);
/** Shows values that were remembered from outside the view that uses them. */
export const redrawRemembered = () => overwrites.value++;

/** Like useState, but the value is still there when the user comes back from another view. */
export function useRemembered<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({ since: overwrites.value });
  const set = (value: T) => {
    remember(key, value);
    redraw({ since: overwrites.value });
  };
  return [recall(key, initial), set];
}
