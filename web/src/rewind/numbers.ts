/** The numbers that a program assigns at its top level, and writing new ones in their place. */

export interface Named {
  name: string;
  value: number;
  isWhole: boolean;
  /** Of the number in the source. */
  start: number;
  end: number;
}

const TEXTS = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const ASSIGNMENT =
  /^([\p{L}_][\p{L}\p{N}_]*)[ \t]*(?::[ \t]*\w+[ \t]*)?=[ \t]*([-+]?(?:\d[\d_]*\.?[\d_]*|\.\d+)(?:[eE][-+]?\d+)?)[ \t]*\r?$/dgmu;

/** It needs no parser, and so serves Python 2 as well. Of two for one name, the later counts. */
export function numbersIn(source: string): Named[] {
  const blank = (text: string) => text.replace(/[^\r\n]/g, text.startsWith("#") ? " " : "?");
  const found = new Map<string, Named>();
  for (const match of source.replace(TEXTS, blank).matchAll(ASSIGNMENT)) {
    const [, name = "", literal = ""] = match;
    const [start, end] = match.indices?.[2] ?? [0, 0];
    const value = Number(literal.replaceAll("_", ""));
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) continue;
    found.set(name, { name, value, isWhole: !/[.eE]/.test(literal), start, end });
  }
  return [...found.values()];
}

/** A fraction stays one even when it is round: in Python 2, that decides how it divides. */
export function rewritten(source: string, values: Map<string, number>): string {
  let text = source;
  for (const { name, isWhole, start, end } of numbersIn(source).sort((a, b) => b.start - a.start)) {
    const value = values.get(name);
    if (value === undefined) continue;
    const literal = !isWhole && Number.isInteger(value) ? value.toFixed(1) : String(value);
    text = text.slice(0, start) + literal + text.slice(end);
  }
  return text;
}
