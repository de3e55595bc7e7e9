/** The Python that loads a picture or a sound, in the words of the program's own library. */
import templates from "../../../generated/asset-lines.json";
import { importsOf, type Library } from "../../base/files/imports";
import { nameOf } from "../../base/files/paths";

export interface Asset {
  /** As the program names it. */
  path: string;
  kind: "picture" | "sound";
  size: [width: number, height: number];
}

/** From [picture] and [sound] in each library.toml. */
const TEMPLATES: Record<Library, Record<Asset["kind"], { load: string; use: string }>> = templates;
/** `{value}`, or `{module.name}`. */
const GAP = /\{(?:([\w.]+)\.)?(\w+)\}/g;

/** Lines that load it, and as a comment one that uses it. */
export function linesFor(library: Library, { path, kind, size }: Asset, source: string): string[] {
  const template = TEMPLATES[library]?.[kind];
  if (!template) throw new Error(`${library} declares no lines for a ${kind}.`);
  const [width, height] = size;
  const values: Record<string, string | number> = {
    it: variableFor(path, kind === "picture" ? "image" : "sound", source),
    file: JSON.stringify(path),
    width,
    height,
    half_width: width / 2,
    half_height: height / 2,
  };
  const imports = new Set<string>();
  const fill = (text: string) =>
    text.replace(GAP, (gap, module: string | undefined, name: string) =>
      module ? spelling(module, name, source, imports) : String(values[name] ?? gap),
    );
  const lines = [fill(template.load), `# ${fill(template.use)}`];
  return [...imports, ...lines];
}

/** How this source names something of a module. If it cannot yet, an import is added. */
function spelling(module: string, name: string, source: string, imports: Set<string>): string {
  for (const { origin, name: each, alias } of importsOf(source)) {
    if (!origin && (each === module || alias === module)) return `${alias ?? each}.${name}`;
    if (origin === module && each === name) return alias ?? name;
    if (origin === module && each === "*") return name;
  }
  imports.add(`import ${module}`);
  return `${module}.${name}`;
}

/** One that the source does not use yet, and that Python 2 takes too. */
function variableFor(path: string, ending: string, source: string): string {
  const stem = nameOf(path)
    .replace(/\.\w+$/, "")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1_$2");
  const words = stem.toLowerCase().match(/[a-z0-9]+/g) ?? ["my"];
  const name = (/^\d/.test(words[0]) ? [ending, ...words] : [...words, ending]).join("_");
  const used = new Set(source.match(/\w+/g));
  let free = name;
  for (let number = 2; used.has(free); number++) free = `${name}_${number}`;
  return free;
}
