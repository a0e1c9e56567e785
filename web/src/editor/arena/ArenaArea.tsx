// Builds an arena: its floor from above and the whole in 3D, beside the form of what is selected or else its own.

import { asList, asMapping } from "../../data";
import { Form } from "../../forms/Form";
import { getGroup, readChoice } from "../../forms/fields";
import { PickerDialog } from "../../forms/pickers";
import { useFocus } from "../../state/focus";
import { append, forms, getPartKeys, inside, locatePart, type Place, read, selection, write } from "../../state/kit";
import { notify } from "../../state/notices";
import { useRemembered } from "../../state/route";
import { makeStep } from "../../state/saving";
import type { Point, Value } from "../../types";
import { ModelView } from "../../views/ModelView";
import { Button, Select, Switch } from "../../widgets/controls";
import { GlyphButton, type GlyphName, isGlyphName } from "../../widgets/Glyph";
import { NoPicture } from "../../widgets/Messages";
import { getLabel, t } from "../../words";
import { SourceButton } from "../SourceButton";
import { FloorStage } from "./FloorStage";
import { type FloorThing, listFloorThings } from "./floor_things";
import { carryWallProps, findWall } from "./wall_props";

const FIRST_KEYS = ["fold", "squares", "square", "wall", "width", "door", "inside", "outside", "openings"];

