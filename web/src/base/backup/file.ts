/** All saved work as one file: gzip around lines of JSON. docs/formats.md has the format. */
import { tooNew } from "../files/archive";
import { fromBase64, toBase64 } from "../files/base64";
import { checkSize } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import { checkPaths, cleanPath } from "../files/paths";
import { bytesOf } from "../files/text";
import { t } from "../language/words";
import type { FileRecord, ProjectRecord, Reason, Version } from "../storage/database";
import { decoded, encoded } from "./values";

const FORMAT = "quarters backup";
const VERSION = 1;
const MOST_MEGABYTES = 1000;
const REASONS: Reason[] = ["run", "edit", "replace", "tab", "backup"];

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

type Row = Record<string, unknown>;

function demand(isSo: unknown): asserts isSo {
  if (!isSo) throw new TypeError("This is not as the format has it.");
}

function text(value: unknown): string {
  demand(typeof value === "string");
  return value;
}

function time(value: unknown): number {
  demand(typeof value === "number" && !Number.isNaN(new Date(value).getTime()));
  return value;
}

function path(value: unknown): string {
  demand(cleanPath(text(value)) === value);
  return text(value);
}

function event(value: unknown): { kind: string; path?: string; to?: string } {
  const { kind, path, to } = value as Row;
  return {
    kind: text(kind),
    ...(path !== undefined && { path: text(path) }),
    ...(to !== undefined && { to: text(to) }),
  };
}

async function parsed(file: File): Promise<Backup> {
  let backup: Backup | undefined;
  let count = 0;
  let isWhole = false;
  for await (const line of linesOf(file)) {
    const row = decoded(line) as Row;
    demand(!isWhole);
    if (!backup) {
      demand(row.format === FORMAT);
      if (Number(row.version) > VERSION) throw new Refusal(tooNew(file.name).message);
      backup = { name: text(row.name), time: time(row.time), works: new Map(), notes: new Map() };
    } else if (row.kind === "end") {
      demand(row.lines === count);
      isWhole = true;
    } else take(row, backup);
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

function take(row: Row, { works, notes }: Backup): void {
  if (row.kind === "note") notes.set(text(row.key), row.value);
  else if (row.kind === "project") {
    const id = text(row.id);
    workIn(works, id).record = {
      id,
      name: text(row.name),
      entry: text(row.entry),
      game: row.game === null ? null : text(row.game),
      home: row.home === null ? null : text(row.home),
      untouched: row.untouched === true,
      changed: time(row.changed),
      deleted: row.deleted === null ? null : time(row.deleted),
    };
  } else {
    const project = text(row.project);
    const { files, versions, contents } = workIn(works, project);
    if (row.kind === "content") {
      const data = "text" in row ? bytesOf(text(row.text)) : fromBase64(text(row.base64));
      contents.set(text(row.stamp), data);
    } else if (row.kind === "file") {
      const data = contents.get(text(row.stamp));
      demand(data);
      files.push({ project, path: path(row.path), stamp: text(row.stamp), data });
    } else {
      const reason = REASONS.find((each) => each === row.reason);
      demand(row.kind === "version" && reason && Array.isArray(row.stamps));
      const stamps = row.stamps.map(([name, stamp]): [string, string] => [path(name), text(stamp)]);
      const version = { project, time: time(row.time), reason, entry: text(row.entry), stamps };
      versions.push({ ...version, ...(row.event !== undefined && { event: event(row.event) }) });
    }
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
