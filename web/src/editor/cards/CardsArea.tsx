// The list of cards as a table, beside the card that is selected.

import { useEffect, useState } from "preact/hooks";
import { asText, clamp, makeNewName } from "../../data";
import { PICTURE } from "../../file_names";
import { PickerDialog } from "../../forms/pickers";
import { listMessagesAt, useFocus } from "../../state/focus";
import { getPartKeys, inside, kit, locatePart, type Place, read, write } from "../../state/kit";
import { notify, notifyFailure } from "../../state/notices";
import { recall, remember, useRemembered } from "../../state/route";
import { makeStep, upload } from "../../state/saving";
import type { PartView } from "../../types";
import { Button, FileButton, SearchBox } from "../../widgets/controls";
import { Dialog } from "../../widgets/Dialog";
import { useDropping } from "../../widgets/dropping";
import { GlyphButton } from "../../widgets/Glyph";
import { MessageList, NoPicture } from "../../widgets/Messages";
import { makePictureUrl, Picture } from "../../widgets/Picture";
import { foldText, getLabel, t } from "../../words";
import { isLayoutLoaded, listLayoutFields } from "../layout/layout_source";
import { placePictures, setPicture } from "./card_pictures";
import { type CardTable, findColumn, readCardTable, rereadCardTable, setField } from "./card_table";
import { ColumnMatcher, guessColumns } from "./columns";
import { type CellAddress, Table } from "./Table";

/** What a new deck still needs once its list can be read: its columns matched, and these pictures put on its cards. */
export interface Arrival {
  pictures: File[];
  step: string;
}

export const useCurrentCell = (name: string) => useRemembered<CellAddress>(`cell ${name}`, { row: 0, column: 0 });

export function CardsArea({ name }: { name: string }) {
  const part = locatePart(name);
  const found = readCardTable(part);
  const table = found && "rows" in found ? found : null;
  const [cell, setCell] = useCurrentCell(name);
  const [search, setSearch] = useRemembered(`search ${name}`, "");
  const [isMatching, setMatching] = useRemembered(`matching ${name}`, false);
  const [dialog, setDialog] = useState<"theme" | "picture" | "icon" | "column" | null>(null);
  const current = {
    row: Math.min(cell.row, table?.rows.length ?? cell.row),
    column: Math.min(cell.column, (table?.header.length || 1) - 1),
  };
  const row = clamp(current.row, (table?.rows.length ?? Infinity) - 1);
  const view = useFocus(name, table?.getPiece(row) ?? row);

  const arrival = recall<Arrival | null>(`arrival ${name}`, null);
  useEffect(() => {
    if (!arrival || !table || !isLayoutLoaded(part)) return;
    remember(`arrival ${name}`, null);
    setMatching(true);
    guessColumns(table, part, arrival.step)
      .then(() => rereadCardTable(part))
      .then((read) => placePictures(read ?? table, part, arrival.pictures, arrival.step))
      .catch(notifyFailure);
  });

  async function takePictures(files: File[], target?: Element) {
    const [pictures, step] = [files.filter((file) => PICTURE.test(file.name)), makeStep()];
    const onRow = target?.closest<HTMLElement>("[data-row]")?.dataset.row;
    if (!table || !pictures.length) return notifyFailure(t("Only pictures can be dropped on cards."));
    if (pictures.length > 1 || onRow === undefined)
      return placePictures(table, part, pictures, step).catch(notifyFailure);
    const saved = await upload(`art/${pictures[0].name}`, pictures[0], step).catch(notifyFailure);
    if (saved) setPicture(part, +onRow, saved, step);
  }

  function find(text: string) {
    setSearch(text);
    const first = table?.rows.findIndex((each) => foldText(each.join(" ")).includes(foldText(text))) ?? -1;
    if (text && first >= 0) setCell({ ...current, row: first });
  }

  const faults = table ? [...table.header.keys()].flatMap((column) => table.listMessages(row, column)) : [];
  const isMismatched = listMessagesAt(part).some(
    ({ code, severity }) => code === "unknown-column" && severity === "error",
  );
  const canEdit = !!table && !table.readOnly;
  const close = () => setDialog(null);
  const picker = { file: kit.value.file, value: "", onClose: close };
  return (
    <div class="split" {...useDropping(takePictures)}>
      <div class="work">
        <div class="bar">
          <SearchBox label={t("Search")} value={search} onChange={find} />
          {"theme" in getPartKeys(name) && <Button onClick={() => setDialog("theme")}>{t("Theme…")}</Button>}
          {table?.hasColumns && (
            <Button onClick={() => setMatching(!isMatching)}>
              {isMatching ? t("Hide columns") : t("Match columns")}
            </Button>
          )}
          {canEdit && <Button onClick={() => setDialog("column")}>{t("Add a column…")}</Button>}
          {table && (
            <FileButton multiple accept="image/*" onFiles={takePictures}>
              {t("Add pictures…")}
            </FileButton>
          )}
        </div>
        {table?.readOnly && <p class="remark">{table.readOnly}</p>}
        {table?.isFormula(current.row, current.column) && (
          <p class="remark">{t("This cell holds a formula. Change it in your spreadsheet program.")}</p>
        )}
        {table?.list?.separator && faults.some(({ code }) => code === "bad-table") && (
          <p class="remark">
            {t("This row has too many cells. If a text was cut in two, click its first half.")}{" "}
            <Button onClick={() => joinCells(table, current)}>{t("Join this cell to the next")}</Button>
          </p>
        )}
        {table?.hasColumns && (isMatching || isMismatched) && <ColumnMatcher table={table} part={part} />}
        {table && <Table {...{ name, table, search, current }} onMove={setCell} />}
        {found && "message" in found && <MessageList messages={[found]} />}
        {found === null && (
          <p class="empty">{t("These cards are pictures, so there is no list to edit. See them under All cards.")}</p>
        )}
      </div>
      <aside class="inspector card" data-row={row}>
        <CardPictures view={view} />
        {table && <MessageList brief messages={faults} />}
        {canEdit && table.rows.length > 0 && (
          <div class="actions">
            <Button onClick={() => setDialog("picture")}>{t("Picture…")}</Button>
            <Button onClick={() => setDialog("icon")}>{t("Icon…")}</Button>
            <GlyphButton glyph="copy" label={t("Copy this card")} onClick={() => copyRow(table, row, setCell)} />
            <GlyphButton glyph="erase" label={t("Remove this card")} onClick={() => table.removeRow(row)} />
          </div>
        )}
        {canEdit && <small>{t("Drop a picture on the card. Paste a block of cells from any spreadsheet.")}</small>}
      </aside>
      {dialog === "theme" && (
        <PickerDialog
          {...picker}
          field={{ picker: "theme" }}
          title={t("Theme")}
          file={part.file}
          value={asText(read(part, "theme"))}
          onPick={(theme) => setTheme(part, theme)}
        />
      )}
      {dialog === "picture" && (
        <PickerDialog
          {...picker}
          field={{ picker: "picture" }}
          title={t("Picture")}
          onPick={(file, step) => setPicture(part, row, file, step)}
        />
      )}
      {dialog === "icon" && (
        <PickerDialog
          {...picker}
          field={{ picker: "icon" }}
          title={t("Icons")}
          onPick={(icon) => table && setField(table, part, "icon", [[row, icon]])}
        />
      )}
      {dialog === "column" && table && <NewColumn table={table} part={part} onClose={close} />}
    </div>
  );
}

