// Searches the bundled icons, in English or by common French words.

import { useEffect, useState } from "preact/hooks";
import { getJson, makeUrl } from "../server";
import { notify } from "../state/notices";
import { useRemembered } from "../state/route";
import { foldText, t } from "../words";
import { SearchBox } from "./controls";
import { Dialog } from "./Dialog";

const MOST = 150;

interface IconIndex {
  names: string[];
  /** The English words for each French one. */
  french: Map<string, string[]>;
}

async function loadIndex(): Promise<IconIndex> {
  const [names, words] = await Promise.all([
    getJson<string[]>("icons"),
    getJson<Record<string, string>>("words/icons.fr"),
  ]);
  return {
    names,
    french: new Map(Object.entries(words).map(([french, english]) => [foldText(french), english.split(" ")])),
  };
}

/** Returns the names that have every word of a search, those that have them whole first. */
function searchIcons({ names, french }: IconIndex, search: string): string[] {
  const translate = (word: string) => french.get(word) ?? french.get(word.replace(/[sx]$/, "")) ?? [];
  const phrase = foldText(search);
  const words = french.has(phrase)
    ? [phrase]
    : phrase.split(/[\s'’-]+/).filter((word) => !/^(de?|du|des|l[ae]?|les|a|en|)$/.test(word));
  const score = (name: string, word: string) => {
    const isWhole = [word, ...translate(word)].some((each) =>
      [each, `${each}s`].some((form) => `-${name}-`.includes(`-${form}-`)),
    );
    return isWhole
      ? 2
      : +(name.includes(word) || translate(word).some((each) => each.length > 4 && name.includes(each)));
  };
  const scored = names.map((name) => ({ name, score: Math.min(2, ...words.map((word) => score(name, word))) }));
  const order = (a: (typeof scored)[0], b: (typeof scored)[0]) => b.score - a.score || a.name.length - b.name.length;
  return words.length
    ? scored
        .filter((each) => each.score)
        .sort(order)
        .map((each) => each.name)
    : names;
}

async function copyName(name: string): Promise<void> {
  const isCopied = await navigator.clipboard.writeText(name).then(
    () => true,
    () => false,
  );
  notify((isCopied ? `${t("Copied.")} ` : "") + t("Write icon: {name}, or :{name}: inside a text.", { name }));
}

/** Without `onPick`, a click copies the icon's name. */
export function IconDialog({ onPick = copyName, onClose }: { onPick?: (name: string) => void; onClose: () => void }) {
  const [index, setIndex] = useRemembered<IconIndex | null>("icons", null);
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(MOST);
  useEffect(() => void (index || loadIndex().then(setIndex, () => undefined)), []);
  const found = index ? searchIcons(index, search) : [];
  const bar = (
    <>
      <SearchBox label={t("Search: sword, dragon, potion…")} value={search} onChange={setSearch} />
      <small>{t("{n} icon|{n} icons", { n: found.length })} · game-icons.net, CC BY 3.0</small>
    </>
  );
  return (
    <Dialog title={t("Icons")} {...{ bar, onClose }}>
      <div id="icon-list" class="tiles of-icon">
        {found.slice(0, most).map((name) => (
          <button type="button" key={name} onClick={() => onPick(name)}>
            <img src={makeUrl(`icons/${name}`)} alt="" loading="lazy" />
            {name}
          </button>
        ))}
        {found.length > most && (
          <button type="button" class="link" onClick={() => setMost(most + MOST)}>
            {t("Show more")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
