import { expect, test } from "vitest";
import type { Work } from "../src/base/backup/file";
import { mergedWork } from "../src/base/backup/merge";
import { bytesOf } from "../src/base/files/text";
import type { ProjectRecord } from "../src/base/storage/database";
import { filesWith, type Texts, textsOf } from "./files";

const NOTHING: Work = { files: [], versions: [], contents: new Map() };
const [START, MINE, THEIRS] = [{ "a.py": "start" }, { "a.py": "mine" }, { "a.py": "theirs" }];
const LESSON = { id: "lesson/snake", home: "lesson/snake" };

/** A project that has gone through these states, one a millisecond. Each text is its own stamp. */
function work(states: Texts[], details: Partial<ProjectRecord> = {}): Work {
  const usual = { id: "p", name: "Pong", entry: "a.py", game: null, home: null, deleted: null };
  const record = { ...usual, untouched: false, changed: states.length, ...details };
  const [project, now, earlier] = [record.id, states.at(-1) ?? {}, states.slice(0, -1)];
  return {
    record,
    files: [...filesWith(now)].map(([path, data]) => ({
      project,
      path,
      data,
      stamp: `${now[path]}`,
    })),
    versions: earlier.map((texts, time) => {
      return { project, time, reason: "run", entry: "a.py", stamps: Object.entries(texts) };
    }),
    contents: new Map(earlier.flatMap(Object.values).map((text) => [text, bytesOf(text)])),
  };
}

function current(side: Work | undefined): Texts {
  return textsOf(side?.files.map(({ path, data }) => [path, data] as const) ?? []);
}

function history({ versions, contents }: Work): Texts[] {
  return versions.map(({ stamps }) =>
    textsOf(stamps.map(([path, stamp]) => [path, contents.get(stamp) ?? bytesOf("LOST")] as const)),
  );
}

test("a project that is only in the backup is added", () => {
  const merged = mergedWork(NOTHING, work([START, THEIRS]));
  expect([merged.outcome, current(merged.work)]).toEqual(["added", THEIRS]);
  expect(history(merged.work)).toContainEqual(START);
});

test("a backup that went on from this state takes its place", () => {
  const merged = mergedWork(work([START]), work([START, THEIRS]));
  expect([merged.outcome, current(merged.work), merged.copy]).toEqual([
    "updated",
    THEIRS,
    undefined,
  ]);
  expect(history(merged.work)).toContainEqual(START);
});

test("an older backup changes no file and makes no copy", () => {
  const merged = mergedWork(work([START, MINE]), work([START]));
  expect([merged.outcome, current(merged.work), merged.copy]).toEqual(["kept", MINE, undefined]);
});

test("code that went two ways is kept twice, even if the backup is later", () => {
  const merged = mergedWork(work([START, MINE]), work([START, THEIRS], { changed: 99 }));
  expect([current(merged.work), current(merged.copy)]).toEqual([MINE, THEIRS]);
  expect(merged.copy?.record.name).toMatch(/^Pong \(backup of /);
  expect(merged.copy?.record.id).not.toBe("p");
});

test("restoring the same backup again adds nothing", () => {
  const backup = work([START, THEIRS]);
  const once = mergedWork(work([START, MINE]), backup).work;
  const twice = mergedWork(once, backup);
  expect([twice.copy, twice.addedVersions]).toEqual([undefined, 0]);
  expect(twice.work).toEqual(once);
});

test("the user chooses between two high scores", () => {
  const merged = mergedWork(work([{ ...START, best: "10" }]), work([{ ...START, best: "99" }]));
  expect(merged.choices).toEqual([{ path: "best", here: bytesOf("10"), there: bytesOf("99") }]);
  expect([current(merged.work).best, merged.copy]).toEqual(["10", undefined]);
});

test("a lesson that nobody has edited here gives way", () => {
  const here = work([START], { ...LESSON, untouched: true, changed: 99 });
  expect(current(mergedWork(here, work([THEIRS], LESSON)).work)).toEqual(THEIRS);
});

test("the copy of a lesson's program opens beside that lesson", () => {
  const { copy } = mergedWork(work([MINE], LESSON), work([THEIRS], LESSON));
  expect(copy?.record.home).toMatch(/^lesson\/snake\?copy=\w+$/);
  expect(copy?.files.map(({ project }) => project)).toEqual([copy?.record.home]);
});

test("a backup undeletes a project, and never deletes one", () => {
  const [listed, deleted] = [work([START]), work([START], { deleted: 5 })];
  expect(mergedWork(deleted, listed).work.record?.deleted).toBeNull();
  expect(mergedWork(listed, deleted).work.record?.deleted).toBeNull();
});

test("no state of either side is lost, whatever the two sides are", () => {
  const kinds = [{}, { deleted: 5 }, { untouched: true }, { changed: 99 }];
  const pasts = [[START], [START, MINE], [START, THEIRS], [START, { ...MINE, best: "1" }]];
  const sides = pasts.flatMap((past) => kinds.map((kind) => work(past, { ...LESSON, ...kind })));
  for (const here of sides) {
    for (const there of sides) {
      const merged = mergedWork(here, there).work;
      const kept = [current(merged), ...history(merged)];
      for (const state of [here, there].flatMap((side) => [current(side), ...history(side)]))
        expect(kept).toContainEqual(expect.objectContaining(state));
    }
  }
});
