/** What a source imports, read by patterns: it is often half written, or Python 2. */

export const LIBRARIES = ["turtle", "simplegui", "arcade", "pygame", "c4f"] as const;
export type Library = (typeof LIBRARIES)[number];

/** `from origin import name as alias`. A plain `import` has no origin. */
export interface Import {
  origin?: string;
  name: string;
  alias?: string;
}

const STATEMENT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|[^#;\n]+)/gm;
const LISTED = /([\w.]+|\*)(?: +as +(\w+))?/g;

export function importsOf(source: string): Import[] {
  return [...source.matchAll(STATEMENT)].flatMap(([, origin, listed = ""]) =>
    [...listed.matchAll(LISTED)].map(([, name = "", alias]) => ({ origin, name, alias })),
  );
}

/** The top-level modules, where simplegui's desktop ports count as simplegui. */
export function modulesOf(source: string): Set<string> {
  const paths = importsOf(source).map(({ origin, name }) => origin ?? name);
  return new Set(paths.map((path) => ownName(path).split(".")[0] ?? ""));
}

export function ownName(path: string): string {
  return /simplegui/i.test(path) ? "simplegui" : path;
}

/** The earlier sources count first. pygame counts last, because the others borrow its mixer. */
export function libraryOf(...sources: string[]): Library | undefined {
  const used = sources.map(modulesOf).map((all) => LIBRARIES.filter((name) => all.has(name)));
  const first = used.find((names) => names.length);
  return first?.find((name) => name !== "pygame") ?? first?.[0];
}
