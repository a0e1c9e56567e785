// The kit's files as they are on disk, and the changes that are waiting to be saved in them.

import { signal } from "@preact/signals";
import { applyEdit, getData, type YamlEdit } from "../data";
import { getJson, postJson, Refusal } from "../server";
import type { CardList, Data, ListAddress, Message, TextDocument } from "../types";
import { revision, unseenRevision } from "./build";

/** A row's index, a column and a text. Row -1 is the header, and a row past the last is added. */
export type CellEdit = [number, number, string];

/**
 * A change to `file`, made when it was at the version `base`. Changes with the same `step` are undone together.
 * A list's change has an `address`, and `was`, the rows that it touches, by which they can be found if they move.
 */
export interface Change {
  file: string;
  base: string;
  step: string;
  text?: string;
  edits?: YamlEdit[];
  address?: ListAddress;
  cells?: CellEdit[];
  removed?: number[];
  was?: Record<number, string[]>;
  as_unicode?: boolean;
}

export const pending = signal<Change[]>([]);
export const documents = signal<Record<string, TextDocument>>({});
export const lists = signal<Record<string, CardList | { fault: Message }>>({});
export const getListKey = (address: ListAddress) => JSON.stringify([address.document, address.path]);

const checkedAt = new Map<string, string>();
let saves = 0;

/**
 * Notes that a file has been saved, which makes any reading that began earlier out of date.
 * It `isSeen` if the page already has the file as it now is. A step that `isHalfMade` is not drawn yet.
 */
export function noteSave(isSeen = false, isHalfMade = false): void {
  saves++;
  if (!isHalfMade) revision.value++;
  if (!isSeen) unseenRevision.value++;
}

/** Loads something once for each revision. While changes wait, the page keeps to what they were made on. */
function refresh<T>(key: string, stamp: string, isLoaded: boolean, load: () => Promise<T>, keep: (found: T) => void) {
  const now = `${unseenRevision.value} ${stamp}`;
  if (checkedAt.get(key) === now || (isLoaded && pending.value.length)) return;
  checkedAt.set(key, now);
  const before = saves;
  load().then(
    (found) => {
      if (checkedAt.get(key) !== now) return;
      if (!isLoaded || (saves === before && !pending.value.length)) keep(found);
      else checkedAt.delete(key);
    },
    () => undefined,
  );
}

export function keepDocument(file: string, document: TextDocument | null): void {
  if (!document) return;
  // While a mistake makes the file unreadable, the page goes on showing what it last held.
  const data = document.spans || !document.version ? document.data : (documents.value[file]?.data ?? null);
  documents.value = { ...documents.value, [file]: { ...document, data } };
}

/** Returns a file as it was last read, and keeps that up to date. Undefined until it has arrived. */
export function readDocument(file: string): TextDocument | undefined {
  const known = documents.value[file];
  const load = () =>
    getJson<TextDocument | null>("document", { file, known: known?.version ?? "?" }).catch((error) => {
      if (error instanceof Refusal) return { version: "?", text: null, data: null, spans: null };
      throw error;
    });
  refresh(file, "", !!known, load, (found) => keepDocument(file, found));
  return known;
}

/** Returns a YAML file's data with the waiting changes made. */
export function readData(file: string): Data {
  const edits = pending.value.flatMap((change) => (change.file === file && change.edits) || []);
  return edits.reduce<Data>(applyEdit, readDocument(file)?.data ?? null);
}

export function readText(file: string): string | undefined {
  const typed = pending.value.findLast((change) => change.file === file && change.text !== undefined);
  return typed?.text ?? readDocument(file)?.text ?? undefined;
}

export function keepList(address: ListAddress, list: CardList | { fault: Message }): void {
  const key = getListKey(address);
  if (JSON.stringify(lists.value[key]) !== JSON.stringify(list)) lists.value = { ...lists.value, [key]: list };
}

export function fetchList(address: ListAddress): Promise<CardList | { fault: Message }> {
  return postJson<CardList>("list/read", address).catch((error) => {
    if (error instanceof Refusal) return { fault: error.fault };
    throw error;
  });
}

/** Returns a card list with the waiting changes made, or the reason why it cannot be read. */
export function readList(address: ListAddress): CardList | { fault: Message } | undefined {
  const key = getListKey(address);
  const known = lists.value[key];
  const keep = (found: CardList | { fault: Message }) => keepList(address, found);
  // The list itself may be among the changes that are waiting.
  const spec = getData(documents.value[address.document]?.data, address.path);
  refresh(key, JSON.stringify([address, spec]), true, () => fetchList(address), keep);
  if (!known || "fault" in known) return known;
  return pending.value.filter((change) => change.address && change.file === known.file).reduce(applyToList, known);
}

function applyToList(list: CardList, change: Change): CardList {
  const [header, rows] = [[...list.header], [...list.rows]];
  for (const [row, column, text] of change.cells ?? []) {
    while (rows.length <= row) rows.push({ line: (rows.at(-1)?.line ?? list.headerLine ?? 0) + 1, cells: [] });
    if (row < 0) header[column] = text;
    else rows[row] = { ...rows[row], cells: Object.assign([...rows[row].cells], { [column]: text }) };
  }
  return { ...list, header, rows: rows.filter((_, index) => !change.removed?.includes(index)) };
}
