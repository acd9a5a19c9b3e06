// The shapes of what comes from Python (core/scene.py, bridge.py) and from the build.

export type Box = [x: number, y: number, width: number, height: number];
export type Point = [x: number, y: number];
export type Size = [width: number, height: number];
export type Arguments = Record<string, string | number>;
export type Message = [id: string, args: Arguments];

export interface Part {
  box?: Box;
  picture?: string;
  angle?: number;
  shape?: "rect" | "ellipse" | "line" | "blob";
  points?: Point[];
  radius?: number;
  fill?: string;
  stroke?: string;
  width?: number;
  text?: string;
  name?: number;
  opacity?: number;
  shadow?: boolean;
}

export interface Item {
  id: string;
  box: Box;
  parts: Part[];
  label?: Message[];
  details?: Message[];
  action?: string;
  refusal?: Message;
  key?: string;
  round?: boolean;
  angle?: number;
  motion?: "flip" | "tumble" | "hop" | "spin" | "swing" | "wiggle";
  via?: Point[];
  origin?: Box;
  late?: boolean;
  reveals?: boolean;
  fleeting?: boolean;
  exit?: Box;
}

export interface Caption {
  message: Message;
  picture: string | null;
  sound: string | null;
  hold: "brief" | "normal" | "long" | "look" | "study";
  short: Message | null;
}

export interface Frame {
  items: Item[];
  caption: Caption;
  seat: number | null;
  next: "scene" | "person" | "computer" | "far" | "over";
  position: number;
  event?: true;
  backdrop?: { items: Item[]; dock: Box | null };
  canUndo?: boolean;
  canHint?: boolean;
  routine?: string | null;
}

export interface Seat {
  name: string;
  colour: string;
  level: string;
}

export interface Summary {
  record: string;
  id: string;
  game: string;
  options: Record<string, string>;
  seats: Seat[];
  scores: number[];
  moves: number;
  toMove: number | null;
  winner: number | null;
  hintsOff: boolean;
  daily: string | null;
}

export interface Review {
  remarks: [message: Message, picture: string, position: number][];
  memory: number | null;
}

export interface Change {
  frame: Frame;
  summary: Summary;
}

/** Each request to the bridge, as a function from its arguments to its answer. */
export interface Requests {
  warm_up(given: { game: string }): null;
  create(given: {
    game: string;
    seed: number | string | null;
    options: Record<string, string>;
    meta: object;
  }): Summary;
  read_file(given: { base64: string; fallback_id: string }): Summary;
  copy(given: { record: string; new_id: string }): Summary;
  read_link(given: { packed: string; fallback_id: string }): {
    summary: Summary;
    away: number[];
    carry: boolean;
  };
  write_link(given: { record: string; away: number[]; carry: boolean }): string;
  compare(given: { saved: string; incoming: string }): "same" | "later" | "older" | "conflicting";
  review(given: { record: string }): (Review | null)[];
  open_game(given: {
    record: string;
    size: Size;
    away: number[];
    sent: number;
    seen: number | null;
  }): Change;
  open_replay(given: {
    record: string;
    size: Size;
  }): Change & { stops: number[]; turns: [position: number, scores: number[]][] };
  open_lesson(given: { game: string; size: Size; meta: object; position: number }): Change;
  advance(given: object): Frame;
  resize(given: { size: Size }): Frame;
  play(given: { action: string | null }): Change;
  undo(given: object): Change;
  hint(given: object): { summary: Summary; actions: string[]; reason: Message };
  seek(given: { position: number; secrets: boolean }): Frame;
}

export interface GameOption {
  name: string;
  values: string[];
  picture: string;
  takes_seats: boolean;
  gentle: string | null;
}

export interface GameInfo {
  name: string;
  players: [least: number, most: number];
  cover: string;
  options: GameOption[];
  youngestStarts: boolean;
  daily: boolean;
  hints: boolean;
  lesson: boolean;
  guide: [message: string, pictures: string[], source: string][];
}

export interface SiteFile {
  url: string;
  bytes: number;
  integrity: string;
}

export interface Site {
  games: GameInfo[];
  levels: string[];
  colours: Record<string, string>;
  languages: Record<string, string>;
  files: Record<string, SiteFile>;
}

declare global {
  interface Window {
    burrow: { record(): Promise<string | null> };
  }
}
