// Tiny kits that the server draws, so that a theme, a texture, a font or a picture is chosen by sight.

import { asText } from "../data";
import { makeUrl } from "../server";
import { inKit, read } from "../state/kit";
import type { Value } from "../types";
import { language, t } from "../words";

function makeSampleUrl(part: Value, keys: Record<string, Value> = {}): string {
  return makeUrl("sample.jpg", { kit: JSON.stringify({ language, ...keys, parts: { sample: part } }) });
}

const makeCardUrl = (size: number[], element: Record<string, Value>, keys?: Record<string, Value>) =>
  makeSampleUrl({ kind: "deck", size, cards: [{ title: "-" }], front: [element] }, keys);

export const makeTextureUrl = (texture: string) => makeCardUrl([50, 50], { rect: "bleed", texture });
export const makeImageUrl = (image: string) => makeCardUrl([50, 50], { image, box: [1, 1, 48, 48], fit: "contain" });
export const makeModelUrl = (model: string) => makeSampleUrl({ kind: "scenery", items: [model] });

export function makeFontUrl(font: string): string {
  const text = {
    text: t("The Dragon’s Hoard"),
    font,
    size: 17,
    box: [3, 3, 54, 24],
    align: "center",
    valign: "middle",
  };
  return makeCardUrl([60, 30], text, { fonts: read(inKit("fonts")) ?? {} });
}

export function makeThemeUrl(theme: string): string {
  const words = {
    title: t("Old dragon"),
    type: t("Creature"),
    text: t("When it wakes, every player discards a card."),
  };
  const card = { ...words, icon: "spiked-dragon-head", cost: 5, attack: 4, health: 6 };
  return makeSampleUrl(
    { kind: "deck", theme: theme || null, cards: [card] },
    { color: asText(read(inKit("color"))) || null },
  );
}
