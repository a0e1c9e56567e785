// One part, with a tab for each way to edit it or to look at it.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ArenaArea } from "./editor/arena/ArenaArea";
import { CardsArea } from "./editor/cards/CardsArea";
import { DungeonArea } from "./editor/dungeon/DungeonArea";
import { LayoutArea } from "./editor/layout/LayoutArea";
import { PartActions, SettingsArea } from "./editor/SettingsArea";
import { downloadPdf } from "./Header";
import { build, server } from "./state/build";
import { getKind, getPartKeys, locatePart, read } from "./state/kit";
import { goTo, recall, remember, route } from "./state/route";
import { Gallery, listPieces, listSheets } from "./views/Gallery";
import { hasModel, ModelView } from "./views/ModelView";
import { Overview } from "./views/Overview";
import { Switch } from "./widgets/controls";
import { NoPicture } from "./widgets/Messages";
import { t } from "./words";

/** A view's name, its label, and its content. */
type View = [string, string, JSX.Element];

function listEditors(name: string): View[] {
  const [keys, kind] = [getPartKeys(name), getKind(name)];
  const has = (key: string) => kind === "deck" || (key in keys && !!read(locatePart(name), key));
  const offers: [boolean, ...View][] = [
    [has("cards") && kind !== "box", "list", t("Cards"), <CardsArea key="list" name={name} />],
    [
      has("front") && !!keys.front?.groups?.includes("Layout"),
      "layout",
      t("Layout"),
      <LayoutArea key="layout" name={name} />,
    ],
    [kind === "dungeon", "map", t("Map"), <DungeonArea key="map" name={name} />],
    [kind === "arena", "build", t("Build"), <ArenaArea key="build" name={name} />],
    ["kind" in keys, "settings", t("Settings"), <SettingsArea key="settings" name={name} />],
  ];
  return offers.filter(([isOffered]) => isOffered).map(([, ...view]) => view);
}

function listPreviews(name: string): View[] {
  const part = build.value?.parts.find((each) => each.name === name);
  if (!part || !build.value) return [];
  const { id } = build.value;
  const pieces = part.noun !== "card" ? t("Pieces") : server.value.editable ? t("All cards") : t("Cards");
  const offers: [boolean, ...View][] = [
    [hasModel(part), "model", t("3D"), <ModelView key="model" build={id} part={part} />],
    [
      part.noun !== "page",
      "pieces",
      pieces,
      <Gallery key="pieces" name={`${name} pieces`} build={id} items={listPieces(part.pieces)} />,
    ],
    [
      part.extras.length > 0,
      "extras",
      t("Key and extras"),
      <Gallery key="extras" name={`${name} extras`} build={id} items={listPieces(part.extras)} areSheets />,
    ],
    [
      true,
      "sheets",
      t("Sheets"),
      <Gallery key="sheets" name={`${name} sheets`} build={id} items={listSheets(part.sheets)} areSheets />,
    ],
    [!server.value.editable, "overview", t("Overview"), <Overview key="overview" build={id} index={part.overview} />],
  ];
  return offers.filter(([isOffered]) => isOffered).map(([, ...view]) => view);
}

export function PartPage({ name }: { name: string }) {
  const { editable } = server.value;
  const previews = listPreviews(name);
  const views = [...(editable ? listEditors(name) : []), ...previews];
  const find = (wanted: string | undefined) => views.find(([each]) => each === wanted);
  const [view, , content] = find(route.value.view) ?? find(recall(`view ${name}`, "")) ?? views[0] ?? [];
  if (view === route.value.view) remember(`view ${name}`, view);
  // The address names the view, so that Back returns to this very one.
  useLayoutEffect(() => void (view && !route.value.view && goTo({ ...route.value, part: name, view }, true)));
  return (
    <>
      <div class="bar top">
        <Switch
          look="tabs"
          label={t("View")}
          options={views.map(([each, label]) => [each, label])}
          value={view}
          onChange={(each) => goTo({ part: name, view: each })}
        />
        {editable && <PartActions name={name} />}
        {previews.some(([each]) => each === view) && (
          <button type="button" id="download-part" class="link" onClick={() => downloadPdf(name)}>
            {t("PDF of this part")}
          </button>
        )}
      </div>
      {content ?? <NoPicture />}
    </>
  );
}
