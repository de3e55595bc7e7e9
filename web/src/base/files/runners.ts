/**
 * Recognises a program that leaves its imports and its loop to a library's own command.
 * project/runners.py has the same rule, and tests/rule-tables/runners.json holds both to it.
 */

type Signs = (string | number)[][];

/** From [runner] in a library.toml. */
export interface Runner {
  signs?: Signs;
  unbound?: Signs;
  unused?: Signs;
  beside?: string[];
  /** The module whose names the program gets. */
  names?: string;
}

const ENOUGH = 4;

/** What the comment `# quarters:` on the first or second line says, each as `name=value`. */
export function choicesIn(source: string): string[] {
  const comments = source.split("\n", 2).map((line) => line.match(/^#\s*quarters:(.*)/)?.[1]);
  const comment = comments.find((each) => each !== undefined) ?? "";
  return comment.replace(/\s*=\s*/g, "=").split(/[\s,]+/);
}

/** `code` is a source without its comments and with empty strings. */
export function hasEnoughSigns(runner: Runner, code: string): boolean {
  const weight = (signs: Signs = [], holds: (name: string) => boolean = () => true) =>
    signs.reduce((sum, [points, pattern]) => {
      const found = [...code.matchAll(RegExp(String(pattern), "gm"))].map(([, name = ""]) => name);
      return [...new Set(found)].some(holds) ? sum + Number(points) : sum;
    }, 0);
  const isUnbound = (name: string) => !binding(name).test(code);
  const isUnused = (name: string) =>
    code.match(RegExp(String.raw`(?<![\w.])(?<![ \t]def )${name}\b`, "g"))?.length === 1;
  const { signs, unbound, unused } = runner;
  return weight(signs) + weight(unbound, isUnbound) + weight(unused, isUnused) >= ENOUGH;
}

function binding(name: string): RegExp {
  return RegExp(
    String.raw`\b(?:def|class|as)[ \t]+${name}\b|\b(?:import|for)[ \t]+(?:\w+,[ \t]*)*${name}\b` +
      String.raw`|(?:^|;)[ \t]*(?:[\w.]+[ \t]*[,=][ \t]*)*${name}[ \t]*(?:,[\w., \t]*|:[^=\n]+)?=(?!=)`,
    "m",
  );
}
