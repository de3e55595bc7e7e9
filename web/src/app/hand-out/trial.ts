/** Tries an assignment's checks before it goes out: the model must pass, and the starter must not. */
import { check, describe, type Verdict } from "../../base/checking/checks";
import { entryOf } from "../../base/files/bundle";
import { t } from "../../base/language/words";
import type { Checks } from "../../base/protocol/calls";
import type { RunSpec } from "../../base/protocol/messages";
import type { PythonPool } from "../../base/python/pool";
import type { Project } from "../../base/storage/project";
import { element } from "../../ui/elements/dom";
import { verdictList } from "../../ui/verdicts/verdicts";

export async function objectionsTo(
  pythons: PythonPool,
  checks: Checks,
  starter: Project,
  model: RunSpec | undefined,
  signal: AbortSignal,
): Promise<HTMLElement[]> {
  const exercise = await describe(pythons, checks);
  const run = (spec: RunSpec) => check(pythons, checks, exercise.checks.length, spec, signal);
  const passes = (verdicts: Verdict[]) => verdicts.every(({ passed }) => passed);
  const objection = (text: string) => element("p", { class: "err" }, text);
  const [ofStarter, ofModel] = await Promise.all([
    run({ entry: entryOf(starter), files: new Map(starter.files), settings: {} }),
    model && run(model),
  ]);
  const objections: HTMLElement[] = [];
  if (ofModel && !passes(ofModel)) {
    objections.push(
      objection(t("The model solution does not pass every check.")),
      verdictList(exercise, ofModel),
    );
  }
  if (passes(ofStarter))
    objections.push(
      objection(t("The starter passes every check already, so pupils have nothing to do.")),
    );
  const { game } = exercise;
  const fits = !game || starter.game === game || starter.home?.split(/[/?]/)[1] === game;
  if (!fits && !(ofModel && passes(ofModel))) {
    objections.push(
      objection(
        t(
          "This exercise is for the game of the lesson “{name}”, and this project did not begin as that.",
          { name: game },
        ),
      ),
    );
  }
  return objections;
}
