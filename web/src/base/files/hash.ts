/** FNV-1a. The browser's own digests are missing over plain HTTP. Stored ids depend on it. */
export function hashOf(...pieces: Uint8Array[]): string {
  let hash = 0x811c9dc5;
  for (const piece of pieces) {
    for (const byte of piece) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
