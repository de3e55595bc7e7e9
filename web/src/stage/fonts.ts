/** The bundled fonts, each fetched when a text first needs it. */

const BEYOND_LATIN_AND_CYRILLIC = /[\u2e80-\uffff]/;
const loading = new Map<string, Promise<unknown>>();
const loaded = new Set<string>();

function chineseFor(face: string): string {
  return face.includes("bold") ? "chinese-bold" : "chinese";
}

export function fontOf(face: string, size: number): string {
  return `${size}px "Quarters ${face}", "Quarters ${chineseFor(face)}", sans-serif`;
}

/** What to wait for before the text can be drawn, if anything. */
export function missingFonts(face: string, text: string): Promise<unknown> | undefined {
  const faces = BEYOND_LATIN_AND_CYRILLIC.test(text) ? [face, chineseFor(face)] : [face];
  const missing = faces.filter((each) => !loaded.has(each));
  return missing.length ? Promise.all(missing.map(load)) : undefined;
}

function load(face: string): Promise<unknown> {
  let promise = loading.get(face);
  if (!promise) {
    const font = new FontFace(
      `Quarters ${face}`,
      `url("bundled/fonts/${encodeURIComponent(face)}.ttf")`,
    );
    promise = font
      .load()
      .then(() => document.fonts.add(font))
      .catch(() => {}) // the system's font is better than no text
      .finally(() => loaded.add(face));
    loading.set(face, promise);
  }
  return promise;
}
