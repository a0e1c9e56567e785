// The page's frame: the list of parts, and whichever area is chosen.

import { useLayoutEffect } from "preact/hooks";
import { PrintArea } from "./editor/PrintArea";
import { GameArea } from "./editor/SettingsArea";
import { SourceArea } from "./editor/source/SourceArea";
import { PartChooser } from "./editor/start/StartPage";
import { Header } from "./Header";
import { PartPage } from "./PartPage";
import { build, server } from "./state/build";
import { readDocument } from "./state/files";
import { getKind, kit, listFiles, listPartNames, locatePart, read } from "./state/kit";
import { goTo, route } from "./state/route";
import type { Build } from "./types";
import { Gallery, listSheets } from "./views/Gallery";
import { Notices, QuestionDialog } from "./widgets/Dialog";
import { MessagePanel, NoPicture } from "./widgets/Messages";
import { getLabel, pickText, t } from "./words";

export function App() {
  const { editable } = server.value;
  // Kept at hand, so that a new file never takes the name of one that exists.
  if (editable) listFiles();
  const names = editable ? listPartNames() : (build.value?.parts.map(({ name }) => name) ?? []);
  const part = names.find((name) => name === route.value.part) ?? names[0];
  const isEmpty = editable && part === undefined;
  const wanted = editable || route.value.area === "guide" ? route.value.area : "";
  const area = wanted || (isEmpty ? (readDocument(kit.value.file)?.spans ? "add" : "source") : "");
  // A kit that cannot be read opens at its source, which must stay once the typing has mended it.
  useLayoutEffect(() => void (area === "source" && !wanted && goTo({ area }, true)));
  const areas: Record<string, () => preact.ComponentChildren> = {
    game: () => <GameArea />,
    add: () => (
      <div class="work">
        <PartChooser />
      </div>
    ),
    source: () => <SourceArea />,
    print: () => <PrintArea />,
    guide: () =>
      build.value && <Gallery name="guide" build={build.value.id} items={listSheets(build.value.guide)} areSheets />,
  };
  const makeLink = (name: string, label: string) => (
    <button type="button" class="area" aria-current={area === name} onClick={() => goTo({ area: name })}>
      {label}
    </button>
  );
  return (
    <>
      <Header />
      <nav id="parts" aria-label={t("Parts")}>
        {editable && makeLink("game", t("The game"))}
        <h2>{t("Parts")}</h2>
        {names.map((name) => (
          <PartLink key={name} name={name} isCurrent={!area && name === part} />
        ))}
        {editable && makeLink("add", `+ ${t("Add a part")}`)}
        <hr />
        {!!build.value?.guide.length && makeLink("guide", t("Guide"))}
        {editable && makeLink("source", t("Source"))}
        {editable && makeLink("print", t("Print and export"))}
        {build.value && <small id="printing">{describePrinting(build.value)}</small>}
      </nav>
      <main>
        {area in areas ? (
          areas[area]()
        ) : part === undefined ? (
          !server.value.busy && <NoPicture />
        ) : (
          <PartPage key={part} name={part} />
        )}
        {!(isEmpty && area === "add") && <MessagePanel />}
      </main>
      <Notices />
      <QuestionDialog />
    </>
  );
}

function PartLink({ name, isCurrent }: { name: string; isCurrent: boolean }) {
  const part = build.value?.parts.find((each) => each.name === name);
  const { editable } = server.value;
  const count =
    part?.noun === "card"
      ? t("{n} card|{n} cards", { n: part.count })
      : t("{n} sheet|{n} sheets", { n: part?.sheets.length ?? 0 });
  // The view that was last used for a part comes back, or else the same one as now, if it only looks.
  const view = /^(sheets|overview)$/.test(route.value.view ?? "") ? route.value.view : "";
  return (
    <button type="button" aria-current={isCurrent} onClick={() => goTo({ part: name, view })}>
      {part?.title ?? (pickText(read(locatePart(name), "title")) || name)}
      <small>
        {[getLabel(editable ? getKind(name) : (part?.kind ?? "")), part && count].filter(Boolean).join(" · ")}
      </small>
    </button>
  );
}

function describePrinting({ paper, edge, parts, sheets }: Build): string {
  const count = t("{n} sheet|{n} sheets", { n: sheets });
  if (parts.every((part) => part.sheets.every(({ back }) => back === null)))
    return t("{count} of {paper}, at 100%, one-sided.", { count, paper });
  if (edge === "long") return t("{count} of {paper}, at 100%, two-sided, turned on the long edge.", { count, paper });
  return t("{count} of {paper}, at 100%, two-sided, turned on the short edge.", { count, paper });
}
