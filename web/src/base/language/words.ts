/** The page's own words, from the catalogues that Python uses too. */
import names from "../../../generated/languages.json";

/** Each language's own name, by its code. */
export const LANGUAGES: Record<string, string> = names;

let current = "en";
let catalogue: Record<string, string> = {};

export function language(): string {
  return current;
}

export function speak(code: string, sentences: Record<string, string>): void {
  current = code;
  catalogue = sentences;
}

export function t(english: string, values: Record<string, string | number> = {}): string {
  const sentence = catalogue[english] ?? english;
  return sentence.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}

export function when(time: number): string {
  return new Date(time).toLocaleString(current, { dateStyle: "medium", timeStyle: "short" });
}
