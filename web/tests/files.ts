/** Files as plain objects of texts, which are easier to write and to compare than maps of bytes. */
import type { Files } from "../src/base/files/bundle";
import { bytesOf } from "../src/base/files/text";

export type Texts = Record<string, string>;

export function filesWith(texts: Texts): Files {
  return new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)]));
}

export function textsOf(files: Iterable<readonly [string, Uint8Array]>): Texts {
  return Object.fromEntries(
    [...files].map(([path, data]) => [path, new TextDecoder().decode(data)]),
  );
}
