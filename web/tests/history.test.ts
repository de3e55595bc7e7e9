import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { allOf, database, newStamp, type Reason } from "../src/base/storage/database";
import { addVersion, eventOf, filesIn, versionsOf } from "../src/base/storage/history";
import { filesWith, type Texts, textsOf } from "./files";

let project = "";

beforeEach(() => {
  project = newStamp();
  vi.setSystemTime(new Date(2026, 2, 2, 10));
});
afterEach(() => vi.useRealTimers());

/** Each text is its own stamp, so that equal stamps mean equal bytes. */
function keep(texts: Texts, reason: Reason = "run", id = project): Promise<void> {
  const records = [...filesWith(texts)].map(([path, data]) => {
    return { project: id, path, data, stamp: texts[path] ?? "" };
  });
  return addVersion(id, reason, "main.py", records);
}

async function history(): Promise<Texts[]> {
  const versions = await versionsOf(project);
  return Promise.all(versions.map(async (version) => textsOf(await filesIn(version))));
}

async function storedContents(): Promise<number> {
  return (await database()).count("contents", allOf(project));
}

test("versions come back newest first, also those of one millisecond", async () => {
  await keep({ "main.py": "one" });
  await keep({ "main.py": "two", "b.py": "bee" });
  await keep({ "main.py": "another project's" }, "run", `${project}2`);
  expect(await history()).toEqual([{ "main.py": "two", "b.py": "bee" }, { "main.py": "one" }]);
});

test("a file that has not changed is stored once", async () => {
  for (const code of ["one", "two", "three"]) await keep({ "main.py": code, "a.png": "picture" });
  expect(await storedContents()).toBe(4);
});

test("the same files again make no version, but can make the newest one last", async () => {
  for (const reason of ["run", "replace", "edit"] as const) await keep({ "main.py": "a" }, reason);
  expect((await versionsOf(project)).map(({ reason }) => reason)).toEqual(["replace"]);
});

test("before the latest fifty, only each day's last and what was replaced stay", async () => {
  await keep({ "main.py": "Monday morning" });
  await keep({ "main.py": "replaced" }, "replace");
  await keep({ "main.py": "Monday evening" });
  vi.setSystemTime(new Date(2026, 2, 3, 10));
  for (let run = 1; run <= 55; run++) await keep({ "main.py": `run ${run}` });
  const codes = (await history()).map((texts) => texts["main.py"]);
  expect(codes[0]).toBe("run 55");
  expect(codes.slice(49)).toEqual(["run 6", "Monday evening", "replaced"]);
  expect(await storedContents()).toBe(52);
});

test("an event names three files at most", () => {
  expect(eventOf("add", ["a", "b", "c", "d"])).toEqual({ kind: "add", path: "a, b, c, …" });
});
