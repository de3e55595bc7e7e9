/** Runs an exercise's checks on one program, in a Python of its own. */
import { needsOf } from "../run/needs";
import type { Bytes, Job } from "../run/protocol";
import { NO_JOB, type Pythons } from "../run/pythons";
import { Stages } from "../run/stages";
import { language, t } from "../words";

/** Seconds: without a frame, and for all checks together. */
const LONGEST_SILENCE = 10;
const LONGEST_CHECK = 120;

/** One of Quarters' exercises by its name, or else the source of a teacher's. */
export interface Checks {
  exercise: string;
  source?: string;
}

export interface Exercise {
  name: string;
  title: string;
  text: string;
  game: string | null;
  checks: { name: string; title: string; hint: string }[];
}

export interface Verdict {
  passed: boolean;
  detail: string;
  recording?: Bytes;
}

export function inMyLanguage(job = NO_JOB): Job {
  return { ...job, settings: { language: language() } };
}

export async function allExercises(pythons: Pythons): Promise<Exercise[]> {
  return (await pythons.once<Exercise[]>("checking.catalogue", inMyLanguage())).value;
}

/** It throws with what is wrong in a teacher's checks. */
export async function describe(pythons: Pythons, checks: Checks): Promise<Exercise> {
  return (await pythons.once<Exercise>("checking.describe", inMyLanguage(), checks)).value;
}

export function requireChecking(): void {
  if ("Suspending" in WebAssembly) return;
  throw new Error(
    t("This browser can play games but not check them. Use a recent Chrome, Edge or Firefox."),
  );
}

/** A verdict for each check. A program that hangs or breaks its Python keeps those it has. */
export async function check(
  pythons: Pythons,
  checks: Checks,
  count: number,
  job: Job,
  signal: AbortSignal,
) {
  requireChecking();
  const python = await pythons.take(job);
  const verdicts: Verdict[] = [];
  let silence: number | undefined;
  let overall: number | undefined;
  const detail = await new Promise<string>((end) => {
    const after = (seconds: number) =>
      setTimeout(
        () => end(t("The time was up after {seconds} seconds.", { seconds })),
        1000 * seconds,
      );
    signal.addEventListener("abort", () => end(t("Stopped")));
    if (signal.aborted) end(t("Stopped"));
    new Stages(
      python,
      (message) => {
        if (message.type === "broken") end(message.reason.trim().split("\n").at(-1) ?? "");
        if (message.type !== "alive" && message.type !== "verdict") return;
        clearTimeout(silence);
        silence = after(LONGEST_SILENCE);
        overall ??= after(LONGEST_CHECK);
        if (message.type === "alive") return;
        const { passed, detail, parts } = message;
        if (verdicts.push({ passed, detail, recording: parts[0] }) === count) end("");
      },
      (error) => end(String(error)),
    );
    python.call("inspecting.prepare", NO_JOB, { needs: needsOf(job) });
    python.call("checking.check", inMyLanguage(job), checks);
  });
  clearTimeout(silence);
  clearTimeout(overall);
  python.end();
  return Array.from(
    { length: count },
    (_, at): Verdict => verdicts[at] ?? { passed: false, detail },
  );
}
