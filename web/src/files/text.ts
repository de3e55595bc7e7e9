import type { Bytes } from "../run/protocol";

export function bytesOf(text: string): Bytes {
  return new TextEncoder().encode(text);
}

/** The text with \n for every line end, or undefined if it is not text in that encoding. */
export function textOf(data: Uint8Array, encoding = "utf-8"): string | undefined {
  // UTF-16 shows by its byte order mark, or by the zeros between plain letters.
  const start = String.fromCharCode(...data.subarray(0, 4));
  const mark = /^(\xff\xfe|([\t-~]\0){2})/.test(start) ? "utf-16le" : undefined;
  const marked = /^(\xfe\xff|(\0[\t-~]){2})/.test(start) ? "utf-16be" : mark;
  try {
    const text = new TextDecoder(marked ?? encoding, { fatal: true }).decode(data);
    return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

/** Python reads a file in the encoding that its first two lines may name. */
export const CODING_LINE = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** A source file's text, in the encoding that it names if it is not Unicode. */
export function sourceOf(data: Uint8Array): string | undefined {
  const named = new TextDecoder("latin1").decode(data.subarray(0, 400)).match(CODING_LINE)?.[2];
  const label = named?.replace(/^cp936$/i, "gbk").replace(/^latin[-_]1$/i, "latin1");
  const text = textOf(data) ?? (label && textOf(data, label));
  // Edits are saved as UTF-8, so the line must say that.
  return text?.replace(CODING_LINE, (line, start, name) =>
    /^utf.?8/i.test(name) ? line : `${start}utf-8`,
  );
}
