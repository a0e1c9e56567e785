// Works out from the schema which keys a value has, and which of them apply.

import { asMapping, asText, getData } from "../data";
import { forms } from "../state/kit";
import type { Data, Field, Group, KeyPath, Mapping, Value } from "../types";

export const getGroup = (name: string): Group | undefined => forms.value.groups[name];

/** Returns the one of a field's groups that a value is: the first whose needed keys it has. */
export function chooseGroup(field: Field, value: Data | undefined): string | undefined {
  const names = field.groups?.filter(getGroup) ?? [];
  const find = (key: string) => names.find((name) => getGroup(name)?.required[0] === key.trim().toLowerCase());
  return (names.length > 1 && Object.keys(asMapping(value)).map(find).find(Boolean)) || names[0];
}

/** Returns the field of a key or an item of a value. */
function getInnerField(field: Field, value: Data | undefined, step: string | number): Field | undefined {
  const group = getGroup(chooseGroup(field, value) ?? "");
  if (typeof step === "number") return field.items ?? group?.short.items;
  return group ? group.keys[step.trim().toLowerCase()] : field.entries;
}

/** Returns the field of a part, which depends on its kind. */
export const getPartField = (part: Data | undefined): Field => ({
  groups: [forms.value.kinds[asText(getData(part, ["kind"])).toLowerCase()]],
});

/** Returns the field at a path from the top of a kit, a part's file, a theme or a layout. */
export function findField(root: Data, path: KeyPath): Field | undefined {
  const layout = getGroup(forms.value.kinds.deck)?.keys.front ?? {};
  const has = (key: string) => getData(root, [key]) !== undefined;
  let field: Field | undefined = { groups: [forms.value.kit] };
  if (has("kind")) field = getPartField(root);
  else if (has("elements")) field = layout;
  else if (has("front")) field = { entries: layout };
  for (const [depth, step] of path.entries()) {
    const isPart = depth === 1 && path[0] === "parts";
    field = isPart
      ? getPartField(getData(root, path.slice(0, 2)))
      : field && getInnerField(field, getData(root, path.slice(0, depth)), step);
  }
  return field;
}

/**
 * A description such as "Tray: its floor" says that its key is only for that value of another key. That other key is
 * in the `holder`, whose `value` is given.
 */
export function applies(group: Group, key: string, value: Mapping, holder = group): boolean {
  const words =
    group.keys[key].description
      ?.match(/^([\w ,]+?):/)?.[1]
      .toLowerCase()
      .split(/, | and | or /) ?? [];
  const chooser = Object.entries(holder.keys).find(
    ([, { choices }]) =>
      choices?.includes(words[0]) && words.every((word) => choices.includes(word) || word in holder.keys),
  );
  return !chooser || words.includes(readChoice(holder, chooser[0], value));
}

/** Returns the choice that is in force. One that is also a key, such as an arena's `blocks`, is made by giving it. */
export function readChoice(group: Group, key: string, value: Mapping): string {
  const { choices, default: usual } = group.keys[key];
  const implied = key === "fold" && choices?.find((each) => each in group.keys && getData(value, [each]));
  return (asText(getData(value, [key])) || implied || `${usual}`).trim().toLowerCase();
}

/** Returns a value with which to start a new item. */
export function makeBlank(field: Field): Value {
  const group = getGroup(field.groups?.[0] ?? "");
  if (group) return Object.fromEntries(group.required.map((key) => [key, makeBlank(group.keys[key])]));
  if (field.default !== undefined) return field.default;
  if (field.choices) return field.choices[0];
  if (field.scalar) return field.scalar === "number" ? 1 : "";
  return field.items ? Array.from({ length: field.count ?? 0 }, () => 1) : {};
}
