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
import { nameColumn as getLetter } from "../geometry";
import { listLayoutFields } from "../layout/layout_source";
import { type CardTable, findColumn } from "./card_table";

const listFields = (part: Place) => [...new Set(["title", ...listLayoutFields(part), "copies"])];

/** Returns what to write for a column: its header or, if it has none, its letter. */
export const nameColumn = (table: CardTable, column: number) => table.header[column] || getLetter(column);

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
    return column < 0 ? [] : [[field, getLetter(column)]];
  });
  setListKey(part, "header", isCard ? [...table.header.keys()].map(getLetter) : undefined, step);
  if (matches.length) write(inside(part, "columns"), Object.fromEntries(matches), step);
}

/** Whether a header is a number above numbers, or a picture's name, and so more likely a card's cell. */
function startsWithCard({ header, rows, list }: CardTable): boolean {
  const isNumber = (cell = "") => /^-?\d+([.,]\d+)?$/.test(cell);
  const isData = (name: string, column: number) =>
    PICTURE.test(name) || (isNumber(name) && rows.slice(0, 5).every((row) => isNumber(row[column])));
  return !!list?.headerLine && header.some(isData);
}

/** Matches the columns whose headers are usual words for a field. With no title among them, it takes the first of words. */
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
  const hasWords = (column: number) => table.rows.slice(0, 10).some((row) => /\p{L}{3}/u.test(row[column] ?? ""));
  for (const field of [...fields.slice(1), "title"].filter((each) => findColumn(table, part, each) < 0)) {
    const free = [...table.header.keys()].filter((column) => !taken.has(column));
    const named = (usual[field] ?? []).map((word) =>
      free.find((column) => foldText(table.header[column]) === foldText(word)),
    );
    const column = named.find((each) => each !== undefined) ?? (field === "title" ? free.find(hasWords) : undefined);
    if (column === undefined) continue;
    taken.add(column);
    write(inside(part, "columns", field), isHeadless ? getLetter(column) : nameColumn(table, column), step);
  }
}

export function ColumnMatcher({ table, part }: { table: CardTable; part: Place }) {
  const describe = (column: number) => {
    const sample = table.rows.find((row) => row[column])?.[column].slice(0, 24);
    return nameColumn(table, column) + (sample ? ` (${sample})` : "");
  };
  const options = [["-1", "—"], ...[...table.header.keys()].map((column) => [`${column}`, describe(column)])];
  function match(field: string, column: number) {
    const own = table.header.findIndex((name) => foldText(name) === field);
    const value = column < 0 ? null : column === own ? undefined : nameColumn(table, column);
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
            options={[...new Set([list.sheet, ...list.sheets])].map((sheet) => [sheet, sheet])}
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
              names: spare.map((column) => nameColumn(table, column)).join(", "),
            })}
          </small>
        </p>
      )}
    </div>
  );
}
