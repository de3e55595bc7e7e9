/** Files to a zip and back. */
import {
  configure,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { t } from "../language/words";
import { checkSize, type Files } from "./bundle";
import type { Bytes } from "./bytes";
import { checkPaths, cleanPath } from "./paths";
import { textOf } from "./text";

configure({ useWebWorkers: false });

export async function zip(files: Files): Promise<Bytes> {
  const options = { extendedTimestamp: false, dataDescriptor: false };
  const writer = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, data] of files) await writer.add(path, new Uint8ArrayReader(data));
  return writer.close();
}

/** All that the zip declares is checked before anything is unpacked. */
export async function unzip(name: string, data: Bytes): Promise<Files> {
  const damaged = () => {
    throw new Error(t("{name} is damaged, or is not a zip file.", { name }));
  };
  const reader = new ZipReader(new Uint8ArrayReader(data), {
    checkCrc32: true,
    filenameValidation: "tolerant", // cleanPath does that, and names the path
    decodeText: decodeName,
  });
  const listing = reader.getEntriesGenerator();
  const entries = new Map<string, FileEntry>();
  for (let count = 0, size = 0; ; ) {
    const { done, value: entry } = await listing.next().catch(damaged);
    if (done) break;
    if (/^\.?\/?$/.test(entry.filename)) continue;
    const path = cleanPath(entry.filename);
    if (entry.directory || entry.filename.endsWith("\\")) continue;
    if (entry.encrypted) throw new Error(t("{name} is locked with a password.", { name }));
    size += entry.uncompressedSize;
    checkSize(name, ++count, size);
    entries.set(path, entry);
  }
  checkPaths(entries.keys());
  const files: Files = new Map();
  for (const [path, entry] of entries) {
    files.set(path, await entry.getData(new Uint8ArrayWriter()).catch(damaged));
  }
  return files;
}

/** macOS writes UTF-8 names without saying so, and a Chinese Windows writes GBK. */
function decodeName(raw: Uint8Array): string | undefined {
  const chinese = textOf(raw, "gbk");
  // Common Chinese signs are two high bytes each; a Western umlaut is one, beside a letter.
  const isPaired = !/[^\0-\x7f]/.test(String.fromCharCode(...raw).replace(/[\xa1-\xfe]{2}/g, ""));
  return textOf(raw) ?? (isPaired ? chinese : undefined);
}
