// The page with which a new game begins, and the choice of a part to add.

import { useEffect, useState } from "preact/hooks";
import { makeUrl } from "../../server";
import { notify, notifyFailure } from "../../state/notices";
import type { Data } from "../../types";
import { Button, FileButton } from "../../widgets/controls";
import { useDropping } from "../../widgets/dropping";
import { Picture } from "../../widgets/Picture";
import { language, pickText, t } from "../../words";
import { addFiles, addStarter, canMakePart, describeUsableFiles, loadStarters, type Starter } from "./new_parts";

export interface StartOffer {
  folder: string;
  needsFolder: boolean;
  kits: string[];
  templates: { name: string; bundled: boolean; title: Data }[];
}

export type StartKit = (request: { title?: string; template?: string; existing?: string }) => Promise<void>;

/** `prepare` is called before anything is added, to make the kit if there is none yet. */
export function PartChooser({ prepare }: { prepare?: () => Promise<void> }) {
  const [starters, setStarters] = useState<Record<string, Starter>>({});
  const [isBusy, setBusy] = useState(false);
  useEffect(() => void loadStarters().then(setStarters, notifyFailure), []);
  const run = async (add: () => Promise<void>) => {
    setBusy(true);
    await (prepare?.() ?? Promise.resolve()).then(add).catch(notifyFailure);
    setBusy(false);
  };
  const take = (files: File[]) =>
    canMakePart(files) ? run(() => addFiles(files)) : notify(describeUsableFiles(), true);
  return (
    <div class="chooser-page" {...useDropping(take)}>
      <div class="drop">
        <h2>{t("Bring your own")}</h2>
        <p>{t("Drop a spreadsheet with its pictures, a map, or a folder of pictures.")}</p>
        {isBusy ? (
          <progress aria-label={t("Progress")} />
        ) : (
          <FileButton multiple onFiles={take}>
            {t("Choose files…")}
          </FileButton>
        )}
      </div>
      <h2>{t("Or begin with")}</h2>
      <div class="tiles of-kit">
        {Object.entries(starters).map(([name, starter]) => (
          <button type="button" key={name} disabled={isBusy} onClick={() => run(() => addStarter(starter))}>
            <Picture url={makeUrl(`starters/${language}/${name}.jpg`)} alt="" />
            {pickText(starter.title)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function StartPage({ offer, start }: { offer: StartOffer; start: StartKit }) {
  const [title, setTitle] = useState("");
  const open: StartKit = (request) => start(request).catch(notifyFailure);
  const sections: [string, boolean][] = [
    [t("Or take a finished example"), false],
    [t("Or a whole game"), true],
  ];
  return (
    <main class="start">
      <div class="welcome">
        <h1>{t("Make a game to print")}</h1>
        <input
          class="name"
          aria-label={t("The name of your game")}
          placeholder={t("The name of your game")}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <small>
          {offer.needsFolder
            ? t("It will be saved in a new folder in {folder}.", { folder: offer.folder })
            : t("It will be saved in {folder}.", { folder: offer.folder })}
        </small>
        {offer.kits.length > 0 && (
          <div class="actions">
            {t("Or go on with:")}
            {offer.kits.map((existing) => (
              <Button key={existing} onClick={() => open({ existing })}>
                {existing}
              </Button>
            ))}
          </div>
        )}
      </div>
      <PartChooser prepare={() => start({ title: title.trim() || t("My game") })} />
      {sections.map(([heading, isGame]) => (
        <div class="chooser-page" key={heading}>
          <h2>{heading}</h2>
          <div class="tiles of-kit">
            {offer.templates
              .filter(({ bundled }) => bundled === isGame)
              .map((template) => (
                <button
                  type="button"
                  key={template.name}
                  onClick={() => open({ title: title.trim(), template: template.name })}
                >
                  <Picture url={makeUrl(`templates/${language}/${template.name}.jpg`)} alt="" />
                  {pickText(template.title) || template.name}
                </button>
              ))}
          </div>
        </div>
      ))}
    </main>
  );
}
