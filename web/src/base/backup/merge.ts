/** What a backup adds to the work that is there. Nothing of either side is lost. */
import { isSame } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import { endingOf, isWithin } from "../files/paths";
import { t, when } from "../language/words";
import { copyAddress } from "../storage/copies";
import { newStamp, type ProjectRecord, type Reason, type Version } from "../storage/database";
import type { Work } from "./file";

type Project = Work & { record: ProjectRecord };
type State = Pick<Version, "entry" | "stamps">;

/**
 * "added": there was nothing here. "updated": the backup's side has taken the place of this one.
 * "kept": the sides differ, and this one stays. The side that gives way is in the history.
 */
export type Outcome = "added" | "updated" | "kept" | "same";

/** A file that is no code, such as a high score, of which only the user knows the better side. */
export interface Choice {
  path: string;
  here: Bytes | undefined;
  there: Bytes | undefined;
}

export interface Merged {
  work: Work;
  outcome: Outcome;
  /** The backup's side, if the code of both has gone its own way. */
  copy?: Project;
  /** Files that were missing here, where nothing else is taken. */
  addedFiles: string[];
  choices: Choice[];
  addedVersions: number;
  isUndeleted: boolean;
  /** What the side that gave way called it, if that is another name. */
  otherName?: string;
}

export function mergedWork(here: Work, there: Work): Merged {
  const times = new Set(here.versions.map(({ time }) => time));
  const news = there.versions.filter(({ time }) => !times.has(time));
  const versions = [...here.versions, ...news].sort((a, b) => a.time - b.time);
  const current = [...there.files, ...here.files].map(({ stamp, data }) => [stamp, data] as const);
  const contents = new Map([...there.contents, ...here.contents, ...current]);
  const isKnown = (version: State) => here.versions.some((old) => isEqual(old, version, contents));
  const sides = {
    isEqual: isEqual(stateOf(here), stateOf(there), contents),
    hereWasThere: isKnown(stateOf(there)),
    thereWasHere: there.versions.some((old) => isEqual(old, stateOf(here), contents)),
  };
  const outcome = outcomeOf(here, there, sides);
  const [winner, loser] = isTaken(outcome) ? [there, here] : [here, there];
  const isContest = outcome === "kept" || outcome === "updated";

  let work = { ...winner, versions, contents };
  const isUndeleted = !!here.record?.deleted && isListed(there);
  if (isUndeleted && work.record) work.record = { ...work.record, deleted: null };
  const takesMissing = outcome === "kept" && !isEdited(here) && !sides.hereWasThere;
  const missing = takesMissing ? there.files.filter(({ path }) => hasRoomFor(path, here)) : [];
  if (missing.length) work.files = [...here.files, ...missing];
  if (outcome === "updated") work = withVersion(work, here, "replace");
  work = withVersion(work, there, "backup");

  const needsCopy = outcome === "kept" && isListed(there) && !sides.hereWasThere;
  const copy = needsCopy && differences(here, there).some(isCode) ? copyOf(there) : undefined;
  const differing = isContest && !copy ? differences(work, loser) : [];
  const choices = differing
    .filter((path) => !isCode(path) && dataOf(loser, path))
    .map((path) => ({ path, here: dataOf(here, path), there: dataOf(there, path) }));
  // A lesson's code that nobody has edited differs only by its language or release.
  const hasNoMore = outcome === "kept" && !isEdited(there) && !choices.length;
  const isRenamed = [here, there].every(isEdited) && here.record?.name !== there.record?.name;
  return {
    work,
    outcome: hasNoMore ? "same" : outcome,
    copy,
    addedFiles: missing.map(({ path }) => path),
    choices,
    addedVersions: news.filter((each) => !isKnown(each) && !isEqual(each, stateOf(work), contents))
      .length,
    isUndeleted,
    otherName: isRenamed && !copy ? loser.record?.name : undefined,
  };
}

export function isTaken(outcome: Outcome): boolean {
  return outcome === "added" || outcome === "updated";
}

function outcomeOf(
  here: Work,
  there: Work,
  sides: Record<"isEqual" | "hereWasThere" | "thereWasHere", boolean>,
): Outcome {
  if (!there.record && (here.record || !there.files.length)) return "same";
  if (!here.record && (there.record || !here.files.length)) return "added";
  if (!isEdited(here) && isListed(there)) return "updated";
  if (sides.isEqual) return "same";
  if (!isEdited(here) && !isEdited(there)) {
    return sides.thereWasHere && !sides.hereWasThere ? "updated" : "kept";
  }
  const isLater = (there.record?.changed ?? 0) > (here.record?.changed ?? 0);
  return isListed(there) && isLater && sides.thereWasHere ? "updated" : "kept";
}

/** Not so a lesson's program as it came, nor a game that is only played. */
function isEdited({ record }: Work): boolean {
  return !!record && !(record.home && record.untouched);
}

function isListed(work: Work): boolean {
  return isEdited(work) && !work.record?.deleted;
}

function isCode(path: string): boolean {
  return endingOf(path) === "py";
}

function dataOf({ files }: Work, path: string): Bytes | undefined {
  return files.find((file) => file.path === path)?.data;
}

function hasRoomFor(path: string, { files }: Work): boolean {
  return !files.some((file) => isWithin(file.path, path) || isWithin(path, file.path));
}

function differences(one: Work, other: Work): string[] {
  const paths = new Set([...one.files, ...other.files].map(({ path }) => path));
  return [...paths].filter((path) => !isSame(dataOf(one, path), dataOf(other, path)));
}

function stateOf({ record, files }: Work): State {
  const stamps = files.map(({ path, stamp }): [string, string] => [path, stamp]).sort();
  return { entry: record?.entry ?? "", stamps };
}

function isEqual(one: State, other: State, contents: Work["contents"]): boolean {
  if (one.entry !== other.entry || one.stamps.length !== other.stamps.length) return false;
  const stamps = new Map(other.stamps);
  return one.stamps.every(
    ([path, stamp]) =>
      stamps.has(path) && isSame(contents.get(stamp), contents.get(stamps.get(path) ?? "")),
  );
}

/** With that side's files in its history for good, and only once. */
export function withVersion(work: Work, side: Work, reason: Reason): Work {
  const state = stateOf(side);
  const current = side.files.map(({ stamp, data }) => [stamp, data] as const);
  const contents = new Map([...work.contents, ...current]);
  const project = side.record?.id ?? side.files[0]?.project;
  const isThere = (old: Version) =>
    (old.reason === "backup" || old.reason === "replace") && isEqual(old, state, contents);
  if (project === undefined || work.versions.some(isThere)) return work;
  const time = Math.max(Date.now(), (work.versions.at(-1)?.time ?? 0) + 1);
  return { ...work, contents, versions: [...work.versions, { project, time, reason, ...state }] };
}

/** The copy of a lesson or an assignment opens beside the same text, to be checked and handed in. */
function copyOf(work: Work): Project {
  const { record, files } = work as Project;
  const home = record.home && copyAddress(record.home, newStamp());
  const id = home ?? newStamp();
  const name = t("{name} (backup of {time})", { name: record.name, time: when(record.changed) });
  return {
    record: { ...record, id, name, home },
    files: files.map((file) => ({ ...file, project: id })),
    versions: [],
    contents: new Map(),
  };
}
