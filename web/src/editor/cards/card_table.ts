// A part's cards as a table, whether they are in a spreadsheet or in YAML.

import { asList, asMapping, asText, getData, isMapping } from "../../data";
import { LIST, resolveName, YAML } from "../../file_names";
import { type CellEdit, fetchList, keepList, readList } from "../../state/files";
import { messages } from "../../state/focus";
import { append, getKitLanguage, inside, type Place, read, write } from "../../state/kit";
import { afterSaving, makeStep, save } from "../../state/saving";
import type { CardList, Data, ListAddress, Message } from "../../types";
import { foldText, pickText, t } from "../../words";
import { listLayoutFields } from "../layout/layout_source";

const QUANTITIES = ["copies", "qty", "quantity", "quantite", "quantité", "count"];

export interface CardTable {
  /** The file that holds the cards, from which they name their pictures. */
  file: string;
  header: string[];
  rows: string[][];
  /** Why nothing can be changed, if that is so. */
  readOnly?: string;
  /** Whether fields are matched to columns, as they are for a file. */
  hasColumns: boolean;
  /** The list as it was read, if it is in a file. */
  list?: CardList;
  /** Returns the number by which the server knows a row's card. */
  getPiece: (row: number) => number;
  isFormula: (row: number, column: number) => boolean;
  listMessages: (row: number, column: number) => Message[];
  setCells: (cells: CellEdit[], step?: string) => void;
  removeRow: (row: number) => void;
}

/** Returns the table of a part's `cards`, or the reason why there is none. Undefined while it is on its way. */
export function readCardTable(part: Place): CardTable | Message | null | undefined {
  const place = inside(part, "cards");
  const value = read(place);
  if (Array.isArray(value) || value == null) return makeYamlTable(place);
  const name = pickText(isMapping(value) && "file" in value ? value.file : value, getKitLanguage());
  if (YAML.test(name)) {
    const file: Place = { file: resolveName(part.file, name), path: [] };
    return makeYamlTable(isMapping(read(file)) ? inside(file, "cards") : file);
  }
  if (!LIST.test(name) && !/\.txt$/i.test(name)) return null;
  const address = findAddress(part);
  const list = readList(address);
  return list && ("fault" in list ? list.fault : makeFileTable(list, address, place));
}

/** Returns the table of a part's `cards`, if there is one and it has arrived. */
export function findCardTable(part: Place): CardTable | null {
  const found = readCardTable(part);
  return found && "rows" in found ? found : null;
}

/** Returns the table as it is read once every change has been saved. */
export async function rereadCardTable(part: Place): Promise<CardTable | null> {
  const address = findAddress(part);
  keepList(address, await afterSaving(() => fetchList(address)));
  return findCardTable(part);
}

function findAddress(part: Place): ListAddress {
  const known = [
    ...["title", "name", ...QUANTITIES],
    ...listLayoutFields(part),
    ...Object.values(asMapping(read(part, "columns"))).map((each) => pickText(each)),
  ];
  return { document: part.file, path: [...part.path, "cards"].map(String), known, language: getKitLanguage() };
}

function makeFileTable(list: CardList, address: ListAddress, place: Place): CardTable {
  const rows = list.rows.map(({ cells }) => cells);
  const formulas = new Set(list.formulas.map(String));
  const change = (indices: number[], step = makeStep()) => {
    const was = Object.fromEntries(indices.flatMap((row) => (rows[row] ? [[row, rows[row]]] : [])));
    return { file: list.file, base: list.version, address, was, step };
  };
  function setCells(all: CellEdit[], step = makeStep()) {
    // A file with no header row has its columns named in the kit.
    const isInKit = ([row]: CellEdit) => row < 0 && list.headerLine === null;
    for (const [, , name] of all.filter(isInKit)) append(inside(place, "header"), name, step);
    const cells = all.filter((cell) => !isInKit(cell));
    const touched = cells.map(([row]) => row);
    if (cells.length) save({ ...change(touched, step), cells });
  }
  const own = messages.value.filter(({ at }) => at?.file === list.file);
  return {
    file: list.file,
    header: Array.from(
      { length: rows.reduce((most, row) => Math.max(most, row.length), list.header.length) },
      (_, n) => list.header[n] ?? "",
    ),
    rows,
    readOnly:
      list.format === "ods"
        ? t("An ODS list can only be read here. Edit it in LibreOffice, or save it as XLSX or CSV.")
        : undefined,
    list,
    hasColumns: true,
    getPiece: (row) => list.rows[row]?.line ?? 0,
    isFormula: (row, column) => formulas.has(`${list.rows[row]?.line},${column}`),
    listMessages: (row, column) =>
      own.filter(({ at }) => at?.line === list.rows[row]?.line && at?.column === column + 1),
    setCells,
    removeRow: (row) => save({ ...change([row]), removed: [row] }),
  };
}

