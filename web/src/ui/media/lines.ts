/** The Python that loads a picture or a sound, in the words of the program's own library. */
import templates from "../../../generated/asset-lines.json";
import { importsOf, type Library } from "../../base/files/imports";
import { nameOf } from "../../base/files/paths";
import { acceptedName, type Folder, folderFor, pathBeside, shortName } from "./folders";

export interface Asset {
  /** As the program names it. */
  path: string;
  kind: "picture" | "sound";
  /** The path of the file that is run. */
  entry: string;
  size: [width: number, height: number];
}

interface Lines {
  load: string;
  use: string;
}

/** From [picture] and [sound] in each library.toml. */
const TEMPLATES: Record<Library, Record<Asset["kind"], Lines> & { folders: Folder[] }> = templates;
/** `{value}`, or `{module.name}`. */
const GAP = /\{(?:([\w.]+)\.)?(\w+)\}/g;

function declaredFor(library: Library, { path, kind }: Omit<Asset, "size">) {
  const declared = TEMPLATES[library];
  if (!declared) throw new Error(`${library} declares no lines for a ${kind}.`);
  const folders = declared.folders.filter((each) => each.kind === kind);
  const folder = folderFor(folders, path);
  return { folder, template: { ...declared[kind], ...folder } };
}

/** Its own path if the library can load it from there, and else the one that a copy needs. */
export function placeFor(library: Library, asset: Omit<Asset, "size">): string {
  const { folder, template } = declaredFor(library, asset);
  if (!folder) return asset.path;
  const place = pathBeside(asset.entry, `${folder.name}/${acceptedName(folder, asset.path)}`);
  const isFound = shortName(folder, asset.entry, asset.path) && !template.load.includes("{word}");
  return isFound ? asset.path : place;
}

/** Lines that load it, and as a comment one that uses it. */
export function linesFor(library: Library, asset: Asset, source: string): string[] {
  const { path, kind, size } = asset;
  const { folder, template } = declaredFor(library, asset);
  const name = (folder && shortName(folder, asset.entry, path)) ?? path;
  const [width, height] = size;
  const values: Record<string, string | number> = {
    it: variableFor(path, kind === "picture" ? "image" : "sound", source),
    file: JSON.stringify(name),
    word: name,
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
