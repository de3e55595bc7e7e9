/** A recording that was dropped or picked, on its way to the view that shows it. */
import type { Incoming } from "../../base/files/incoming";
import { endingOf } from "../../base/files/paths";
import { SUFFIX } from "../../base/timeline/recording-file";
import { goTo } from "../navigation/view";

let latest: File | undefined;

export function latestRecording(): File | undefined {
  return latest;
}

export function openedAsRecording(incoming: Incoming): boolean {
  const [path = "", file] = incoming[0] ?? [];
  if (incoming.length !== 1 || endingOf(path) !== SUFFIX) return false;
  latest = file;
  goTo("recording");
  return true;
}
