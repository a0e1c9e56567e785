// A form for any group of keys, made from the schema.

import type { ComponentChildren } from "preact";
import { asMapping, getData, isMapping, isSamePath, toData } from "../data";
import { postJson } from "../server";
import { messages } from "../state/focus";
import { inside, type Place, read, selection, write } from "../state/kit";
import { notify, notifyFailure } from "../state/notices";
import { useRemembered } from "../state/route";
import type { Data, Field, KeyPath, Mapping } from "../types";
import { Button } from "../widgets/controls";
import { GlyphButton } from "../widgets/Glyph";
import { MessageList } from "../widgets/Messages";
import { getHelp, getKeyLabel, getLabel, t } from "../words";
import { EntriesControl, ListControl, NumbersControl } from "./collections";
import { applies, chooseGroup, getGroup, getPartField } from "./fields";
import { ScalarControl } from "./scalars";

export interface ControlProps {
  place: Place;
  field: Field;
  label: string;
  /** Whether emptying it must leave an empty text, as in a list, and not remove it. */
  isKept?: boolean;
  /** Is told of each new value, within the same step of the history. */
  onWrite?: (text: string, step: string) => void;
}

interface FormProps {
  place: Place;
  group: string;
  /** Keys that are edited somewhere else. */
  hidden?: string[];
  /** The keys to show before More is pressed, besides those that are set. By default, the first few. */
  first?: string[];
}

const FIRST_KEY_COUNT = 9;
const describePlace = (place: Place) => `${place.file} ${place.path.join(" ")}`;

export function Form({ place, group: name, hidden = [], first }: FormProps) {
  const [showsAll, setShowsAll] = useRemembered(`more ${name} ${first}`, false);
  const [group, value] = [getGroup(name), read(place)];
  if (!group) return null;
  if (value && !isMapping(value)) return <Control place={place} field={{ groups: [name] }} label={t("Value")} isKept />;
  const keys = asMapping(value);
  const isSet = (key: string) => getData(keys, [key]) !== undefined;
  const above = { ...place, path: place.path.slice(0, -1) };
  const holder = getGroup(getPartField(read(above)).groups?.[0] ?? "");
  const fits = (key: string) =>
    applies(group, key, keys) && (!holder || applies(group, key, asMapping(read(above)), holder));
  const all = Object.keys(group.keys).filter((key) => !hidden.includes(key) && (isSet(key) || fits(key)));
  const simple = all.filter((key) => !group.keys[key].entries && !/^(advice|cards|paint|paper_thickness)$/.test(key));
  const leading = [
    ...new Set([
      ...group.required,
      ...(first ?? simple.slice(0, all.length > FIRST_KEY_COUNT + 3 ? FIRST_KEY_COUNT : undefined)),
    ]),
  ];
  const ordered = [...leading.filter((key) => all.includes(key)), ...all.filter((key) => !leading.includes(key))];
  const shown = ordered.filter(
    (key) => showsAll || leading.includes(key) || isSet(key) || isEdited(inside(place, key)),
  );
  const unknown = Object.keys(keys).filter((key) => !Object.hasOwn(group.keys, key.trim().toLowerCase()));

  /** Removes the keys that were only for the choice that has just been left. */
  function dropStaleKeys(key: string, text: string, step: string) {
    if (!group?.keys[key].choices) return;
    const after: Mapping = { ...keys, [key]: text };
    const stale = Object.keys(group.keys).filter(
      (each) => isSet(each) && applies(group, each, keys) && !applies(group, each, after),
    );
    for (const each of stale) write(inside(place, each), undefined, step);
    if (stale.length) {
      const names = stale.map(getLabel).join(", ");
      notify(t("Removed, as this choice has no use for it: {names}. Undo brings it back.", { names }));
    }
  }

  return (
    <div class="form">
      <MessageList brief messages={listMessagesOn(place, 0)} />
      {[...shown, ...unknown].map((key) => (
        <Row
          key={`${describePlace(place)} ${key}`}
          place={inside(place, key)}
          label={getKeyLabel(name, key)}
          help={getHelp(group.keys[key]?.description)}
          isNeeded={group.required.includes(key)}
        >
          <Control
            place={inside(place, key)}
            field={group.keys[key] ?? {}}
            label={getKeyLabel(name, key)}
            isKept={group.required.includes(key)}
            onWrite={(text, step) => key in group.keys && dropStaleKeys(key, text, step)}
          />
        </Row>
      ))}
      {(showsAll || shown.length < all.length) && (
        <button type="button" class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("Fewer settings") : t("More settings")}
        </button>
      )}
    </div>
  );
}

/** A key that is being typed in stays in sight, even while it is empty. */
const isEdited = (place: Place) => !!selection.value && describePlace(selection.value) === describePlace(place);

