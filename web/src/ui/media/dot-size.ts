/** A drawing's PNG says in a text chunk how large its dots are: its pixels cannot always tell. */
import type { Bytes } from "../../base/files/bytes";

const KEYWORD = "tEXtDot size\0";
const SIGNATURE_SIZE = 8;
/** A chunk has its length and its type before its content, and a checksum after it. */
const FRAME_SIZE = 12;
const HEADER_END = SIGNATURE_SIZE + FRAME_SIZE + 13;

export function withDotSize(png: Bytes, size: number): Bytes {
  const text = new TextEncoder().encode(`${KEYWORD}${size}`);
  const chunk = new Uint8Array(text.length + 8);
  const numbers = new DataView(chunk.buffer);
  numbers.setUint32(0, chunk.length - FRAME_SIZE);
  chunk.set(text, 4);
  numbers.setUint32(chunk.length - 4, crc32(text));
  return new Uint8Array([...png.subarray(0, HEADER_END), ...chunk, ...png.subarray(HEADER_END)]);
}

export function dotSizeOf(png: Bytes): number | undefined {
  const numbers = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = SIGNATURE_SIZE; at + FRAME_SIZE <= png.length; ) {
    const end = at + FRAME_SIZE + numbers.getUint32(at);
    const text = new TextDecoder().decode(png.subarray(at + 4, end - 4));
    if (text.startsWith(KEYWORD)) return Number(text.slice(KEYWORD.length));
    at = end;
  }
  return undefined;
}

function crc32(data: Uint8Array): number {
  let sum = ~0;
  for (const byte of data) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
