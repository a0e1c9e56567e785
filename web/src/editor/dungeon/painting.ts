// Paints the squares of a typed or generated map.

import { asList, asMapping, asText, toData } from "../../data";
import { resolveName } from "../../file_names";
import { readText } from "../../state/files";
import { inside, type Place, read, write, writeText } from "../../state/kit";
import { notify } from "../../state/notices";
import type { Data, MapView, Point, Value } from "../../types";
import { t } from "../../words";

const BUILT_IN: Record<string, string> = {
  rock: "#",
  floor: ".",
  door: "+",
  "secret-door": "S",
  entrance: "@",
  "stairs-up": "<",
  "stairs-down": ">",
  water: "~",
  pillar: "o",
};
const SPARE_SYMBOLS = "abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNPQRTUVWXYZ123456789";

const findMapFile = (map: Place) => {
  const name = asText(read(map, "map")).trim();
  return /^[^\n]+\.txt$/i.test(name) ? resolveName(map.file, name) : null;
};

/** Returns the rows as they are typed, or as they were generated. */
function readRows(map: Place, view: MapView | undefined): string[] {
  const [typed, file] = [read(map, "map"), findMapFile(map)];
  if (Array.isArray(typed)) return asList(typed).map(asText);
  const text = file ? readText(file) : asText(typed);
  return text ? text.replace(/\n+$/, "").split("\n") : (view?.rows ?? []);
}

/** Whether a map is painted square by square, and not drawn as shapes. */
export const isPainted = (map: Place, view: MapView | undefined) =>
  !read(map, "import") && (!!read(map, "map") || readRows(map, view).length > 0);

export const readSymbol = (map: Place, view: MapView | undefined, [x, y]: Point) =>
  [...(readRows(map, view)[y] ?? "")][x] ?? "#";

/** Returns the symbol for a sort of square, which is added to the legend if it is not there yet. */
function findSymbol(part: Place, map: Place, what: string, rows: string[], step: string): string {
  const legend = { ...asMapping(read(part, "legend")), ...asMapping(read(map, "legend")) };
  if (BUILT_IN[what] && !(BUILT_IN[what] in legend)) return BUILT_IN[what];
  const meaning: Data = what === "cave" ? { shape: what } : { type: what };
  const known = Object.keys(legend).find(
    (symbol) => legend[symbol] === what || JSON.stringify(legend[symbol]) === JSON.stringify(meaning),
  );
  const spare = [...(what[0] + SPARE_SYMBOLS)].find(
    (symbol) => !(symbol in legend) && symbol !== "o" && !rows.some((row) => row.includes(symbol)),
  );
  if (!known && spare) write(inside(map, "legend", spare), what, step);
  return known ?? spare ?? ".";
}

/** Writes a generated map out as a typed one, with the legend that it needs. */
function typeOut(map: Place, view: MapView, step: string): void {
  write(inside(map, "generate"), undefined, step);
  const legend: Record<string, Value> = { ...asMapping(read(map, "legend")), ...asMapping(toData(view.legend)) };
  if (Object.keys(legend).length) write(inside(map, "legend"), legend, step);
  notify(t("The generated map has been written out, square by square, so that you can change it."));
}

export function paintSquares(
  part: Place,
  map: Place,
  view: MapView | undefined,
  squares: Point[],
  what: string,
  step: string,
): void {
  const [before, typed, file] = [readRows(map, view), read(map, "map"), findMapFile(map)];
  const wanted = squares.filter(([x, y]) => x >= 0 && y >= 0 && (what !== "rock" || [...(before[y] ?? "")][x]));
  if (squares.some(([x, y]) => x < 0 || y < 0) && what !== "rock")
    notify(t("A typed map can grow to the right and downwards only."));
  if (!wanted.length) return;
  if (!typed && view) typeOut(map, view, step);
  const symbol = findSymbol(part, map, what, before, step);
  const rows = before.map((row) => [...row]);
  const width = Math.max(...rows.map((row) => row.length), ...wanted.map(([x]) => x + 1));
  const isEven = rows.every((row) => row.length === rows[0].length);
  for (const [x, y] of wanted) {
    while (rows.length <= y) rows.push([]);
    rows[y] = Object.assign([...rows[y].join("").padEnd(x, "#")], { [x]: symbol });
  }
  const lines = rows.map((row) =>
    isEven || !row.length ? row.join("") + "#".repeat(width - row.length) : row.join(""),
  );
  if (file) writeText(file, `${lines.join("\n")}\n`, step);
  else
    write(
      inside(map, "map"),
      Array.isArray(typed) ? lines : lines.join("\n") + (typed?.toString().endsWith("\n") === false ? "" : "\n"),
      step,
    );
}
