import { expect, test } from "vitest";
import { numbersIn, rewritten } from "../src/base/timeline/numbers";
import { Tunings } from "../src/base/timeline/tunings";

const SOURCE = "SPEED = 5\nGRAVITY = 1.5  # down\n";

function withSpeed(value: number): Tunings {
  const tunings = new Tunings();
  tunings.set("SPEED", value, true, 5);
  return tunings;
}

test.each<[string, Record<string, number>]>([
  ["W, H = 800, 6_00\r\n", { W: 800, H: 600 }],
  ["rate: float = -2e-1", { rate: -0.2 }],
  ["速度 = 3", { 速度: 3 }],
  ["a = 1\na = 2", { a: 2 }],
  ["def f():\n    a = 1", {}],
  ['"""\na = 1\n"""\n# b = 2', {}],
  ["a = 1 + 2\nb = f(3)\nc == 4", {}],
])("the numbers of %j are %j", (source, numbers) => {
  const found = numbersIn(source).map(({ name, value }) => [name, value]);
  expect(Object.fromEntries(found)).toEqual(numbers);
});

test("rewriting changes only the numbers, and a fraction stays one", () => {
  const values = new Map(Object.entries({ SPEED: 120, GRAVITY: 2 }));
  expect(rewritten(SOURCE, values)).toBe("SPEED = 120\nGRAVITY = 2.0  # down\n");
});

test("a tuning is new to a game only once", () => {
  const tunings = withSpeed(9);
  expect(tunings.take()).toEqual([{ name: "SPEED", value: 9, isWhole: true, isNew: true }]);
  expect(tunings.take()).toEqual([{ name: "SPEED", value: 9, isWhole: true, isNew: false }]);
});

test("only a game that begins after the tuning has it in its source", () => {
  const tunings = withSpeed(9);
  expect(tunings.played(() => SOURCE)).toBeUndefined();
  tunings.begin(SOURCE);
  expect(tunings.played(() => SOURCE)).toBe("SPEED = 9\nGRAVITY = 1.5  # down\n");
});

test("a slider that is back at the code's number is forgotten at the next start", () => {
  const tunings = withSpeed(5);
  tunings.begin(SOURCE);
  expect(tunings.take()).toEqual([]);
});

test("an edit of the tuned number wins over the slider, and other edits leave it", () => {
  const tunings = withSpeed(9);
  tunings.begin(SOURCE);
  expect(tunings.follow("SPEED = 5\nGRAVITY = 3")).toBe(false);
  expect(tunings.valueOf("SPEED")).toBe(9);
  expect(tunings.follow("SPEED = 7")).toBe(true);
  expect(tunings.valueOf("SPEED")).toBe(7);
  expect(tunings.played(() => "SPEED = 7")).toBeUndefined();
});
