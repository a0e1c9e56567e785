// Undo and redo. Each step holds the bytes that it changed, so undoing it gives back the very same files.

import { signal } from "@preact/signals";
import { postJson, Refusal } from "../server";
import { t } from "../words";
import { noteSave } from "./files";
import { notify, notifyFailure } from "./notices";
import { goTo, type Route, route } from "./route";

export interface Patch {
  file: string;
  before: string;
  after: string;
  at: number;
  old: string;
  new: string;
}

interface Step {
  name: string;
  patches: Patch[];
  route: Route;
}

export const steps = signal<{ done: Step[]; undone: Step[] }>({ done: [], undone: [] });
/** Grows when the files change under the user's hands, so that a field drops what was being typed in it. */
export const rewinds = signal(0);

export function recordStep(name: string, patches: Patch[]): void {
  if (!patches.length) return;
  const done = [...steps.value.done];
  const earlier = done.at(-1)?.name === name ? (done.pop()?.patches ?? []) : [];
  steps.value = { done: [...done, { name, patches: [...earlier, ...patches], route: route.value }], undone: [] };
}

const reverse = (patch: Patch): Patch => ({
  ...patch,
  before: patch.after,
  after: patch.before,
  old: patch.new,
  new: patch.old,
});

/** Undoes the last step, or redoes the last one undone, and shows the place where it was made. */
export async function rewind(isUndo: boolean): Promise<void> {
  const [from, to] = isUndo ? (["done", "undone"] as const) : (["undone", "done"] as const);
  const step = steps.value[from].at(-1);
  if (!step) return;
  try {
    await postJson("patches", isUndo ? step.patches.map(reverse).reverse() : step.patches);
  } catch (error) {
    if (!(error instanceof Refusal) || error.fault.code !== "changed-on-disk") return notifyFailure(error);
    return notify(t("The file was changed elsewhere since, so this step is left as it is."), true);
  }
  const moved = { [from]: steps.value[from].slice(0, -1), [to]: [...steps.value[to], { ...step, name: "" }] };
  steps.value = { ...steps.value, ...moved };
  goTo({ part: "", view: "", ...step.route });
  noteSave();
  rewinds.value++;
}

const KEPT_LETTERS = 2_000_000;

/** Keeps the latest steps through a reload of this tab, as many as a browser has room for. */
export function keepHistory(kitId: string): void {
  const key = `printgen history ${kitId}`;
  steps.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? steps.value;
  addEventListener("pagehide", () => {
    sessionStorage.removeItem(key);
    let room = KEPT_LETTERS;
    const fits = (step: Step) => {
      room -= step.patches.reduce((sum, patch) => sum + patch.old.length + patch.new.length + 300, 0);
      return room > 0;
    };
    const [done, undone] = [steps.value.done, steps.value.undone].map((all) => all.toReversed().filter(fits).reverse());
    sessionStorage.setItem(key, JSON.stringify({ done, undone }));
  });
}
