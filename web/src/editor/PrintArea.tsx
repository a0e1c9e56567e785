// Makes the PDF to print at home, and the files for each shop.

import { useEffect, useState } from "preact/hooks";
import { Form } from "../forms/Form";
import { downloadFile, getJson, makeUrl, postJson, Refusal } from "../server";
import { build, server } from "../state/build";
import { messages } from "../state/focus";
import { forms, inKit, kit } from "../state/kit";
import { notify, notifyFailure } from "../state/notices";
import { useRemembered } from "../state/route";
import { afterSaving } from "../state/saving";
import type { Message } from "../types";
import { Button, Checkbox, SearchBox, Select, Switch } from "../widgets/controls";
import { MessageList } from "../widgets/Messages";
import { Picture } from "../widgets/Picture";
import { foldText, getHelp, getLabel, nameLanguage, t } from "../words";
import { type Job, runJob } from "./print_job";

const PAPER_KEYS = ["paper", "gap", "marks", "separate"];
const PAGES_SHOWN = 12;

export function PrintArea() {
  const [what, setWhat] = useRemembered<"all" | "changed" | "chosen">("print what", "all");
  const [sides, setSides] = useRemembered("print sides", "");
  const [savesInk, setSavesInk] = useRemembered("print ink", false);
  const [chosenLanguage, setLanguage] = useRemembered("print language", "");
  const languages = build.value?.languages ?? [];
  const language: Record<string, string> = languages.includes(chosenLanguage) ? { lang: chosenLanguage } : {};
  const [cards, setCards] = useRemembered<string[]>("print cards", []);
  // Counts the presses of “I have printed this”, each of which makes the PDF out of date.
  const [records, setRecords] = useState(0);
  const [job, setJob] = useState<Job | null>(null);
  const options = {
    ...language,
    ...(sides && { sides }),
    ...(savesInk && { ink_saver: true }),
    changed: what === "changed",
    cards: what === "chosen" ? cards : [],
  };
  const isWaiting = server.value.busy || (what === "chosen" && !cards.length);

  useEffect(() => {
    let isWanted = true;
    setJob(null);
    const onProgress = (latest: Job) => {
      if (isWanted) setJob(latest);
      return isWanted;
    };
    const timer = isWaiting
      ? undefined
      : setTimeout(() => runJob(options, null, onProgress).catch((error) => isWanted && notifyFailure(error)), 150);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(options), server.value.version, isWaiting, records]);

  async function download() {
    try {
      await downloadFile(makeUrl(`jobs/${job?.id}/download`));
    } catch (error) {
      // A file changed a moment ago, so the PDF is made again first.
      const isStale = error instanceof Refusal && error.fault.code === "changed-on-disk";
      const again = isStale ? await runJob(options, null, () => true).catch(() => null) : null;
      if (again?.name) downloadFile(makeUrl(`jobs/${again.id}/download`)).catch(notifyFailure);
      else notifyFailure(error);
    }
  }

  async function record() {
    await afterSaving(() => postJson("printed", { options: { ...options, changed: false, cards: [] } }));
    notify(t("Noted. From now on, “What has changed” prints only what differs from this."));
    setRecords(records + 1);
  }

  // The kit's own messages are already listed below.
  const isUnlisted = ({ place, code }: Message) =>
    !messages.value.some((each) => each.place === place && each.code === code);
  const hidden = Object.keys(forms.value.groups[forms.value.kit].keys).filter((key) => !PAPER_KEYS.includes(key));
  const ways = [
    ["", t("As usual")],
    ["long", t("Two-sided, turned on the long edge")],
    ["short", t("Two-sided, turned on the short edge")],
    ["single", t("Cards without their backs")],
    ["fold", t("Cards beside their backs, to fold")],
  ];
  return (
    <div class="split">
      <div class="work padded">
        <h2>{t("Print at home")}</h2>
        <Switch
          label={t("What to print")}
          options={[
            ["all", t("Everything")],
            ["changed", t("What has changed")],
            ["chosen", t("Chosen pieces")],
          ]}
          value={what}
          onChange={setWhat}
        />
        {what === "chosen" && <PieceChooser chosen={cards} onChange={setCards} />}
        <div class="actions outcome">
          <Button id="download-job" primary disabled={!job?.name} onClick={download}>
            {t("Download PDF")}
          </Button>
          {(what !== "chosen" || cards.length > 0) && !job?.done && (
            <progress aria-label={t("Progress")} value={job?.progress || undefined} />
          )}
          {job?.name && <b id="sheet-count">{t("{n} sheet|{n} sheets", { n: job.sheets })}</b>}
          {job?.name && what === "all" && <small>{t("and the guide. Print at 100%, not “fit to page”.")}</small>}
          {job?.done && !job.name && what === "changed" && job.notes && <b>{t("Nothing needs printing again.")}</b>}
          {what !== "chosen" && job?.done && job.name && (
            <Button onClick={() => record().catch(notifyFailure)}>{t("I have printed this")}</Button>
          )}
        </div>
        {job?.notes && <pre>{job.notes}</pre>}
        <MessageList messages={job?.diagnostics.filter(isUnlisted) ?? []} />
        <div class="pages">
          {job?.name &&
            [...Array(Math.min(PAGES_SHOWN, job.pages)).keys()].map((page) => (
              <Picture key={page} url={makeUrl(`jobs/${job.id}/${page}.jpg`)} alt={t("Page {n}", { n: page + 1 })} />
            ))}
        </div>
        <Shops options={language} />
      </div>
      <aside class="inspector">
        <h2>{t("Paper and printer")}</h2>
        <Form place={inKit()} group={forms.value.kit} hidden={hidden} />
        <div class="row">
          <span class="label">{t("Sides")}</span>
          <div class="control">
            <Select label={t("Sides")} options={ways} value={sides} onChange={setSides} />
          </div>
        </div>
        {languages.length > 1 && (
          <div class="row">
            <span class="label">{getLabel("language")}</span>
            <div class="control">
              <Select
                label={getLabel("language")}
                options={[["", t("As usual")], ...languages.map((code) => [code, nameLanguage(code)])]}
                value={language.lang ?? ""}
                onChange={setLanguage}
              />
            </div>
          </div>
        )}
        <Checkbox label={t("Save ink: line art on white")} checked={savesInk} onChange={setSavesInk} />
      </aside>
    </div>
  );
}

