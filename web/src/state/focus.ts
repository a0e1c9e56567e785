// The part that is being edited, compiled by itself after each change, and the messages that apply now.

import { computed, signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { startsWith } from "../data";
import { postJson } from "../server";
import type { Message, PartView, Side } from "../types";
import { buildMessages, revision, server } from "./build";
import { pending } from "./files";
import type { Place } from "./kit";

const focusMessages = signal<Message[] | null>(null);

/** The whole kit's messages or, while that is being compiled again, those of the part in hand. */
export const messages = computed(() =>
  server.value.busy
    ? (focusMessages.value ?? buildMessages.value.filter(({ at }) => `${at?.path}` !== "parts"))
    : buildMessages.value,
);

export const areMessagesCurrent = computed(() => !server.value.busy && !pending.value.length);

export const listMessagesAt = (place: Place) =>
  messages.value.filter(({ at }) => at?.file === place.file && at.path && startsWith(at.path, place.path));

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
      if (!reply || !wanted.isMounted) break;
      focusMessages.value = reply.diagnostics;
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
      focusMessages.value = null;
    },
    [wanted],
  );
  return view;
}
