/** The teacher's list: their assignments and classes, and the lessons' exercises. */
import { allExercises } from "../../base/checking/checks";
import { t, when } from "../../base/language/words";
import { allAssignments } from "../../base/school/assignment";
import { addressOf, allBooks } from "../../base/school/gradebook";
import { attempt, type Child, element, link } from "../../ui/elements/dom";
import { fromMarkdown } from "../../ui/elements/markdown";
import type { Context, View } from "../navigation/view";

const LONGEST_GLIMPSE = 120;

export async function taskList({ pythons }: Context): Promise<View> {
  const [assignments, books] = await Promise.all([allAssignments(), allBooks()]);
  const item = (task: string, title: string, ...details: Child[]) => {
    const classes = books
      .filter((book) => book.task === task)
      .map((book) => {
        const count = t("Hand-ins: {count}", { count: book.handIns });
        return link(addressOf(book), "button", book.group ? `${book.group} · ${count}` : count);
      });
    const about = element(
      "div",
      {},
      link(addressOf({ task, group: "" }), "", title),
      element("small", {}, ...details),
    );
    return element("li", {}, about, ...classes);
  };
  const own = assignments
    .filter(([, { checks }]) => checks)
    .sort(([, one], [, other]) => (other.time ?? 0) - (one.time ?? 0))
    .map(([id, { title, text, time }]) => {
      const glimpse = [...(fromMarkdown(text, new Map()).textContent.trim().split("\n")[0] ?? "")]
        .slice(0, LONGEST_GLIMPSE)
        .join("");
      return item(id, title, [time && when(time), id, glimpse].filter(Boolean).join(" · "));
    });
  const exercises = element("ul", { class: "tasks" }, element("li", {}, t("Starting Python…")));
  attempt(async () => {
    const all = await allExercises(pythons);
    exercises.replaceChildren(...all.map(({ name, title }) => item(name, title, name)));
  });
  const main = element(
    "main",
    { class: "gallery" },
    element("h1", {}, t("Mark a class")),
    element(
      "p",
      { class: "lead" },
      t(
        "Choose what the class has worked on. Marks are stored in this browser, and are in your backup.",
      ),
    ),
    element("h2", {}, t("Your assignments")),
    own.length
      ? element("ul", { class: "tasks" }, ...own)
      : element(
          "p",
          {},
          t(
            "To set an assignment, open a project and press Share. What is handed in, you can mark here.",
          ),
        ),
    element("h2", {}, t("The lessons' exercises")),
    exercises,
  );
  const receive = async () => {
    throw new Error(t("Choose the assignment first, and then drop the files."));
  };
  return { title: t("Mark a class"), tools: [], main, takesHandIns: true, receive };
}