/** Returns the messages on a value itself, or up to `depth` keys inside it. */
function listMessagesOn({ file, path }: Place, depth: number) {
  const isOn = (at: KeyPath) => at.length <= path.length + depth && isSamePath(at.slice(0, path.length), path);
  return messages.value.filter(
    ({ at, severity }) => severity !== "note" && at?.file === file && at.path && isOn(at.path),
  );
}

function Row(props: { place: Place; label: string; help?: string; isNeeded?: boolean; children: ComponentChildren }) {
  const { place, label, help } = props;
  const value = read(place);
  const isFlat = !isMapping(value) && !(Array.isArray(value) && value.some((each) => each && typeof each === "object"));
  const faults = isMapping(value) ? [] : listMessagesOn(place, isFlat ? 1 : 0);
  const select = (event: Event) => {
    event.stopPropagation();
    selection.value = place;
  };
  return (
    <div class={`row ${isFlat ? "" : "tall"} ${faults[0]?.severity ?? ""}`} onFocusIn={select}>
      <span class="label" title={help}>
        {label}
      </span>
      <div class="control">{props.children}</div>
      {value !== undefined && !props.isNeeded && (
        <GlyphButton glyph="close" label={t("Clear {name}", { name: label })} onClick={() => write(place, undefined)} />
      )}
      {help && <small class="help">{help}</small>}
      <MessageList brief messages={faults} />
    </div>
  );
}

const isTranslation = (value: Mapping) =>
  Object.keys(value).every((key) => /^[a-z]{2}([-_]\w+)*$/.test(key) && key !== "at");

/** The control that suits a value as it is now written, with buttons for the other ways to write it. */
export function Control(props: ControlProps) {
  const { place, label } = props;
  const value = read(place);
  const name = chooseGroup(props.field, value);
  const group = getGroup(name ?? "");
  const field: Field = { ...group?.short, ...props.field, picker: props.field.picker ?? findPicker(name) };
  const isScalar = !!(field.scalar || field.choices);
  const [wantsKeys, setWantsKeys] = useRemembered(`open ${describePlace(place)}`, false);

  if (isMapping(value) && Object.keys(value).length && isTranslation(value) && (field.translated || !group)) {
    const rows = Object.keys(value).map((code) => (
      <div class="translation" key={code}>
        <small>{code}</small>
        <ScalarControl {...props} place={inside(place, code)} field={field} label={`${label} (${code})`} isKept />
      </div>
    ));
    return <>{rows}</>;
  }
  if (name && (isMapping(value) || (value == null && wantsKeys)))
    return <Form place={place} group={name} first={listLeadingKeys(name)} />;
  if (isMapping(value) || (value == null && field.entries && !isScalar))
    return <EntriesControl {...props} field={field} />;

  const spellOut = async () => {
    if (value == null) return setWantsKeys(true);
    const keys = await postJson<Mapping>("expand", { group: name, value }).catch(notifyFailure);
    if (keys) write(place, keys);
  };
  const more = name && (
    <button type="button" class="link" onClick={spellOut} aria-label={`${label}: ${t("Details")}`}>
      {t("Details")}
    </button>
  );
  const hasUsualNumbers = field.count && !field.choices && Array.isArray(field.default);
  if (Array.isArray(value) || (value == null && field.items && (!isScalar || hasUsualNumbers))) {
    const isNumbers =
      field.count || (Array.isArray(value) && value.length && value.every(isFigure) && !field.items?.groups);
    return (
      <>
        {isNumbers ? <NumbersControl {...props} field={field} /> : <ListControl {...props} field={field} />}
        {value && group?.short.items && more}
      </>
    );
  }
  if (name && !isScalar && value == null) return <Button onClick={spellOut}>{t("Set…")}</Button>;
  const asList = () =>
    write(
      place,
      field.count
        ? Array(field.count).fill(field.choices ? 60 : (value ?? 4))
        : toData(value && !field.choices ? [value] : []),
    );
  return (
    <>
      <ScalarControl {...props} field={field} />
      {more}
      {props.field.items && !(name && value) && (
        <button type="button" class="link" onClick={asList} aria-label={`${label}: ${t("List")}`}>
          {field.count ? t("Numbers") : t("List")}
        </button>
      )}
    </>
  );
}

const isFigure = (value: Data) => typeof value === "string" && /^(-?[\d.]|auto$|\{[=_])/.test(value);

/** A group's short form stands for one of its first keys, and is picked as that is. */
function findPicker(name: string | undefined): Field["picker"] {
  const group = getGroup(name ?? "");
  const [first] = Object.values(group?.keys ?? {});
  const fitting = Object.values(group?.keys ?? {}).find(
    (each) => each.choices && `${each.choices}` === `${group?.short.choices}`,
  );
  return (fitting ?? first)?.picker;
}

function listLeadingKeys(name: string): string[] {
  return Object.keys(getGroup(name)?.keys ?? {}).slice(0, 4);
}
