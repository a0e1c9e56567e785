// The page's words, in the browser's language. English is written in the code, and French in content/page/.

import { getJson } from "./server";
import type { Data, Words } from "./types";

export const language = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
type Dictionary = Record<string, string>;
let phrases: Dictionary = {};
let names: Dictionary = {};
let help: Dictionary = {};

export async function loadWords(): Promise<void> {
  const load = (name: string) => getJson<Dictionary>(`words/${name}.${language}`);
  document.documentElement.lang = language;
  if (language === "en") names = await load("names");
  else [phrases, names, help] = await Promise.all([load("page"), load("names"), load("help")]);
}

const lookUp = (words: Dictionary, key: string) => (Object.hasOwn(words, key) ? words[key] : undefined);

/** Translates a phrase and fills in its {slots}. One with two forms, "one|several", is chosen by `n`. */
export function t(english: string, values: Record<string, string | number> = {}): string {
  const forms = (lookUp(phrases, english) ?? english).split("|");
  const isSeveral = new Intl.PluralRules(language).select(Number(values.n)) !== "one";
  const form = (isSeveral && forms[1]) || forms[0];
  return form.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
}

/** Returns the label for a kit's key, or for a name that a key takes. */
export function getLabel(name: string): string {
  const label = lookUp(names, name) ?? name.replace(/(?<=\w)[_-]/g, " ");
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** Returns the label for one of a key's choices. A word that is also a key may have its own, as "=square". */
export const getChoiceLabel = (name: string) => getLabel(lookUp(names, `=${name}`) ? `=${name}` : name);

/** Returns the label for a key of a group. One whose sense is special there has its own, as "BlockSpec.front". */
export const getKeyLabel = (group: string, key: string) =>
  getLabel(lookUp(names, `${group}.${key}`) ? `${group}.${key}` : key);

/** Returns a word of a kit in French, on a French page, if it is one of printgen's own. */
export const translateName = (name: string) =>
  (language === "fr" && (lookUp(names, `=${name}`) ?? lookUp(names, name))) || name;

/** Returns a key's description from the schema. */
export const getHelp = (english = "") => (lookUp(help, english) ?? english).replaceAll("`", "");

export const pickWords = (words: Words) => words[language] ?? words.en;

/** Returns a kit's text in one language, if it comes in several. */
export function pickText(text: Data | undefined, wanted: string = language): string {
  if (!text || typeof text === "string") return text ?? "";
  return Array.isArray(text) ? text.join(", ") : pickText(text[wanted] ?? Object.values(text)[0]);
}

/** Returns a text in lower case and without accents, for searching. */
export const foldText = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Returns a language's name, such as "French" for fr. */
export const nameLanguage = (code: string) =>
  /^[a-z]{2,3}(-[a-z]{2})?$/i.test(code)
    ? (new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code)
    : code;
