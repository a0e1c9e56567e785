// The forms of a part and of the kit itself.

import { asText, makeNewName } from "../data";
import { getStem, relateName } from "../file_names";
import { Form } from "../forms/Form";
import { build } from "../state/build";
import { readData, readText } from "../state/files";
import {
  createFile,
  edit,
  forms,
  getKind,
  getPartKeys,
  inKit,
  kit,
  listFiles,
  listPartNames,
  locatePart,
  read,
  write,
} from "../state/kit";
import { notify } from "../state/notices";
import { goTo } from "../state/route";
import { makeStep } from "../state/saving";
import { Overview } from "../views/Overview";
import { GlyphButton } from "../widgets/Glyph";
import { t } from "../words";
import { NameInput } from "./NameInput";
import { SourceButton } from "./SourceButton";

export function SettingsArea({ name }: { name: string }) {
  const part = build.value?.parts.find((each) => each.name === name);
  const isInTable = "cards" in getPartKeys(name) && Array.isArray(read(locatePart(name), "cards"));
  return (
    <div class="split even">
      <div class="work padded roomy">
        <Form
          place={locatePart(name)}
          group={forms.value.kinds[getKind(name)]}
          hidden={["kind", ...(isInTable ? ["cards"] : [])]}
        />
      </div>
      <aside class="inspector">
        {build.value && part && <Overview build={build.value.id} index={part.overview} />}
      </aside>
    </div>
  );
}

export function GameArea() {
  const cover = build.value?.guide[0];
  return (
    <div class="split even">
      <div class="work padded roomy">
        <Form
          place={inKit()}
          group={forms.value.kit}
          hidden={["printgen", "parts"]}
          first={["title", "description", "color", "icon", "language", "paper", "credits"]}
        />
        <small>{t("Every change is saved at once in {folder}.", { folder: kit.value.folder })}</small>
      </div>
      <aside class="inspector">{build.value && cover && <Overview build={build.value.id} index={cover.front} />}</aside>
    </div>
  );
}

function copyPart(name: string): void {
  const [copy, step, { file, path }] = [makeNewName(name, listPartNames()), makeStep(), locatePart(name)];
  let value = read(inKit("parts", name)) ?? null;
  if (!path.length) {
    const twin = makeNewName(file.replace(/[^/]*$/, getStem(file)), listFiles(), ".yaml");
    createFile(twin, readText(file) ?? "", readData(file), step);
    value = relateName(kit.value.file, twin);
  }
  write(inKit("parts", copy), value, step);
  goTo({ part: copy });
}

/** Renames a part, in the parts that name it too, such as a deck's box. */
function renamePart(name: string, to: string): void {
  const step = makeStep();
  if (listPartNames().includes(to)) {
    notify(t("Another part has this name."), true);
    return;
  }
  for (const { file, path } of listPartNames().map(locatePart)) {
    const named = read({ file, path }, "deck");
    const renamed = Array.isArray(named)
      ? named.map((each) => (each === name ? to : each))
      : asText(named) === name
        ? to
        : named;
    if (`${renamed}` !== `${named}`) write({ file, path: [...path, "deck"] }, renamed, step);
  }
  edit(inKit("parts", name), "rename", to, step);
  goTo({ part: to }, true);
}

function removePart(name: string): void {
  write(inKit("parts", name), undefined);
  notify(t("{name} has been removed. Undo brings it back.", { name }));
}

export function PartActions({ name }: { name: string }) {
  const index = listPartNames().indexOf(name);
  return (
    <span class="part-actions">
      <NameInput name={name} onRename={(to) => renamePart(name, to)} />
      <GlyphButton
        glyph="up"
        label={t("Move this part up")}
        disabled={index < 1}
        onClick={() => edit(inKit("parts", name), "move", index - 1)}
      />
      <GlyphButton glyph="copy" label={t("Copy this part")} onClick={() => copyPart(name)} />
      <SourceButton place={locatePart(name)} />
      <GlyphButton glyph="erase" label={t("Remove this part")} onClick={() => removePart(name)} />
    </span>
  );
}