/** A theme shows only on sides that have no layout of their own, so choosing one sets those aside. */
function setTheme(part: Place, theme: string): void {
  const step = makeStep();
  write(inside(part, "theme"), theme || undefined, step);
  if (!theme || read(part, "front") === undefined) return;
  write(inside(part, "front"), undefined, step);
  notify(t("The theme has replaced this deck’s own front. Undo brings it back."));
}

function joinCells(table: CardTable, { row, column }: CellAddress): void {
  const cells = table.rows[row];
  const [first, second, ...rest] = cells.slice(column);
  if (second === undefined) return;
  const isNumber = /\d$/.test(first) && /^\d/.test(second);
  const joined = first + table.list?.separator.trim() + (isNumber ? "" : " ") + second;
  table.setCells([joined, ...rest, ""].map((text, n) => [row, column + n, text]));
}

function copyRow(table: CardTable, row: number, onMove: (to: CellAddress) => void): void {
  table.setCells(table.rows[row].map((text, column) => [table.rows.length, column, text]));
  onMove({ row: table.rows.length, column: 0 });
}

function CardPictures({ view }: { view: PartView | null }) {
  const piece = view?.part.pieces[0];
  if (!view || !piece)
    return (
      <div class="faces">
        <NoPicture />
      </div>
    );
  const getUrl = (index: number, pixels: number) => makePictureUrl(view.id, index, pixels * devicePixelRatio);
  return (
    <div class="faces">
      <Picture url={getUrl(piece.front, 500)} alt={piece.name} size={piece.size} urgent />
      {piece.back !== null && <Picture url={getUrl(piece.back, 128)} alt={t("back")} size={piece.size} />}
    </div>
  );
}

function NewColumn({ table, part, onClose }: { table: CardTable; part: Place; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const add = (name: string) => {
    if (name.trim()) table.setCells([[-1, table.header.length, makeNewName(name.trim(), table.header)]]);
    onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    add(typed);
  };
  const missing = [...listLayoutFields(part), "copies"].filter((field) => findColumn(table, part, field) < 0);
  return (
    <Dialog title={t("Add a column")} size="small" onClose={onClose}>
      <form class="control" onSubmit={submit}>
        <input
          aria-label={t("Name")}
          placeholder={t("Name")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t("Add")}
        </button>
      </form>
      <div class="actions">
        {missing.map((field) => (
          <Button key={field} onClick={() => add(field)}>
            {getLabel(field)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
