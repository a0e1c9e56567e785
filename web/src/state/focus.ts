// The part that is being edited, compiled by itself after each change, and the messages that apply now.

import { computed, signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { startsWith } from "../data";
import { postJson } from "../server";
import type { Message, PartView, Side } from "../types";
import { buildMessages, revision, server } from "./build";
import { pending } from "./files";
import { locatePart, type Place } from "./kit";

/** The messages of the part in hand, and a test for the earlier ones that they replace. */
const focused = signal<{ messages: Message[]; replaces: (message: Message) => boolean } | null>(null);

/** The whole kit's messages. While it is being compiled again, those of the part in hand are already new. */
export const messages = computed(() => {
  if (!server.value.busy) return buildMessages.value;
  const [fresh, replaces] = [focused.value?.messages ?? [], focused.value?.replaces];
  const isFresh = ({ place, code }: Message) => fresh.some((each) => each.place === place && each.code === code);
  const isOld = (each: Message) => `${each.at?.path}` === "parts" || isFresh(each) || replaces?.(each);
  return [...fresh, ...buildMessages.value.filter((each) => !isOld(each))];
});

/** Whether compiling one piece of a part would report this again, if it still held. */
function isRetested({ at, severity }: Message, part: Place, line: number): boolean {
  if (!at?.path) return severity === "error" || at?.line === line;
  return at.file === part.file ? startsWith(at.path, part.path) || !at.path.length : true;
}

export const areMessagesCurrent = computed(() => !server.value.busy && !pending.value.length);

export const listMessagesAt = (place: Place) =>
  messages.value.filter(({ at }) => at?.file === place.file && at.path && startsWith(at.path, place.path));

/** Whether there is an error or a warning at a place, or inside it. */
export const hasFault = (place: Place) => listMessagesAt(place).some((each) => each.severity !== "note");

/** Returns the latest view of a part that could be made, which stays while the part has an error. */
export function useFocus(part: string, piece = 0, side?: Side): PartView | null {
  const [view, setView] = useState<PartView | null>(null);
  const wanted = useRef({ piece, side, key: "", isRunning: false, isMounted: true }).current;

  async function follow() {
    wanted.isRunning = true;
    for (let done = ""; wanted.isMounted && done !== wanted.key; ) {
      done = wanted.key;
      type Reply = { diagnostics: Message[]; view: PartView | null };
      const reply = await postJson<Reply>("focus", { part, piece: wanted.piece, side: wanted.side }).catch(() => null);
      if (!reply || !wanted.isMounted) continue;
      const [place, line] = [locatePart(part), wanted.piece];
      focused.value = { messages: reply.diagnostics, replaces: (each) => isRetested(each, place, line) };
      setView((shown) => (reply.view && reply.view.id !== shown?.id ? reply.view : shown));
    }
    wanted.isRunning = false;
  }

  // Not in an effect, which would wait for the next frame.
  const key = `${piece} ${side} ${revision.value}`;
  if (wanted.key !== key) {
    Object.assign(wanted, { piece, side, key });
    if (!wanted.isRunning) follow();
  }
  useEffect(
    () => () => {
      wanted.isMounted = false;
      focused.value = null;
    },
    [wanted],
  );
  return view;
}
