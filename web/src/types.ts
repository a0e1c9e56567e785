// What the server sends. Lengths are in millimetres unless a type says otherwise.

/** A kit's YAML as data. Every single value is a text, as printgen reads it. */
export type Data = string | null | Data[] | Mapping;
export type Mapping = { [key: string]: Data };
/** Data to write, in which numbers and flags may stand for their texts. */
export type Value = Data | number | boolean | Value[] | { [key: string]: Value };
export type KeyPath = (string | number)[];
export type Point = [number, number];
export type Box = [number, number, number, number];
export type Side = "front" | "back";
export type Words = { en: string; fr: string | null };

export interface Message {
  /** The keys, with their values, that the hint says to write. */
  remedies?: [string, Data][];
  severity: "error" | "warning" | "note";
  code: string;
  message: Words;
  hint: Words;
  place: string | null;
  source: string | null;
  at: { file: string; line: number; column: number; path: KeyPath | null } | null;
}

/** A sheet or a piece. Its faces are numbers of pictures in its build. */
export interface Printed {
  size: Point;
  front: number;
  back: number | null;
}

export interface PieceSummary extends Printed {
  /** A checksum of its row, which tells apart pieces of one name. */
  mark: number | null;
  name: string;
  copies: number;
  shaped: boolean;
  measures: string;
  model?: number;
}

export interface PartSummary {
  name: string;
  title: string;
  kind: string;
  noun: string;
  count: number;
  overview: number;
  assembly: number | null;
  sheets: Printed[];
  pieces: PieceSummary[];
  extras: PieceSummary[];
}

export interface Build {
  languages: string[];
  id: string;
  title: string;
  paper: string;
  edge: "long" | "short";
  sheets: number;
  parts: PartSummary[];
  guide: Printed[];
}

export interface DrawnElement {
  kind: string;
  box: Box;
  file: string;
  path: KeyPath;
  arranged: boolean;
  scale: Point;
}

export interface CardFace {
  picture: number;
  elements: DrawnElement[];
}

export interface CardView {
  name: string;
  box: Box;
  bleed: number;
  outline: Point[][];
  side: Side;
  face: CardFace | null;
}

/** One level of a dungeon. `box` is in squares. */
export interface MapView {
  title: string;
  box: Box;
  rows: string[];
  legend: { [symbol: string]: Value };
  rooms: { name: string; number: string; note: string; secret: boolean }[];
  players: number;
  master: number;
}

export interface FloorView {
  name: string;
  columns: number;
  rows: number;
  picture: number;
}

/** The part that is being edited, compiled by itself. */
export interface PartView {
  id: string;
  part: PartSummary;
  card: CardView | null;
  maps: MapView[];
  floors: FloorView[];
}

/** A value's start and end in its file's text, then its entries. */
export type Span = [number, number, Span[] | { [key: string]: Span }];

export interface TextDocument {
  version: string;
  text: string | null;
  data: Data;
  spans: Span | null;
}

export interface CardList {
  separator: string;
  /** A workbook's sheet that was read, and its others. */
  sheet: string;
  sheets: string[];
  file: string;
  version: string;
  format: "text" | "xlsx" | "ods";
  header: string[];
  headerLine: number | null;
  rows: { line: number; cells: string[] }[];
  formulas: Point[];
}

export interface ListAddress {
  document: string;
  path: string[];
  known: string[];
  language: string;
}

/** All the shapes that a key's value may take. */
export interface Field {
  description?: string;
  default?: string | number | boolean | number[];
  scalar?: "text" | "number" | "flag";
  choices?: string[];
  suggestions?: string[];
  picker?: "color" | "icon" | "texture" | "font" | "picture" | "file" | "theme" | "model" | "lines";
  translated?: boolean;
  items?: Field;
  count?: number | null;
  entries?: Field;
  groups?: string[];
}

export interface Group {
  keys: { [key: string]: Field };
  required: string[];
  short: Field;
}

export interface Forms {
  kit: string;
  kinds: { [kind: string]: string };
  groups: { [name: string]: Group };
  colors: { [name: string]: string };
  fonts: string[];
  themes: string[];
  wallScenery?: string[];
}
