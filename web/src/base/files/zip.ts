/** Files to a zip and back. tests/rule-tables/zips.json holds project/archives.py to the same. */
import {
  configure,
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { t } from "../language/words";
import { checkSize, type Files } from "./bundle";
import type { Bytes } from "./bytes";
import { checkPaths, cleanPath, plainPath } from "./paths";

configure({ useWebWorkers: false });

export async function zip(files: Files, isPacked = true): Promise<Bytes> {
  const options = {
    extendedTimestamp: false,
    dataDescriptor: false,
    ...(isPacked ? {} : { level: 0 }),
  };
  const writer = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, data] of files) await writer.add(path, new Uint8ArrayReader(data));
  return writer.close();
}

/** `select` picks the paths to unpack. All that the zip declares of them is checked beforehand. */
export async function unzip(
  name: string,
  data: Bytes,
  select: (paths: string[]) => string[],
): Promise<Files> {
  const damaged = (): never => {
    throw new Error(t("{name} is damaged, or is not a zip file.", { name }));
  };
  const reader = new ZipReader(new Uint8ArrayReader(data), {
    checkCrc32: true,
    filenameValidation: "tolerant", // cleanPath does that, and names the path
    filenameEncoding: "cp437",
  });
  const listed = await reader.getEntries().catch(damaged);
  if (listed.some((entry) => entry.encrypted))
    throw new Error(t("{name} is locked with a password.", { name }));
  const entries = new Map<string, FileEntry>();
  for (const [entry, spelt] of namesOf(listed)) {
    const path = spelt === "/" ? "" : plainPath(spelt);
    if (path && !entry.directory && !spelt.endsWith("\\")) entries.set(path, entry);
  }
  const wanted = new Set(select([...entries.keys()]).map(cleanPath));
  const chosen = [...entries].filter(([path]) => wanted.has(path));
  const size = chosen.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0);
  checkSize(name, chosen.length, size);
  checkPaths(wanted);
  const files: Files = new Map();
  for (const [path, entry] of chosen) {
    files.set(path, await entry.getData(new Uint8ArrayWriter()).catch(damaged));
  }
  return files;
}

/** macOS writes UTF-8 without saying so, and Windows the code page of its language. */
function namesOf(entries: Entry[]): [Entry, string][] {
  const raw = entries.filter((entry) => !entry.filenameUTF8).map((entry) => entry.rawFilename);
  const signs = raw.map((name) => String.fromCharCode(...name)).join("/");
  const count = (pattern: RegExp) => signs.match(pattern)?.length ?? 0;
  // Everyday Chinese characters are two high bytes each; an umlaut is one, beside a letter.
  const isChinese = 4 * count(/[\xa1-\xfe]{2}/g) > count(/[\x80-\xff]/g);
  const choices = isChinese ? ["utf-8", "gbk"] : ["utf-8"];
  const encoding = choices.find((each) => raw.every((name) => decoded(name, each) !== undefined));
  return entries.map((entry) => [
    entry,
    (!entry.filenameUTF8 && encoding && decoded(entry.rawFilename, encoding)) || entry.filename,
  ]);
}

function decoded(name: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(name);
  } catch {
    return undefined;
  }
}
