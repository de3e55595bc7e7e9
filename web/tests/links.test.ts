import { expect, test } from "vitest";
import { bytesOf } from "../src/base/files/text";
import { fromFragment, toFragment } from "../src/base/site/link";
import { takeFilesFrom } from "../src/base/site/site";
import { filesWith, textsOf } from "./files";

/** Letters that do not compress to less than half. They are the same in every run. */
function noise(length: number): string {
  let seed = 1;
  return Array.from({ length }, () => {
    seed = (seed * 48271) % 2147483647;
    return String.fromCharCode(97 + (seed % 26));
  }).join("");
}

const PICTURE = noise(5000);
const project = { name: "Schlange 蛇", entry: "a.py", files: filesWith({ "a.py": noise(300) }) };

takeFilesFrom(async (path) =>
  path === "games/tank.en.json"
    ? Response.json({ entry: "tank.py", files: { "tank.png": btoa(PICTURE) } })
    : new Response(null, { status: 404 }),
);

test("a link holds the project, in signs that an address needs no escapes for", async () => {
  const fragment = (await toFragment(project)) ?? "";
  expect(fragment).toMatch(/^1\.[\w-]+$/);
  expect(await fromFragment(fragment)).toMatchObject(project);
});

test("a game's own picture is named and not sent", async () => {
  const texts = { "a.py": "pass", "tank.png": PICTURE };
  const fragment = (await toFragment({ ...project, game: "tank", files: filesWith(texts) })) ?? "";
  expect(fragment.length).toBeLessThan(1000);
  expect(textsOf((await fromFragment(fragment)).files)).toEqual(texts);
});

test("a game's picture that was changed is sent", async () => {
  const texts = { "a.py": "pass", "tank.png": "repainted" };
  const fragment = (await toFragment({ ...project, game: "tank", files: filesWith(texts) })) ?? "";
  expect(textsOf((await fromFragment(fragment)).files)).toEqual(texts);
});

test("a project that is too large has no link", async () => {
  const files = new Map([["a.py", bytesOf(noise(100_000))]]);
  expect(await toFragment({ ...project, files })).toBeUndefined();
});

test("a link that is cut off, or of a newer Quarters, says so", async () => {
  const fragment = (await toFragment(project)) ?? "";
  await expect(fromFragment(fragment.slice(0, -40))).rejects.toThrow("damaged or cut off");
  await expect(fromFragment(`2${fragment.slice(1)}`)).rejects.toThrow("newer Quarters");
});
