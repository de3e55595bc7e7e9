/** Shows a project's earlier versions, and brings one back. */
import { diffLines } from "diff";
import { type Files, isSame } from "../files/bundle";
import { sourceOf } from "../files/text";
import { actions, openDialog } from "../page/dialog";
import { attempt, button, element } from "../page/dom";
import { tell } from "../page/notices";
import type { Reason, Version } from "../store/database";
import { filesIn, versionsOf } from "../store/history";
import type { Project } from "../store/project";
import { t, when } from "../words";

const CONTEXT = 2;
const MOST_LINES = 400;
const TIME_TO_COMPARE = 500;

export async function showHistory(project: Project): Promise<void> {
  const versions = await versionsOf(project.id).catch(() => []);
  if (!versions.length) {
    openDialog(
      t("History"),
      element(
        "p",
        {},
        t(
          "There is no earlier version yet. One is kept at every run, and before anything is replaced.",
        ),
      ),
    );
    return;
  }
  const reasons: Record<Reason, string> = {
    run: t("Was run"),
    edit: t("Before an edit"),
    replace: t("Before it was replaced"),
    tab: t("From another tab"),
    backup: t("In a backup"),
  };
  const options = versions.map(({ time, reason }) =>
    element("option", {}, `${when(time)} · ${reasons[reason]}`),
  );
  const list = element("select", { size: "6", "aria-label": t("Earlier versions") }, ...options);
  const changes = element("div", { class: "changes", tabindex: "0" });
  const chosen = () => versions[list.selectedIndex] as Version;
  const compare = async () => {
    const version = chosen();
    const files = await filesIn(version);
    if (version === chosen()) changes.replaceChildren(...differences(project.files, files));
  };
  const bringBack = async () => {
    const { entry, time } = chosen();
    await project.overwrite(project.changesTo(await filesIn(chosen())), { entry });
    dialog.close();
    tell(
      t("The version of {time} is back. The one it replaced is in the history.", {
        time: when(time),
      }),
    );
  };
  list.selectedIndex = 0;
  list.addEventListener("change", () => attempt(compare));
  const explanation = element("p", {}, t("Bringing it back would change this:"));
  const dialog = openDialog(
    t("History"),
    list,
    explanation,
    changes,
    actions(button(t("Bring back"), bringBack, "main")),
  );
  dialog.classList.add("wide");
  await compare();
}

function differences(now: Files, then: Files): HTMLElement[] {
  const paths = [...new Set([...now.keys(), ...then.keys()])].filter(
    (path) => !isSame(now.get(path), then.get(path)),
  );
  if (!paths.length) return [element("p", {}, t("Nothing: it is the same as now."))];
  return paths.flatMap((path) => {
    const [before, after] = [now, then].map((files) =>
      sourceOf(files.get(path) ?? new Uint8Array()),
    );
    const heading = element("h3", { class: then.has(path) ? "" : "gone" }, path);
    return before === undefined || after === undefined ? heading : [heading, diff(before, after)];
  });
}

function diff(before: string, after: string): HTMLElement {
  const parts = diffLines(before, after, { timeout: TIME_TO_COMPARE }) ?? [];
  const rows = parts.flatMap(({ value, added, removed }) => {
    const style = added ? "added" : removed ? "removed" : "same";
    const lines = value
      .replace(/\n$/, "")
      .split("\n")
      .map((text) => [style, text]);
    if (style !== "same" || lines.length <= 2 * CONTEXT + 1) return lines;
    return [...lines.slice(0, CONTEXT), ["gap", ""], ...lines.slice(-CONTEXT)];
  });
  const shown = rows.length > MOST_LINES ? [...rows.slice(0, MOST_LINES), ["gap", ""]] : rows;
  return element(
    "pre",
    { class: "diff" },
    ...shown.map(([style = "", text = ""]) => element("span", { class: style }, text)),
  );
}
