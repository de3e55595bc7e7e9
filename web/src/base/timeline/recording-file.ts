/** A recording's file, opened. Only Python knows the format. */

import type { Bytes } from "../files/bytes";
import { language } from "../language/words";
import { Call } from "../protocol/calls";
import { EMPTY_SPEC, type PythonPool } from "../python/pool";
import type { Past } from "./playback";

export const SUFFIX = "qrec";

export async function openRecording(pythons: PythonPool, name: string, data: Bytes): Promise<Past> {
  const settings = { language: language() };
  const { value, parts } = await pythons.once(
    Call.ReadRecording,
    { ...EMPTY_SPEC, settings },
    { name },
    data,
  );
  const files = new Map(value.names.map((path, at) => [path, parts[at + 1] ?? new Uint8Array()]));
  const spec = { entry: value.entry, files, settings };
  return { spec, pieces: parts.slice(0, 1), origin: "foreign", last: value.frame };
}
