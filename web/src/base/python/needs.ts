/** A guess at the libraries that a program needs. What it misses is fetched on import. */
import { modulesOf, WITH_WARM_UP } from "../files/imports";
import type { RunSpec } from "../protocol/messages";

const PRINT_STATEMENT = /^[ \t]*print[ \t]+[\w"']/m;

/** By their names in browser_api/warm_up.py. */
export function needsOf({ files }: RunSpec): string[] {
  const sources = [...files].filter(([path]) => path.endsWith(".py"));
  const text = sources.map(([, data]) => new TextDecoder().decode(data)).join("\n");
  const modules = modulesOf(text);
  const needs = WITH_WARM_UP.filter((name) => modules.has(name));
  return PRINT_STATEMENT.test(text) ? [...needs, "python2"] : needs;
}
