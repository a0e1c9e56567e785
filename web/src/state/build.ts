// Follows the server's state: the latest build of the whole kit, and its messages.

import { batch, signal } from "@preact/signals";
import { getJson, sleep } from "../server";
import type { Build, Message } from "../types";

interface ServerState {
  version: string;
  busy: boolean;
  name: string;
  editable: boolean;
  diagnostics?: Message[];
  build?: Build | null;
}

export const server = signal<ServerState>({ version: "", busy: true, name: "", editable: false });
/** The latest build that had no error. */
export const build = signal<Build | null>(null);
export const buildMessages = signal<Message[]>([]);
/** Grows whenever a file may have changed. */
export const revision = signal(0);
/** Grows when a file may hold what the page has not seen. A save's reply has the file, so it does not count. */
export const unseenRevision = signal(0);

const OWN_SAVE_MILLISECONDS = 1500;
let savedAt = -Infinity;

/** Notes that this page is changing a file. */
export function noteOwnChange(): void {
  savedAt = performance.now();
}

export async function readState(after?: string): Promise<void> {
  const state = await getJson<ServerState>("state", after === undefined ? {} : { after });
  if (state.version === server.value.version && after !== undefined) return;
  batch(() => {
    server.value = state;
    // The build that our own change starts is no news. Any other change is still seen when that build ends.
    if (!state.busy || performance.now() - savedAt > OWN_SAVE_MILLISECONDS) {
      revision.value++;
      unseenRevision.value++;
    }
    if (state.busy) return;
    buildMessages.value = state.diagnostics ?? [];
    if (state.build && state.build.id !== build.value?.id) build.value = state.build;
  });
}

/** Waits for each new state, for ever. A hidden tab does not, since a browser has few connections to share. */
export async function followState(): Promise<void> {
  let known: string | undefined = server.value.version;
  for (;;) {
    if (document.hidden) await new Promise((done) => addEventListener("visibilitychange", done, { once: true }));
    known = await readState(known).then(
      () => server.value.version,
      () => sleep(1000).then(() => undefined),
    );
  }
}
