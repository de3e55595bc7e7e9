/** The page's own words, from the catalogues that Python uses too. */
import { siteFile } from "./site";

let catalogue: Record<string, string> = {};

export async function chooseLanguage(language: string): Promise<void> {
  if (language !== "en") catalogue = await (await siteFile(`messages/${language}.json`)).json();
  document.documentElement.lang = language;
}

export function t(english: string, values: Record<string, string> = {}): string {
  return (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (gap, name) => values[name] ?? gap);
}
