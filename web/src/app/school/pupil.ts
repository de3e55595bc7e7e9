/** One pupil's work, for the teacher: the verdicts, the source, and the game to play. */

import type { Bytes } from "../../base/files/bytes";
import { textOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import type { Decoded, Exercise } from "../../base/protocol/calls";
import { decodeInPython } from "../../base/python/code-pages";
import type { PythonPool } from "../../base/python/pool";
import type { Row } from "../../base/school/grading";
import { openRecording } from "../../base/timeline/recording-file";
import { colour } from "../../ui/editor/excerpts";
import { openDialog } from "../../ui/elements/dialog";
import { element } from "../../ui/elements/dom";
import { Player } from "../../ui/player/player";
import { verdictList } from "../../ui/verdicts/verdicts";

const MOST_COLOURED = 100_000;

export function showPupil(
  pythons: PythonPool,
  exercise: Exercise,
  { name, spec, verdicts = [] }: Row,
): void {
  const player = spec && new Player(pythons, { spec: async () => spec });
  const watch = async (recording: Bytes) => {
    const past = await openRecording(pythons, name, recording);
    if (dialog.open) await player?.start(past);
  };
  const sources = [...(spec?.files ?? [])].filter(([path]) => /\.py$/i.test(path));
  const text = element(
    "section",
    { tabindex: "0", "aria-label": t("Source") },
    verdictList(exercise, verdicts, watch),
    listings(pythons, sources),
  );
  player?.root.prepend(element("div", { class: "actions" }, ...player.toolbar));
  const dialog = openDialog(
    name,
    element("div", { class: "pupil-work" }, text, player?.root ?? ""),
  );
  dialog.classList.add("pupil");
  dialog.addEventListener("close", () => player?.stop());
}

/** The teacher sees the text that the checks ran, so Python reads whatever is not Unicode. */
function listings(pythons: PythonPool, sources: [string, Bytes][]): HTMLElement {
  const unread = new Map(sources.filter(([, data]) => textOf(data) === undefined));
  const decoding = unread.size ? decodeInPython(pythons, unread).catch(() => undefined) : undefined;
  const parts = sources.flatMap(([path, data]) => {
    const place = element("p", {}, t("Starting Python…"));
    const text = textOf(data);
    if (text === undefined)
      decoding?.then((files) => place.replaceWith(...decodedListing(path, files?.get(path))));
    return [element("h3", {}, path), text === undefined ? place : listing(text)];
  });
  return element("div", {}, ...parts);
}

function decodedListing(name: string, decoded: Decoded | undefined): HTMLElement[] {
  if (!decoded) return [element("p", {}, t("This file cannot be shown here."))];
  const { text, guess: encoding } = decoded;
  if (!encoding) return [listing(text)];
  const notice = t("{name} is not written in UTF-8, and is read as {encoding}.", {
    name,
    encoding,
  });
  return [element("p", {}, notice), listing(text)];
}

function listing(text: string): HTMLElement {
  const code = element("code", {}, text);
  if (text.length < MOST_COLOURED) colour(code);
  return element("pre", {}, code);
}
