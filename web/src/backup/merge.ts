/** What a backup adds to the work that is there. Nothing of either side is lost. */
import { isSame } from "../files/bundle";
import { newStamp, type ProjectRecord, type Reason, type Version } from "../store/database";
import { t, when } from "../words";
import type { Work } from "./file";

type Project = Work & { record: ProjectRecord };
type Stamps = Version["stamps"];

export interface Merged {
  work: Work;
  /** The backup's side, if both sides have gone their own way. */
  copy?: Project;
  outcome: "added" | "continued" | "copied" | "known";
}

export function mergedWork(here: Work, there: Work): Merged {
  const times = new Set(here.versions.map(({ time }) => time));
  const versions = [...here.versions, ...there.versions.filter(({ time }) => !times.has(time))];
  versions.sort((a, b) => a.time - b.time);
  const current = [...there.files, ...here.files].map(({ stamp, data }) => [stamp, data] as const);
  const contents = new Map([...there.contents, ...here.contents, ...current]);
  const both = { ...here, versions, contents };

  if (!there.record) {
    const paths = new Set(here.files.map(({ path }) => path));
    const more = here.record ? [] : there.files.filter(({ path }) => !paths.has(path));
    return { work: { ...both, files: [...here.files, ...more] }, outcome: "known" };
  }
  const [mine, theirs] = [here, there] as [Project, Project];
  const taken = { ...both, record: theirs.record, files: theirs.files };
  if (!here.record && isAsGiven(theirs)) return { work: taken, outcome: "known" };
  if (!here.record) return { work: withVersion(taken, theirs, "backup"), outcome: "added" };

  const isEqual = (one: Stamps, other: Stamps) => {
    const stamps = new Map(other);
    const hasSame = ([path, stamp]: Stamps[0]) =>
      stamps.has(path) && isSame(contents.get(stamp), contents.get(stamps.get(path) ?? ""));
    return one.length === other.length && one.every(hasSame);
  };
  const hasBeen = (work: Work, state: Work) =>
    work.versions.some(({ stamps }) => isEqual(stamps, stampsOf(state)));
  if (isEqual(stampsOf(here), stampsOf(there)) || isAsGiven(theirs)) {
    return { work: both, outcome: "known" };
  }
  // Neither a lesson's program as it came, nor a state that the backup went on from, is news.
  const isBehind = mine.record.changed < theirs.record.changed && hasBeen(there, here);
  if ((isAsGiven(mine) || isBehind) && !theirs.record.deleted) {
    const work = withVersion(withVersion(taken, mine, "replace"), theirs, "backup");
    return { work, outcome: "continued" };
  }
  if (hasBeen(here, there)) return { work: both, outcome: "known" };
  return { work: withVersion(both, theirs, "backup"), copy: copyOf(theirs), outcome: "copied" };
}

function isAsGiven({ record }: Project): boolean {
  return !!record.home && record.untouched;
}

function stampsOf({ files }: Work): Stamps {
  return files.map(({ path, stamp }): [string, string] => [path, stamp]).sort();
}

function withVersion(work: Work, state: Project, reason: Reason): Work {
  const { id: project, entry } = state.record;
  const time = Math.max(Date.now(), (work.versions.at(-1)?.time ?? 0) + 1);
  const version = { project, time, reason, entry, stamps: stampsOf(state) };
  return { ...work, versions: [...work.versions, version] };
}

function copyOf({ record, files }: Project): Project {
  const id = newStamp();
  const name = t("{name} (backup of {time})", { name: record.name, time: when(record.changed) });
  return {
    record: { ...record, id, name, home: null },
    files: files.map((file) => ({ ...file, project: id })),
    versions: [],
    contents: new Map(),
  };
}
