// The control for a single value: a text, a number, a flag or a choice, with its picker.

import { useState } from "preact/hooks";
import { asText, isTrue } from "../data";
import { relateName, resolveName } from "../file_names";
import { getKind, getKitLanguage, listFiles, listPartNames, locatePart, type Place, read, write } from "../state/kit";
import { goTo } from "../state/route";
import { makeStep } from "../state/saving";
import type { Field } from "../types";
import { Select, useTyping } from "../widgets/controls";
import { getChoiceLabel, t } from "../words";
import type { ControlProps } from "./Form";
import { PickerDialog, PickerPreview } from "./pickers";

/** Returns the choices of a key that takes a name from this very kit: a box's deck, or a card's shape. */
function listOwnChoices({ file, path }: Place, { suggestions }: Field): string[] | undefined {
  const key = path.findLast((step) => typeof step === "string");
  const kind = read({ file, path: path.slice(0, path.lastIndexOf(key ?? "")) }, "kind");
  if (key === "deck" && kind === "box")
    return listPartNames().filter((name) => getKind(name) === "deck" || read(locatePart(name), "style") === "cards");
  if (key !== "shape" || kind !== "deck") return undefined;
  const outlines = listFiles().filter((name) => /\.svg$/i.test(name));
  return [...(suggestions ?? []), ...outlines.map((name) => relateName(file, name))];
}

export function ScalarControl({ place, field, label, isKept, onWrite }: ControlProps) {
  const [isPicking, setPicking] = useState(false);
  const value = asText(read(place));
  const set = (text: string, step = makeStep()) => {
    write(place, text || (isKept ? "" : undefined), step);
    onWrite?.(text, step);
  };
  const typing = useTyping(value, set);
  const usual = [field.default ?? ""].flat().join(" × ");
  const { picker } = field;
  const own = listOwnChoices(place, field);
  const [choices, scalar] = own ? [own, undefined] : [field.choices, field.scalar];

  if (scalar === "flag" && !value.includes("{")) {
    const isOn = isTrue(value || usual);
    const toggle = () => set(`${!isOn}` === usual ? "" : `${!isOn}`);
    return <input type="checkbox" aria-label={label} checked={isOn} onChange={toggle} />;
  }
  if (choices && !scalar && !picker && !value.includes("{")) {
    const options = choices.map((choice) => [choice, getChoiceLabel(choice)]);
    const unset = isKept ? [] : [["", usual ? t("{name} (usual)", { name: getChoiceLabel(usual) }) : "—"]];
    return <Select label={label} options={[...unset, ...options]} value={value} onChange={set} />;
  }
  const open = () => goTo({ area: "source", zoom: resolveName(place.file, value) });
  const link = /^[^\n]+\.(md|txt)$/i.test(value) && (
    <button type="button" class="link" onClick={open}>
      {t("Open")}
    </button>
  );
  if (picker === "lines" || value.includes("\n")) {
    const rows = Math.min(10, typing.value.split("\n").length + Math.floor(typing.value.length / 60));
    const isGrid = place.path.at(-1) === "map";
    return (
      <>
        <textarea
          aria-label={label}
          class={isGrid ? "grid" : ""}
          lang={getKitLanguage()}
          spellcheck={!isGrid}
          rows={rows}
          {...typing}
        />
        {link}
      </>
    );
  }
  const offers = choices ?? field.suggestions;
  const listId = offers && !picker ? `choices ${place.path.join(" ")}`.replaceAll(" ", "-") : undefined;
  return (
    <>
      {picker && (
        <button
          type="button"
          class="pick"
          aria-label={t("Choose: {name}", { name: label })}
          onClick={() => setPicking(true)}
        >
          <PickerPreview picker={picker} value={value || usual} />
        </button>
      )}
      <input aria-label={label} list={listId} placeholder={usual} spellcheck={false} {...typing} />
      {listId && (
        <datalist id={listId}>
          {offers?.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
      {isPicking && (
        <PickerDialog
          field={field}
          file={place.file}
          title={label}
          value={value}
          onPick={set}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
