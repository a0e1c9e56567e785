// The kit's errors, warnings and notes.

import { pickHint, Remedies, showCause, showInSource } from "../editor/remedies";
import { build, server } from "../state/build";
import { messages } from "../state/focus";
import { useRemembered } from "../state/route";
import type { Message } from "../types";
import { pickWords, t } from "../words";
import { GlyphButton } from "./Glyph";

const nameSeverity = ({ severity }: Message) =>
  ({ error: t("Error"), warning: t("Warning"), note: t("Note") })[severity];

/** With `brief`, a message is beside what caused it, so its place is left out. */
export function MessageList({ messages, brief }: { messages: Message[]; brief?: boolean }) {
  if (!messages.length) return null;
  const { editable } = server.value;
  return (
    <ol class={brief ? "messages brief" : "messages"}>
      {messages.map((each) => (
        <li key={each.place + each.message.en} class={each.severity}>
          {!brief && <b>{nameSeverity(each)}</b>} <span>{pickWords(each.message)}</span>{" "}
          {each.hint.en && <span class="hint">{editable ? pickHint(each) : pickWords(each.hint)}</span>}{" "}
          {editable && <Remedies message={each} />}
          {!brief && editable && each.at && (
            <button type="button" class="link" onClick={() => showCause(each)}>
              {t("Show me")}
            </button>
          )}{" "}
          {!brief && each.place && (
            <button type="button" class="link" disabled={!editable} onClick={() => showInSource(each)}>
              {each.place.split(/[\\/]/).at(-1)}
            </button>
          )}
          {!brief && !editable && each.source && <pre>{each.source}</pre>}
        </li>
      ))}
    </ol>
  );
}

/** Stands where a picture would be, if an error keeps it from being drawn. */
export const NoPicture = () =>
  messages.value.some((each) => each.severity === "error") ? (
    <p class="empty">{t("Mend the errors, and your game will appear here.")}</p>
  ) : null;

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
