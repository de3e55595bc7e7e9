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
const ASSIGNMENT = /^([\p{L}_][\p{L}\p{N}_, \t]*)(?::[ \t]*\w+[ \t]*)?=([^\r\n([{]*)\r?$/dgmu;
const NUMBER = /^[-+]?(?:\d[\d_]*\.?[\d_]*|\.\d+)(?:[eE][-+]?\d+)?$/;

/** It needs no parser, and so serves Python 2 as well. Of two for one name, the later counts. */
export function numbersIn(source: string): Named[] {
  const blank = (text: string) => text.replace(/[^\r\n]/g, text.startsWith("#") ? " " : "?");
  const found = new Map<string, Named>();
  for (const match of source.replace(TEXTS, blank).matchAll(ASSIGNMENT)) {
    const names = (match[1] ?? "").split(",").map((name) => name.trim());
    const parts = (match[2] ?? "").split(",");
    if (names.length !== parts.length) continue;
    let from = match.indices?.[2]?.[0] ?? 0;
    for (const [at, part] of parts.entries()) {
      const [name = "", literal] = [names[at], part.trim()];
      const start = from + part.indexOf(literal);
      from += part.length + 1;
      const value = Number(literal.replaceAll("_", ""));
      if (/\s/.test(name) || !NUMBER.test(literal) || Math.abs(value) > Number.MAX_SAFE_INTEGER)
        continue;
      const isWhole = !/[.eE]/.test(literal);
      found.set(name, { name, value, isWhole, start, end: start + literal.length });
    }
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
