/** Checks a class's hand-ins, and writes the marks into its gradebook. */

import { check, inMyLanguage, type Verdict } from "../checking/checks";
import type { Bytes } from "../files/bytes";
import { Call, type LeftOut, type SpreadsheetRow } from "../protocol/calls";
import type { PythonPool } from "../python/pool";
import type { Gradebook } from "./gradebook";
import type { HandIn } from "./records";
import { bestOf, type Row } from "./rows";
import { specOf, type Task } from "./task";

const MOST_AT_ONCE = 4;

export class Grader {
  constructor(
    private readonly pythons: PythonPool,
    private readonly task: Task,
    private readonly book: Gradebook,
    private readonly signal: AbortSignal,
  ) {}

  /** What runs out of time or memory is tried once more at the end, alone. */
  async mark(handIns: HandIn[]): Promise<void> {
    const waiting = [...handIns];
    const cutOff: [HandIn, Verdict[][]][] = [];
    const work = async () => {
      for (let next = waiting.shift(); next && !this.signal.aborted; next = waiting.shift()) {
        const attempts = await this.checkAll(next);
        if (attempts.every(isWhole)) await this.note(next, attempts);
        else cutOff.push([next, attempts]);
      }
    };
    const workers = Math.min(navigator.hardwareConcurrency || 2, MOST_AT_ONCE);
    await Promise.all(Array.from({ length: workers }, work));
    for (const [handIn, first] of cutOff)
      await this.note(handIn, await this.checkAll(handIn, first));
  }

  /** With the recordings, which are too large to be stored. */
  check(handIn: HandIn, program: HandIn["programs"][number]): Promise<Verdict[]> {
    const { pythons, task, signal } = this;
    return check(
      pythons,
      task.checks,
      task.exercise.checks.length,
      specOf(task, handIn, program),
      signal,
    );
  }

  private async checkAll(handIn: HandIn, earlier: Verdict[][] = []): Promise<Verdict[][]> {
    const attempts: Verdict[][] = [];
    for (const [at, program] of handIn.programs.entries()) {
      if (this.signal.aborted) break;
      const first = earlier[at];
      const again = first && isWhole(first) ? first : await this.check(handIn, program);
      attempts.push(
        again.map((each, number) =>
          first?.[number]?.passed === null ? each : (first?.[number] ?? each),
        ),
      );
    }
    return attempts;
  }

  private async note({ id }: HandIn, attempts: Verdict[][]): Promise<void> {
    if (this.signal.aborted) return;
    const { exercise } = this.task;
    const best = bestOf(
      exercise.checks.map(({ points }) => points),
      attempts.map((each) => each.map(({ passed }) => passed)),
    );
    const verdicts = (attempts[best] ?? []).map(
      ({ recording: _, ...verdict }, at) => [exercise.checks[at]?.name ?? "", verdict] as const,
    );
    await this.book.mark({ of: id, best, verdicts: new Map(verdicts) });
  }
}

function isWhole(verdicts: Verdict[]): boolean {
  return verdicts.every(({ passed }) => passed !== null);
}

export async function spreadsheet(
  pythons: PythonPool,
  { checks, exercise }: Task,
  marked: Row[],
  leftOut: LeftOut[],
  ending: "csv" | "xlsx",
): Promise<Bytes> {
  const rows = marked.map(
    ({
      name,
      handIn,
      program,
      verdicts,
      notices,
      flags,
      isOverruled,
      points,
      comment,
    }): SpreadsheetRow => ({
      name,
      place: (program ?? handIn).place,
      results: exercise.checks.map((_, at) => [
        verdicts?.[at]?.passed ?? null,
        verdicts?.[at]?.detail ?? "",
      ]),
      notices,
      flags,
      overruled: isOverruled ? points : null,
      comment,
    }),
  );
  const details = { ...checks, rows, leftOut, ending };
  return (await pythons.once(Call.WriteSpreadsheet, inMyLanguage(), details)).parts[0] as Bytes;
}
