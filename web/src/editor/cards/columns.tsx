// Matches a list's columns to the fields of its layout.

import { isMapping } from "../../data";
import { PICTURE } from "../../file_names";
import { getJson } from "../../server";
import { inside, type Place, read, write } from "../../state/kit";
import { notify } from "../../state/notices";
import { makeStep } from "../../state/saving";
import type { Value } from "../../types";
import { Checkbox, Select } from "../../widgets/controls";
import { foldText, getLabel, t } from "../../words";
import { nameColumn } from "../geometry";
import { listLayoutFields } from "../layout/layout_source";
import { type CardTable, findColumn } from "./card_table";

const listFields = (part: Place) => [...new Set(["title", ...listLayoutFields(part), "copies"])];

/** Returns what to write for a column: its header or, if it has none, its letter. */
export const getColumnName = (table: CardTable, column: number) => table.header[column] || nameColumn(column);

/** Sets or removes one of the keys that say how the list's file is read. */
function setListKey(part: Place, key: string, value: Value | undefined, step: string): void {
  const cards = read(part, "cards") ?? null;
  if (isMapping(cards) && "file" in cards) write(inside(part, "cards", key), value, step);
  else if (value) write(inside(part, "cards"), { file: cards, [key]: value }, step);
}

/** Says whether the first row is a card. If it is, the columns are called by their letters. Matches are kept. */
function setFirstRow(table: CardTable, part: Place, isCard: boolean, step: string): void {
  const matches = listFields(part).flatMap((field) => {
    const column = findColumn(table, part, field);
    return column < 0 ? [] : [[field, nameColumn(column)]];
  });
  setListKey(part, "header", isCard ? [...table.header.keys()].map(nameColumn) : undefined, step);
  if (matches.length) write(inside(part, "columns"), Object.fromEntries(matches), step);
}

/** Whether a header is a number above numbers, or a picture's name, and so more likely a card's cell. */
function startsWithCard({ header, rows, list }: CardTable): boolean {
  const isNumber = (cell = "") => /^-?\d+([.,]\d+)?$/.test(cell);
  const isData = (name: string, column: number) =>
    PICTURE.test(name) || (isNumber(name) && rows.slice(0, 5).every((row) => isNumber(row[column])));
  return !!list?.headerLine && header.some(isData);
}

const spaceWords = (text: string) => ` ${foldText(text).replace(/[^\p{L}\d]+/gu, " ")} `;

/** Whether a column's cells could be a field's. A header that only mentions the field is not proof enough. */
function suitsField(cells: string[], field: string): boolean {
  if (field === "image") return cells.some((cell) => PICTURE.test(cell));
  if (field === "copies") return cells.every((cell) => /^\d+$/.test(cell));
  if (/^(cost|attack|health|points)$/.test(field)) return cells.every((cell) => cell.length <= 6);
  return (
    /^(title|type|text|flavor)$/.test(field) && cells.some((cell) => /\p{L}{3}/u.test(cell) && !PICTURE.test(cell))
  );
}

/** Returns fields with a column that might give each, the likeliest first. */
function listGuesses(table: CardTable, fields: string[], usual: Record<string, string[]>): [string, number][] {
  const columns = table.header.map((header, index) => ({
    index,
    header: spaceWords(header.trim()),
    cells: table.rows.flatMap((row) => row[index]?.trim() || []),
  }));
  const pairs = fields.flatMap((field) =>
    [field, ...(usual[field] ?? [])].flatMap((word) =>
      columns.map((each) => ({ ...each, field, word: spaceWords(word) })),
    ),
  );
  const plausible = pairs.filter(({ cells, field }) => suitsField(cells, field));
  const isRemark = (header: string) => usual.remarks.some((word) => header.includes(spaceWords(word)));
  const measure = (cells: string[]) => cells.join("").length / table.rows.length;
  return [
    ...pairs.filter(({ header, word }) => header === word),
    // In "Texte d’ambiance (FR)", the longer phrase counts; in "Coût en points", the first word.
    ...plausible
      .filter(({ header, word }) => header.includes(word) && !isRemark(header))
      .sort((a, b) => a.header.indexOf(a.word) - b.header.indexOf(b.word) || b.word.length - a.word.length),
    ...plausible.filter(({ field }) => field === "title"),
    ...plausible
      .filter(({ field, header, cells }) => field === "text" && measure(cells) > 20 && !isRemark(header))
      .sort((a, b) => measure(b.cells) - measure(a.cells)),
  ].map(({ field, index }) => [field, index]);
}

