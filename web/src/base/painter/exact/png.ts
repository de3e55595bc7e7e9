/**
 * Reads a PNG that has transparency. A browser's own decoding loses the colours of transparent
 * pixels, which pygame's `convert` brings to light, and on which colour keys then depend.
 */
import type { Bytes } from "../../files/bytes";
import { Raster } from "./raster";

const PALETTE = 3;
const CHANNELS: Record<number, number> = { [PALETTE]: 1, 4: 2, 6: 4 };

/** Undefined for any other file, and for an interlaced one. */
export async function transparentPng(file: Bytes): Promise<Raster | undefined> {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  if (file.length < 33 || view.getUint32(0) !== 0x89504e47) return undefined;
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const [depth = 0, kind = 0, , , interlaced] = file.subarray(24);
  const chunks: Record<string, Bytes[]> = {};
  for (let at = 8; at + 12 <= file.length; at += 12 + view.getUint32(at)) {
    const name = String.fromCharCode(...file.subarray(at + 4, at + 8));
    chunks[name] = [...(chunks[name] ?? []), file.subarray(at + 8, at + 8 + view.getUint32(at))];
  }
  const channels = CHANNELS[kind];
  const [palette, alphas] = [chunks.PLTE?.[0], chunks.tRNS?.[0]];
  if (!channels || interlaced || (kind === PALETTE && !alphas)) return undefined;
  const stream = new Blob(chunks.IDAT).stream().pipeThrough(new DecompressionStream("deflate"));
  const data = new Uint8Array(await new Response(stream).arrayBuffer());
  const pitch = 1 + Math.ceil((width * channels * depth) / 8);
  unfilter(data, pitch, Math.ceil((channels * depth) / 8));
  const raster = new Raster(width, height, true);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const bit = x * channels * depth;
      const at = y * pitch + 1 + (bit >> 3);
      if (palette && kind === PALETTE) {
        const index = ((data[at] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
        raster.words[to++] = rgb(palette, 3 * index, 1) | ((alphas?.[index] ?? 255) << 24);
      } else {
        const alpha = data[at + ((channels - 1) * depth) / 8] ?? 0;
        raster.words[to++] = rgb(data, at, channels === 4 ? depth / 8 : 0) | (alpha << 24);
      }
    }
  }
  return raster;
}

function rgb(data: Uint8Array, at: number, step: number): number {
  return (data[at] ?? 0) | ((data[at + step] ?? 0) << 8) | ((data[at + 2 * step] ?? 0) << 16);
}

/** Each byte is stored as its difference from a guess. A row's first byte says which guess. */
function unfilter(data: Uint8Array, pitch: number, step: number): void {
  for (let row = 0; row < data.length; row += pitch) {
    const rule = data[row];
    for (let at = row + 1; rule && at < row + pitch; at++) {
      const left = at - step > row ? (data[at - step] ?? 0) : 0;
      const up = row ? (data[at - pitch] ?? 0) : 0;
      let guess = rule === 1 ? left : rule === 2 ? up : (left + up) >> 1;
      if (rule === 4) {
        const corner = row && at - step > row ? (data[at - pitch - step] ?? 0) : 0;
        const a = Math.abs(up - corner);
        const b = Math.abs(left - corner);
        const c = Math.abs(left + up - 2 * corner);
        guess = a <= b && a <= c ? left : b <= c ? up : corner;
      }
      data[at] = (data[at] ?? 0) + guess;
    }
  }
}
