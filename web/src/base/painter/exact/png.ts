/**
 * Reads a PNG that has transparency. A browser's own decoding loses the colours of transparent
 * pixels, which pygame's `convert` brings to light, and on which colour keys then depend.
 */
import { convertIndexedToRgb, decode } from "fast-png";
import type { Bytes } from "../../files/bytes";
import { Raster } from "./raster";

/** Undefined for a PNG without an alpha channel or a transparent colour in its palette. */
export function transparentPng(file: Bytes): Raster | undefined {
  const png = decode(file);
  const channels = png.palette && png.channels === 1 ? png.palette[0]?.length : png.channels;
  if (channels !== 2 && channels !== 4) return undefined;
  const samples = png.channels === 1 ? convertIndexedToRgb(png) : png.data;
  const shift = png.depth === 16 ? 8 : 0;
  const order = channels === 2 ? [0, 0, 0, 1] : [0, 1, 2, 3];
  const raster = new Raster(png.width, png.height, true);
  const { bytes } = raster;
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = (samples[(at >> 2) * channels + (order[at & 3] ?? 0)] ?? 0) >> shift;
  return raster;
}
