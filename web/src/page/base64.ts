export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function textToBase64(text: string): string {
  return toBase64(new TextEncoder().encode(text));
}

export function textFromBase64(encoded: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0)));
}
