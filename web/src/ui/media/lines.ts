/** The Python that loads a picture or a sound, in the words of the program's own library. */
import { importsOf, type Library } from "../../base/files/imports";
import { nameOf } from "../../base/files/paths";

export interface Asset {
  /** As the program names it. */
  path: string;
  kind: "picture" | "sound";
  size: [width: number, height: number];
}

/** Lines that load it, and as a comment one that uses it. */
export function linesFor(library: Library, { path, kind, size }: Asset, source: string): string[] {
  const imports = new Set<string>();
  const word = (module: string, name: string) => spelling(module, name, source, imports);
  const own = (name: string) => word(library, name);
  const it = variableFor(path, kind === "picture" ? "image" : "sound", source);
  const file = JSON.stringify(path);
  const [width, height] = size;
  const whole = `(${width}, ${height})`;
  const shape = () => `${own("Shape")}("image", ${word("tkinter", "PhotoImage")}(file=${file}))`;
  const ways: Record<Library, Record<Asset["kind"], () => [load: string, use: string]>> = {
    arcade: {
      picture: () => [
        `${it} = ${own("Sprite")}(${file}, center_x=100, center_y=100)`,
        `${own("draw_sprite")}(${it})`,
      ],
      sound: () => [`${it} = ${own("load_sound")}(${file})`, `${it}.play()`],
    },
    pygame: {
      picture: () => [`${it} = ${own("image")}.load(${file})`, `screen.blit(${it}, (100, 100))`],
      sound: () => [`${it} = ${own("mixer")}.Sound(${file})`, `${it}.play()`],
    },
    simplegui: {
      picture: () => [
        `${it} = ${own("load_image")}(${file})`,
        `canvas.draw_image(${it}, (${width / 2}, ${height / 2}), ${whole}, (100, 100), ${whole})`,
      ],
      sound: () => [`${it} = ${own("load_sound")}(${file})`, `${it}.play()`],
    },
    c4f: {
      picture: () => [`${it} = ${file}`, `screen.image(100, 100, ${it})`],
      sound: () => [`${it} = ${own("Sound")}(${file})`, `${it}.play()`],
    },
    turtle: {
      // Before Python 3.14, turtle takes only a GIF by its name.
      picture: () => [
        `${own("Screen")}().register_shape("${it}", ${shape()})`,
        `${own("Turtle")}("${it}")`,
      ],
      sound: () => [
        `${it} = ${file}`,
        `${word("winsound", "PlaySound")}(${it}, ${word("winsound", "SND_ASYNC")})`,
      ],
    },
  };
  const [load, use] = ways[library][kind]();
  return [...imports, load, `# ${use}`];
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
