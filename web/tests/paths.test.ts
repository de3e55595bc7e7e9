import { expect, test } from "vitest";
import { checkPaths, cleanPath, endingOf, isClutter, isWithin } from "../src/base/files/paths";

test.each([
  ["art\\ship.png", "art/ship.png"],
  ["./art//ship.png", "art/ship.png"],
  ["Ba\u0308r.py", "B\u00e4r.py"],
  ["..py", "..py"],
])("%s is spelt %s", (typed, clean) => {
  expect(cleanPath(typed)).toBe(clean);
});

test.each(["../a.py", "art/../../a.py", "..\\a.py", "/etc/a.py", "C:\\a.py"])(
  "%s leads out of the project",
  (typed) => {
    expect(() => cleanPath(typed)).toThrow(`The path ${typed} leads out of the project.`);
  },
);

test.each(["", "./", "a\nb.py"])("%j is no name", (typed) => {
  expect(() => cleanPath(typed)).toThrow("cannot be the name of a file");
});

test("a name's length is counted in bytes", () => {
  expect(cleanPath("蛇".repeat(85))).toHaveLength(85);
  expect(() => cleanPath("蛇".repeat(86))).toThrow("cannot be the name of a file");
});

test("a name is a file's or a folder's, and never both", () => {
  expect(() => checkPaths(["art/ships", "art/ships2/a.png"])).not.toThrow();
  expect(() => checkPaths(["art/ships/a.png", "art/ships"])).toThrow("named art/ships already");
});

test("a folder holds what is below it, and not what only begins like it", () => {
  const paths = ["art", "art/a.png", "artist.py"];
  expect(paths.filter((path) => isWithin(path, "art"))).toEqual(["art", "art/a.png"]);
});

test("hidden files and tools' folders are clutter", () => {
  const paths = [".git/HEAD", "a/__pycache__/b.pyc", "art/Thumbs.db", "venv/a.py", "venvy/a.py"];
  expect(paths.filter((path) => !isClutter(path))).toEqual(["venvy/a.py"]);
});

test("an ending is that of the file, in lower case", () => {
  expect(["A.PY", "a.tar.gz", "v1.2/README"].map(endingOf)).toEqual(["py", "gz", ""]);
});
