// Saves each change in turn. One that cannot be saved waits, or the user is asked: none is dropped in silence.

import { batch, effect, signal } from "@preact/signals";
import { LIST } from "../file_names";
import { getJson, makeUrl, postJson, Refusal, request, saveBlob, sleep, Unreachable } from "../server";
import type { CardList, TextDocument } from "../types";
import { t } from "../words";
import { noteOwnChange } from "./build";
import {
  type CellEdit,
  type Change,
  documents,
  fetchList,
  getListKey,
  keepDocument,
  keepList,
  lists,
  noteSave,
  pending,
} from "./files";
import { type Patch, recordStep, rewind, rewinds } from "./history";
import { mergeTexts } from "./merging";
import { ask, describeFailure, notify, notifyFailure } from "./notices";

interface Saved {
  patches: Patch[];
  document?: TextDocument;
  list?: CardList;
  dependents?: string[];
}

/** Why the waiting changes are not being saved. */
export const obstacle = signal("");
/** Returns the name of a new step of the history. Changes that share one are undone together. */
export const makeStep = () => crypto.randomUUID() as string;
/** The answer, for each step that changes a shared value, to whether it changes all that share it. */
const scopes = new Map<string, "all" | "one">();
let sending: Change | null = null;
let changedAt = 0;
const PAUSE_MILLISECONDS = 1200;
let queue = Promise.resolve();

/** Runs a task once everything before it has been saved. */
export function afterSaving<T>(task: () => T | Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}

export const undo = () => afterSaving(() => rewind(true));
export const redo = () => afterSaving(() => rewind(false));

/** Returns what a change writes over. An edit that sets no value gets a name of its own, and so is never replaced. */
const describeTarget = ({ step, file, text, edits, cells }: Change) =>
  JSON.stringify([
    step,
    file,
    text === undefined,
    edits?.map((e) => (e.action === "set" ? e.path : makeStep())),
    cells?.map((c) => c.slice(0, 2)),
  ]);

/** Returns one change in place of two, if the second types over the first, or adds edits to the same step and file. */
function combine(first: Change, second: Change): Change | null {
  if (!first.removed && describeTarget(first) === describeTarget(second)) return second;
  const isSame = first.step === second.step && first.file === second.file;
  return isSame && first.edits && second.edits ? { ...first, edits: [...first.edits, ...second.edits] } : null;
}

/** Queues a change. A step's edits are saved together, so that no picture shows it half made. */
export function save(change: Change): void {
  changedAt = performance.now();
  // Asked for first, so that the request leaves before the page is drawn again.
  afterSaving(saveAll);
  const last = pending.value.at(-1);
  const both = last && last !== sending && combine(last, change);
  pending.value = both ? [...pending.value.slice(0, -1), both] : [...pending.value, change];
}

async function saveAll(): Promise<void> {
  while (pending.value.length) {
    const change = pending.value[0];
    sending = change;
    noteOwnChange();
    try {
      accept(change, await send(change));
    } catch (error) {
      await handleFailure(change, error).catch(() => sleep(1000));
    }
    sending = null;
  }
  obstacle.value = "";
}

function send(change: Change): Promise<Saved> {
  const { address, base, as_unicode } = change;
  if (!address) return postJson("document", { ...change, scope: scopes.get(change.step) });
  const { rows, headerLine } = lists.value[getListKey(address)] as CardList;
  const [cells, added]: [Record<number, Record<number, string>>, string[][]] = [{}, []];
  for (const [row, column, text] of change.cells ?? []) {
    const line = row < 0 ? headerLine : rows[row]?.line;
    if (line) cells[line] = { ...cells[line], [column]: text };
    else if (row >= 0) added[row - rows.length] = Object.assign(added[row - rows.length] ?? [], { [column]: text });
  }
  const removed = change.removed?.flatMap((row) => rows[row]?.line ?? []) ?? [];
  const filled = Array.from(added, (row) => Array.from(row ?? [], (text) => text ?? ""));
  return postJson("list", { address, base, as_unicode, edit: { cells, removed, added: filled } });
}

