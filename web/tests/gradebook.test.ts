import { expect, test } from "vitest";
import type { Exercise } from "../src/base/protocol/calls";
import { Gradebook, type NewHandIn } from "../src/base/school/gradebook";
import { rowsOf } from "../src/base/school/rows";

const checks = ["a", "b"].map((name, at) => ({ name, title: name, hint: "", points: at + 1 }));
const exercise: Exercise = { name: "", title: "", text: "", game: null, checks };
const REMARK = { points: null, comment: "", name: "", chosen: 0 };
let books = 0;

function handIn(id: string, name: string, fields: Partial<NewHandIn> = {}): NewHandIn {
  const blank = { place: "", made: "", problem: "", flags: [], files: [], added: [], programs: [] };
  return { ...blank, id, name, pupil: name.toLowerCase(), ...fields };
}

async function bookWith(...handIns: NewHandIn[]) {
  const name = { task: `task${books++}`, group: "7 b@/" };
  const book = new Gradebook(name);
  for (const each of handIns) await book.add([each], []);
  const stored = async () => {
    const again = new Gradebook(name);
    await again.load();
    return rowsOf(again.records, exercise);
  };
  return { book, stored, counting: async () => (await stored()).map((row) => row.handIn.id) };
}

test("a later hand-in replaces the pupil's first, and one that is known changes nothing", async () => {
  const { book, stored, counting } = await bookWith(
    handIn("1", "Anna"),
    handIn("2", "Ben"),
    handIn("3", "ANNA"),
  );
  expect(await book.add([handIn("1", "Anna")], [])).toHaveLength(1);
  expect(await counting()).toEqual(["3", "2"]);
  expect((await stored())[0]?.all).toHaveLength(2);
});

test("one that was made earlier, or cannot be marked, replaces nothing and is flagged", async () => {
  const { stored, counting } = await bookWith(
    handIn("1", "Anna", { made: "2027-01-02" }),
    handIn("2", "Anna", { made: "2027-01-01" }),
    handIn("3", "Anna", { problem: "No Python." }),
  );
  expect(await counting()).toEqual(["1"]);
  expect((await stored())[0]?.flags).toEqual([
    "Hand-ins: 3. The one that was added last does not count.",
  ]);
});

test("the teacher's choice holds until another hand-in comes, and a new name makes a new row", async () => {
  const { book, counting } = await bookWith(handIn("1", "Anna"), handIn("2", "Anna"));
  await book.remarker()({
    ...REMARK,
    of: "1",
    chosen: Math.max(...book.records.map(({ time }) => time + 1)),
  });
  expect(await counting()).toEqual(["1"]);
  await book.add([handIn("3", "Anna")], []);
  expect(await counting()).toEqual(["3"]);
  await book.remarker()({ ...REMARK, of: "3", name: "Anna B." });
  expect(await counting()).toEqual(["1", "3"]);
});

test("a check that is not marked leaves no points, until the teacher gives some", async () => {
  const { book, stored } = await bookWith(handIn("1", "Anna"));
  const mark = (...results: (boolean | null)[]) =>
    book.mark({
      of: "1",
      best: 0,
      verdicts: new Map(results.map((passed, at) => ["ab"[at] ?? "", { passed, detail: "" }])),
    });
  await mark(false, true);
  expect((await stored())[0]?.points).toBe(2);
  await mark(null, true);
  expect((await stored())[0]?.points).toBe(null);
  const type = book.remarker();
  await Promise.all(["O", "OK"].map((comment) => type({ ...REMARK, of: "1", points: 0, comment })));
  expect((await stored())[0]).toMatchObject({
    points: 0,
    isOverruled: true,
    remarks: [{ comment: "OK" }],
  });
  await book.add([handIn("2", "Anna")], []);
  expect((await stored())[0]?.flags).toContain("Your mark or comment is on another hand-in.");
});
