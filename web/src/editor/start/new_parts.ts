// Adds a part to the kit: one of printgen's starters, or one made from the files that the user brings.

import { asMapping, isMapping, makeNewName } from "../../data";
import { getStem, LIST, MAP, MESH, PICTURE, relateName } from "../../file_names";
import { getJson } from "../../server";
import { createFile, fetchFiles, getKind, getKitLanguage, inKit, kit, listPartNames, write } from "../../state/kit";
import { ask, notify } from "../../state/notices";
import { goTo, remember } from "../../state/route";
import { makeStep, upload } from "../../state/saving";
import type { Data, Mapping, Value } from "../../types";
import { getDroppedPath } from "../../widgets/dropping";
import { pickText, t } from "../../words";
import type { Arrival } from "../cards/CardsArea";

/** One of content/page/starters.yaml. `list` is the text of a card list, which goes in a file of its own. */
export interface Starter {
  title: Data;
  name: Data;
  part: Mapping;
  list?: Data;
}

export const loadStarters = () => getJson<Record<string, Starter>>("words/starters");

/** Returns data with each {en, fr} replaced by one language. */
function localize(data: Data, language: string): Data {
  if (Array.isArray(data)) return data.map((each) => localize(each, language));
  if (!isMapping(data)) return data;
  return "en" in data
    ? pickText(data, language)
    : Object.fromEntries(Object.entries(data).map(([key, each]) => [key, localize(each, language)]));
}

function addPart(wanted: string, part: Value, step: string): string {
  const name = makeNewName(
    wanted
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, "-")
      .replace(/^-|-$/g, "") || "part",
    listPartNames(),
  );
  write(inKit("parts", name), part, step);
  goTo({ part: name, view: "" });
  return name;
}

export async function addStarter(starter: Starter): Promise<void> {
  const [language, step] = [getKitLanguage(), makeStep()];
  const [name, part] = [pickText(starter.name, language), asMapping(localize(starter.part, language))];
  if (starter.list) {
    part.cards = makeNewName(name, await fetchFiles(), ".csv");
    // With this mark, Excel reads the accents.
    createFile(part.cards, `\ufeff${pickText(starter.list, language)}`, null, step);
  }
  const deck = listPartNames().findLast((each) => getKind(each) === "deck");
  addPart(name, part.kind === "box" && deck ? { kind: "box", deck } : part, step);
}

const TILE_SET = /\.(tsx|tsj)$/i;
const GRID_IN_NAME = /\d+\s*[x×]\s*\d+/i;

export const canMakePart = (files: File[]) =>
  files.some(({ name }) => [LIST, MAP, MESH, PICTURE, /\.(pdf|md)$/i].some((sort) => sort.test(name)));
export const describeUsableFiles = () =>
  t("printgen takes a spreadsheet (CSV, XLSX, ODS), pictures, a PDF of cards, a map, a 3D model or rules in Markdown.");

/** Makes a part from dropped files, and copies those into the kit. */
export async function addFiles(files: File[]): Promise<void> {
  const step = makeStep();
  const find = (sort: RegExp) => files.find(({ name }) => sort.test(name));
  const bring = async (file: File, name = getDroppedPath(file)) =>
    relateName(kit.value.file, await upload(name, file, step));
  const bringAll = async (sort: RegExp) => {
    for (const file of files.filter(({ name }) => sort.test(name))) await bring(file);
  };
  const [list, map, mesh, pdf, rules] = [LIST, MAP, MESH, /\.pdf$/i, /\.md$/i].map(find);
  const pictures = files.filter(({ name }) => PICTURE.test(name));
  const isMapPicture = async () => {
    const answers = [t("A card"), t("A map")];
    return (
      pictures.length === 1 &&
      (GRID_IN_NAME.test(pictures[0].name) || (await ask(t("What is this picture?"), pictures[0].name, answers)))
    );
  };
  if (list) {
    const name = addPart(
      getStem(list.name),
      { kind: "deck", theme: "fantasy", cards: await bring(list, list.name) },
      step,
    );
    remember(`arrival ${name}`, { pictures, step } satisfies Arrival);
  } else if (map) {
    await bringAll(PICTURE);
    await bringAll(TILE_SET);
    addPart(getStem(map.name), { kind: "dungeon", import: await bring(map) }, step);
  } else if (mesh) {
    addPart(getStem(mesh.name), { kind: "scenery", items: [{ mesh: await bring(mesh), height: 40 }] }, step);
  } else if (rules) {
    await bringAll(PICTURE);
    addPart(getStem(rules.name), { kind: "sheet", text: await bring(rules) }, step);
  } else if (pdf) {
    addPart(getStem(pdf.name), { kind: "deck", cards: await bring(pdf) }, step);
  } else if (await isMapPicture()) {
    const file = await bring(pictures[0]);
    addPart(
      getStem(file),
      { kind: "dungeon", import: GRID_IN_NAME.test(file) ? file : { file, squares: await guessSquares(pictures[0]) } },
      step,
    );
  } else if (pictures.length) {
    const taken = (await fetchFiles()).map((name) => name.split("/")[0]);
    const folder = makeNewName(getDroppedPath(pictures[0]).match(/^([^/]+)\//)?.[1] ?? t("cards"), taken);
    for (const picture of pictures) await bring(picture, `${folder}/${picture.name}`);
    addPart(folder, { kind: "deck", cards: folder }, step);
  } else notify(describeUsableFiles(), true);
}

async function guessSquares(picture: File): Promise<number[]> {
  const { width, height } = await createImageBitmap(picture).catch(() => ({ width: 1, height: 1 }));
  notify(t("The map’s size is a guess. Count its squares, and correct it under Import."));
  return [16, Math.round((1600 * height) / width) / 100];
}
