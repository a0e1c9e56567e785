// The bar at the top: the game's name, its state, undo and redo, and the download.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { downloadFile, isStopped, makeUrl } from "./server";
import { build, server } from "./state/build";
import { pending } from "./state/files";
import { messages } from "./state/focus";
import { steps } from "./state/history";
import { inKit, kit, read } from "./state/kit";
import { notifyFailure } from "./state/notices";
import { afterSaving, downloadPending, obstacle, redo, resume, undo } from "./state/saving";
import { Button } from "./widgets/controls";
import { GlyphButton } from "./widgets/Glyph";
import { IconDialog } from "./widgets/IconDialog";
import { pickText, t } from "./words";

const isDownloading = signal(false);

/** Downloads the PDF of the kit, or of one part, once every change is in it. */
export async function downloadPdf(part?: string): Promise<void> {
  isDownloading.value = true;
  if (!obstacle.value) await afterSaving(() => undefined);
  if (obstacle.value) notifyFailure(obstacle.value);
  else await downloadFile(makeUrl("download", part === undefined ? {} : { part })).catch(notifyFailure);
  isDownloading.value = false;
}

function describeStatus(): [string, string] {
  const count = (severity: string) => messages.value.filter((each) => each.severity === severity).length;
  if (isStopped.value) return ["error stopped", t("printgen has stopped")];
  if (obstacle.value) return ["error", t("Not saved")];
  if (pending.value.length) return ["busy", t("Saving…")];
  if (count("error")) return ["error", t("{n} error|{n} errors", { n: count("error") })];
  if (server.value.busy) return ["busy", t("Building…")];
  if (count("warning")) return ["warning", t("{n} warning|{n} warnings", { n: count("warning") })];
  return ["current", server.value.editable ? t("Saved") : t("Up to date")];
}

export function Header() {
  const [showsIcons, setShowsIcons] = useState(false);
  const [look, status] = describeStatus();
  const title = build.value?.title ?? ((kit.value.file && pickText(read(inKit("title")))) || server.value.name);
  document.title = title ? `${title} · printgen` : "printgen";
  return (
    <header>
      <img src="page/logo.svg" alt="printgen" width="26" height="26" />
      <h1>{title}</h1>
      <span id="status" role="status" class={look}>
        {status}
      </span>
      {server.value.editable ? (
        <>
          <GlyphButton
            glyph="undo"
            label={t("Undo")}
            disabled={!steps.value.done.length && !pending.value.length}
            onClick={undo}
          />
          <GlyphButton glyph="redo" label={t("Redo")} disabled={!steps.value.undone.length} onClick={redo} />
        </>
      ) : (
        <Button id="open-icons" onClick={() => setShowsIcons(true)}>
          {t("Icons")}
        </Button>
      )}
      <Button id="download" primary disabled={isStopped.value || isDownloading.value} onClick={() => downloadPdf()}>
        {isDownloading.value ? t("Making the PDF…") : t("Download PDF")}
      </Button>
      {showsIcons && <IconDialog onClose={() => setShowsIcons(false)} />}
      {obstacle.value && (
        <p id="obstacle" role="alert">
          {obstacle.value} {t("Your changes are kept here, and will be saved as soon as they can be.")}
          <Button onClick={resume}>{t("Try again")}</Button>
          <Button onClick={downloadPending}>{t("Download them")}</Button>
        </p>
      )}
    </header>
  );
}
