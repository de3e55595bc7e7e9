/** Runs an exercise's checks on one program, in a Python of its own. */

import type { Bytes } from "../files/bytes";
import { language, t } from "../language/words";
import { Call, type Checks, type Exercise } from "../protocol/calls";
import type { FromWorker, RunSpec } from "../protocol/messages";
import { needsOf } from "../python/needs";
import { EMPTY_SPEC, type PythonPool } from "../python/pool";
import type { Python } from "../python/python";
import { RemotePainters } from "../python/remote-painters";
import { type Listener, Relay } from "./relay";

/** Seconds: without a frame, and for all checks together. */
const LONGEST_SILENCE = 10;
const LONGEST_CHECK = 120;

export interface Verdict {
  passed: boolean;
  detail: string;
  recording?: Bytes;
}

export function inMyLanguage(spec = EMPTY_SPEC): RunSpec {
  return { ...spec, settings: { language: language() } };
}

export async function allExercises(pythons: PythonPool): Promise<Exercise[]> {
  return (await pythons.once(Call.ListExercises, inMyLanguage(), {})).value;
}

/** It throws with what is wrong in a teacher's checks. */
export async function describe(pythons: PythonPool, checks: Checks): Promise<Exercise> {
  return (await pythons.once(Call.DescribeExercise, inMyLanguage(), checks)).value;
}

/** A verdict for each check. A program that hangs or breaks its Python keeps those it has. */
export async function check(
  pythons: PythonPool,
  checks: Checks,
  count: number,
  spec: RunSpec,
  signal: AbortSignal,
) {
  const verdicts: Verdict[] = [];
  const started: Python[] = [];
  let silence: number | undefined;
  let overall: number | undefined;
  let isOver = false;
  let end: (detail: string) => void = () => {};
  const ending = new Promise<string>((resolve) => {
    end = resolve;
  });
  const after = (seconds: number) =>
    setTimeout(
      () => end(t("The time was up after {seconds} seconds.", { seconds })),
      1000 * seconds,
    );

  const start = async (listener: Listener) => {
    clearTimeout(silence); // the time that Python takes to start is not the program's
    const python = await pythons.take(spec);
    started.push(python);
    if (isOver) python.end();
    const listen = (message: FromWorker) => {
      if (message.type === "broken") end(message.reason.trim().split("\n").at(-1) ?? "");
      const isReply = message.type === "ask" && message.question === "reply";
      if (message.type === "alive" || isReply) {
        clearTimeout(silence);
        silence = after(LONGEST_SILENCE);
        overall ??= after(LONGEST_CHECK);
      }
      return listener(message);
    };
    new RemotePainters(python, listen, (error) => end(String(error)));
    python.call(Call.Prepare, EMPTY_SPEC, { needs: needsOf(spec) });
    return python;
  };

  signal.addEventListener("abort", () => end(t("Stopped")));
  if (signal.aborted) end(t("Stopped"));
  const checker = await start(async (message) => {
    if (message.type === "ask" && message.question === "game") {
      await relay.carry(message.game, message.parts[0]);
    } else if (message.type === "verdict") {
      const { passed, detail, parts } = message;
      if (verdicts.push({ passed, detail, recording: parts[0] }) === count) end("");
    }
  });
  const relay: Relay = new Relay(checker, start);
  checker.call(Call.Check, inMyLanguage(spec), checks);
  const detail = await ending;
  isOver = true;
  clearTimeout(silence);
  clearTimeout(overall);
  for (const python of started) python.end();
  return Array.from(
    { length: count },
    (_, at): Verdict => verdicts[at] ?? { passed: false, detail },
  );
}
