// Matches a list's columns to the fields of its layout.

import { getJson } from "../../server";
import { inside, type Place, read, write } from "../../state/kit";
import { Select } from "../../widgets/controls";
import { foldText, getLabel, t } from "../../words";
import { listLayoutFields } from "../layout/layout_source";
import { type CardTable, findColumn } from "./card_table";

const listFields = (part: Place) => [...new Set(["title", ...listLayoutFields(part), "copies"])];

/** Returns what to write for a column: its header or, if it has none, its letter. */
const nameColumn = (table: CardTable, column: number) => table.header[column] || String.fromCharCode(65 + column);

/** Matches the columns whose headers are usual words for a field. With no title among them, it takes the first of words. */
export async function guessColumns(table: CardTable, part: Place, step: string): Promise<void> {
  const usual = await getJson<Record<string, string[]>>("words/columns");
  const fields = listFields(part);
  const taken = new Set(fields.map((field) => findColumn(table, part, field)));
  const hasWords = (column: number) => table.rows.slice(0, 10).some((row) => /\p{L}{3}/u.test(row[column] ?? ""));
  for (const field of [...fields.slice(1), "title"].filter((each) => findColumn(table, part, each) < 0)) {
    const free = [...table.header.keys()].filter((column) => !taken.has(column));
    const named = (usual[field] ?? []).map((word) =>
      free.find((column) => foldText(table.header[column]) === foldText(word)),
    );
    const column = named.find((each) => each !== undefined) ?? (field === "title" ? free.find(hasWords) : undefined);
    if (column === undefined) continue;
    taken.add(column);
    write(inside(part, "columns", field), nameColumn(table, column), step);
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
    const value = column === own ? undefined : column < 0 ? null : nameColumn(table, column);
    const isLast = value === undefined && Object.keys(read(part, "columns") ?? {}).join() === field;
    write(isLast ? inside(part, "columns") : inside(part, "columns", field), value);
  }
  return (
    <div class="matcher">
      <p>{t("Say which column of your list gives each thing on the card.")}</p>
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
    </div>
  );
}
