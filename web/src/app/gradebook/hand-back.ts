/** For each pupil a page of their own, with the mark and the comment beside their code. */
import type { Files } from "../../base/files/bundle";
import type { Bytes } from "../../base/files/bytes";
import { bytesOf } from "../../base/files/text";
import { language, t } from "../../base/language/words";
import type { PythonPool } from "../../base/python/pool";
import type { Work } from "../../base/school/rows";
import type { Task } from "../../base/school/task";
import { element } from "../../ui/elements/dom";
import { verdictList } from "../../ui/verdicts/verdicts";
import { listings } from "./listings";
import { scoreOf } from "./table";

const LONGEST_NAME = 60;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE = `
body { display: flex; flex-wrap: wrap; gap: 0 2rem; max-width: 80rem; margin: auto; padding: 1rem;
  font: 1rem / 1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
section { flex: 1 1 22rem; min-width: 0; }
pre, .found, blockquote { white-space: pre-wrap; }
pre { padding: 0.75rem; background: #f3f4f8; font-size: 0.85rem; }
blockquote { margin: 0; padding: 0.75rem; border-left: 4px solid #2f5fd0; background: #eef3ff; }
ul { padding: 0; }
li { display: flex; gap: 0.6rem; margin: 0.6rem 0; }
li p { margin: 0.25rem 0; }
img { max-width: 100%; }
.mark, .found { color: #b3261e; }
.passed { color: #1d6f35; }
.unmarked { color: #5c5a68; }`;

export async function handBack(
  pythons: PythonPool,
  { title, exercise }: Task,
  work: Work,
): Promise<Bytes> {
  const { name, verdicts = [], program, comment, isOverruled } = work;
  const head = element(
    "head",
    {},
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    element("title", {}, `${name} - ${title}`),
    element("style", {}, STYLE),
  );
  const marks = element(
    "section",
    {},
    element("h1", {}, title),
    element("h2", {}, `${name}: ${scoreOf(exercise, work)}`),
    isOverruled ? element("p", {}, t("The teacher has overruled the checks.")) : "",
    comment ? element("blockquote", {}, comment) : "",
    verdictList(exercise, verdicts),
  );
  const code = element("section", {}, ...(program ? await listings(pythons, program) : []));
  const page = element("html", { lang: language() }, head, element("body", {}, marks, code));
  return bytesOf(`<!doctype html>${page.outerHTML}`);
}

/** A zip. No two of its names are the same, even to Windows. */
export async function handBackAll(pythons: PythonPool, task: Task, works: Work[]): Promise<Bytes> {
  const files: Files = new Map();
  const taken = new Set<string>();
  for (const work of works) {
    const letters = [...work.name.replace(/[\p{Cc}<>:"/\\|?*]|^\./gu, "_")].slice(0, LONGEST_NAME);
    let stem = letters.join("");
    for (let number = 2; taken.has(stem.toLowerCase()); number++)
      stem = `${letters.join("")} (${number})`;
    taken.add(stem.toLowerCase());
    files.set(`${stem}.html`, await handBack(pythons, task, work));
  }
  return (await import("../../base/files/zip")).zip(files);
}
