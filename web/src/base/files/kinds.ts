/** Pictures and sounds, as far as a browser shows them. */

import { toBase64 } from "./base64";
import type { Bytes } from "./bytes";
import { endingOf } from "./paths";

const PICTURES = ["png", "gif", "jpg", "jpeg", "bmp", "webp"];
const SOUNDS = ["wav", "mp3", "ogg", "flac", "m4a"];

export function kindOf(path: string): "picture" | "sound" | "other" {
  const ending = endingOf(path);
  return PICTURES.includes(ending) ? "picture" : SOUNDS.includes(ending) ? "sound" : "other";
}

export function dataAddress(path: string, data: Bytes): string {
  const type = kindOf(path) === "picture" ? "image" : "audio";
  return `data:${type}/${endingOf(path)};base64,${toBase64(data)}`;
}
