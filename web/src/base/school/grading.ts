/** A class's files to marks. Each program runs in a Python of its own, which has no storage. */

import { check, inMyLanguage, type Verdict } from "../checking/checks";
import type { Files } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import type { Incoming } from "../files/incoming";
import { cleanPath, isClutter } from "../files/paths";
import { t } from "../language/words";
import { Call, type Checks, type Exercise } from "../protocol/calls";
import type { RunSpec } from "../protocol/messages";
import { EMPTY_SPEC, type PythonPool } from "../python/pool";

const MOST_MEGABYTES = 300;
const MOST_AT_ONCE = 4;

export interface Row {
  name: string;
  place: string;
  /** Missing if it is not clear what to run. */
  spec?: RunSpec;
  verdicts?: Verdict[];
  problem?: string;
}

/** `given` is what the pupils started from. */
export async function findRows(
  pythons: PythonPool,
  incoming: Incoming,
  { game }: Exercise,
  given: Files,
) {
  const wanted = incoming.filter(([path]) => !isClutter(path));
  if (wanted.reduce((sum, [, file]) => sum + file.size, 0) > MOST_MEGABYTES * 1_000_000) {
    const name = wanted[0]?.[0].split("/")[0] ?? "";
    throw new Error(
      t("{name} holds more than {megabytes} MB.", { name, megabytes: MOST_MEGABYTES }),
    );
  }
  const files: Files = new Map();
  for (const [path, file] of wanted)
    files.set(cleanPath(path), new Uint8Array(await file.arrayBuffer()));
  const pile = inMyLanguage({ ...EMPTY_SPEC, files });
  const { value, parts } = await pythons.once(Call.FindSubmissions, pile, {
    game,
    given: [...given.keys()],
  });
  const assets = [...given].filter(([path]) => value.added.includes(path));
  return value.submissions.map(({ entry, names = [], ...row }): Row => {
    const own = names.map((name) => [name, parts.shift() as Bytes] as const);
    return entry
      ? { ...row, spec: { entry, files: new Map([...assets, ...own]), settings: {} } }
      : row;
  });
}

export async function grade(
  pythons: PythonPool,
  checks: Checks,
  exercise: Exercise,
  rows: Row[],
  onRow: (row: Row) => void,
  signal: AbortSignal,
): Promise<void> {
  const waiting = [...rows];
  const count = exercise.checks.length;
  const work = async () => {
    for (let row = waiting.shift(); row && !signal.aborted; row = waiting.shift()) {
      const detail = row.problem ?? "";
      row.verdicts = row.spec
        ? await check(pythons, checks, count, row.spec, signal)
        : exercise.checks.map(() => ({ passed: false, detail }));
      if (!signal.aborted) onRow(row);
    }
  };
  const workers = Math.min(navigator.hardwareConcurrency || 2, MOST_AT_ONCE);
  await Promise.all(Array.from({ length: workers }, work));
}

export async function spreadsheet(
  pythons: PythonPool,
  checks: Checks,
  graded: Row[],
): Promise<Bytes> {
  const rows = graded.map(({ name, place, verdicts = [] }) => {
    const results = verdicts.map(({ passed, detail }): [boolean, string] => [passed, detail]);
    return { name, place, results };
  });
  const { parts } = await pythons.once(Call.WriteSpreadsheet, inMyLanguage(), { ...checks, rows });
  return parts[0] as Bytes;
}
