/** All saved work as one file: gzip around lines of JSON. docs/formats.md has the format. */
import * as v from "valibot";
import { tooNew } from "../files/archive";
import { fromBase64, toBase64 } from "../files/base64";
import { checkSize } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import { checkPaths, cleanPath } from "../files/paths";
import { bytesOf } from "../files/text";
import { t } from "../language/words";
import type { FileRecord, ProjectRecord, Version } from "../storage/database";
import { decoded, encoded } from "./values";

const FORMAT = "quarters backup";
const VERSION = 1;
const MOST_MEGABYTES = 1000;

/** All that is stored under one project's id. */
export interface Work {
  /** There is none for what a game wrote while it was only played. */
  record?: ProjectRecord;
  files: FileRecord[];
  /** The oldest first. */
  versions: Version[];
  /** The bytes of the versions' files, by stamp. */
  contents: Map<string, Bytes>;
}

export interface Backup {
  name: string;
  time: number;
  works: Map<string, Work>;
  notes: Map<string, unknown>;
}

export function workIn(works: Map<string, Work>, id: string): Work {
  const work = works.get(id) ?? { files: [], versions: [], contents: new Map() };
  works.set(id, work);
  return work;
}

export async function written(fileName: string, backup: Backup): Promise<Bytes> {
  const lines = [...rowsOf(backup)].map((row) => bytesOf(`${encoded(row)}\n`));
  const text = new Blob([...lines, `${JSON.stringify({ kind: "end", lines: lines.length })}\n`]);
  if (text.size > MOST_MEGABYTES * 1e6) throw tooLarge(fileName);
  const packed = text.stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

function* rowsOf({ name, time, works, notes }: Backup): Generator<object> {
  yield { format: FORMAT, version: VERSION, name, time };
  for (const [project, { record, files, versions, contents }] of works) {
    if (record) yield { kind: "project", ...record };
    const all = new Map([...contents, ...files.map(({ stamp, data }) => [stamp, data] as const)]);
    for (const [stamp, data] of all) yield { kind: "content", project, stamp, ...spelt(data) };
    for (const { path, stamp } of files) yield { kind: "file", project, path, stamp };
    for (const version of versions) yield { kind: "version", ...version };
  }
  for (const [key, value] of notes) yield { kind: "note", key, value };
}

/** Text stays text, so that it can be read without Quarters, and its versions pack well. */
function spelt(data: Bytes): object {
  try {
    if (data.includes(0)) throw new TypeError();
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(data) };
  } catch {
    return { base64: toBase64(data) };
  }
}

class Refusal extends Error {}

function tooLarge(name: string): Error {
  return new Refusal(
    t("{name} holds more than {megabytes} MB.", { name, megabytes: MOST_MEGABYTES }),
  );
}

/** It throws unless the whole file is sound. */
export async function read(file: File): Promise<Backup> {
  try {
    return await parsed(file);
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    const text = t("{name} is damaged, or is not a backup. Nothing was changed.", {
      name: file.name,
    });
    throw new Error(text, { cause });
  }
}

function demand(isSo: unknown): asserts isSo {
  if (!isSo) throw new TypeError("This is not as the format has it.");
}

const text = v.string();
const time = v.pipe(
  v.number(),
  v.check((value) => !Number.isNaN(new Date(value).getTime())),
);
const path = v.pipe(
  text,
  v.check((value) => cleanPath(value) === value),
);

const FORMAT_ROW = v.object({ format: v.literal(FORMAT), version: v.number() });
const FIRST_ROW = v.object({ name: text, time });
const ROW = v.union([
  v.object({ kind: v.literal("content"), project: text, stamp: text, text }),
  v.object({ kind: v.literal("content"), project: text, stamp: text, base64: text }),
  v.object({ kind: v.literal("file"), project: text, path, stamp: text }),
  v.object({
    kind: v.literal("version"),
    project: text,
    time,
    reason: v.picklist(["run", "edit", "replace", "tab", "backup"]),
    entry: text,
    stamps: v.array(v.tuple([path, text])),
    event: v.optional(v.object({ kind: text, path: v.optional(text), to: v.optional(text) })),
  }),
  v.object({
    kind: v.literal("project"),
    id: text,
    name: text,
    entry: text,
    game: v.nullable(text),
    home: v.nullable(text),
    untouched: v.fallback(v.boolean(), false),
    changed: time,
    deleted: v.nullable(time),
  }),
  v.object({ kind: v.literal("note"), key: text, value: v.optional(v.unknown()) }),
  v.object({ kind: v.literal("end"), lines: v.number() }),
]);

async function parsed(file: File): Promise<Backup> {
  let backup: Backup | undefined;
  let count = 0;
  let isWhole = false;
  for await (const line of linesOf(file)) {
    demand(!isWhole);
    const value = decoded(line);
    if (backup) {
      const row = v.parse(ROW, value);
      isWhole = row.kind === "end";
      if (row.kind === "end") demand(row.lines === count);
      else take(row, backup);
    } else {
      if (v.parse(FORMAT_ROW, value).version > VERSION)
        throw new Refusal(tooNew(file.name).message);
      backup = { ...v.parse(FIRST_ROW, value), works: new Map(), notes: new Map() };
    }
    count += 1;
  }
  demand(backup && isWhole);
  for (const { files } of backup.works.values()) checkFiles("", files);
  return backup;
}

/** It throws if one project cannot hold them. */
export function checkFiles(name: string, files: FileRecord[]): void {
  const size = files.reduce((sum, { data }) => sum + data.length, 0);
  checkSize(name, files.length, size);
  checkPaths(files.map((each) => each.path));
}

function take(row: v.InferOutput<typeof ROW>, { works, notes }: Backup): void {
  if (row.kind === "note") notes.set(row.key, row.value);
  else if (row.kind === "project") {
    const { kind: _, ...record } = row;
    workIn(works, row.id).record = record;
  } else if (row.kind === "version") {
    const { kind: _, ...version } = row;
    workIn(works, row.project).versions.push(version);
  } else if (row.kind === "content") {
    const data = "text" in row ? bytesOf(row.text) : fromBase64(row.base64);
    workIn(works, row.project).contents.set(row.stamp, data);
  } else if (row.kind === "file") {
    const { files, contents } = workIn(works, row.project);
    const data = contents.get(row.stamp);
    demand(data);
    files.push({ project: row.project, path: row.path, stamp: row.stamp, data });
  }
}

/** The stream fails at its end if gzip's checksum is wrong or missing. */
async function* linesOf(file: File): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let begun = "";
  for (let size = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return demand(!begun);
    size += value.length;
    if (size > MOST_MEGABYTES * 1e6) throw tooLarge(file.name);
    const pieces = decoder.decode(value, { stream: true }).split("\n");
    pieces[0] = begun + pieces[0];
    begun = pieces.pop() ?? "";
    yield* pieces;
  }
}
