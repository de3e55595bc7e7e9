/** Pictures from files. The latest stay decoded, because the next run loads the same ones. */

import { isSame } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import type { ImageFacts } from "../protocol/calls";
import { Layer } from "./layer";

const MOST_BYTES = 16_000_000;
const MOST_PICTURES = 200;

interface Kept {
  file: Bytes;
  isExact: boolean;
  layer: Layer;
}

/** The latest comes last. */
const kept: Kept[] = [];

export async function pictureOf(file: Bytes, isExact = false): Promise<Layer> {
  const at = kept.findIndex((each) => each.isExact === isExact && isSame(each.file, file));
  const [known] = at < 0 ? [] : kept.splice(at, 1);
  const layer = known?.layer ?? (await Layer.decode(file, isExact));
  if (layer.bytes + file.length > MOST_BYTES) return layer;
  kept.push({ file, isExact, layer });
  const bytes = () => kept.reduce((sum, each) => sum + each.layer.bytes + each.file.length, 0);
  while (kept.length > MOST_PICTURES || bytes() > MOST_BYTES) kept.shift();
  return layer.twin();
}

export async function imageFacts(file: Bytes): Promise<ImageFacts> {
  const layer = await pictureOf(file).catch(() => null);
  return layer && [layer.width, layer.height, layer.raster.isOpaque];
}
