import { expect, test } from "vitest";
import { pack, unpack } from "../src/base/files/archive";
import { bytesOf } from "../src/base/files/text";
import { zip } from "../src/base/files/zip";
import { filesWith, type Texts, textsOf } from "./files";

async function opened(texts: Texts) {
  return unpack("upload.zip", await zip(filesWith(texts)));
}

test("a project comes back whole, with its name, its entry and its hidden files", async () => {
  const texts = { "main.py": "pass", "spiel/蛇.py": "print('ß')", ".scores": "12" };
  const project = { name: "Bär", entry: "spiel/蛇.py", game: "snake" };
  const back = await unpack("x.zip", await pack({ ...project, files: filesWith(texts) }));
  expect(back).toMatchObject(project);
  expect(textsOf(back.files)).toEqual(texts);
});

test("another tool's zip loses its clutter and the folder around it all", async () => {
  const back = await opened({ "Pong/pong.py": "pass", "Pong/.DS_Store": "", "__MACOSX/a": "" });
  expect([back.name, back.entry]).toEqual(["Pong", "pong.py"]);
  expect(textsOf(back.files)).toEqual({ "pong.py": "pass" });
});

test("the entry is the file that no other imports", async () => {
  expect((await opened({ "ball.py": "", "court.py": "import ball" })).entry).toBe("court.py");
});

test("a hand-in's note is kept apart from the files", async () => {
  const back = await opened({ "main.py": "pass", ".handin.json": "{}" });
  expect([...back.files.keys()]).toEqual(["main.py"]);
  expect(textsOf(back.notes ?? [])).toEqual({ ".handin.json": "{}" });
});

test("a damaged note costs only the project's name", async () => {
  const back = await opened({ "main.py": "pass", ".quarters.json": "{" });
  expect([back.name, textsOf(back.files)]).toEqual(["upload", { "main.py": "pass" }]);
});

test.each<[Texts, string]>([
  [{ "../main.py": "" }, "The path ../main.py leads out of the project."],
  [{ art: "", "art/a.png": "" }, "There is a file or folder named art already."],
  [{ ".quarters.json": '{"version": 2}' }, "upload was made with a newer Quarters"],
])("%j is refused", async (texts, reason) => {
  await expect(opened(texts)).rejects.toThrow(reason);
});

test("what is no zip, or only half of one, is refused by name", async () => {
  const whole = await zip(filesWith({ "main.py": "pass" }));
  for (const data of [bytesOf("print(1)"), whole.slice(0, whole.length / 2)])
    await expect(unpack("a.zip", data)).rejects.toThrow("a.zip is damaged, or is not a zip file.");
});
