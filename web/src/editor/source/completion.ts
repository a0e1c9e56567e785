// Completes keys and values in the source, from the schema. It goes by indentation, since the line is not valid YAML yet.

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { getData } from "../../data";
import { chooseGroup, findField, getGroup } from "../../forms/fields";
import { forms } from "../../state/kit";
import type { Data, Field, KeyPath } from "../../types";
import { getHelp } from "../../words";

const LINE_START = /^( *)((?:- +)*)(?:([^\s#{["'][^:]*|"[^"]*"):(?: |$))?/;

/** Returns the keys that lead to the end of a text, with the index of each item of a list on the way. */
function findPath(before: string): KeyPath {
  const open: { column: number; step: string | number }[] = [];
  const lines = before.split("\n");
  lines.forEach((line, number) => {
    const [, spaces, dashes, key] = line.match(LINE_START) ?? [];
    if (number < lines.length - 1 && /^\s*(#|$)/.test(line)) return;
    // A dash may stand in the same column as its key.
    const column = spaces.length + (dashes ? 0.5 : 0);
    const closed = open.splice(open.findLastIndex((each) => each.column < column) + 1);
    if (dashes) open.push({ column, step: closed[0]?.column === column ? Number(closed[0].step) + 1 : 0 });
    if (key) open.push({ column: spaces.length + dashes.length, step: key.replaceAll('"', "") });
  });
  const inBrackets: (string | number | null)[] = [];
  const rest = lines[lines.length - 1].replace(LINE_START, "").replace(/"[^"]*"|'[^']*'/g, "");
  for (const [sign, key] of rest.matchAll(/[{}[\],]|([\w-]+): /g)) {
    const last = inBrackets.length - 1;
    if (sign === "{" || sign === "[") inBrackets.push(sign === "[" ? 0 : null);
    else if (sign === "}" || sign === "]") inBrackets.pop();
    else if (last >= 0) inBrackets[last] = key ?? (typeof inBrackets[last] === "number" ? inBrackets[last] + 1 : null);
  }
  return [...open.map(({ step }) => step), ...inBrackets.flatMap((step) => step ?? [])];
}

function listValues(field: Field, path: KeyPath): string[] {
  const { colors, fonts, themes, kinds } = forms.value;
  if (path.at(-1) === "kind") return Object.keys(kinds);
  const picked = { color: Object.keys(colors), font: fonts, theme: themes }[field.picker as string];
  const short = getGroup(field.groups?.[0] ?? "")?.short.choices;
  return field.choices ?? short ?? picked ?? (field.scalar === "flag" ? ["true", "false"] : []);
}

/** `data` is the file as it last parsed. */
export function complete(context: CompletionContext, data: Data): CompletionResult | null {
  const word = context.matchBefore(/[\w-]*/);
  if (!word || (!word.text && !context.explicit)) return null;
  const before = context.state.sliceDoc(0, word.from);
  const path = findPath(before);
  const field = findField(data, path) ?? {};
  const found = { from: word.from, validFor: /^[\w-]*$/ };
  if (/: +$/.test(before)) return { ...found, options: listValues(field, path).map((label) => ({ label })) };
  if (!/(^|\n)[ -]*$|[{,] *$/.test(before)) return null;
  const value = getData(data, path);
  const isOpen = field.groups && field.groups.length > 1 && !Object.keys(value ?? {}).length;
  const names = isOpen ? (field.groups ?? []) : [chooseGroup(field, value) ?? ""];
  const keys = Object.assign({}, ...names.map((name) => getGroup(name)?.keys)) as Record<string, Field>;
  if (path.length === 2 && path[0] === "parts") keys.kind ??= {};
  const options = Object.entries(keys).map(([label, each]) => ({
    label,
    apply: `${label}: `,
    info: getHelp(each.description),
  }));
  return { ...found, options };
}
