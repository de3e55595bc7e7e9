/** Runs an exercise's checks on one program. The checks and the program each have a Python. */

import type { Bytes } from "../files/bytes";
import { language, t } from "../language/words";
import { type Answered, Call, type Checks, type Exercise } from "../protocol/calls";
import type { FromWorker, RunSpec } from "../protocol/messages";
import { accepted, EMPTY_SPEC, type PythonPool } from "../python/pool";
import type { Arguments, Result } from "../python/python";
import { RemotePainters } from "../python/remote-painters";
import { Relay } from "./relay";

/** Seconds for all checks together. It is the last guard, against a check that never ends. */
const LONGEST_CHECK = 300;

export interface Verdict {
  /** Null if the check did not run to its end, and so is not marked. */
  passed: boolean | null;
  detail: string;
  /** On what its games have guessed. */
  notices?: string[];
  recording?: Bytes;
  /** A PNG of the model solution's picture beside the program's. */
  difference?: Bytes;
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

/** A verdict for each check. Those that it does not get to are not marked. */
export async function check(
  pythons: PythonPool,
  checks: Checks,
  count: number,
  spec: RunSpec,
  signal: AbortSignal,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  const listen = (message: FromWorker) => {
    if (message.type !== "verdict") return;
    const { passed, detail, notices, parts } = message;
    const [recording, difference] = parts.map((part) => (part.length ? part : undefined));
    verdicts.push({ passed, detail, notices, recording, difference });
  };
  const detail = await withGames(pythons, [Call.Check, spec, checks], signal, listen).then(
    () => "",
    (error) => String(error.message).trim().split("\n").at(-1) ?? "",
  );
  return Array.from({ length: count }, (_, at) => verdicts[at] ?? { passed: null, detail });
}

/** A call that plays the program of its spec, in another Python than its own. */
export async function withGames<Name extends Answered>(
  pythons: PythonPool,
  [name, spec, details, payload]: Arguments<Name>,
  signal: AbortSignal,
  listen: (message: FromWorker) => void = () => {},
): Promise<Result<Name>> {
  const caller = await pythons.take(spec);
  const relay = new Relay(pythons, spec);
  let timer: number | undefined;
  let stop = () => {};
  const cutOff = new Promise<never>((_, reject) => {
    const reason = t("The time was up after {seconds} seconds.", { seconds: LONGEST_CHECK });
    timer = setTimeout(() => reject(new Error(reason)), 1000 * LONGEST_CHECK);
    stop = () => reject(new Error(t("Stopped")));
    const carry = async (message: FromWorker) => {
      if (message.type !== "ask" || message.question !== "game") return listen(message);
      const [request] = message.parts;
      const reply = request
        ? await relay.exchange(message.game, request)
        : relay.release(message.game);
      if (reply instanceof Uint8Array) caller.send({ type: "answer", value: null }, reply);
      else caller.send({ type: "answer", value: reply ?? null });
    };
    new RemotePainters(caller, carry, reject);
  });
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  try {
    return accepted(
      await Promise.race([caller.request(name, inMyLanguage(spec), details, payload), cutOff]),
    );
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(timer);
    caller.end();
    relay.end();
  }
}
