/** A guess at the libraries that a program needs. What it misses is fetched on import. */
import type { Job } from "./protocol";

const imports = (name: string) => new RegExp(`^[ \\t]*(import|from) .*\\b${name}\\b`, "m");
/** By their names in page/parts.py. */
const SIGNS = {
  turtle: imports("turtle"),
  simplegui: imports("simplegui"),
  arcade: imports("arcade"),
  pygame: imports("pygame"),
  c4f: imports("c4f"),
  OpenGL: imports("OpenGL"),
  python2: /^[ \t]*print[ \t]+[\w"']/m,
};

export function needsOf({ files }: Job): string[] {
  const sources = [...files].filter(([path]) => path.endsWith(".py"));
  const text = sources.map(([, data]) => new TextDecoder().decode(data)).join("\n");
  return Object.entries(SIGNS).flatMap(([name, sign]) => (sign.test(text) ? name : []));
}
