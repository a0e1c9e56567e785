// The table of cards. Only the rows in sight are in the page.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../data";
import type { CellEdit } from "../../state/files";
import { notify } from "../../state/notices";
import { recall, remember, useRemembered } from "../../state/route";
import { useTyping } from "../../widgets/controls";
import { useSize } from "../../widgets/Stage";
import { foldText, pickWords, t, translateName } from "../../words";
import { nameColumn } from "../geometry";
import type { CardTable } from "./card_table";
import { parseBlock } from "./pasting";

const ROW_HEIGHT = 36;
const SPARE_ROWS = 6;

export interface CellAddress {
  row: number;
  column: number;
}

interface TableProps {
  name: string;
  table: CardTable;
  search: string;
  current: CellAddress;
  onMove: (to: CellAddress) => void;
}

function measureColumn(table: CardTable, column: number): number {
  const lengths = table.rows.slice(0, 200).map((row) => row[column]?.length ?? 0);
  return Math.min(300, 30 + 7.5 * Math.max(column ? 5 : 14, translateName(table.header[column]).length, ...lengths));
}

export function Table({ name, table, search, current, onMove }: TableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [, height] = useSize(frame);
  const [top, setTop] = useRemembered(`table ${name}`, 0);
  const [wantsFocus, setWantsFocus] = useState(false);
  // Widths stay as they are while the user types.
  const widths = useRef(new Map<string, number>()).current;
  const getWidth = (title: string, column: number) =>
    widths.get(title) ?? widths.set(title, measureColumn(table, column)).get(title);
  const wanted = foldText(search);
  const matches = (row: number) => row === current.row || foldText(table.rows[row].join(" ")).includes(wanted);
  const rows = [...table.rows.keys()].filter((row) => !wanted || matches(row));
  if (!table.readOnly && !wanted) rows.push(table.rows.length);
  const first = Math.max(0, Math.min(rows.length - 1, Math.floor(top / ROW_HEIGHT)) - SPARE_ROWS);
  const inSight = rows.slice(first, first + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS);

  useLayoutEffect(() => frame.current?.scrollTo(0, top), []);
  useLayoutEffect(() => {
    const cell = frame.current?.querySelector<HTMLTextAreaElement>(
      `[data-row="${current.row}"] [data-column="${current.column}"]`,
    );
    if (!wantsFocus && !recall(`reveal ${name}`, false)) return;
    if (!cell) return frame.current?.scrollTo(0, rows.indexOf(current.row) * ROW_HEIGHT);
    cell.focus();
    cell.select();
    remember(`reveal ${name}`, false);
    setWantsFocus(false);
  });

  function onKeyDown(event: KeyboardEvent) {
    const { value, selectionStart: start, selectionEnd: end } = event.target as HTMLTextAreaElement;
    if (event.isComposing || event.shiftKey || event.altKey || value === undefined) return;
    const isAll = start === 0 && end === value.length;
    const moves: Record<string, [number, number] | false> = {
      Enter: [1, 0],
      ArrowDown: (isAll || !value.includes("\n", end)) && [1, 0],
      ArrowUp: (isAll || !value.slice(0, start).includes("\n")) && [-1, 0],
      ArrowLeft: (isAll || end === 0) && [0, -1],
      ArrowRight: (isAll || start === value.length) && [0, 1],
      PageDown: [10, 0],
      PageUp: [-10, 0],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    onMove({
      row: rows[clamp(rows.indexOf(current.row) + move[0], rows.length - 1)],
      column: clamp(current.column + move[1], table.header.length - 1),
    });
    setWantsFocus(true);
  }

  function onPaste(event: ClipboardEvent) {
    const block = parseBlock(event.clipboardData?.getData("text/plain") ?? "");
    if (table.readOnly || block.flat().length < 2) return;
    event.preventDefault();
    const place = rows.indexOf(current.row);
    const getRow = (down: number) =>
      rows[place + down] ?? Math.max(table.rows.length - 1, rows[rows.length - 1]) + place + down - rows.length + 1;
    const all = block.flatMap((cells, down) =>
      cells.map((text, across): CellEdit => [getRow(down), current.column + across, text]),
    );
    const cells = all.filter(([row, column]) => column < table.header.length && !table.isFormula(row, column));
    if (cells.length < all.length)
      notify(
        t(
          "{n} cell was left out: it falls on a formula or beyond the last column.|{n} cells were left out: they fall on formulas or beyond the last column.",
          { n: all.length - cells.length },
        ),
        true,
      );
    (event.target as HTMLElement).blur();
    table.setCells(cells);
    setWantsFocus(true);
  }

  const gridTemplateColumns = `44px ${table.header.map((title, column) => `${getWidth(title, column)}px`).join(" ")}`;
  return (
    <div
      class="table"
      ref={frame}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
      {...{ onKeyDown, onPaste }}
    >
      <div class="head" style={{ gridTemplateColumns }}>
        <span />
        {[...table.header.entries()].map(([column, title]) => (
          <span key={column} title={title}>
            {translateName(title) || nameColumn(column)}
          </span>
        ))}
      </div>
      <div style={{ height: rows.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
        {inSight.map((row) => (
          <div
            key={row}
            data-row={row}
            class={row === current.row ? "line current" : "line"}
            style={{ gridTemplateColumns }}
          >
            <span>{row < table.rows.length ? row + 1 : "+"}</span>
            {[...table.header.keys()].map((column) => (
              <Cell
                key={column}
                {...{ table, row, column, onMove }}
                isCurrent={row === current.row && column === current.column}
              />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Cell({
  table,
  row,
  column,
  isCurrent,
  onMove,
}: CellAddress & Pick<TableProps, "table" | "onMove"> & { isCurrent: boolean }) {
  const typing = useTyping(table.rows[row]?.[column] ?? "", (text, step) =>
    table.setCells([[row, column, text]], step),
  );
  const [fault] = table.listMessages(row, column).filter((each) => each.severity !== "note");
  const isFormula = table.isFormula(row, column);
  return (
    <textarea
      rows={1}
      data-column={column}
      class={fault?.severity}
      tabindex={isCurrent ? 0 : -1}
      aria-label={`${table.header[column]} ${row + 1}`}
      title={fault ? pickWords(fault.message) : undefined}
      placeholder={row === table.rows.length && !column ? t("New card") : undefined}
      readOnly={isFormula || !!table.readOnly}
      spellcheck={false}
      onFocus={() => onMove({ row, column })}
      {...typing}
    />
  );
}
