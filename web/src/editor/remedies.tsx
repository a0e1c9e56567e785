// The buttons beside a message, which do what its hint says or lead to what caused it.

import { asMapping, asText, isMapping, isSamePath, startsWith } from "../data";
import { BUNDLED, getBaseName, resolveName } from "../file_names";
import { summarize } from "../forms/collections";
import { chooseGroup, findField, getGroup } from "../forms/fields";
import { readData } from "../state/files";
import { areMessagesCurrent } from "../state/focus";
import { edit, getKind, inside, listPartNames, locatePart, type Place, read, selection, write } from "../state/kit";
import { notifyFailure } from "../state/notices";
import { goTo, redrawRemembered, remember } from "../state/route";
import { makeStep, upload } from "../state/saving";
import type { Data, Message } from "../types";
import { Button, FileButton } from "../widgets/controls";
import { foldText, getLabel, pickText, pickWords, t, translateName } from "../words";
import { findCardTable } from "./cards/card_table";

/** Returns the name of the part whose keys, or whose list, a message is about. */
function findPart({ at }: Message): string | undefined {
  return listPartNames().find((name) => {
    const part = locatePart(name);
    const list = pickText(read(part, "cards", "file") ?? read(part, "cards"));
    if (at?.path) return at.file === part.file && startsWith(at.path, part.path);
    return at?.file === resolveName(part.file, list);
  });
}

/** Returns the place of a key: in the nearest group around the message that takes it. */
function findKey(message: Message, key: string): Place | undefined {
  const [{ at }, part] = [message, findPart(message)];
  const start = at?.path ? { file: at.file, path: at.path } : part === undefined ? null : locatePart(part);
  for (let depth = start?.path.length ?? -1; start && depth >= 0; depth--) {
    const place = { file: start.file, path: start.path.slice(0, depth) };
    const field = findField(readData(place.file), place.path);
    if (field && getGroup(chooseGroup(field, read(place)) ?? "")?.keys[key])
      return isMapping(read(place)) ? inside(place, key) : undefined;
  }
  return undefined;
}

/** Returns the keys of a remedy that the kit does not have yet. */
function listNewKeys(place: Place, value: Data): [string, Data][] {
  const now = read(place);
  const isNew = ([key, each]: [string, Data]) => key !== "file" && asMapping(now)[key] !== each;
  return Object.entries(asMapping(value)).filter(isNew);
}

function describeRemedy(place: Place, key: string, value: Data): string {
  const pairs = isMapping(value) ? listNewKeys(place, value) : [[key, value] as [string, Data]];
  const say = ([name, each]: [string, Data]) =>
    `${getLabel(name)} → ${each === null ? t("none") : translateName(summarize(each)).slice(0, 40)}`;
  return pairs.map(say).join(", ");
}

function applyRemedy(place: Place, value: Data): void {
  const step = makeStep();
  if (!isMapping(value) || !isMapping(read(place))) write(place, value, step);
  else for (const [key, each] of listNewKeys(place, value)) write(inside(place, key), each, step);
}

/** Copies files into the kit. The one that was missed goes where the kit looks for it, and the others beside it. */
async function bringMissing(wanted: string, files: File[]): Promise<void> {
  const step = makeStep();
  for (const file of files) {
    const isWanted = foldText(file.name) === foldText(getBaseName(wanted));
    await upload(isWanted ? wanted : resolveName(wanted, file.name), file, step);
  }
}

/** Returns the key that has no use, or the thing on a map or an arena that is in error. */
function findRemovable({ at, hint, code, severity }: Message): Place | undefined {
  if (!at?.path) return undefined;
  if (code === "unknown-key" && /^remove it\b/.test(hint.en)) return { file: at.file, path: at.path };
  const list = at.path.findLastIndex((step) => /^(furniture|doors|props|blocks)$/.test(`${step}`));
  const isThing = severity === "error" && list >= 0 && typeof at.path[list + 1] === "number";
  return isThing ? { file: at.file, path: at.path.slice(0, list + 2) } : undefined;
}

