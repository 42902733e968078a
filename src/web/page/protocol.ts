// What the engine can be asked, and what it answers. The other side is src/web/*_calls.cpp.

export interface Point {
  x: number;
  y: number;
}

/** A stretch of the engine's memory. */
export interface Bytes {
  at: number;
  size: number;
}

export interface ActionGroup {
  title: string;
  actions: string[];
}

export interface Tables {
  menus: { title: string; groups: ActionGroup[] }[];
  toolStrip: ActionGroup[];
  selectionMenu: string[];
  palette: { name: string; light: number; dark: number }[];
  usualColors: string[];
}

export interface Face {
  label: string;
  help: string;
  icon: string;
  keys: string[];
  enabled: boolean;
  on: boolean;
  toggles: boolean;
}

export type Control =
  | "note"
  | "entry"
  | "paragraph"
  | "check"
  | "choice"
  | "color"
  | "slider"
  | "progress"
  | "button"
  | "table"
  | "card"
  | "chart";

/** As in studio/panel.hpp. */
export interface Field {
  control: Control;
  id: string;
  label: string;
  help: string;
  value: string;
  placeholder: string;
  prefix: string;
  unit: string;
  note: string;
  error: string;
  icon: string;
  choices: { value: string; label: string }[];
  least: number | null;
  most: number | null;
  stop: number;
  lastStop: number;
  enabled: boolean;
  on: boolean;
  primary: boolean;
  live: boolean;
  /** Anything comes of what is handed back. */
  takesInput: boolean;
  stretch: number;
  leastWidth: number;
  /** Changes with its chart or table. */
  version: number;
}

export interface Row {
  label: string;
  even: boolean;
  fills: boolean;
  remark: string;
  refused: boolean;
  fields: Field[];
}

export interface Section {
  title: string;
  folded: boolean;
  rows: Row[];
}

export interface Panel {
  id: string;
  title: string;
  columns: { width: "wide" | "narrow" | "strip"; sections: Section[] }[];
}

export interface Tab {
  id: string;
  title: string;
  icon: string;
}

export type DockName = "right" | "bottom" | "page" | "dialog";

export interface View {
  title: string;
  /** The scene's file, or its built-in id. */
  source: string;
  unsaved: boolean;
  workVersion: number;
  dark: boolean;
  muted: boolean;
  stars: string;
  hint: string;
  hintMatters: boolean;
  toolInHand: boolean;
  status: string;
  selection: string;
  verdict: string;
  message: { text: string; error: boolean; serial: number };
  actions: Record<string, Face>;
  outliner: { shown: boolean; version: number; selected: number[]; locked: boolean };
  docks: Record<DockName, { tabs: Tab[]; panel: Panel | null }>;
}

export interface OutlineRow {
  depth: number;
  name: string;
  icon: string;
  help: string;
}

/** Times are in seconds. */
export interface Timeline {
  duration: number;
  begin: number;
  end: number;
  cursor: number;
  shown: number;
  playing: boolean;
  busy: boolean;
  clock: string;
  speed: string;
  ticks: { time: number; label: string }[];
  marks: { kind: "event" | "solver" | "grab" | "failure"; time: number; end: number; label: string }[];
  /** The last event that was passed since the timeline before. */
  passed: string;
}

export interface ChartPicture {
  svg: string;
  words: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Work {
  source: string;
  scene: string;
  unsaved: boolean;
  /** What is no part of the scene, as web/notebook.cpp writes it. */
  notebook: string;
  hasNotes: boolean;
  title: string;
}

export type Errand = { ticket: number } & (
  | { kind: "read"; path: string; endings: string[]; optional: boolean }
  | { kind: "write"; title: string; path: string; suggested: string; endings: string[]; bytes: Bytes }
  | { kind: "photograph"; width: number; height: number }
  | { kind: "ask"; question: string; detail: string; answers: string[] }
  | { kind: "copy"; text: string }
  | { kind: "manual"; page: string }
  | { kind: "sound" | "music"; rate: number; samples: Bytes }
  | { kind: "paste" | "bug" | "menus" | "addMenu" | "finder" | "quit" }
);

/** It has no ticket, since nothing follows from it. */
export interface LinkErrand {
  kind: "link";
  source: string;
  scene: string;
}

export type Pointer = [x: number, y: number, button: number, shift: boolean, control: boolean, finger: boolean];
export type ChartAct = "press" | "drag" | "release";
export type Argument = string | number | boolean | Uint8Array;

export interface Calls {
  tables(): Tables;
  view(): View;
  outline(): OutlineRow[];
  selectRows(...rows: number[]): null;
  renameRow(row: number, name: string): null;
  moveUnderRow(row: number): null;
  perform(action: string): null;
  pressKey(key: string, repeated: boolean): boolean;
  findActions(words: string): string[];
  say(text: string, error: boolean): null;
  manualRank(page: string): number;

  setField(panel: string, field: string, text: string): boolean;
  slide(panel: string, field: string, least: number, most: number, stop: number): boolean;
  withdraw(panel: string, field: string): null;
  gesture(begins: boolean): null;
  show(panel: string): null;
  hide(dock: DockName): null;
  table(
    panel: string,
    field: string,
    first: number,
    count: number,
  ): { headings: string[]; rows: string[][]; total: number } | null;
  chart(panel: string, field: string, width: number, height: number): ChartPicture | null;
  pointAtChart(
    panel: string,
    field: string,
    width: number,
    height: number,
    act: ChartAct,
    x: number,
    y: number,
  ): boolean;
  drawCard(panel: string, field: string, width: number, height: number): boolean;

  work(milliseconds: number): null;
  tick(seconds: number, milliseconds: number, calm: boolean): null;
  needs(): { frame: boolean; work: boolean };
  timeline(mostTicks: number): Timeline;
  scrub(time: number): null;
  useContext(current: boolean): null;
  resize(width: number, height: number, fineLine: number): null;
  draw(quick: boolean): string;
  press(...pointer: Pointer): null;
  move(...pointer: Pointer): boolean;
  release(...pointer: Pointer): null;
  cancelPointer(): null;
  wheel(...turn: [...Pointer, up: number, sideways: number]): null;
  pinch(fromX: number, fromY: number, toX: number, toY: number, spread: number): null;

  takeErrands(): (Errand | LinkErrand)[];
  settle(ticket: number, ...brought: Argument[]): null;
  drop(ticket: number): null;
  drawPhotograph(ticket: number): boolean;
  fileDropped(name: string): null;
  offerSharing(page: string, hosted: boolean): null;
  bugReport(browser: string): { text: string; address: string };

  start(solver: string, dark: boolean, muted: boolean, seed: number, touch: boolean): null;
  open(source: string, scene: string): null;
  performAtStart(...actions: string[]): null;
  openWhenSafe(source: string, scene: string): null;
  workSoFar(): Work;
  resume(source: string, scene: string, unsaved: boolean, notebook: string): null;
  addStars(stars: string): string;

  run(scene: string, rate: number, columns: string): string;
  placeOf(body: string): Point | null;
}
