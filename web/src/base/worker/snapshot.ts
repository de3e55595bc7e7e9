/**
 * A started Python in one piece: its memory, and its packages' files, which lie outside that.
 * Restoring one takes a fraction of the time that starting does.
 */
import type { PyodideAPI } from "pyodide";
import type { Bytes } from "../files/bytes";
import { joined } from "../protocol/mailbox";

/** A folder has no size. */
type Entry = [path: string, size?: number];
const LENGTHS = 8;

/** Only before Python has run anything of anybody's: every later run starts from this. */
export function takeSnapshot(python: PyodideAPI): Bytes | undefined {
  const { FS } = python;
  const entries: Entry[] = [];
  const files: Bytes[] = [];
  const walk = (folder: string) => {
    for (const name of FS.readdir(folder).filter((each: string) => !/^\.\.?$/.test(each))) {
      const path = `${folder}/${name}`;
      const data = FS.isDir(FS.stat(path).mode) ? undefined : (FS.readFile(path) as Bytes);
      entries.push(data ? [path, data.length] : [path]);
      data ? files.push(data) : walk(path);
    }
  };
  try {
    walk(python.runPython("import gc; gc.collect(); gc.freeze(); site.getsitepackages()[0]"));
    const memory = python.makeMemorySnapshot() as Bytes;
    const listing = new TextEncoder().encode(JSON.stringify(entries));
    const lengths = new Uint8Array(Uint32Array.of(memory.length, listing.length).buffer);
    return joined([lengths, memory, listing, ...files]);
  } catch (error) {
    console.warn("Python will start without a snapshot.", error);
    return undefined;
  }
}

export function readSnapshot(whole: ArrayBuffer) {
  const [memoryLength = 0, listingLength = 0] = new Uint32Array(whole, 0, 2);
  let at = LENGTHS;
  const next = (length: number) => {
    at += length;
    return new Uint8Array(whole, at - length, length);
  };
  const memory = next(memoryLength);
  const entries: Entry[] = JSON.parse(new TextDecoder().decode(next(listingLength)));
  const restoreFiles = ({ FS }: PyodideAPI) => {
    for (const [path, size] of entries) {
      if (size === undefined) FS.mkdir(path);
      else FS.writeFile(path, next(size));
    }
  };
  return { memory, restoreFiles };
}
