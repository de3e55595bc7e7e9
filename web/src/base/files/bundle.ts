/** A program's files, wherever they came from. */

import { t } from "../language/words";
import { fromBase64 } from "./base64";
import type { Bytes } from "./bytes";
import { importsOf } from "./imports";
import { endingOf, folderOf, nameOf } from "./paths";
import { textOf } from "./text";

/** The same as in project/project.py. */
export const MOST_FILES = 2000;
export const MOST_MEGABYTES = 100;

/** By their path within the project, with / between its parts. */
export type Files = Map<string, Bytes>;

export interface Bundle {
  name: string;
  /** The file that Run starts. */
  entry: string;
  files: Files;
  /** The one of Quarters' games that it began as. */
  game?: string | null;
}

/** A program as the site holds it. Its files are in base64; null means "as in the base". */
export interface Program {
  entry: string;
  files: Record<string, string | null>;
}

export function filesOf(program: Program, base?: Program): Files {
  const entries = Object.entries(program.files);
  return new Map(
    entries.map(([path, data]) => [path, fromBase64(data ?? base?.files[path] ?? "")]),
  );
}

export function checkSize(name: string, count: number, bytes: number): void {
  if (count > MOST_FILES) {
    throw new Error(t("{name} holds more than {files} files.", { name, files: MOST_FILES }));
  }
  if (bytes > MOST_MEGABYTES * 1_000_000) {
    throw new Error(
      t("{name} holds more than {megabytes} MB.", { name, megabytes: MOST_MEGABYTES }),
    );
  }
}

export function sizeOf(files: Files): number {
  return [...files.values()].reduce((sum, data) => sum + data.length, 0);
}

export function isSame(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  if (one === other) return true;
  return !!one && one.length === other?.length && one.every((byte, at) => byte === other[at]);
}

/** The file to start. Its own entry may have been deleted. */
export function entryIn({ name, entry, files }: Bundle): string {
  return files.has(entry) ? entry : entryAmong(files, name);
}

/** The same, but it throws if there is none. */
export function entryOf(bundle: Bundle): string {
  const found = entryIn(bundle);
  if (!bundle.files.has(found)) throw new Error(t("This project has no Python file to run."));
  return found;
}

/** As project/entries.py finds it. Where that would ask, this guesses, since the page shows it. */
export function entryAmong(files: Files, name: string): string {
  const programs = [...files.keys()].filter((path) => endingOf(path) === "py");
  const depth = (path: string) => path.split("/").length;
  const least = Math.min(...programs.map(depth));
  const nearest = programs.filter((path) => depth(path) === least);
  const folder = folderOf(nearest[0] ?? "");
  const usual = ["main.py", "__main__.py", `${nameOf(folder) || name}.py`]
    .map((each) => (folder ? `${folder}/${each}` : each))
    .find((path) => nearest.includes(path));
  if (usual) return usual;
  const sources = programs.map((path) => {
    const data = files.get(path) ?? new Uint8Array();
    return textOf(data) ?? new TextDecoder().decode(data);
  });
  const imported = new Set(
    sources.flatMap(importsOf).flatMap(({ origin = "", name }) => `${origin}.${name}`.split(".")),
  );
  return (
    nearest.find((path) => !imported.has(nameOf(path).slice(0, -3))) ?? nearest[0] ?? "main.py"
  );
}
