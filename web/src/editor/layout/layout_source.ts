// Finds the list of elements that draws one side of a part's cards, and copies a bundled one into the kit.

import { asMapping, asText, getData, isMapping, makeNewName } from "../../data";
import { BUNDLED, getStem, relateName, resolveName, YAML } from "../../file_names";
import { documents, readData, readText } from "../../state/files";
import { createFile, inside, listFiles, type Place, read, write } from "../../state/kit";
import { notify } from "../../state/notices";
import type { Data, Side } from "../../types";
import { t } from "../../words";

export const CHILD_KEYS = ["group", "first_fit", "row", "column"];
// Fields that printgen fills in, for which no column is needed.
const AUTOMATIC = /^(_|kit_|deck_|card_|copy_|item)/;
const USUAL_ORDER = ["title", "type", "cost", "text", "flavor", "image", "icon", "attack", "health", "points"];

/** Returns the place of a side's layout, or null if it has none, or one that differs from card to card. */
function findLayout(part: Place, side: Side): Place | null {
  const [value, theme] = [read(part, side), asText(read(part, "theme"))];
  const name = asText(isMapping(value) ? value.use : value).trim();
  if (value && !name) return inside(part, side);
  if (YAML.test(name)) return { file: resolveName(part.file, name), path: [] };
  if (read(part, "layouts", name)) return inside(part, "layouts", name);
  if (theme && (!name || name === "default")) {
    return {
      file: YAML.test(theme) ? resolveName(part.file, theme) : `${BUNDLED}themes/${theme.toLowerCase()}.yaml`,
      path: [side],
    };
  }
  const isBuiltIn =
    ["default", "picture"].includes(name) || (!name && side === "front" && read(part, "kind") === "deck");
  return isBuiltIn ? { file: `${BUNDLED}layouts/${side}/${name || "default"}.yaml`, path: [] } : null;
}

export function findElements(part: Place, side: Side): Place | null {
  const layout = findLayout(part, side);
  return layout && (Array.isArray(read(layout)) ? layout : inside(layout, "elements"));
}

export const isLayoutLoaded = (part: Place) => (findLayout(part, "front")?.file ?? part.file) in documents.value;

/** Returns the fields that a part's layouts print, the usual ones first. */
export function listLayoutFields(part: Place): string[] {
  const layouts = (["front", "back"] as const)
    .map((side) => findLayout(part, side))
    .map((place) => place && read(place));
  const text = JSON.stringify([
    layouts,
    read(part, "layouts"),
    Object.keys(asMapping(read(part, "by"))).map((key) => `{${key}}`),
  ]);
  const fields = [...text.matchAll(/\{([\p{L}_][\p{L}\d_ -]*)\}/gu)].map(([, field]) => field.toLowerCase());
  const rank = (field: string) => (USUAL_ORDER.includes(field) ? USUAL_ORDER.indexOf(field) : USUAL_ORDER.length);
  return [...new Set(fields)].filter((field) => !AUTOMATIC.test(field)).sort((a, b) => rank(a) - rank(b));
}

/** Returns a place in a layout that may be changed: the same one, or that in a new copy of the bundled file. */
export function makeOwn(place: Place, part: Place, side: Side, step: string): Place {
  if (!place.file.startsWith(BUNDLED)) return place;
  // One change may be several edits, of which the first has made the copy.
  const current = findLayout(part, side);
  if (current && !current.file.startsWith(BUNDLED)) return { file: current.file, path: place.path };
  const isTheme = place.file.startsWith(`${BUNDLED}themes/`);
  const file = makeNewName(isTheme ? `${getStem(place.file)}-theme` : side, listFiles(), ".yaml");
  createFile(file, readText(place.file) ?? "", readData(place.file), step);
  write(inside(part, isTheme ? "theme" : side), relateName(part.file, file), step);
  notify(t("The layout has been copied into your game as {file}, where it is yours to change.", { file }));
  return { file, path: place.path };
}

/** Whether a list's elements are shown in their own order, as a row's are. In any other, the last is on top. */
export const isInOrder = (list: Place) => /^(row|column|first_fit)$/.test(`${list.path.at(-1)}`);

export const findChildKey = (element: Data | undefined) =>
  CHILD_KEYS.find((key) => Array.isArray(getData(element, [key])));
