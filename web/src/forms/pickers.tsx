// The dialogs in which a colour, a texture, a font, a theme, a model or a file is chosen.

import { useRef } from "preact/hooks";
import { asMapping } from "../data";
import { FONT, getBaseName, PICTURE, relateName, YAML } from "../file_names";
import { makeUrl } from "../server";
import { forms, inKit, listFiles, read } from "../state/kit";
import { notifyFailure } from "../state/notices";
import { makeStep, upload } from "../state/saving";
import type { Field } from "../types";
import { FileButton } from "../widgets/controls";
import { Dialog } from "../widgets/Dialog";
import { useDropping } from "../widgets/dropping";
import { IconDialog } from "../widgets/IconDialog";
import { Picture } from "../widgets/Picture";
import { getLabel, t } from "../words";
import { getGroup } from "./fields";
import { makeFontUrl, makeImageUrl, makeModelUrl, makeTextureUrl, makeThemeUrl } from "./samples";

interface PickerProps {
  field: Field;
  /** The file in which the choice will be written. */
  file: string;
  title: string;
  value: string;
  onPick: (value: string, step?: string) => void;
  onClose: () => void;
}

const findHex = (color: string) => forms.value.colors[color.toLowerCase()] ?? color.match(/^#[\da-f]{6}/i)?.[0];

export function PickerPreview({ picker, value }: { picker: Field["picker"]; value: string }) {
  if (picker === "color") return <span class="swatch" style={{ background: findHex(value) }} />;
  if (picker === "icon" && /^[a-z\d-]+$/.test(value))
    return <img key={value} src={makeUrl(`icons/${value}`)} alt="…" />;
  return <>…</>;
}

export function PickerDialog(props: PickerProps) {
  const { field, onPick, onClose } = props;
  const pick = (value: string, step?: string) => {
    onPick(value, step);
    onClose();
  };
  if (field.picker === "color") return <ColorDialog {...props} />;
  return field.picker === "icon" ? (
    <IconDialog onPick={pick} onClose={onClose} />
  ) : (
    <TileDialog {...props} onPick={pick} />
  );
}

function ColorDialog({ title, value, onPick, onClose }: PickerProps) {
  const step = useRef(makeStep()).current;
  // Each colour has English and French names. The first is kept.
  const names = Object.keys(forms.value.colors).filter(
    (name, _, all) => all.find((each) => findHex(each) === findHex(name)) === name,
  );
  const choose = (name: string) => {
    onPick(name, step);
    onClose();
  };
  return (
    <Dialog title={title} size="small" onClose={onClose}>
      <div class="palette">
        {names.map((name) => (
          <button type="button" key={name} aria-pressed={findHex(name) === findHex(value)} onClick={() => choose(name)}>
            <span class="swatch" style={{ background: findHex(name) }} />
            {getLabel(name)}
          </button>
        ))}
      </div>
      <label class="checkbox">
        <input
          type="color"
          value={findHex(value) ?? "#a5483a"}
          onInput={(event) => onPick(event.currentTarget.value, step)}
        />
        {t("Any other colour")}
      </label>
    </Dialog>
  );
}

/** Returns the value, the label and the picture of each thing on offer. */
function listTiles({ field, file }: PickerProps): [string, string, string?][] {
  const own = (ending: RegExp, draw?: (name: string) => string): [string, string, string?][] =>
    listFiles()
      .filter((name) => ending.test(name))
      .map((name) => [relateName(file, name), name, draw?.(name)]);
  const named = (names: string[], draw: (name: string) => string): [string, string, string?][] =>
    names.map((name) => [name, getLabel(name), draw(name)]);
  const { fonts, themes, kinds } = forms.value;
  const textures =
    field.choices ?? getGroup(getGroup(kinds.dungeon)?.keys.floor.groups?.[0] ?? "")?.keys.texture.choices;
  switch (field.picker) {
    case "texture":
      return named(textures ?? [], makeTextureUrl);
    case "model":
      return named(field.choices ?? [], makeModelUrl);
    case "theme":
      return [
        ["", t("Plain"), makeThemeUrl("")],
        ...named(themes, makeThemeUrl),
        ...own(/theme[^/]*\.ya?ml$/, makeThemeUrl),
      ];
    case "font":
      return [
        ...named([...new Set([...Object.keys(asMapping(read(inKit("fonts")))), ...fonts])], makeFontUrl),
        ...own(FONT, makeFontUrl),
      ];
    case "picture":
      return own(PICTURE, makeImageUrl);
    default:
      return own(/./).filter(([name]) => !YAML.test(name) || getBaseName(name) !== "kit.yaml");
  }
}

function TileDialog(props: PickerProps) {
  const { field, file, title, value, onPick, onClose } = props;
  const folder = { picture: "art/", font: "fonts/", file: "" }[field.picker as string];
  const bring = async ([first]: File[]) => {
    const step = makeStep();
    const name = folder !== undefined && (await upload(folder + first.name, first, step).catch(notifyFailure));
    if (name) onPick(relateName(file, name), step);
  };
  const tiles = listTiles(props);
  const bar = folder !== undefined && <FileButton onFiles={bring}>{t("From my computer…")}</FileButton>;
  return (
    <Dialog {...{ title, bar, onClose }}>
      <div class={`tiles of-${field.picker}`} {...useDropping(bring)}>
        {tiles.map(([each, label, url]) => (
          <button type="button" key={each} aria-pressed={each === value} onClick={() => onPick(each)}>
            {url && <Picture url={url} alt="" />}
            {label}
          </button>
        ))}
        {!tiles.length && <p class="empty">{t("There is none in the game’s folder yet. Drop one here.")}</p>}
      </div>
    </Dialog>
  );
}
