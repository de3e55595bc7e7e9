/** "Check my game", and whether the learner's code has passed. */
import { ListChecks } from "lucide";
import { check, describe, type Verdict } from "../../base/checking/checks";
import { Progress } from "../../base/checking/progress";
import { entryIn } from "../../base/files/bundle";
import type { Bytes } from "../../base/files/bytes";
import { t } from "../../base/language/words";
import type { Checks, Exercise } from "../../base/protocol/calls";
import { openRecording } from "../../base/timeline/recording-file";
import { button, element } from "../../ui/elements/dom";
import { mark, verdictList } from "../../ui/verdicts/verdicts";
import type { Context } from "../navigation/view";
import type { Workbench } from "../workbench/workbench";

/** `name` is the key of its progress. `before` brings the right program into the editor. */
export function checkPanel(
  name: string,
  checks: Checks,
  bench: Workbench,
  { pythons, left }: Context,
  before = async () => {},
): HTMLElement {
  const progress = new Progress(name);
  const solved = element("p", { class: "solved", hidden: "" });
  const results = element("div", { "aria-live": "polite" });
  let exercise: Exercise | undefined;
  let shown = "open";

  const showProgress = () => {
    const state = progress.stateOf({ entry: entryIn(bench.project), files: bench.project.files });
    if (state === shown) return;
    shown = state;
    solved.hidden = state === "open";
    solved.classList.toggle("earlier", state === "earlier");
    if (state === "solved") solved.replaceChildren(mark(true), t("Solved"));
    else solved.replaceChildren(t("An earlier version passed. This one has not yet."));
  };
  const watch = async (recording: Bytes) => {
    await before();
    await bench.player.start(await openRecording(pythons, name, recording));
  };
  const watcher = ({ recording }: Verdict) => recording && (() => watch(recording));
  const run = async () => {
    await before();
    bench.player.stop();
    const spec = await bench.spec();
    results.replaceChildren(element("progress", { "aria-label": t("Checking…") }));
    exercise ??= await describe(pythons, checks);
    const verdicts = await check(pythons, checks, exercise.checks.length, spec, left);
    if (left.aborted) return;
    pythons.warm(spec);
    results.replaceChildren(verdictList(exercise, verdicts, watcher));
    if (verdicts.every(({ passed }) => passed)) await progress.solve(spec).finally(showProgress);
  };
  const press = async () => {
    if (starter.ariaDisabled) return;
    starter.ariaDisabled = "true"; // a button that is disabled outright would lose the focus
    await run().finally(() => {
      starter.ariaDisabled = null;
      results.querySelector("progress")?.remove();
    });
  };
  const starter = button(t("Check my game"), press, "main", ListChecks);
  bench.watch(showProgress);
  progress.load().then(showProgress, () => {});
  return element(
    "div",
    { class: "checking" },
    element("div", { class: "actions" }, starter, solved),
    results,
  );
}