// The columns that each YAML list has had, so that one stays in its place while no card has a value for it.
const columns = new Map<string, string[]>();

function makeYamlTable(place: Place): CardTable {
  const [cards, language, key] = [asList(read(place)), getKitLanguage(), `${place.file} ${place.path}`];
  const getKeys = (card: Data) => (isMapping(card) ? card : { title: card });
  const header = [...new Set([...(columns.get(key) ?? []), ...cards.flatMap((card) => Object.keys(getKeys(card)))])];
  if (!header.length && Array.isArray(read(place))) header.push("title", "text");
  columns.set(key, header);

  function setCells(cells: CellEdit[], step = makeStep()) {
    const changed = new Map<number, Data>();
    for (const [row, column, text] of cells) {
      if (row < 0) {
        header[column] = text;
        continue;
      }
      const card = getKeys(changed.get(row) ?? cards[row] ?? {});
      const { [header[column]]: old, ...others } = card;
      const value = isMapping(old) ? { ...old, [language in old ? language : Object.keys(old)[0]]: text } : text;
      changed.set(row, value ? { ...card, [header[column]]: value } : others);
    }
    const all = Array.from(
      { length: Math.max(cards.length, ...[...changed.keys()].map((row) => row + 1)) },
      (_, row) => changed.get(row) ?? cards[row] ?? {},
    );
    const [only] = changed.keys();
    if (changed.size === 1 && only < cards.length) write(inside(place, only), all[only], step);
    else if (changed.size) write(place, all, step);
  }

  const own = messages.value.filter(({ at }) => at?.file === place.file);
  return {
    file: place.file,
    header,
    rows: cards.map((card) => header.map((name) => pickText(getKeys(card)[name], language))),
    hasColumns: false,
    getPiece: (row) => row,
    isFormula: () => false,
    listMessages: (row, column) =>
      own.filter(({ at }) => `${at?.path},`.startsWith(`${[...place.path, row, header[column]]},`)),
    setCells,
    removeRow: (row) => write(inside(place, row), undefined),
  };
}

/** Sets a field on some rows, in a new column if the list has none for it. */
export function setField(table: CardTable, part: Place, field: string, texts: [number, string][], step?: string): void {
  const found = findColumn(table, part, field);
  const column = found < 0 ? table.header.length : found;
  const cells = texts.map(([row, text]): CellEdit => [row, column, text]);
  table.setCells(found < 0 ? [[-1, column, field], ...cells] : cells, step);
}

/** Returns the column that gives a field, or -1. */
export function findColumn(table: CardTable, part: Place, field: string): number {
  const given = getData(read(part, "columns"), [field]);
  if (field === "copies" && given === undefined)
    return table.header.findIndex((name) => QUANTITIES.includes(foldText(name).replace(/^@/, "")));
  const wanted = given === undefined || !table.hasColumns ? field : pickText(given, getKitLanguage());
  const byName = table.header.findIndex((name) => name && foldText(name) === foldText(wanted));
  return byName < 0 && /^[A-Z]$/.test(asText(given)) ? asText(given).charCodeAt(0) - 65 : byName;
}