/** Matches columns by their headers. Failing that, the title is the first column of words, and the text the longest. */
export async function guessColumns(table: CardTable, part: Place, step: string): Promise<void> {
  const usual = await getJson<Record<string, string[]>>("words/columns");
  const fields = listFields(part);
  const taken = new Set(fields.map((field) => findColumn(table, part, field)));
  const isNamed = (name: string) => [...fields, ...Object.values(usual).flat()].includes(foldText(name));
  const isHeadless = !table.header.some(isNamed) && startsWithCard(table);
  if (isHeadless) {
    setFirstRow(table, part, true, step);
    notify(t("The first row looks like a card, so it is printed too."));
  }
  const unmatched = new Set(fields.filter((field) => findColumn(table, part, field) < 0));
  for (const [field, column] of listGuesses(table, [...unmatched], usual)) {
    if (taken.has(column) || !unmatched.delete(field)) continue;
    taken.add(column);
    write(inside(part, "columns", field), isHeadless ? nameColumn(column) : getColumnName(table, column), step);
  }
}

export function ColumnMatcher({ table, part }: { table: CardTable; part: Place }) {
  const describe = (column: number) => {
    const sample = table.rows.find((row) => row[column])?.[column].slice(0, 24);
    return getColumnName(table, column) + (sample ? ` (${sample})` : "");
  };
  const options = [["-1", "—"], ...[...table.header.keys()].map((column) => [`${column}`, describe(column)])];
  function match(field: string, column: number) {
    const own = table.header.findIndex((name) => foldText(name) === field);
    const value = column < 0 ? null : column === own ? undefined : getColumnName(table, column);
    const isLast = value === undefined && Object.keys(read(part, "columns") ?? {}).join() === field;
    write(isLast ? inside(part, "columns") : inside(part, "columns", field), value);
  }
  function chooseSheet(sheet: string) {
    const step = makeStep();
    write(inside(part, "columns"), undefined, step);
    setListKey(part, "sheet", sheet, step);
  }
  const { list } = table;
  const taken = listFields(part).map((field) => findColumn(table, part, field));
  const spare = [...table.header.keys()].filter(
    (column) => !taken.includes(column) && table.rows.some((row) => row[column]),
  );
  return (
    <div class="matcher">
      <p class="actions">
        {t("Say which column of your list gives each thing on the card.")}
        <Checkbox
          label={t("The first row is a card")}
          checked={!!read(part, "cards", "header")}
          onChange={(isCard) => setFirstRow(table, part, isCard, makeStep())}
        />
        {!!list?.sheets.length && (
          <Select
            label={getLabel("sheet")}
            options={[...new Set([list.sheet, ...list.sheets])].map((name) => [name, t("Sheet: {name}", { name })])}
            value={list.sheet}
            onChange={chooseSheet}
          />
        )}
      </p>
      {listFields(part).map((field) => (
        <div key={field}>
          <span class="label">{getLabel(field)}</span>
          <Select
            label={getLabel(field)}
            options={options}
            value={`${findColumn(table, part, field)}`}
            onChange={(column) => match(field, +column)}
          />
        </div>
      ))}
      {spare.length > 0 && (
        <p>
          <small>
            {t("Not printed: {names}. To give one a place of its own, use Add… under Layout.", {
              names: spare.map((column) => getColumnName(table, column)).join(", "),
            })}
          </small>
        </p>
      )}
    </div>
  );
}
