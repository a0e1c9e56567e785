// Brings the user's pictures into the kit, and puts each on its card.

import { getBaseName, getStem, PICTURE, relateName, resolveName } from "../../file_names";
import type { CellEdit } from "../../state/files";
import { inside, type Place, write } from "../../state/kit";
import { notify } from "../../state/notices";
import { upload } from "../../state/saving";
import { foldText, t } from "../../words";
import { type CardTable, findColumn, readCardTable } from "./card_table";
import { nameColumn } from "./columns";

const simplify = (name: string) => foldText(name).replace(/[^\p{L}\d]/gu, "");

/** Returns the edits that put pictures on rows, in a new column if the list has none for them. */
function planCells(table: CardTable, part: Place, pictures: [number, string][]): CellEdit[] {
  const found = findColumn(table, part, "image");
  const column = found < 0 ? table.header.length : found;
  const cells = pictures.map(([row, file]): CellEdit => [row, column, relateName(table.file, file)]);
  return found < 0 && cells.length ? [[-1, column, "image"], ...cells] : cells;
}

export function setPicture(part: Place, row: number, file: string, step?: string): void {
  const table = readCardTable(part);
  if (table && "rows" in table) table.setCells(planCells(table, part, [[row, file]]), step);
}

/**
 * Copies pictures into the kit. One that a cell names goes where that cell says. One that is named like a card, or like
 * a cell of the pictures' column, is put on that card.
 */
export async function placePictures(table: CardTable, part: Place, files: File[], step: string): Promise<void> {
  const stems = new Set(files.map(({ name }) => simplify(getStem(name))));
  const naming = [...table.header.keys()].find((column) =>
    table.rows.some((row) => PICTURE.test(row[column] ?? "") && stems.has(simplify(getStem(row[column])))),
  );
  if (naming !== undefined && table.hasColumns && findColumn(table, part, "image") < 0)
    write(inside(part, "columns", "image"), nameColumn(table, naming), step);
  const columns = [findColumn(table, part, "image"), findColumn(table, part, "title")];
  const named = new Map(
    table.rows
      .flat()
      .filter((cell) => PICTURE.test(cell ?? ""))
      .map((cell) => [foldText(getBaseName(cell)), cell]),
  );
  const cells: [number, string][] = [];
  let unused = 0;
  for (const file of files.filter(({ name }) => PICTURE.test(name))) {
    const cell = named.get(foldText(file.name));
    const wanted =
      cell && !/^([a-z]:|[\\/~]|\.(?![\\/]))|:\/\//i.test(cell) ? resolveName(table.file, cell) : `art/${file.name}`;
    const saved = await upload(wanted, file, step);
    if (cell && saved === resolveName(table.file, cell)) continue;
    const isFor = (row: string[]) =>
      columns.some((column) => row[column] && simplify(getStem(row[column])) === simplify(getStem(file.name)));
    const rows = [...table.rows.keys()].filter((row) => isFor(table.rows[row]));
    cells.push(...rows.map((row): [number, string] => [row, saved]));
    unused += +!rows.length;
  }
  if (cells.length && !table.readOnly) table.setCells(planCells(table, part, cells), step);
  if (unused)
    notify(
      t(
        "{n} picture has no card of its name. Select a card, and choose it under Picture.|{n} pictures have no card of their name. Select a card, and choose one under Picture.",
        { n: unused },
      ),
    );
}
