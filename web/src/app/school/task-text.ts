/** What an assignment asks for: the teacher's text, and that of a lesson's exercise. */
import { language } from "../../base/language/words";
import type { Assignment } from "../../base/school/assignment";
import { siteJson } from "../../base/site/site";
import { element } from "../../ui/elements/dom";
import { fromMarkdown } from "../../ui/elements/markdown";

export async function taskText({
  text,
  markdown,
  checks,
  starter,
}: Omit<Assignment, "version" | "title">): Promise<Element[]> {
  const own = markdown
    ? fromMarkdown(text, starter.files)
    : element("p", { class: "task-text" }, text);
  const lessons =
    checks && !checks.source ? await exerciseText(checks.exercise).catch(() => []) : [];
  return [own, ...lessons];
}

/** In the reader's language. The lesson's HTML is the site's own. */
async function exerciseText(name: string): Promise<Element[]> {
  const lesson = encodeURIComponent(name.split("/")[0] ?? "");
  const template = element("template");
  template.innerHTML = (
    await siteJson<{ html: string }>(`lessons/${lesson}.${language()}.json`)
  ).html;
  const sections = template.content.querySelectorAll<HTMLElement>("[data-exercise]");
  const [title, ...text] =
    [...sections].find(({ dataset }) => dataset.exercise === name)?.children ?? [];
  return title ? [element("h2", {}, title.textContent ?? ""), ...text] : [];
}
