/** The browser's IndexedDB, which holds all saved work. docs/formats.md has the format. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes } from "../files/bytes";
import { abortOnLeaving, present } from "./page-lifecycle";
import { currentPerson } from "./people";

const VERSION = 1;

export interface ProjectRecord {
  id: string;
  name: string;
  entry: string;
  game: string | null;
  /** The page that it belongs to, for the learner's copy of a lesson's program. */
  home: string | null;
  /** Not edited yet, so it follows its original into another language or release. */
  untouched: boolean;
  changed: number;
  deleted: number | null;
}

export interface FileRecord {
  project: string;
  path: string;
  /** New for every write, so that equal stamps mean equal bytes. */
  stamp: string;
  data: Bytes;
  /** When it was written. Only what a played game writes has this. */
  time?: number;
}

export type Reason = "run" | "edit" | "replace" | "tab" | "backup";

/** What happened right after a version was kept. `path` may list several files. */
export interface VersionEvent {
  kind: string;
  path?: string;
  to?: string;
}

/** A project as it once was. */
export interface Version {
  project: string;
  time: number;
  reason: Reason;
  entry: string;
  stamps: [path: string, stamp: string][];
  event?: VersionEvent;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  files: { key: [project: string, path: string]; value: FileRecord };
  versions: { key: [project: string, time: number]; value: Version };
  /** The bytes of the versions' files, each once. */
  contents: { key: [project: string, stamp: string]; value: Bytes };
  /** Small things beside the projects, each under a key of its own. */
  notes: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

/** After a failure or a lost connection, the next call tries again. */
export async function database(): Promise<Database> {
  await present();
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open(): Promise<Database> {
  const opened = await openDB<Schema>(currentPerson().database, VERSION, {
    upgrade(made) {
      made.createObjectStore("projects", { keyPath: "id" });
      made.createObjectStore("files", { keyPath: ["project", "path"] });
      made.createObjectStore("versions", { keyPath: ["project", "time"] });
      made.createObjectStore("contents");
      made.createObjectStore("notes");
    },
    blocking() {
      opened.close(); // a newer release, in another tab, needs to migrate it
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  return abortOnLeaving(opened);
}

/** The keys that begin with this project. An array sorts after every string and number. */
export function allOf(project: string): IDBKeyRange {
  return IDBKeyRange.bound([project], [project, []]);
}

export function newStamp(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36).padStart(7, "0")).join("");
}

let hasAsked = false;

/** Otherwise a browser that is short of room may clear the store. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
