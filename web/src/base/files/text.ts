import type { Bytes } from "./bytes";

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
    const decoder = new TextDecoder(marked ?? encoding, { fatal: true });
    const decoded = decoder.decode(data);
    // It has too few places for Vietnamese's letters, and so keeps their tones apart.
    const text = decoder.encoding === "windows-1258" ? decoded.normalize("NFC") : decoded;
    return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

/** Python reads a file in the encoding that its first two lines may name. */
export const CODING_LINE = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** Python's names that a browser lacks. For "ascii", a browser would take Windows-1252. */
const LABELS: [RegExp, string][] = [
  [/^(cp|ms)936$/i, "gbk"],
  [/^cp932$/i, "shift_jis"],
  [/^cp949$/i, "euc-kr"],
  [/^cp950$/i, "big5"],
  [/^cp874$/i, "windows-874"],
  [/^latin[-_]1$/i, "latin1"],
  [/^(us-)?ascii$/i, "utf-8"],
];

/** A source file's text, in the encoding that it names if it is not Unicode. */
export function sourceOf(data: Uint8Array): string | undefined {
  const named = new TextDecoder("latin1").decode(data.subarray(0, 400)).match(CODING_LINE)?.[2];
  const label = named && (LABELS.find(([name]) => name.test(named))?.[1] ?? named);
  const text = textOf(data) ?? (label && textOf(data, label));
  return text && namingUtf8(text);
}

/** Tells an encoding from the next word of a comment such as "Learn coding: lesson 1". */
const ENCODING =
  /^([a-z][-\w]*\d[-\w]*|(us-)?ascii|latin|gbk|mbcs|ansi|sjis|(shift|euc|mac)[-_]\w+)$/i;

/** Edits are saved as UTF-8, so a coding line must say that. */
export function namingUtf8(source: string): string {
  return source.replace(CODING_LINE, (line, start, name) =>
    /^utf.?8/i.test(name) || !ENCODING.test(name) ? line : `${start}utf-8`,
  );
}
