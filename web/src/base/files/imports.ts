/**
 * What a source imports, read by patterns: it is often half written, or Python 2.
 * project/lexing.py has the same rule, and tests/rule-tables/imports.json holds both to it.
 */
import summaries from "../../../generated/libraries.json";

/** What buildkit/libraries.py takes from a library.toml. */
interface Summary {
  name: Library;
  isOffered?: boolean;
  aliasPattern?: string;
  usedBesideOthers?: boolean;
}

export type Library = string;

const DECLARED: Summary[] = summaries;
const namesWith = (flag: keyof Summary) =>
  DECLARED.filter((each) => each[flag]).map((each) => each.name);

/** Those with a starter, suggestions and a reference. */
export const LIBRARIES = namesWith("isOffered");
const USED_BESIDE_OTHERS = namesWith("usedBesideOthers");

/** `from origin import name as alias`. A plain `import` has no origin. */
export interface Import {
  origin?: string;
  name: string;
  alias?: string;
}

const COMMENT_OR_STRING = /#[^\n]*|("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2/gs;
const LETTER = String.raw`\p{L}\p{M}\p{N}_`;
const STATEMENT = new RegExp(
  String.raw`(?:^|[;:])[ \t\f]*(?:from(?![${LETTER}])([${LETTER}. \t]+?))?` +
    String.raw`(?<![${LETTER}])import(?![${LETTER}])[ \t]*(\([${LETTER}\s,]*\)|[^\n;]+)`,
  "gmu",
);
const ITEM = new RegExp(
  String.raw`^[\s(]*([${LETTER}]+(?:\s*\.\s*[${LETTER}]+)*|\*)(?:\s+as\s+([${LETTER}]+))?`,
  "u",
);

export function importsOf(source: string): Import[] {
  const code = source
    .replace(/\r\n?/g, "\n")
    .replace(COMMENT_OR_STRING, (found) => (found.startsWith("#") ? "" : '""'))
    .normalize("NFKC")
    .replaceAll("\\\n", " ");
  const joined = (dotted: string) => dotted.replace(/\s/g, "");
  return [...code.matchAll(STATEMENT)].flatMap(([, origin, listed = ""]) =>
    listed.split(",").flatMap((item) => {
      const [, name, alias] = item.match(ITEM) ?? [];
      return name ? [{ origin: origin && joined(origin), name: joined(name), alias }] : [];
    }),
  );
}

/** The top-level modules, where a port of a library counts as that library. */
export function modulesOf(source: string): Set<string> {
  const paths = importsOf(source).map(({ origin, name }) => origin ?? name);
  return new Set(paths.map((path) => ownName(path).split(".")[0] ?? "").filter(Boolean));
}

export function ownName(path: string): string {
  const isAlias = ({ aliasPattern }: Summary) =>
    aliasPattern && RegExp(aliasPattern, "i").test(path);
  return DECLARED.find(isAlias)?.name ?? path;
}

/** The earlier sources count first. One that others borrow from, as with a mixer, counts last. */
export function libraryOf(...sources: string[]): Library | undefined {
  const used = sources.map(modulesOf).map((all) => LIBRARIES.filter((name) => all.has(name)));
  const first = used.find((names) => names.length);
  return first?.find((name) => !USED_BESIDE_OTHERS.includes(name)) ?? first?.[0];
}
