/**
 * What a source imports, read by patterns: it is often half written, or Python 2.
 * project/lexing.py has the same rule, and tests/rule-tables/imports.json holds both to it.
 */
import summaries from "../../../generated/libraries.json";
import { choicesIn, hasEnoughSigns, type Runner } from "./runners";

/** What buildkit/libraries.py takes from a library.toml. */
interface Summary {
  name: Library;
  isOffered?: boolean;
  aliasPattern?: string;
  usedBesideOthers?: boolean;
  buildsOn?: Library[];
  runner?: Runner;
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

/** The source without comments, and with every string empty. */
function bareCode(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(COMMENT_OR_STRING, (found) => (found.startsWith("#") ? "" : '""'));
}

export function importsOf(source: string): Import[] {
  const code = bareCode(source).normalize("NFKC").replaceAll("\\\n", " ");
  const joined = (dotted: string) => dotted.replace(/\s/g, "");
  return [...code.matchAll(STATEMENT)].flatMap(([, origin, listed = ""]) =>
    listed.split(",").flatMap((item) => {
      const [, name, alias] = item.match(ITEM) ?? [];
      return name ? [{ origin: origin && joined(origin), name: joined(name), alias }] : [];
    }),
  );
}

/** The top-level modules, where a port of a library counts as that library. */
function importedBy(source: string): Set<string> {
  const paths = importsOf(source).map(({ origin, name }) => origin ?? name);
  return new Set(paths.map((path) => ownName(path).split(".")[0] ?? "").filter(Boolean));
}

/** The library whose own command the program is written for, so that it need not import it. */
export function runnerOf(source: string): Library | undefined {
  const runners = DECLARED.filter(({ runner }) => runner);
  const choices = choicesIn(source);
  const stated = (answer: string) =>
    runners.find(({ name }) => choices.includes(`${name}=${answer}`))?.name;
  if (stated("yes") || stated("no")) return stated("yes");
  const imported = importedBy(source);
  const used = DECLARED.map(({ name }) => name).filter((name) => imported.has(name));
  return runners.find(({ name, buildsOn = [], runner = {} }) => {
    const allowed = [name, ...buildsOn, ...(runner.beside ?? [])];
    return used.every((each) => allowed.includes(each)) && hasEnoughSigns(runner, bareCode(source));
  })?.name;
}

/** What it imports, with the library that it implies and those that its libraries build on. */
export function modulesOf(source: string): Set<string> {
  const found = [...importedBy(source), runnerOf(source) ?? []].flat();
  const libraries = DECLARED.filter(({ name }) => found.includes(name));
  return new Set([...found, ...libraries.flatMap(({ buildsOn = [] }) => buildsOn)]);
}

/** The modules whose names a program of these libraries has without importing them. */
export function suppliedTo(modules: Set<string>): string[] {
  return DECLARED.flatMap(({ name, runner }) => (modules.has(name) && runner?.names) || []);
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
