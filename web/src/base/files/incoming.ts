/** Files from the user's machine: picked or dropped, loose, in a folder or in a zip. */

import { t } from "../language/words";
import { type Archive, gathered, NOTE, unpack } from "./archive";
import { checkSize, type Files } from "./bundle";
import { carriedAmong, cleanPath, endingOf, isClutter, nameOf } from "./paths";
import { isSchoolNote } from "./school-notes";

export type Incoming = [path: string, file: File][];

/** Most of a zip may be left out. What is taken from it is checked as it is unpacked. */
const LARGEST_ZIP = 500_000_000;

/** With their paths as they came. A zip that comes alone is unpacked. */
export async function asFiles(incoming: Incoming): Promise<Files> {
  if (isZip(incoming)) return (await asBundle(incoming)).files;
  return read(incoming.filter(([path]) => !isClutter(path)));
}

export async function asBundle(incoming: Incoming): Promise<Archive> {
  const files = await read(incoming);
  const [path = "", data] = [...files][0] ?? [];
  if (data && isZip(incoming)) return unpack(path, data);
  const program = [...files.keys()].find((each) => endingOf(each) === "py");
  return gathered(program?.slice(0, -3) ?? t("My game"), files);
}

/** Safari unpacks a zip as it downloads it, so a folder's hidden notes count too. */
export function isWanted(path: string): boolean {
  const isNote = nameOf(path) === NOTE || isSchoolNote(path);
  return !isClutter(isNote ? path.slice(0, -nameOf(path).length) : path);
}

export function isZip(incoming: Incoming): boolean {
  return incoming.length === 1 && endingOf(incoming[0]?.[0] ?? "") === "zip";
}

async function read(incoming: Incoming): Promise<Files> {
  const isCarried = carriedAmong(incoming.map(([path]) => path));
  const wanted = incoming.filter(([path]) => isWanted(path) && !isCarried(path));
  const size = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  const counted = isZip(incoming) && size <= LARGEST_ZIP ? 0 : size;
  checkSize(wanted[0]?.[0].split("/")[0] ?? "", wanted.length, counted);
  const files: Files = new Map();
  for (const [path, file] of wanted) {
    files.set(cleanPath(path), new Uint8Array(await file.arrayBuffer()));
  }
  return files;
}