function rebase(file: string, from: string, base: string, rest: Change[]): void {
  pending.value = rest.map((each) => (each.file === file && each.base === from ? { ...each, base } : each));
}

function accept(change: Change, { patches, document, list, dependents }: Saved): void {
  batch(() => {
    keepDocument(change.file, document ?? null);
    if (list && change.address) keepList(change.address, list);
    rebase(change.file, change.base, (document ?? list)?.version ?? "", pending.value.slice(1));
    recordStep(change.step, patches);
    obstacle.value = "";
    const [next] = pending.value;
    const isHalfMade = next?.step === change.step && next.file !== change.file;
    // The reply has neither a new file's place among the names, nor the table of a list that was typed as text.
    const isListAsText = !change.address && LIST.test(change.file);
    noteSave(!!change.base && !isListAsText, isHalfMade);
  });
  if (dependents?.length) {
    const text = t(
      "Formulas read this cell ({cells}). They keep their old results until you open and save the workbook.",
      { cells: dependents.slice(0, 5).join(", ") },
    );
    notify(text, true);
  }
}

function drop(isDropped: (change: Change) => boolean): void {
  pending.value = pending.value.filter((change) => !isDropped(change));
  noteSave();
  rewinds.value++;
}

/** Asks once the user has stopped typing, since a dialog would swallow the rest of the sentence. */
async function askInPause(...question: Parameters<typeof ask>): Promise<number> {
  while (
    performance.now() - changedAt < PAUSE_MILLISECONDS &&
    document.activeElement?.matches("input, textarea, [contenteditable]")
  )
    await sleep(100);
  return ask(...question);
}

async function handleFailure(change: Change, error: unknown): Promise<void> {
  const code = error instanceof Refusal ? error.fault.code : "";
  const isOfStep = (each: Change) => each.step === change.step;
  if (error instanceof Unreachable || code === "cannot-write") {
    obstacle.value = describeFailure(error);
    await sleep(1000);
  } else if (code === "changed-on-disk") {
    await settleConflict(change);
  } else if (code === "shared-value") {
    const text = t("Other places in the file share this value. Change all of them, or only this one?");
    const answer = await askInPause(t("A shared value"), text, [t("Cancel"), t("Only this one"), t("All of them")]);
    if (answer) scopes.set(change.step, answer === 1 ? "one" : "all");
    else drop(isOfStep);
  } else if (code === "needs-unicode") {
    const text = t("{file} is saved in an encoding that lacks one of these letters.", { file: change.file });
    if (await askInPause(t("A letter cannot be saved"), text, [t("Cancel"), t("Save the file as UTF-8")])) {
      pending.value = pending.value.map((each) => (each === change ? { ...each, as_unicode: true } : each));
    } else drop(isOfStep);
  } else {
    notifyFailure(error);
    drop(isOfStep);
  }
}

