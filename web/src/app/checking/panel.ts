/** "Check my game", and whether the learner has ever passed. */
import { ListChecks } from "lucide";
import { check, describe } from "../../base/checking/checks";
import type { Bytes } from "../../base/files/bytes";
import { t } from "../../base/language/words";
import type { Checks, Exercise } from "../../base/protocol/calls";
import { database } from "../../base/storage/database";
import { announce } from "../../base/storage/tabs";
import { openRecording } from "../../base/timeline/recording-file";
import { button, element } from "../../ui/elements/dom";
import { mark, verdictList } from "../../ui/verdicts/verdicts";
import type { Context } from "../navigation/view";
import type { Workbench } from "../workbench/workbench";

const PROGRESS = { version: 1, solved: true };

/** `name` is the key of its progress. `before` brings the right program into the editor. */
export function checkPanel(
  name: string,
  checks: Checks,
  bench: Workbench,
  { pythons, left }: Context,
  before = async () => {},
): HTMLElement {
  const key = `progress/${name}`;
  const solved = element("p", { class: "solved", hidden: "" }, mark(true), t("Solved"));
  const results = element("div", { "aria-live": "polite" });
  let exercise: Exercise | undefined;

  const watch = async (recording: Bytes) => {
    await before();
    await bench.player.start(await openRecording(pythons, name, recording));
  };
  const run = async () => {
    await before();
    bench.player.stop();
    const spec = await bench.spec();
    results.replaceChildren(element("progress", { "aria-label": t("Checking…") }));
    exercise ??= await describe(pythons, checks);
    const verdicts = await check(pythons, checks, exercise.checks.length, spec, left);
    if (left.aborted) return;
    pythons.warm(spec);
    results.replaceChildren(verdictList(exercise, verdicts, watch));
    if (!verdicts.every(({ passed }) => passed)) return;
    solved.hidden = false;
    await (await database()).put("notes", PROGRESS, key);
    announce(key);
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
  database()
    .then((store) => store.get("notes", key))
    .then((note) => note && solved.removeAttribute("hidden"))
    .catch(() => {});
  return element(
    "div",
    { class: "checking" },
    element("div", { class: "actions" }, starter, solved),
    results,
  );
}
