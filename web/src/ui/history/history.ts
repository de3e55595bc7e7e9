/** Shows a project's earlier versions, and brings one back, whole or a file at a time. */
import { diffLines } from "diff";
import { type Files, isSame } from "../../base/files/bundle";
import { sourceOf } from "../../base/files/text";
import { t, when } from "../../base/language/words";
import type { Reason, Version } from "../../base/storage/database";
import {
  type Changes,
  type EventKind,
  filesIn,
  type Restorable,
  versionsOf,
} from "../../base/storage/history";
import { actions, openDialog } from "../elements/dialog";
import { attempt, button, element } from "../elements/dom";
import { tell } from "../notices/notices";

const CONTEXT = 2;
const MOST_LINES = 400;
const TIME_TO_COMPARE = 500;

export async function showHistory(project: Restorable): Promise<void> {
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
  const options = versions.map((version) =>
    element("option", {}, `${when(version.time)} · ${captionOf(version)}`),
  );
  const list = element("select", { size: "6", "aria-label": t("Earlier versions") }, ...options);
  const changes = element("div", { class: "changes", tabindex: "0" });
  const caption = element("p", { class: "version" });
  const chosen = () => versions[list.selectedIndex] as Version;
  const bringBack = async (said: string, ...change: Parameters<Restorable["overwrite"]>) => {
    dialog.close(); // or it would hide a complaint
    await project.overwrite(...change);
    tell(said);
  };
  const compare = async () => {
    const version = chosen();
    const files = await filesIn(version);
    caption.textContent = captionOf(chosen());
    const bringBackFile = (name: string) =>
      bringBack(
        t("{name} is back as it was on {time}. What it replaced is in the history.", {
          name,
          time: when(version.time),
        }),
        new Map([[name, files.get(name) ?? null]]),
      );
    if (version === chosen())
      changes.replaceChildren(...differences(project.files, files, bringBackFile));
  };
  const bringBackAll = async () => {
    const version = chosen();
    const said = t("The version of {time} is back. The one it replaced is in the history.", {
      time: when(version.time),
    });
    const files = await filesIn(version);
    await bringBack(said, changesBetween(project.files, files), { entry: version.entry });
  };
  list.selectedIndex = 0;
  list.addEventListener("change", () => attempt(compare));
  const explanation = element("p", {}, t("Bringing it back would change this:"));
  const dialog = openDialog(
    t("History"),
    list,
    caption,
    explanation,
    changes,
    actions(button(t("Bring back"), bringBackAll, "main")),
  );
  dialog.classList.add("wide");
  await compare();
}

function captionOf({ reason, event }: Version): string {
  const { path: name = "", to = "" } = event ?? {};
  const reasons: Record<Reason, string> = {
    run: t("Was run"),
    edit: t("Before an edit"),
    replace: t("Before it was replaced"),
    tab: t("From another tab"),
    backup: t("In a backup"),
  };
  const events: Record<EventKind, string> = {
    edit: t("Before an edit of {name}", { name }),
    remove: t("Before removing text from {name}", { name }),
    add: t("Before adding {name}", { name }),
    delete: t("Before deleting {name}", { name }),
    replace: t("Before replacing {name}", { name }),
    rename: t("Before renaming {name} to {to}", { name, to }),
    overwrite: t("Before the game wrote over {name}", { name }),
  };
  const happened = new Map(Object.entries(events)).get(event?.kind ?? "");
  if (!happened) return reasons[reason];
  return reason === "edit" || reason === "replace" ? happened : `${reasons[reason]} · ${happened}`;
}

function changesBetween(now: Files, then: Files): Changes {
  const paths = [...new Set([...now.keys(), ...then.keys()])];
  const changed = paths.filter((path) => !isSame(now.get(path), then.get(path)));
  return new Map(changed.map((path) => [path, then.get(path) ?? null]));
}

function differences(now: Files, then: Files, bringBack: (path: string) => unknown): HTMLElement[] {
  const changes = changesBetween(now, then);
  if (!changes.size) return [element("p", {}, t("Nothing: it is the same as now."))];
  return [...changes].flatMap(([path, data]) => {
    const [before, after] = [now, then].map((files) =>
      sourceOf(files.get(path) ?? new Uint8Array()),
    );
    const fate = !data
      ? t("would be deleted")
      : now.has(path)
        ? t("would change")
        : t("would come back");
    const heading = element(
      "div",
      { class: "file" },
      element("h3", { class: data ? "" : "gone" }, path),
      element("small", {}, fate),
      data ? button(t("Bring back only {name}", { name: path }), () => bringBack(path)) : "",
    );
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
