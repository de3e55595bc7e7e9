/** What the page and the worker say to each other. The Python side is hosts/browser/link.py. */

export type Bytes = Uint8Array<ArrayBuffer>;

/** A run: its files in base64, and the fields of core/settings.py. */
export interface Job {
  entry: string;
  files: Record<string, string>;
  settings: Record<string, unknown>;
  touch?: TouchLayout;
  /** The name of one of Quarters' own games. What it writes is kept for its next run. */
  game?: string | null;
}

export type TouchLayout = Partial<Record<"left" | "middle" | "right", string[]>>;

export interface Control {
  kind: "label" | "button" | "entry";
  caption: string;
  value: string;
}

export interface Place {
  name: string;
  line: string;
}

export type Stream = "out" | "err" | "notice";

export type Question =
  | { question: "image" }
  | { question: "pixels"; stage: number; surface: number; area: [number, number, number, number] }
  | { question: "screenshot"; stage: number }
  | { question: "site" | "url"; address: string }
  | { question: "prompt" | "input"; text: string };

export type FromWorker = { parts: Bytes[] } & (
  | { type: "ready" }
  | { type: "broken"; reason: string; place?: Place }
  | { type: "draw"; stage: number; frame: number; strings: string[] }
  | { type: "sound"; strings: string[] }
  | { type: "close"; stage: number }
  | { type: "chrome"; title: string; controls: Control[] }
  | { type: "write"; stream: Stream; text: string }
  | ({ type: "ask" } & Question)
  | { type: "files"; names: string[] }
  | { type: "done"; report: string }
);

export type Input =
  | { type: "press"; place: string; sign: string; text: string; shift: boolean }
  | { type: "release"; place: string; sign: string }
  | { type: "blur" }
  | {
      type: "event";
      kind: string;
      key?: string;
      text?: string;
      x?: number;
      y?: number;
      number?: number;
    };

/** Sent as a packet: this as JSON, a line end, and then any bytes. */
export type ToPython =
  Input | { type: "confirm"; what: "draw" | "write" } | { type: "answer"; value: unknown };

export interface Kit {
  glue: string;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  quarters: ArrayBuffer;
}

export type ToWorker =
  | { type: "boot"; kit: Kit; mailbox: SharedArrayBuffer | null }
  | { type: "play"; job: Job }
  | { type: "packet"; packet: Bytes };
