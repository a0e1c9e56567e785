// Draws a dungeon: the tools, the map, and the form of what is selected or else the key.

import { useEffect, useRef, useState } from "preact/hooks";
import { asList, asText, clamp, getData } from "../../data";
import { Form } from "../../forms/Form";
import { getGroup } from "../../forms/fields";
import { useFocus } from "../../state/focus";
import { edit, forms, getPartKeys, inside, locatePart, type Place, read, selection } from "../../state/kit";
import { useRemembered } from "../../state/route";
import { makeStep } from "../../state/saving";
import type { MapView } from "../../types";
import { Select, Switch } from "../../widgets/controls";
import { GlyphButton, type GlyphName } from "../../widgets/Glyph";
import { NoPicture } from "../../widgets/Messages";
import { getLabel, pickText, t } from "../../words";
import { NameInput } from "../NameInput";
import { SourceButton } from "../SourceButton";
import { addLevel, removeLevel } from "./levels";
import { MapStage } from "./MapStage";
import { listContents, listThings, type MapThing, removeThings } from "./map_things";
import { isPainted } from "./painting";

const MAP_KEYS = ["kind", "map", "rooms", "doors", "partitions", "furniture", "places", "levels", "legend", "pillars"];
const FIRST_KEYS: Record<string, string[]> = {
  rooms: ["floor", "note", "secret"],
  doors: ["type", "width", "note"],
  furniture: ["draw", "rotate", "note", "secret"],
  places: ["draw", "note", "secret"],
};

/** A tool's name, label, icon and instructions. */
type Tool = [string, string, GlyphName, string];

function listTools(isPainted: boolean, takesRooms: boolean): Tool[] {
  const painting: Tool[] = [
    ["paint-block-floor", t("Room"), "room", t("Drag from one corner to the other.")],
    ["paint-floor", t("Floor"), "brush", t("Drag over the squares to paint them.")],
    ["paint-cave", t("Cave"), "cave", t("Drag over the squares to paint them.")],
    ["paint-water", t("Water"), "brush", t("Drag over the squares to paint them.")],
    ["paint-door", t("Door"), "door", t("Click a square of the wall.")],
  ];
  const shapes: Tool[] = [
    [
      "room",
      t("Room"),
      "room",
      t("Drag from one corner to the other. Rooms that touch share a wall; rooms that overlap are one space."),
    ],
    ["round", t("Round"), "round", t("Drag from one corner to the other.")],
    ["polygon", t("Shape"), "polygon", t("Drag round its outline.")],
    ["cave", t("Cave"), "cave", t("Drag round its outline, or just across it.")],
    ["corridor", t("Corridor"), "corridor", t("Drag from inside one room to inside another.")],
  ];
  const door: Tool[] = [["door", t("Door"), "door", t("Click a wall.")]];
  return [
    [
      "select",
      t("Select"),
      "select",
      t("Click a thing to change it, and drag it or its corners. Drag the background to look around."),
    ],
    ...(isPainted ? painting : [...(takesRooms ? shapes : []), ...door]),
    ["wall", t("Wall"), "wall", t("Drag from one end to the other.")],
    ["furniture", t("Furniture"), "furniture", t("Click a square, or drag over several.")],
    ["note", t("Note"), "note", t("Click a room or a thing, then write. Notes are printed on the key alone.")],
    [
      "secret",
      t("Secret"),
      "secret",
      t("Click a room, a door or a thing to hide it from the players, or to show it again."),
    ],
    ["erase", t("Erase"), "erase", t("Click what is to go.")],
  ];
}

