// Starts the page: the preview, the editor, or the editor's start page if there is no kit yet.

import { render } from "preact";
import { App } from "./App";
import { type StartKit, type StartOffer, StartPage } from "./editor/start/StartPage";
import { getJson, postJson, shareAddress } from "./server";
import { followState, readState, server } from "./state/build";
import { keepDocument } from "./state/files";
import { keepHistory } from "./state/history";
import { forms, kit } from "./state/kit";
import { keepPending, redo, undo } from "./state/saving";
import type { Forms, TextDocument } from "./types";
import { Notices } from "./widgets/Dialog";
import { language, loadWords } from "./words";

/** Ctrl-Z undoes in the kit, except in a box that is not saved, such as a search. */
function takeShortcut(event: KeyboardEvent): void {
  const [key, target] = [event.key.toLowerCase(), event.target as Element];
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zys]$/.test(key)) return;
  if (
    key !== "s" &&
    target.matches("input:not([type=checkbox], [type=range]), textarea") &&
    !target.matches("[data-saved]")
  )
    return;
  event.preventDefault();
  if (key !== "s") (key === "z" && !event.shiftKey ? undo : redo)();
}

async function openEditor(): Promise<void> {
  const session = await getJson<{ start?: StartOffer; kit: typeof kit.value }>("session");
  if (session.start) {
    const start: StartKit = async (request) => {
      await postJson("start", { ...request, language });
      await readState();
      await openEditor();
    };
    return render(
      <>
        <StartPage offer={session.start} start={start} />
        <Notices />
      </>,
      document.body,
    );
  }
  const { id, file } = session.kit;
  const [loaded, text] = await Promise.all([getJson<Forms>("forms"), getJson<TextDocument>("document", { file })]);
  [kit.value, forms.value] = [session.kit, loaded];
  keepDocument(file, text);
  shareAddress(id);
  keepHistory(id);
  await keepPending(id);
  addEventListener("keydown", takeShortcut, true);
  render(<App />, document.body);
}

// A file that is dropped beside its target must not replace the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
await Promise.all([loadWords(), readState()]);
followState();
if (server.value.editable) await openEditor();
else render(<App />, document.body);
