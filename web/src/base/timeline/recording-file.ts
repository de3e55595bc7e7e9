/** A recording's file, opened. Only Python knows the format. */
import type { Bytes } from "../files/bytes";
import { language } from "../language/words";
import { NO_JOB, type Pythons } from "../python/pool";
import type { Past } from "./playback";

export const SUFFIX = "qrec";

export async function openRecording(pythons: Pythons, name: string, data: Bytes): Promise<Past> {
  const settings = { language: language() };
  const { value, parts } = await pythons.once<{ entry: string; names: string[]; frame: number }>(
    "recordings.read",
    { ...NO_JOB, settings },
    { name },
    data,
  );
  const files = new Map(value.names.map((path, at) => [path, parts[at + 1] ?? new Uint8Array()]));
  const job = { entry: value.entry, files, settings };
  return { job, pieces: parts.slice(0, 1), origin: "foreign", last: value.frame };
}
