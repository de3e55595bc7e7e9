/** The reference's entries, and which of them a search finds. */

/** As buildkit/reference.py makes it. */
export interface Entry {
  library: string;
  calls: string[];
  /** Plain, but for code between backticks. */
  text: string;
  program: string;
  /** The lines that the entry is about, counted from 0. */
  own: number[];
  /** The site's path of each file that the program needs. */
  files: Record<string, string>;
}

/** Without capitals and accents, which are slow to type. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .replaceAll("đ", "d")
    .replaceAll("ß", "ss");
}

/** Those with every word. Hits in the calls come first, and those in the example last. */
export function found(entries: Entry[], query: string): Entry[] {
  const words = plain(query).match(/[\p{Letter}\p{Number}_]+/gu) ?? [];
  const ranked = entries.map((entry) => {
    const lines = entry.program.split("\n").filter((_, row) => entry.own.includes(row));
    const calls = entry.calls.join(" ");
    const places = [calls, entry.text, `${entry.library} ${lines.join(" ")}`].map(plain);
    const ranks = words.map((word) => places.findIndex((place) => place.includes(word)));
    const isPhrase = places[1]?.includes(words.join(" ")) && words.length > 1;
    return { entry, ranks, rank: isPhrase ? 0 : ranks.reduce((sum, each) => sum + each, 0) };
  });
  return ranked
    .filter(({ ranks }) => !ranks.includes(-1))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
