/** A project as a zip: its files, and a hidden note with its name. docs/formats.md has the format. */

import { t } from "../language/words";
import { type Bundle, entryAmong, type Files } from "./bundle";
import type { Bytes } from "./bytes";
import { folderOf, isClutter, isWithin, nameOf, withoutClutter } from "./paths";
import { isSchoolNote } from "./school-notes";
import { bytesOf, textOf } from "./text";

export const NOTE = ".quarters.json";
const VERSION = 1;

export interface Archive extends Bundle {
  /** Files that are left out, because they are those of its game. Only links do that. */
  borrowed?: string[];
  /** Likewise those that are among the site's bundled ones, each with its path there. */
  bundled?: [path: string, original: string][];
  /** What makes it an assignment or a hand-in. Such a note among `files` is never packed. */
  notes?: Files;
}

export async function pack(archive: Archive, isPacked = true): Promise<Bytes> {
  const { name, entry, game, borrowed, bundled, files, notes } = archive;
  const note = bytesOf(
    JSON.stringify({
      version: VERSION,
      name,
      entry,
      game,
      borrowed,
      bundled: bundled && Object.fromEntries(bundled),
    }),
  );
  const own = [...files].filter(([path]) => !isSchoolNote(path));
  return (await import("./zip")).zip(new Map([...own, ...(notes ?? []), [NOTE, note]]), isPacked);
}

export async function unpack(fileName: string, data: Bytes): Promise<Archive> {
  const files = await (await import("./zip")).unzip(
    fileName,
    data,
    (paths) => layoutOf(paths).paths,
  );
  return gathered(fileName.replace(/\.zip$/i, ""), files);
}

/**
 * The folder around the project, and the paths of its files and notes.
 * What the workshop has packed is taken as it is. Anything else loses its clutter.
 */
function layoutOf(all: string[]): { top: string; paths: string[] } {
  const wanted = withoutClutter(all);
  const notes = all.filter((path) => nameOf(path) === NOTE && !isClutter(folderOf(path)));
  let top = folderOf(wanted[0] ?? notes[0] ?? "");
  while (top && ![...wanted, ...notes].every((path) => isWithin(folderOf(path), top)))
    top = folderOf(top);
  const inside = all.filter((path) => !top || isWithin(path, top));
  if (notes.some((path) => folderOf(path) === top)) return { top, paths: inside };
  return { top, paths: [...wanted, ...inside.filter(isSchoolNote)] };
}

/** Files from anywhere as a project: without clutter, and without a folder around them all. */
export function gathered(outerName: string, given: Files): Archive {
  const { top, paths } = layoutOf([...given.keys()]);
  const name = nameOf(top) || outerName;
  const start = top ? top.length + 1 : 0;
  const all = new Map(paths.map((path) => [path.slice(start), given.get(path) as Bytes]));
  const note = readNote(name, all.get(NOTE));
  const files = new Map([...all].filter(([path]) => path !== NOTE && !isSchoolNote(path)));
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  return {
    name: text(note.name) || name,
    entry: files.has(text(note.entry)) ? text(note.entry) : entryAmong(files, name),
    game: text(note.game) || null,
    borrowed: Array.isArray(note.borrowed) ? note.borrowed.map(text) : [],
    bundled: Object.entries({ ...(note.bundled as object) }).map(([path, from]) => [
      path,
      text(from),
    ]),
    files,
    notes: new Map([...all].filter(([path]) => isSchoolNote(path) && !path.includes("/"))),
  };
}

function readNote(name: string, data: Bytes | undefined): Record<string, unknown> {
  let note: Record<string, unknown>;
  try {
    note = { ...JSON.parse((data && textOf(data)) ?? "{}") };
  } catch {
    return {}; // the files matter more than their name
  }
  if (Number(note.version) > VERSION) throw tooNew(name);
  return note;
}

export function tooNew(name: string): Error {
  return new Error(t("{name} was made with a newer Quarters than this one.", { name }));
}
