/** One pupil's work, for the teacher: the verdicts, the source, and the game to play. */
import type { Exercise } from "../checking/checks";
import { verdictList } from "../checking/verdicts";
import { colour } from "../editor/excerpts";
import { openDialog } from "../page/dialog";
import { element } from "../page/dom";
import { Player } from "../player/player";
import { openRecording } from "../rewind/file";
import type { Bytes } from "../run/protocol";
import type { Pythons } from "../run/pythons";
import { t } from "../words";
import type { Row } from "./grading";

const MOST_COLOURED = 100_000;

export function showPupil(
  pythons: Pythons,
  exercise: Exercise,
  { name, job, verdicts = [] }: Row,
): void {
  const player = job && new Player(pythons, { job: async () => job, keep() {} });
  const watch = async (recording: Bytes) => {
    const past = await openRecording(pythons, name, recording);
    if (dialog.open) await player?.start(past);
  };
  const sources = [...(job?.files ?? [])].filter(([path]) => /\.py$/i.test(path));
  const listings = sources.flatMap(([path, data]) => {
    const code = element("code", {}, new TextDecoder().decode(data));
    if (data.length < MOST_COLOURED) colour(code);
    return [element("h3", {}, path), element("pre", {}, code)];
  });
  const text = element(
    "section",
    { tabindex: "0", "aria-label": t("Source") },
    verdictList(exercise, verdicts, watch),
    ...listings,
  );
  player?.root.prepend(element("div", { class: "actions" }, ...player.toolbar));
  const dialog = openDialog(
    name,
    element("div", { class: "pupil-work" }, text, player?.root ?? ""),
  );
  dialog.classList.add("pupil");
  dialog.addEventListener("close", () => player?.stop());
}
