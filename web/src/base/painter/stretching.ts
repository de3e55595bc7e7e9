/** Without a graphics card, stretching a backdrop in every frame costs more than all the rest. */

const LEAST_PIXELS = 128 * 128;
const MOST_PIXELS = 4096 * 2560;
/** A scrolling picture's size in whole pixels goes up and down by one. */
const MOST_SIZES = 4;

type Box = readonly [x: number, y: number, width: number, height: number];

/** By part and size. Null for one that has been asked for only once. */
const known = new WeakMap<OffscreenCanvas, Map<string, OffscreenCanvas | null>>();

/** A part of a picture at a size in real pixels, if it is large and keeps being wanted so. */
export function stretched(picture: OffscreenCanvas, part: Box, width: number, height: number) {
  const pixels = width * height;
  const isAsItIs = part[2] === width && part[3] === height;
  if (isAsItIs || pixels < LEAST_PIXELS || pixels > MOST_PIXELS) return undefined;
  const sizes = known.get(picture) ?? new Map<string, OffscreenCanvas | null>();
  known.set(picture, sizes);
  const key = [...part, width, height].join();
  if (!sizes.has(key)) {
    if (sizes.size >= MOST_SIZES) sizes.clear();
    sizes.set(key, null);
  } else if (!sizes.get(key)) {
    const copy = new OffscreenCanvas(width, height);
    copy.getContext("2d")?.drawImage(picture, ...part, 0, 0, width, height);
    sizes.set(key, copy);
  }
  return sizes.get(key);
}

/** The picture is about to change. */
export function forgetStretched(picture: OffscreenCanvas): void {
  known.delete(picture);
}
