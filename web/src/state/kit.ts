// The open kit: its parts, and the values in its files, which are reached by their places.

import { signal } from "@preact/signals";
import { asMapping, asText, getData, spellPath, type YamlEdit } from "../data";
import { resolveName, YAML } from "../file_names";
import { getJson } from "../server";
import type { Data, Forms, KeyPath, Value } from "../types";
import { unseenRevision } from "./build";
import { documents, readData, readDocument } from "./files";
import { makeStep, save } from "./saving";

export interface Place {
  file: string;
  path: KeyPath;
}

export const kit = signal({ id: "", file: "", folder: "" });
export const forms = signal<Forms>({ kit: "", kinds: {}, groups: {}, colors: {}, fonts: [], themes: [] });
/** The value that was last selected or edited, at which the source opens. */
export const selection = signal<Place | null>(null);

export const inside = (place: Place, ...steps: KeyPath): Place => ({
  file: place.file,
  path: [...place.path, ...steps],
});
export const inKit = (...path: KeyPath): Place => ({ file: kit.value.file, path });
export const read = (place: Place, ...steps: KeyPath) => getData(readData(place.file), [...place.path, ...steps]);
export const getKitLanguage = () => asText(read(inKit("language"))) || "en";
export const listPartNames = () => Object.keys(asMapping(read(inKit("parts"))));

/** Returns where a part's keys are: in the kit, or in a file of its own. */
export function locatePart(name: string): Place {
  const value = read(inKit("parts", name));
  const isFile = typeof value === "string" && YAML.test(value);
  return isFile ? { file: resolveName(kit.value.file, value), path: [] } : inKit("parts", name);
}

export const getKind = (name: string) =>
  asText(read(locatePart(name), "kind"))
    .trim()
    .toLowerCase();
export const getPartKeys = (name: string) => forms.value.groups[forms.value.kinds[getKind(name)]]?.keys ?? {};

let makeEditable = (place: Place, _step: string) => place;

/** Sets how a place in one of printgen's own files becomes one that can be changed. */
export function redirectEdits(redirect: typeof makeEditable): void {
  makeEditable = redirect;
}

export function edit(place: Place, action: YamlEdit["action"], value?: Value, step = makeStep()): void {
  if (action === "remove" && read(place) === undefined) return;
  const { file } = makeEditable(place, step);
  const data = readData(file);
  save({
    file,
    base: readDocument(file)?.version ?? "",
    step,
    edits: [{ action, path: spellPath(data, place.path), value }],
  });
}

/** Sets a value, or removes its key if the value is undefined. */
export const write = (place: Place, value: Value | undefined, step?: string) =>
  edit(place, value === undefined ? "remove" : "set", value, step);

/** Adds an item at the end of a list, and returns its place. */
export function append(list: Place, value: Value, step?: string): Place {
  const items = read(list);
  const place = inside(list, Array.isArray(items) ? items.length : 0);
  edit(place, "insert", value, step);
  return place;
}

export function writeText(file: string, text: string, step = makeStep()): void {
  save({ file, base: readDocument(file)?.version ?? "", step, text });
}

/** Makes a text file that does not exist yet. With its `data`, it can be edited before it has been saved. */
export function createFile(file: string, text: string, data: Data, step: string): void {
  documents.value = { ...documents.value, [file]: { version: "", text, data, spans: null } };
  writeText(file, text, step);
}

const names = signal<string[]>([]);
let namesRevision = -1;

/** Returns the names of the files in the kit's folder, and keeps them up to date. */
export function listFiles(): string[] {
  if (namesRevision !== unseenRevision.value) {
    namesRevision = unseenRevision.value;
    fetchFiles().catch(() => undefined);
  }
  return names.value;
}

export async function fetchFiles(): Promise<string[]> {
  const found = await getJson<string[]>("files");
  if (found.join() !== names.peek().join()) names.value = found;
  return found;
}
