/** What Python would ask about a project's pictures, worked out before it does. */

import type { Files } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import { kindOf } from "../files/kinds";
import type { ImageFacts } from "../protocol/calls";
import { imageFacts } from "./pictures";

/** A project may hold many more pictures than its program opens. */
const MOST_PICTURES = 60;
const MOST_BYTES = 300_000;
const known = new WeakMap<Bytes, ReturnType<typeof imageFacts>>();

/** By path. Each saves a starting program a wait for the page. */
export async function factsAhead(files: Files): Promise<Record<string, ImageFacts>> {
  const small = [...files].filter(
    ([path, data]) => kindOf(path) === "picture" && data.length < MOST_BYTES,
  );
  const found = small.slice(0, MOST_PICTURES).map(async ([path, data]) => {
    if (!known.has(data)) known.set(data, imageFacts(data));
    return [path, await known.get(data)];
  });
  return Object.fromEntries(await Promise.all(found));
}
