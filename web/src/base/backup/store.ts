/** Saved work out of the store, and into it. */
import type { Bytes } from "../files/bytes";
import { allOf, askToPersist, database, newStamp } from "../storage/database";
import { addVersion } from "../storage/history";
import { currentName } from "../storage/people";
import { announce } from "../storage/tabs";
import { unsaved } from "../storage/unsaved";
import { MARKS, type Marks } from "./backlog";
import { type Backup, checkFiles, type Work, workIn } from "./file";
import { type Merged, mergedWork, withVersion } from "./merge";
import { fingerprint } from "./values";

const PARTS = ["projects", "files", "versions", "contents", "notes"] as const;

async function begin() {
  const change = (await database()).transaction(PARTS, "readwrite");
  change.done.catch(() => {}); // a request that throws leaves nobody to wait for it
  return change;
}

type Change = Awaited<ReturnType<typeof begin>>;

async function stored(change: Change): Promise<Pick<Backup, "works" | "notes">> {
  const works = new Map<string, Work>();
  for (const record of await change.objectStore("projects").getAll()) {
    workIn(works, record.id).record = record;
  }
  for (const file of await change.objectStore("files").getAll()) {
    workIn(works, file.project).files.push(file);
  }
  for (const version of await change.objectStore("versions").getAll()) {
    workIn(works, version.project).versions.push(version);
  }
  const contents = change.objectStore("contents");
  const [places, all] = await Promise.all([contents.getAllKeys(), contents.getAll()]);
  for (const [at, data] of all.entries()) {
    const [project = "", stamp = ""] = places[at] ?? [];
    workIn(works, project).contents.set(stamp, data);
  }
  const store = change.objectStore("notes");
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return { works, notes: new Map(keys.map((key, at) => [key, values[at]])) };
}

/** With what the browser would not store, which needs a backup most. */
export async function everything(): Promise<Backup> {
  const { works, notes } = await begin()
    .then(stored)
    .catch((error) => {
      if (!unsaved.size) throw error;
      return { works: new Map<string, Work>(), notes: new Map<string, unknown>() };
    });
  notes.delete(MARKS);
  const time = Date.now();
  for (const { id, name, entry, game, home, files } of unsaved.keys()) {
    const work = workIn(works, id);
    work.record = { id, name, entry, game, home, untouched: false, changed: time, deleted: null };
    work.files = [...files].map(([path, data]) => ({ project: id, path, stamp: newStamp(), data }));
  }
  return { name: currentName(), time, works, notes };
}

/** Each project's state goes into its history, by which a later merge knows what came from what. */
export async function markSaved({ time, works, notes }: Backup): Promise<void> {
  const marks: Marks = { time, projects: new Map(), notes: new Map() };
  for (const [id, { record, files }] of works) {
    if (record) marks.projects.set(id, record.changed);
    if (record || files.length) await addVersion(id, "backup", record?.entry ?? "", files);
  }
  for (const [key, value] of notes) marks.notes.set(key, fingerprint(value));
  await (await database()).put("notes", marks, MARKS);
  announce(MARKS);
}

export interface Restored {
  /** By id. */
  works: Map<string, Merged>;
  hasNewNotes: boolean;
}

/** All of it or, if the store is too full, nothing. */
async function atOnce<Result>(task: (change: Change) => Promise<Result>): Promise<Result> {
  const change = await begin();
  const result = await task(change).catch((error) => {
    try {
      change.abort();
    } catch {} // the store has done so itself
    throw change.error ?? error;
  });
  await change.done;
  return result;
}

export async function mergeIn(backup: Backup): Promise<Restored> {
  const restored = await atOnce((change) => merge(change, backup));
  for (const id of backup.works.keys()) announce(id);
  askToPersist();
  return restored;
}

/** Without data, it deletes the file. What was there goes into the history. */
export async function replaceFile(id: string, path: string, data?: Bytes): Promise<void> {
  await atOnce(async (change) => {
    const before = workIn((await stored(change)).works, id);
    const files = before.files.filter((file) => file.path !== path);
    if (data) files.push({ project: id, path, stamp: newStamp(), data });
    checkFiles(before.record?.name ?? path, files);
    const record = before.record && { ...before.record, changed: Date.now() };
    await put(change, id, { ...withVersion(before, before, "replace"), record, files }, before);
  });
  announce(id);
}

async function merge(change: Change, backup: Backup): Promise<Restored> {
  const restored: Restored = { works: new Map(), hasNewNotes: false };
  const { works, notes } = await stored(change);
  const none: Marks = { time: 0, projects: new Map(), notes: new Map() };
  const marks = (notes.get(MARKS) as Marks | undefined) ?? none;
  for (const [id, there] of backup.works) {
    const here = workIn(works, id);
    const merged = mergedWork(here, there);
    const { work, copy } = merged;
    await put(change, id, work, here);
    if (copy) await put(change, copy.record.id, copy, workIn(works, copy.record.id));
    const { record } = copy ?? work;
    if (record && record.changed === there.record?.changed) {
      marks.projects.set(record.id, record.changed);
    }
    restored.works.set(id, merged);
  }
  for (const [key, there] of backup.notes) {
    if (key === MARKS) continue;
    const print = fingerprint(there);
    if (print === fingerprint(notes.get(key) ?? there)) marks.notes.set(key, print);
    if (notes.has(key)) continue; // but for a draft, none ever changes
    await change.objectStore("notes").put(there, key);
    restored.hasNewNotes = true;
  }
  const time = Math.max(marks.time, backup.time);
  await change.objectStore("notes").put({ ...marks, time }, MARKS);
  return restored;
}

async function put(change: Change, id: string, work: Work, before: Work): Promise<void> {
  if (work.record !== before.record && work.record) {
    await change.objectStore("projects").put(work.record);
  }
  if (work.files !== before.files) {
    await change.objectStore("files").delete(allOf(id));
    for (const file of work.files) await change.objectStore("files").put(file);
  }
  const had = new Set(before.contents.keys());
  for (const version of work.versions.filter((each) => !before.versions.includes(each))) {
    await change.objectStore("versions").put(version);
    for (const [, stamp] of version.stamps) {
      const data = work.contents.get(stamp);
      if (data && !had.has(stamp)) await change.objectStore("contents").put(data, [id, stamp]);
      had.add(stamp);
    }
  }
}
