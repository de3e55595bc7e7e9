/** Where a library wants its pictures and sounds, and which names it accepts for them. */
import { endingOf, folderOf, nameOf } from "../../base/files/paths";

/** From [folders] in a library.toml. */
export interface Folder {
  name: string;
  kind: string;
  endings: string[];
  reserved?: string[];
  load?: string;
  use?: string;
}

const KEYWORDS = `and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`;

export function stemOf(path: string): string {
  return path.replace(/\.\w+$/, "");
}

/** A file that suits none goes to the last of its kind, and is named there with its ending. */
export function folderFor(folders: Folder[], path: string): Folder | undefined {
  const fitting = folders.filter(({ endings }) => endings.includes(endingOf(path)));
  const holding = fitting.find(({ name }) =>
    folderOf(path).toLowerCase().split("/").includes(name),
  );
  return holding ?? fitting[0] ?? folders.at(-1);
}

/** In small letters, and fit to follow a dot in Python. */
export function acceptedName({ kind, reserved = [] }: Folder, path: string): string {
  const spaced = stemOf(nameOf(path))
    .normalize("NFKC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2");
  const word = (spaced.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [kind]).join("_");
  const isTaken = /^\d/.test(word) || [...KEYWORDS.split(/\s+/), ...reserved].includes(word);
  return `${isTaken ? `${kind}_` : ""}${word}.${endingOf(path)}`;
}

/** The name by which the library finds this file, if it lies in the folder beside the program. */
export function shortName(folder: Folder, program: string, path: string): string | undefined {
  const start = `${pathBeside(program, folder.name)}/`.toLowerCase();
  if (!path.toLowerCase().startsWith(start)) return undefined;
  const inner = path.slice(start.length).toLowerCase();
  return folder.endings.includes(endingOf(path)) ? stemOf(inner) : inner;
}

export function pathBeside(program: string, path: string): string {
  return [folderOf(program), path].filter(Boolean).join("/");
}
