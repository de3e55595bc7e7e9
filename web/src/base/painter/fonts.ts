/** The bundled fonts, each fetched when a text first needs it, and a program's own. */
import type { Bytes } from "../files/bytes";
import { siteBytes } from "../site/site";

const BEYOND_LATIN_AND_CYRILLIC = /[\u2e80-\ud7ff\ue000-\ufdff\ufe10-\uffff]/;
/** Those among the pictographs that the Latin fonts have are left out. */
const EMOJI = /(?![©®‼™↔↕▪▫☺♀♂♠♣♥♦])\p{Extended_Pictographic}|\p{RI}|\p{EMod}|\u20e3|\ufe0f/u;
const loading = new Map<string, Promise<unknown>>();
const loaded = new Set<string>();
let pageFonts: FontFaceSet;

/** The page calls this as it starts: a canvas can write only with the fonts in the page's set. */
export function addFontsTo(fonts: FontFaceSet): void {
  pageFonts = fonts;
}

function chineseFor(face: string): string {
  return face.includes("bold") ? "chinese-bold" : "chinese";
}

/** A program's own font may lack characters, or be one that the browser rejects. */
function spareFor(face: string): string {
  return face.startsWith("file-") ? "sans" : face;
}

export function fontOf(face: string, size: number): string {
  const faces = [face, spareFor(face), "emoji", chineseFor(face)];
  const families = faces.map((each) => `"Quarters ${each}"`);
  return `${size}px ${families.join(", ")}, sans-serif`;
}

export function addTypeface(face: string, file: Bytes): Promise<unknown> {
  return load(face, file.slice().buffer);
}

/** Those that most programs write with, so that Run need not wait for them. */
export function fontsAhead(): void {
  for (const face of ["sans", "sans-bold"]) load(face);
}

/** What to wait for before the text can be drawn, if anything. */
export function missingFonts(face: string, text: string): Promise<unknown> | undefined {
  const faces = [spareFor(face)];
  if (BEYOND_LATIN_AND_CYRILLIC.test(text)) faces.push(chineseFor(face));
  if (EMOJI.test(text)) faces.push("emoji");
  const missing = faces.filter((each) => !loaded.has(each));
  return missing.length ? Promise.all(missing.map((each) => load(each))) : undefined;
}

function load(face: string, file?: ArrayBuffer): Promise<unknown> {
  let promise = loading.get(face);
  if (!promise) {
    promise = Promise.resolve(file ?? bundled(face))
      .then((data) => new FontFace(`Quarters ${face}`, data).load())
      .then((font) => pageFonts.add(font))
      .catch(() => {}) // the system's font is better than no text
      .finally(() => loaded.add(face));
    loading.set(face, promise);
  }
  return promise;
}

/** A game that is one file has only the regular Chinese face. */
function bundled(face: string): Promise<ArrayBuffer> {
  const fetching = siteBytes(`bundled/fonts/${encodeURIComponent(face)}.ttf`);
  return face === "chinese-bold" ? fetching.catch(() => bundled("chinese")) : fetching;
}
