/** A guess at the libraries that a program needs. What it misses is fetched on import. */
import WITH_WARM_UP from "../../../generated/warm-ups.json";
import { libraryOf, modulesOf } from "../files/imports";
import type { RunSpec } from "../protocol/messages";

const PRINT_STATEMENT = /^[ \t]*print[ \t]+[\w"']/m;

function textsOf({ files }: RunSpec): string[] {
  const sources = [...files].filter(([path]) => path.endsWith(".py"));
  return sources.map(([, data]) => new TextDecoder().decode(data));
}

/** By their names in browser_api/warm_up.py. */
export function needsOf(spec: RunSpec): string[] {
  const texts = textsOf(spec);
  const modules = new Set(texts.flatMap((text) => [...modulesOf(text)]));
  const needs = WITH_WARM_UP.filter((name) => modules.has(name));
  return texts.some((text) => PRINT_STATEMENT.test(text)) ? [...needs, "python2"] : needs;
}

/** Whether it will probably have a picture. */
export function drawsAny(spec: RunSpec): boolean {
  return !!libraryOf(...textsOf(spec));
}
