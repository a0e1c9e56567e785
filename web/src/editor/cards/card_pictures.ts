// Brings the user's pictures into the kit, and puts each on its card.

import { getBaseName, getStem, PICTURE, relateName, resolveName } from "../../file_names";
import { inside, type Place, write } from "../../state/kit";
import { notify } from "../../state/notices";
import { upload } from "../../state/saving";
import { foldText, t } from "../../words";
import { type CardTable, findCardTable, findColumn, setField } from "./card_table";
import { getColumnName } from "./columns";

// A drive, a root, a home folder, a parent or hidden one, or a web address.
const OUTSIDE_KIT = /^([a-z]:|[\\/~]|\.(?![\\/]))|:\/\//i;
const keepLetters = (name: string) => foldText(name).replace(/[^\p{L}\d]/gu, "");

export function setPicture(part: Place, row: number, file: string, step?: string): void {
  const table = findCardTable(part);
  if (table) setField(table, part, "image", [[row, relateName(table.file, file)]], step);
}

/**
 * Copies pictures into the kit. One that a cell names goes where that cell says. One that is named like a card, or like
 * a cell of the pictures' column, is put on that card.
 */
export async function placePictures(table: CardTable, part: Place, files: File[], step: string): Promise<void> {
  const stems = new Set(files.map(({ name }) => keepLetters(getStem(name))));
  const naming = [...table.header.keys()].find((column) =>
    table.rows.some((row) => PICTURE.test(row[column] ?? "") && stems.has(keepLetters(getStem(row[column])))),
  );
  if (naming !== undefined && table.hasColumns && findColumn(table, part, "image") < 0)
    write(inside(part, "columns", "image"), getColumnName(table, naming), step);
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
    const wanted = cell && !OUTSIDE_KIT.test(cell) ? resolveName(table.file, cell) : `art/${file.name}`;
    const saved = await upload(wanted, file, step);
    if (cell && saved === resolveName(table.file, cell)) continue;
    const isFor = (row: string[]) =>
      columns.some((column) => row[column] && keepLetters(getStem(row[column])) === keepLetters(getStem(file.name)));
    const rows = [...table.rows.keys()].filter((row) => isFor(table.rows[row]));
    cells.push(...rows.map((row): [number, string] => [row, relateName(table.file, saved)]));
    if (!rows.length) unused++;
  }
  if (cells.length && !table.readOnly) setField(table, part, "image", cells, step);
  if (unused)
    notify(
      t(
        "{n} picture has no card of its name. Select a card, and choose it under Picture.|{n} pictures have no card of their name. Select a card, and choose one under Picture.",
        { n: unused },
      ),
    );
}
