/** The teacher plays the model solution, and marks a moment. */
import { Flag } from "lucide";
import { withGames } from "../../base/checking/checks";
import { t } from "../../base/language/words";
import { Call, type ResultOf } from "../../base/protocol/calls";
import type { RunSpec } from "../../base/protocol/messages";
import type { PythonPool } from "../../base/python/pool";
import { actions, openDialog } from "../../ui/elements/dialog";
import { button, element, reasonOf } from "../../ui/elements/dom";
import { Player } from "../../ui/player/player";

/** That of `play()` in a check. */
const PACE_OF_CHECKS = 60;
const SEED = 1;

/** Undefined if the teacher closes the dialog instead. */
export function askForMoment(
  pythons: PythonPool,
  model: RunSpec,
): Promise<ResultOf<Call.ModelMoment> | undefined> {
  const player = new Player(pythons, {
    spec: async () => ({ ...model, settings: { seed: SEED }, keptPace: PACE_OF_CHECKS }),
  });
  const complaint = element("p", { class: "err", role: "alert" });
  const closed = new AbortController();
  let found: ResultOf<Call.ModelMoment> | undefined;
  const study = async () => {
    const { frame, pieces } = player.pauseHere() ?? {};
    if (!frame) throw new Error(t("Play the game first."));
    const { value } = await withGames(
      pythons,
      [Call.ModelMoment, model, { frame }, pieces],
      closed.signal,
    );
    if (!value.facts.length) throw new Error(t("The program has drawn nothing."));
    found = value;
    dialog.close();
  };
  const mark = async () => {
    marker.disabled = true;
    complaint.textContent = await study().then(() => "", reasonOf);
    marker.disabled = false;
  };
  const marker = button(t("Mark this moment"), mark, "main", Flag);
  const dialog = openDialog(
    t("A moment of play"),
    element(
      "p",
      {},
      t(
        "Play until something is true that must be true of every pupil's game. The check will press the same keys at the same times. You can pause and rewind.",
      ),
    ),
    element("div", { class: "pupil-work" }, player.root),
    complaint,
    actions(...player.toolbar, marker),
  );
  dialog.classList.add("wide", "moment");
  player.startOnceShown();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      closed.abort();
      player.stop();
      resolve(found);
    }),
  );
}