export function ArenaArea({ name }: { name: string }) {
  const [part, keys, view] = [locatePart(name), getPartKeys(name), useFocus(name)];
  const groups = { blocks: keys.blocks?.items?.groups?.[0] ?? "", props: keys.props.items?.groups?.[0] ?? "" };
  const [blockKeys, propKeys] = [getGroup(groups.blocks)?.keys ?? {}, getGroup(groups.props)?.keys ?? {}];
  const shapes = Object.keys(blockKeys)
    .filter((key) => !blockKeys[key].choices)
    .filter(isGlyphName);
  const group = getGroup(forms.value.kinds.arena);
  const fold = read(part, "panels") || !group ? "panels" : readChoice(group, "fold", asMapping(read(part)));
  const [chosenTool, setTool] = useRemembered(`tool ${name}`, "select");
  const [zone, setZone] = useRemembered(`zone ${name}`, 0);
  const [choices, setChoices] = useRemembered("prop choices", {
    draw: "barrels",
    "on-wall": "torch",
    texture: "water",
    icon: "skull-crossed-bones",
  });
  const [isPicking, setPicking] = useRemembered("picking prop", false);
  const [place, setPlace] = useRemembered<Place | null>(`thing ${name}`, null);
  const tools: [string, string, GlyphName][] = [
    ["select", t("Select"), "select"],
    ...(fold === "blocks" ? shapes : []).map((shape): [string, string, GlyphName] => [shape, getLabel(shape), shape]),
    ["draw", t("Prop"), "furniture"],
    ...(fold === "panels" ? [] : [["on-wall", t("On a wall"), "door"] as [string, string, GlyphName]]),
    ["texture", t("Ground"), "brush"],
    ["icon", t("Icon"), "note"],
    ["erase", t("Erase"), "erase"],
  ];
  const [tool] = tools.find(([each]) => each === chosenTool) ?? tools[0];
  const choice = choices[tool as keyof typeof choices];
  const floor = view?.floors[zone] ?? view?.floors[0];
  const zoneName = floor && floor !== view?.floors[0] ? floor.name : "";
  const things = listFloorThings(part, zoneName, shapes);
  const selected = things.find((thing) => `${thing.place.path}` === `${place?.path}`);

  function select(chosen: Place | null) {
    setPlace(chosen);
    selection.value = chosen;
  }

  function add(squares: string) {
    const prop: Record<string, Value> = { [tool]: choice, at: squares, ...(zoneName && { zone: zoneName }) };
    select(choice ? append(inside(part, "props"), prop) : append(inside(part, "blocks"), { [tool]: squares }));
  }

  function addOnWall(point: Point) {
    const wall = floor && findWall(part, fold, floor, things, point);
    if (!wall) return notify(t("Click near a side of a box, a wall, a tower or a house."));
    append(inside(part, "props"), { draw: choice, ...wall });
    select(null);
  }

  function remove(thing: FloorThing) {
    const [{ place, sort }, step] = [thing, makeStep()];
    carryWallProps(thing, null, step);
    write(Object.keys(read(part, sort) ?? []).length === 1 ? inside(part, sort) : place, undefined, step);
    select(null);
  }

  // What cannot be clicked on the floor, such as a prop on a wall, is listed in the form.
  const isAllOnFloor = (sort: string) =>
    !!floor && asList(read(part, sort)).length === things.filter((thing) => thing.sort === sort).length;
  const choose = (value: string) => setChoices({ ...choices, [tool]: value });
  const instructions = {
    select: t("Click a thing to change it, and drag it or its corners."),
    erase: t("Click what is to go."),
    "on-wall": t("Click beside the wall that is to carry it."),
  }[tool];
  return (
    <div class="split">
      <div class="work">
        <div class="bar">
          <Switch look="tools" label={t("Tools")} options={tools} value={tool} onChange={setTool} />
        </div>
        <div class="bar steady">
          {/draw|on-wall/.test(tool) && (
            <Select
              label={t("Sort of prop")}
              options={((tool === "draw" ? propKeys.draw.choices : forms.value.wallScenery) ?? [])
                .map((each) => [each, getLabel(each)])
                .sort((a, b) => a[1].localeCompare(b[1]))}
              value={choice}
              onChange={choose}
            />
          )}
          {/texture|icon/.test(tool) && <Button onClick={() => setPicking(true)}>{getLabel(choice)}…</Button>}
          <small class="grow">
            {instructions ??
              (choice
                ? t("Click a square, or drag over several.")
                : t("Drag over the squares that it stands on. Drawn on another block, it stands on that."))}
          </small>
          {view && view.floors.length > 1 && (
            <Switch
              label={t("Floor")}
              options={view.floors.map((each, n) => [n, getLabel(each.name)])}
              value={zone}
              onChange={setZone}
            />
          )}
        </div>
        {!view && <NoPicture />}
        <div class="pair">
          {view && floor && (
            <FloorStage
              build={view.id}
              onSelect={select}
              onAdd={add}
              onWall={addOnWall}
              onRemove={remove}
              {...{ name, floor, things, selected, tool }}
            />
          )}
          {view && <ModelView build={view.id} part={view.part} />}
        </div>
      </div>
      <aside class="inspector">
        {selected ? (
          <>
            <div class="bar">
              <h2>{selected.sort === "blocks" ? getLabel(selected.key) : t("Prop")}</h2>
              <SourceButton place={selected.place} />
              <GlyphButton glyph="erase" label={t("Remove")} onClick={() => remove(selected)} />
              <GlyphButton glyph="close" label={t("Deselect")} onClick={() => select(null)} />
            </div>
            <Form
              key={`${selected.place.path}`}
              place={selected.place}
              group={groups[selected.sort]}
              hidden={selected.sort === "blocks" ? shapes.filter((each) => each !== selected.key) : []}
              first={
                selected.sort === "blocks"
                  ? ["height", "texture", "color", "top", ...(/ramp|stairs/.test(selected.key) ? ["up"] : [])]
                  : ["color", "rotate"]
              }
            />
          </>
        ) : (
          <Form
            place={part}
            group={forms.value.kinds.arena}
            hidden={["kind", ...["props", "blocks"].filter(isAllOnFloor)]}
            first={FIRST_KEYS}
          />
        )}
      </aside>
      {isPicking && choice && (
        <PickerDialog
          field={propKeys[tool]}
          file={part.file}
          title={getLabel(tool)}
          value={choice}
          onPick={choose}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
