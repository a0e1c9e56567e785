// Adds and removes a dungeon's levels.

import { asList, findSpan } from "../../data";
import { readDocument } from "../../state/files";
import { append, inside, type Place, read, write } from "../../state/kit";
import { ask } from "../../state/notices";
import { makeStep } from "../../state/saving";
import { t } from "../../words";

const LEVEL_KEYS = ["map", "rooms", "generate", "import", "doors", "partitions", "places", "furniture", "pillars"];

function hasComment({ file, path }: Place): boolean {
  const { text, spans } = readDocument(file) ?? {};
  if (!text || !spans) return false;
  const [start, end] = findSpan(spans, path);
  const lineEnd = text.indexOf("\n", end - 1);
  return /\s#\s+\p{L}/u.test(text.slice(start, lineEnd < 0 ? undefined : lineEnd));
}

/** Adds a level with one room and its stairs, and returns its index. A single map first becomes level 1. */
export async function addLevel(part: Place): Promise<number | null> {
  const [step, levels] = [makeStep(), inside(part, "levels")];
  if (!read(levels)) {
    const keys = LEVEL_KEYS.filter((key) => read(part, key) !== undefined);
    const warning = t("The map will move under levels in your file, without the comments that are inside it.");
    const isCommented = keys.some((key) => hasComment(inside(part, key)));
    if (isCommented && !(await ask(t("Add a level"), warning, [t("Cancel"), t("Add a level")]))) return null;
    write(levels, [Object.fromEntries(keys.map((key) => [key, read(part, key) ?? null]))], step);
    for (const key of keys) write(inside(part, key), undefined, step);
  }
  const furniture = [{ type: "stairs-up", at: [1.5, 1.5] }];
  append(levels, { rooms: { [t("room")]: { rect: [1, 1, 4, 4] } }, furniture }, step);
  return asList(read(levels)).length - 1;
}

export const removeLevel = (part: Place, level: number) => write(inside(part, "levels", level), undefined);
