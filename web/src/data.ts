// Reads and changes a kit's data by key path. Keys match in any letter case, as they do for printgen.

import type { Data, KeyPath, Mapping, Span, Value } from "./types";

export interface YamlEdit {
  action: "set" | "insert" | "remove" | "rename" | "move";
  path: KeyPath;
  value?: Value;
}

export const isMapping = (data: unknown): data is Mapping => !!data && typeof data === "object" && !Array.isArray(data);
export const asMapping = (data: Data | undefined): Mapping => (isMapping(data) ? data : {});
export const asList = (data: Data | undefined): Data[] => (Array.isArray(data) ? data : []);
export const asText = (data: Data | undefined): string => (typeof data === "string" ? data : "");
export const asNumber = (data: Data | undefined): number => Number.parseFloat(asText(data).replace(",", "."));
export const isTrue = (data: Data | undefined) => /^(true|yes|on|oui|vrai)$/i.test(asText(data));
export const startsWith = (path: KeyPath, start: KeyPath) =>
  start.length <= path.length && start.every((step, n) => `${step}`.toLowerCase() === `${path[n]}`.toLowerCase());
export const isSamePath = (a: KeyPath, b: KeyPath) => a.length === b.length && startsWith(a, b);
export const round = (number: number, step = 0.01) => Number((Math.round(number / step) * step).toFixed(4));
/** Returns the nearest number from 0 to `most`, or 0 if `most` is less than that. */
export const clamp = (number: number, most: number) => Math.max(0, Math.min(most, number));

function findKey(data: Data | undefined, step: string | number): string | number {
  if (!isMapping(data) || Object.hasOwn(data, step)) return step;
  return Object.keys(data).find((key) => key.trim().toLowerCase() === step) ?? step;
}

export function getData(data: Data | undefined, path: KeyPath): Data | undefined {
  if (!path.length || !data || typeof data === "string") return path.length ? undefined : data;
  const key = findKey(data, path[0]);
  return getData(Object.hasOwn(data, key) ? (data as Mapping)[key] : undefined, path.slice(1));
}

/** Returns a path with each key spelt as the file spells it. */
export const spellPath = (data: Data, path: KeyPath): KeyPath =>
  path.map((step, depth) => findKey(getData(data, path.slice(0, depth)), step));

/** Returns the span of the value at a path, or else of the nearest one around it. */
export function findSpan(span: Span, [step, ...rest]: KeyPath): Span {
  const inner = step === undefined ? undefined : (span[2] as Record<string, Span>)[step];
  return Array.isArray(inner) ? findSpan(inner, rest) : span;
}

export function toData(value: Value | undefined): Data {
  if (value === null || value === undefined) return null;
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map(toData);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, toData(each)]));
}

/** Returns data as it will be once the server has made an edit. */
export function applyEdit(data: Data | undefined, edit: YamlEdit): Data {
  const { action, value } = edit;
  if (!edit.path.length) return toData(value);
  const [step, ...path] = edit.path;
  if (typeof step === "number") {
    const items = [...asList(data)];
    if (path.length || action === "set") items[step] = applyEdit(items[step], { ...edit, path });
    else if (action === "insert") items.splice(step, 0, toData(value));
    else if (action === "move") items.splice(Number(value), 0, ...items.splice(step, 1));
    else items.splice(step, 1);
    return items;
  }
  const keys = asMapping(data);
  if (path.length || action === "set") return { ...keys, [step]: applyEdit(keys[step], { ...edit, path }) };
  const entries = Object.entries(keys).filter(([key]) => key !== step || action === "rename");
  if (action === "move") entries.splice(Number(value), 0, [step, keys[step]]);
  return Object.fromEntries(entries.map(([key, each]) => [key === step && action === "rename" ? value : key, each]));
}

/** Returns `wanted`, or that name with the first number that makes it new. */
export function makeNewName(wanted: string, taken: string[], ending = ""): string {
  const isTaken = (name: string) => taken.some((each) => each.toLowerCase() === name.toLowerCase());
  let name = wanted + ending;
  for (let number = 2; isTaken(name); number++) name = `${wanted}-${number}${ending}`;
  return name;
}