/** Returns the words that a hint suggests, each with what puts it in place of the misspelt one. */
function listCorrections(message: Message): [string, () => void][] {
  const { at, code } = message;
  const words = message.hint.en.match(/^Did you mean ([^?]+)\?/)?.[1].split(/, | or /) ?? [];
  const quoted = [...message.message.en.matchAll(/"([^"]+)"/g)].map(([, word]) => word);
  const name = findPart(message);
  if (!at || !words.length) return [];
  const place = { file: at.file, path: at.path ?? [] };
  if (code === "unknown-key")
    return words
      .map((word) => [word, () => edit(place, "rename", word)] as [string, () => void])
      .filter(() => quoted.includes(`${at.path?.at(-1)}`));
  const cell = name === undefined || at.path ? null : findCell(name, at);
  const text = cell ? (cell.table.rows[cell.row][cell.column] ?? "") : asText(read(place));
  const wrong = quoted.findLast((word) => text.split(word).length === 2);
  if (!wrong) return [];
  const put = (now: string) => (cell ? cell.table.setCells([[cell.row, cell.column, now]]) : write(place, now));
  return words.map((word) => [word, () => put(text.replace(wrong, () => word))]);
}

function findCell(name: string, at: NonNullable<Message["at"]>) {
  const table = findCardTable(locatePart(name));
  if (!table) return null;
  const row = table.rows.findIndex((_, n) => table.getPiece(n) === at.line);
  return row < 0 ? null : { table, row, column: Math.max(0, at.column - 1) };
}

export function Remedies({ message }: { message: Message }) {
  const { at, remedies = [] } = message;
  // An earlier build's message may point at what is now another item.
  if (at?.file.startsWith(BUNDLED) || !areMessagesCurrent.value) return null;
  const missing = at && message.message.en.match(/there is no file "(?![a-z]:|[\\/~]|\.\.)([^"…]+)"/i)?.[1];
  const useless = findRemovable(message);
  return (
    <span class="remedies">
      {remedies.map(([key, value]) => {
        const place = findKey(message, key);
        const label = place && describeRemedy(place, key, value);
        return (
          label && (
            <Button key={label} onClick={() => applyRemedy(place, value)}>
              {label}
            </Button>
          )
        );
      })}
      {listCorrections(message).map(([word, correct]) => (
        <Button key={word} onClick={correct}>
          {word}
        </Button>
      ))}
      {useless && <Button onClick={() => write(useless, undefined)}>{t("Remove it")}</Button>}
      {missing && (
        <FileButton
          multiple
          onFiles={(files) => bringMissing(resolveName(at.file, missing), files).catch(notifyFailure)}
        >
          {t("Find it on my computer…")}
        </FileButton>
      )}
    </span>
  );
}

/** Returns a message's hint, in terms of the editor's tools where the kit's own speaks of keys. */
export function pickHint(message: Message): string {
  if (/ is rock$/.test(message.message.en)) return t("Drag it into a room, or draw a room around it.");
  const isInKeys = /\bunder (doors|places)\b/.test(message.hint.en);
  if (isInKeys && message.code === "unreachable-room")
    return t("Draw a corridor to it, or put a door in a wall that it shares.");
  return isInKeys ? t("Use the tools above the map to add what is missing.") : pickWords(message.hint);
}

export function showInSource({ at }: Message): void {
  goTo({ area: "source", zoom: `${at?.file}:${at?.line}` });
}

/** Goes to the cell, the room or the form that a message is about, or else to its line in the source. */
export function showCause(message: Message): void {
  const [{ at }, name] = [message, findPart(message)];
  if (!at) return;
  const part = name === undefined ? null : locatePart(name);
  const cell = name === undefined || at.path ? null : findCell(name, at);
  if (cell) {
    remember(`cell ${name}`, { row: cell.row, column: cell.column });
    remember(`search ${name}`, "");
    remember(`reveal ${name}`, true);
    goTo({ part: name, view: "list" });
  } else if (part && name && at.path && !isSamePath(at.path, part.path) && readData(at.file)) {
    const inner = at.path.slice(part.path.length);
    const depth = inner[0] === "levels" ? 2 : 0;
    const view = { dungeon: "map", arena: "build" }[getKind(name)];
    const isDrawn = view && /^(rooms|doors|furniture|places|partitions|blocks|props)$/.test(`${inner[depth]}`);
    selection.value = inside(part, ...inner.slice(0, depth + 2));
    if (isDrawn) remember(`level ${name}`, depth && inner[1]);
    if (isDrawn) remember(view === "map" ? `thing ${name} ${depth && inner[1]}` : `thing ${name}`, selection.value);
    goTo({ part: name, view: isDrawn ? view : "settings" });
  } else showInSource(message);
  redrawRemembered();
}
