// The kit's errors, warnings and notes.

import { build, server } from "../state/build";
import { messages } from "../state/focus";
import { goTo, useRemembered } from "../state/route";
import type { Message } from "../types";
import { pickWords, t } from "../words";
import { GlyphButton } from "./Glyph";

const nameSeverity = ({ severity }: Message) =>
  ({ error: t("Error"), warning: t("Warning"), note: t("Note") })[severity];

function showInSource({ at }: Message): void {
  goTo({ area: "source", zoom: `${at?.file}:${at?.line}` });
}

/** With `brief`, a message is beside what caused it, so its place is left out. */
export function MessageList({ messages, brief }: { messages: Message[]; brief?: boolean }) {
  if (!messages.length) return null;
  return (
    <ol class={brief ? "messages brief" : "messages"}>
      {messages.map((each) => (
        <li key={each.place + each.message.en} class={each.severity}>
          {!brief && <b>{nameSeverity(each)}</b>} <span>{pickWords(each.message)}</span>{" "}
          {each.hint.en && <span class="hint">{pickWords(each.hint)}</span>}{" "}
          {!brief && each.place && (
            <button type="button" class="link" disabled={!server.value.editable} onClick={() => showInSource(each)}>
              {each.place.split(/[\\/]/).at(-1)}
            </button>
          )}
          {!brief && !server.value.editable && each.source && <pre>{each.source}</pre>}
        </li>
      ))}
    </ol>
  );
}

const RANKS = ["error", "warning", "note"];

export function MessagePanel() {
  const [isOpen, setOpen] = useRemembered("messages", true);
  const all = messages.value.toSorted((a, b) => RANKS.indexOf(a.severity) - RANKS.indexOf(b.severity));
  if (!all.length) return null;
  const isStale = all[0].severity === "error" && build.value;
  return (
    <section id="messages" aria-label={t("Messages")}>
      <div class="bar">
        <h2>{t("{n} message|{n} messages", { n: all.length })}</h2>
        {isStale && <small id="stale">{t("Pictures may show the last version that had no error.")}</small>}
        <GlyphButton
          glyph={isOpen ? "down" : "up"}
          label={isOpen ? t("Fold away") : t("Show all")}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      {isOpen && <MessageList messages={all} />}
    </section>
  );
}
