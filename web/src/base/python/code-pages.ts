/** Text that an editor has saved in a code page. Only Python guesses which one that was. */

import type { Bytes } from "../files/bytes";
import { textOf } from "../files/text";
import { t } from "../language/words";
import { Call, type Decoded } from "../protocol/calls";
import { EMPTY_SPEC, type PythonPool } from "./pool";

export interface Reading {
  /** As project/code_pages.py names it. */
  name: string;
  caption: string;
  text: string;
}

/** The browser knows some of them by another label. */
function codePages(): { name: string; label?: string; caption: string }[] {
  return [
    { name: "windows-1252", caption: t("Convert from Western (Windows-1252)") },
    { name: "gbk", caption: t("Convert from Chinese (GBK)") },
    { name: "windows-1258", caption: t("Convert from Vietnamese (Windows-1258)") },
    { name: "windows-1250", caption: t("Convert from Central European (Windows-1250)") },
    { name: "windows-1251", caption: t("Convert from Cyrillic (Windows-1251)") },
    { name: "windows-1253", caption: t("Convert from Greek (Windows-1253)") },
    { name: "windows-1254", caption: t("Convert from Turkish (Windows-1254)") },
    { name: "windows-1255", caption: t("Convert from Hebrew (Windows-1255)") },
    { name: "windows-1256", caption: t("Convert from Arabic (Windows-1256)") },
    { name: "windows-1257", caption: t("Convert from Baltic (Windows-1257)") },
    { name: "cp874", label: "windows-874", caption: t("Convert from Thai (Windows-874)") },
    { name: "cp932", label: "shift_jis", caption: t("Convert from Japanese (Shift-JIS)") },
    { name: "cp949", label: "euc-kr", caption: t("Convert from Korean (Windows-949)") },
    { name: "cp950", label: "big5", caption: t("Convert from Traditional Chinese (Big5)") },
  ];
}

/** The different texts that the data may stand for, with the guessed one first. */
export function readingsOf(data: Bytes, guess?: string): Reading[] {
  // A browser reads GB 18030 as a part of GBK.
  const isGuess = (name: string) => Number(name === guess?.replace("gb18030", "gbk"));
  const pages = codePages().sort((a, b) => isGuess(b.name) - isGuess(a.name));
  const readings: Reading[] = [];
  for (const { name, label, caption } of pages) {
    const text = textOf(data, label ?? name);
    // Where a code page has no letter, a browser gives a control character.
    if (text === undefined || /[\x80-\x9f]/.test(text)) continue;
    if (readings.every((other) => other.text !== text)) readings.push({ name, caption, text });
  }
  return readings;
}

/** By path. A file that is no text is left out. */
export async function decodeInPython(
  pythons: PythonPool,
  files: Map<string, Bytes>,
): Promise<Map<string, Decoded>> {
  const spec = { ...EMPTY_SPEC, files };
  const { value } = await pythons.once(Call.Decode, spec, {});
  return new Map(value.files);
}