export function DungeonArea({ name }: { name: string }) {
  const [part, keys, focus] = [locatePart(name), getPartKeys(name), useFocus(name)];
  const levels = asList(read(part, "levels"));
  const [chosenLevel, setLevel] = useRemembered(`level ${name}`, 0);
  const level = clamp(chosenLevel, levels.length - 1);
  const [map, view] = [levels.length ? inside(part, "levels", level) : part, focus?.maps[level]];
  const [audience, setAudience] = useRemembered<"master" | "players">(`audience ${name}`, "master");
  const [chosenTool, setTool] = useRemembered(`tool ${name}`, "select");
  const [door, setDoor] = useRemembered("door", "door");
  const [furniture, setFurniture] = useRemembered("furniture", "draw chest");
  const [place, setPlace] = useRemembered<Place | null>(`thing ${name} ${level}`, null);
  const [noteRequests, setNoteRequests] = useState(0);
  const inspector = useRef<HTMLElement>(null);
  useEffect(() => {
    const note = noteRequests ? inspector.current?.querySelector("textarea") : null;
    note?.focus();
    note?.select();
  }, [noteRequests]);

  const painted = isPainted(map, view);
  const tools = listTools(painted, (!read(map, "import") && !read(map, "generate")) || !!read(map, "rooms"));
  const [tool, , , instructions] = tools.find(([each]) => each === chosenTool) ?? tools[0];
  const things = listThings(map);
  const thing = things.find((each) => `${each.place.path}` === `${place?.path}`);
  const findGroup = (sort: string) => (keys[sort].items ?? keys[sort].entries)?.groups?.[0] ?? "";
  const squareKeys = getGroup(findGroup("furniture"))?.keys;
  const terrains = squareKeys?.type.choices ?? [];
  const doorTypes =
    getGroup(findGroup("doors"))?.keys.type.choices?.filter((each) => !painted || terrains.includes(each)) ?? [];
  const furnishings = [
    ...(squareKeys?.draw.choices ?? []).map((each) => [`draw ${each}`, getLabel(each)]),
    ...terrains
      .filter((each) => /stairs|steps|pillar|water/.test(each))
      .map((each) => [`type ${each}`, getLabel(each)]),
  ].sort((a, b) => a[1].localeCompare(b[1]));

  function select(selected: Place | null, focusesNote = false) {
    setPlace(selected);
    selection.value = selected;
    if (focusesNote) setNoteRequests(noteRequests + 1);
  }

  function remove(removed: MapThing) {
    removeThings([removed, ...listContents(removed, things)], makeStep());
    select(null);
  }

  function rename(to: string) {
    if (!thing) return;
    edit(thing.place, "rename", to);
    select(inside(map, "rooms", to));
  }

  const isDoorTool = tool.endsWith("door");
  const levelNames = levels.map((each, n) => [
    `${n}`,
    pickText(getData(each, ["title"])) || t("Level {n}", { n: n + 1 }),
  ]);
  const levelChoices = [
    ...(levels.length ? levelNames : [["0", t("Level {n}", { n: 1 })]]),
    ["add", t("Add a level")],
    ...(levels.length > 1 ? [["remove", t("Remove this level")]] : []),
  ];
  async function chooseLevel(choice: string) {
    if (choice === "remove") removeLevel(part, level);
    setLevel((choice === "add" ? await addLevel(part) : choice === "remove" ? 0 : +choice) ?? level);
  }
  return (
    <div class="split">
      <div class="work">
        <div class="bar">
          <Switch
            look="tools"
            label={t("Tools")}
            options={tools.map(([each, label, glyph]) => [each, label, glyph])}
            value={tool}
            onChange={setTool}
          />
        </div>
        <div class="bar steady">
          {isDoorTool && (
            <Select
              label={t("Sort of door")}
              options={doorTypes.map((each) => [each, getLabel(each)])}
              value={door}
              onChange={setDoor}
            />
          )}
          {tool === "furniture" && (
            <Select label={t("Sort of furniture")} options={furnishings} value={furniture} onChange={setFurniture} />
          )}
          <small class="grow">{instructions}</small>
          <Select label={t("Level")} hasCommands options={levelChoices} value={`${level}`} onChange={chooseLevel} />
          <Switch
            label={t("Seen by")}
            options={[
              ["master", t("Game master")],
              ["players", t("Players")],
            ]}
            value={audience}
            onChange={setAudience}
          />
        </div>
        {!focus && !things.length && <NoPicture />}
        {(focus || things.length > 0 || read(map, "rooms") !== undefined) && (
          <MapStage
            key={level}
            name={`${name} ${level}`}
            build={focus?.id}
            choice={isDoorTool ? door : furniture}
            isPainted={painted}
            selected={thing?.place ?? null}
            onSelect={select}
            onRemove={remove}
            {...{ part, map, view, audience, tool }}
          />
        )}
      </div>
      <aside class="inspector" ref={inspector}>
        {thing ? (
          <>
            <div class="bar">
              {thing.sort === "rooms" ? (
                <NameInput name={`${thing.place.path.at(-1)}`} onRename={rename} />
              ) : (
                <h2>{getLabel(thing.sort === "doors" ? asText(read(thing.place, "type")) || "door" : thing.sort)}</h2>
              )}
              <SourceButton place={thing.place} />
              <GlyphButton glyph="erase" label={t("Remove")} onClick={() => remove(thing)} />
              <GlyphButton glyph="close" label={t("Deselect")} onClick={() => select(null)} />
            </div>
            <Form
              key={`${thing.place.path}`}
              place={thing.place}
              group={findGroup(thing.sort)}
              first={FIRST_KEYS[thing.sort]}
              hidden={[
                "polygon",
                "cave",
                "corridor",
                ...(thing.shape === "rect" ? [] : ["rect"]),
                ...(thing.shape === "circle" ? [] : ["circle"]),
              ]}
            />
          </>
        ) : (
          <>
            <Form
              place={part}
              group={forms.value.kinds.dungeon}
              hidden={MAP_KEYS}
              first={["style", "look", "floor", "scenery"]}
            />
            {view && (
              <KeyList
                view={view}
                onSelect={(room) => read(map, "rooms", room) && select(inside(map, "rooms", room))}
              />
            )}
          </>
        )}
      </aside>
    </div>
  );
}

const KeyList = ({ view, onSelect }: { view: MapView; onSelect: (room: string) => void }) => (
  <nav class="layers key" aria-label={t("Key")}>
    <h2>{t("Key")}</h2>
    {view.rooms
      .toSorted((a, b) => a.number.localeCompare(b.number, "en", { numeric: true }))
      .map(({ name, number, note, secret }) => (
        <button type="button" key={number + name} onClick={() => onSelect(name)}>
          <b>{number}</b> {note || name} {secret && <i>({t("secret")})</i>}
        </button>
      ))}
  </nav>
);
