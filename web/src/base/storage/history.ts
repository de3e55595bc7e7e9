/** Earlier versions of a project. */
import type { Files } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import {
  allOf,
  database,
  type FileRecord,
  type Reason,
  type Version,
  type VersionEvent,
} from "./database";

/** Before these, only the last of each day stays, and every one that was replaced or backed up. */
const ALWAYS_KEPT = 50;

const MOST_NAMED = 3;

/** New bytes by path; null deletes the file. */
export type Changes = Map<string, Bytes | null>;

/** Files that have a history. */
export interface Restorable {
  readonly id: string;
  readonly files: Files;
  /** What was there goes into the history first. */
  overwrite(changes: Changes, details?: { entry?: string }): Promise<void>;
}

/** "overwrite" is a running game's doing, and the others are the learner's. */
export type EventKind = "edit" | "remove" | "add" | "delete" | "replace" | "rename" | "overwrite";

export function eventOf(kind: EventKind, paths: string[]): VersionEvent {
  const more = paths.length > MOST_NAMED ? ["…"] : [];
  return { kind, path: [...paths.slice(0, MOST_NAMED), ...more].join(", ") };
}

/** Keeps the files as a version, unless the newest one is just that. */
export async function addVersion(
  project: string,
  reason: Reason,
  entry: string,
  files: FileRecord[],
  event?: VersionEvent,
): Promise<void> {
  // With "files" in its scope, a change that destroys cannot be saved before this is. Plain typing
  // must not wait like that, because the tab may close at any moment.
  const guarded = isForGood(reason) || event?.kind === "remove" ? (["files"] as const) : [];
  const change = (await database()).transaction(["versions", "contents", ...guarded], "readwrite");
  const versions = change.objectStore("versions");
  const contents = change.objectStore("contents");
  const work = async () => {
    const earlier = await versions.getAll(allOf(project));
    const newest = earlier.at(-1);
    const stamps = files.map(({ path, stamp }): [string, string] => [path, stamp]).sort();
    if (newest?.entry === entry && JSON.stringify(newest.stamps) === JSON.stringify(stamps)) {
      const lasting = isForGood(reason) ? reason : newest.reason;
      if (lasting !== newest.reason || event)
        await versions.put({ ...newest, reason: lasting, ...(event && { event }) });
      return;
    }
    const time = Math.max(Date.now(), (newest?.time ?? 0) + 1);
    const version = { project, time, reason, entry, stamps, ...(event && { event }) };
    const kept = thinned([...earlier, version]);
    const needed = stampsIn(kept);
    const stored = stampsIn(earlier);
    await Promise.all([
      versions.put(version),
      ...files
        .filter(({ stamp }) => !stored.has(stamp))
        .map(({ stamp, data }) => contents.put(data, [project, stamp])),
      ...earlier
        .filter((old) => !kept.includes(old))
        .map((old) => versions.delete([project, old.time])),
      ...[...stored]
        .filter((old) => !needed.has(old))
        .map((old) => contents.delete([project, old])),
    ]);
  };
  await Promise.all([work(), change.done]);
}

/** Newest first. */
export async function versionsOf(project: string): Promise<Version[]> {
  return (await (await database()).getAll("versions", allOf(project))).reverse();
}

export async function filesIn({ project, stamps }: Version): Promise<Files> {
  const { store } = (await database()).transaction("contents");
  const files: Files = new Map();
  for (const [path, stamp] of stamps) {
    const data = await store.get([project, stamp]);
    if (data) files.set(path, data);
  }
  return files;
}

function isForGood(reason: Reason): boolean {
  return reason === "replace" || reason === "tab" || reason === "backup";
}

function thinned(versions: Version[]): Version[] {
  const dayOf = (at: number) => new Date(versions[at]?.time ?? 0).toDateString();
  return versions.filter(
    ({ reason }, at) =>
      at >= versions.length - ALWAYS_KEPT || isForGood(reason) || dayOf(at) !== dayOf(at + 1),
  );
}

function stampsIn(versions: Version[]): Set<string> {
  return new Set(versions.flatMap(({ stamps }) => stamps.map(([, stamp]) => stamp)));
}