function PieceChooser({ chosen, onChange }: { chosen: string[]; onChange: (names: string[]) => void }) {
  const [search, setSearch] = useState("");
  const names = [...new Set(build.value?.parts.flatMap(({ pieces }) => pieces.map(({ name }) => name)))];
  const found = names.filter((name) => foldText(name).includes(foldText(search))).slice(0, 300);
  return (
    <div class="chooser">
      <SearchBox label={t("Search")} value={search} onChange={setSearch} />
      <div>
        {found.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={chosen.includes(name)}
            onChange={(isOn) => onChange(isOn ? [...chosen, name] : chosen.filter((each) => each !== name))}
          />
        ))}
      </div>
    </div>
  );
}

function Shops({ options }: { options: Record<string, string> }) {
  const [shops, setShops] = useState<Record<string, { title: string; description: string }>>({});
  const [progress, setProgress] = useState(0);
  const [last, setLast] = useState<{ shop: string; job: Job | null } | null>(null);
  useEffect(() => void getJson<typeof shops>("shops").then(setShops, notifyFailure), []);

  async function run(shop: string) {
    setLast({ shop, job: null });
    const job = await runJob(options, shop, (latest) => {
      setProgress(latest.progress);
      return true;
    });
    setLast({ shop, job });
    if (job.name) await downloadFile(makeUrl(`jobs/${job.id}/download`));
  }

  const fail = (error: unknown) => {
    setLast(null);
    notifyFailure(error);
  };
  return (
    <>
      <h2>{t("Send to a print shop or a virtual table")}</h2>
      <ul class="shops">
        {Object.entries(shops).map(([shop, { title, description }]) => (
          <li key={shop}>
            <span>
              <b>{getHelp(title)}</b> <small>{getHelp(description)}</small>
            </span>
            {last?.shop === shop && !last.job && <progress aria-label={t("Progress")} value={progress || undefined} />}
            <Button id={`export-${shop}`} disabled={!!last && !last.job} onClick={() => run(shop).catch(fail)}>
              {t("Export")}
            </Button>
            {last?.shop === shop && last.job?.name && (
              <small class="whole">
                {t("The files are also in {folder}.", { folder: `${kit.value.folder}/output` })}
              </small>
            )}
            {last?.shop === shop && <MessageList messages={last.job?.diagnostics ?? []} />}
          </li>
        ))}
      </ul>
    </>
  );
}