async function settleConflict(change: Change): Promise<void> {
  const { file, address } = change;
  const text = t("{file} was changed in another tab or another program. Your change has not been saved yet.", { file });
  const before = documents.value[file]?.version === change.base ? documents.value[file].text : null;
  const merge = (typed: string, theirs: TextDocument | null) =>
    before === null || typeof theirs?.text !== "string" ? null : mergeTexts(before, typed, theirs.text);
  const theirs = change.text === undefined ? null : await getJson<TextDocument>("document", { file });
  const mergesAll = () => pending.value.every((each) => each.file !== file || merge(each.text ?? "", theirs) !== null);
  const isMerged = !!theirs && mergesAll();
  const mine = !theirs || isMerged ? t("Make my change in it") : t("Replace it with mine");
  const answer = await askInPause(t("Two versions"), text, [t("Decide later"), t("Keep theirs, drop my change"), mine]);
  if (answer === 0) {
    obstacle.value = text;
    return void (await new Promise((done) => resumers.push(done)));
  }
  if (answer === 1) return drop((each) => each.file === file);
  if (isMerged) {
    // More may have been typed before the question came. If that overlaps their change, it is asked again.
    if (!mergesAll()) return;
    pending.value = pending.value.map((each) =>
      each.file === file && each.text !== undefined ? { ...each, text: merge(each.text, theirs) ?? each.text } : each,
    );
  }
  const found = address ? await fetchList(address) : (theirs ?? (await getJson<TextDocument>("document", { file })));
  if ("fault" in found) throw new Refusal(found.fault);
  if ("rows" in found && address) {
    keepList(address, found);
    pending.value = pending.value.map((each) => (each.file === file ? followRows(each, found) : each));
  } else if ("data" in found) keepDocument(file, found);
  rebase(file, change.base, found.version, pending.value);
}

const resumers: ((value?: unknown) => void)[] = [];

/** Asks again about a conflict that was put off. */
export function resume(): void {
  for (const done of resumers.splice(0)) done();
}

/** Returns a list's change with each row where it now is. A row that is new, or was itself changed, keeps its place. */
function followRows(change: Change, list: CardList): Change {
  const follow = (row: number) => {
    const was = change.was?.[row];
    if (!was) return row < 0 ? row : Math.max(row, list.rows.length);
    const places = list.rows.flatMap(({ cells }, index) => (cells.join("\t") === was.join("\t") ? [index] : []));
    return places.sort((a, b) => Math.abs(a - row) - Math.abs(b - row))[0] ?? row;
  };
  const moved = new Map<number, number>();
  for (const [row] of change.cells ?? []) {
    // Rows that are added together stay apart.
    if (!moved.has(row)) moved.set(row, Math.max(follow(row), change.was?.[row] ? -1 : (moved.get(row - 1) ?? -2) + 1));
  }
  const cells = change.cells?.map(([row, column, text]): CellEdit => [moved.get(row) ?? row, column, text]);
  return { ...change, cells, removed: change.removed?.map(follow) };
}

/** Copies a file into the kit's folder, and returns the name that it got there. */
export function upload(file: string, body: Blob, step: string): Promise<string> {
  return afterSaving(async () => {
    const reply = await request(makeUrl("upload", { file }), { method: "POST", body });
    const saved: { file: string; patches: Patch[] } = await reply.json();
    recordStep(step, saved.patches);
    noteSave();
    return saved.file;
  });
}

/** Hands the user what is waiting to be saved, as a file. */
export function downloadPending(): void {
  const texts = pending.value.map(
    ({ file, text, edits, cells }) => `# ${file}\n${text ?? JSON.stringify(edits ?? cells)}\n`,
  );
  saveBlob("unsaved.txt", new Blob(texts));
}

/** Keeps waiting changes in the browser, and takes over those of tabs that were closed or crashed. */
export async function keepPending(kitId: string): Promise<void> {
  const prefix = `printgen unsaved ${kitId} `;
  const ours = prefix + makeStep();
  // A tab holds the lock of its name for as long as it lives.
  navigator.locks.request(ours, () => new Promise(() => undefined));
  const alive = (await navigator.locks.query()).held?.map((lock) => lock.name);
  const orphans = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && !alive?.includes(key));
  const changes = orphans.flatMap((key): Change[] => JSON.parse(localStorage[key]));
  for (const { address } of changes) if (address) keepList(address, await fetchList(address));
  for (const change of changes) save(change);
  effect(() => {
    if (pending.value.length) localStorage.setItem(ours, JSON.stringify(pending.value));
    else localStorage.removeItem(ours);
  });
  for (const key of orphans) localStorage.removeItem(key);
  addEventListener("beforeunload", (event) => obstacle.value && event.preventDefault());
}
