/** The teacher's page: choose the checks, drop the class's files, read the marks. */
import { Download, FileUp, FolderUp } from "lucide";
import { allExercises, describe } from "../../base/checking/checks";
import type { Files } from "../../base/files/bundle";
import type { Incoming } from "../../base/files/incoming";
import { t } from "../../base/language/words";
import type { Checks, Exercise } from "../../base/protocol/calls";
import { allAssignments } from "../../base/school/assignment";
import { findRows, grade, type Row, spreadsheet } from "../../base/school/grading";
import { GAMES, gameBundle } from "../../base/site/site";
import { actions } from "../../ui/elements/dialog";
import { attempt, button, chooser, element } from "../../ui/elements/dom";
import { download } from "../../ui/transfer/download";
import { pick } from "../../ui/transfer/upload";
import { mark } from "../../ui/verdicts/verdicts";
import type { Context, View } from "../navigation/view";
import { showPupil } from "./pupil";

interface Choice {
  title: string;
  checks: Checks;
  given?: Files;
}

export async function classroom(id: string, context: Context): Promise<View> {
  const choices = new Map<string, Choice>();
  for (const [key, { title, checks, starter }] of await allAssignments()) {
    if (checks) choices.set(key, { title, checks, given: starter.files });
  }
  return new Classroom(choices, id, context).view;
}

class Classroom {
  readonly view: View;
  private readonly chooser: HTMLSelectElement;
  private readonly state = element("span", { "aria-live": "polite" });
  private readonly progress = element("progress", { "aria-label": t("Checking…"), hidden: "" });
  private readonly saver = button(t("Download the marks (CSV)"), () => this.save?.(), "", Download);
  private readonly marks = element("div", {
    class: "marks",
    role: "region",
    "aria-label": t("Marks"),
    tabindex: "0",
  });
  private readonly loaded: Promise<void>;
  private save: (() => Promise<void>) | undefined;
  /** The key among the choices. It is empty if there were none at first. */
  private chosen: string;
  private incoming: Incoming = [];
  private grading = new AbortController();

  constructor(
    private readonly choices: Map<string, Choice>,
    id: string,
    private readonly context: Context,
  ) {
    const titles = [...choices].map(([key, { title }]): [string, string] => [key, title]);
    this.chosen = choices.has(id) ? id : (titles[0]?.[0] ?? "");
    this.chooser = chooser(t("Checks"), titles, this.chosen, (key) => {
      this.chosen = key;
      return this.receive(this.incoming);
    });
    this.loaded = attempt(async () => {
      for (const { name, title } of await allExercises(context.pythons)) {
        choices.set(name, { title, checks: { exercise: name } });
        this.chooser.append(element("option", { value: name }, `${name}: ${title}`));
      }
    });
    context.left.addEventListener("abort", () => this.grading.abort());
    this.saver.hidden = true;
    const main = element(
      "main",
      { class: "gallery classroom" },
      element("h1", {}, t("Mark a class")),
      element(
        "p",
        { class: "lead" },
        t(
          "Choose the checks, then drop the files that were handed in, or your learning platform's zip, on this page. Nothing is uploaded, and the programs cannot reach your own projects.",
        ),
      ),
      actions(
        this.chooser,
        button(
          t("Open files or a zip"),
          async () => this.receive(await pick("files")),
          "main",
          FileUp,
        ),
        button(t("Open a folder"), async () => this.receive(await pick("folder")), "", FolderUp),
      ),
      actions(this.saver, this.progress, this.state),
      this.marks,
    );
    this.view = {
      title: t("Mark a class"),
      tools: [],
      main,
      takesHandIns: true,
      receive: (incoming) => this.receive(incoming),
    };
  }

  private async receive(incoming: Incoming): Promise<void> {
    if (!incoming.length) return;
    this.incoming = incoming;
    this.grading.abort();
    this.grading = new AbortController();
    const { signal } = this.grading;
    this.marks.replaceChildren();
    this.save = undefined;
    this.saver.hidden = true;
    this.progress.hidden = false;
    this.progress.removeAttribute("value");
    this.state.textContent = t("Checking…");
    try {
      await this.loaded;
      const choice = this.choices.get(this.chosen) ?? [...this.choices.values()][0];
      if (choice) await this.mark(choice, signal);
    } finally {
      if (!signal.aborted) this.progress.hidden = true;
      if (!signal.aborted && !this.save) this.state.textContent = "";
    }
  }

  private async mark({ title, checks, given }: Choice, signal: AbortSignal): Promise<void> {
    const { pythons } = this.context;
    const exercise = await describe(pythons, checks);
    const { game } = exercise;
    const assets =
      given ?? (game && GAMES.includes(game) ? (await gameBundle(game)).files : new Map());
    const rows = await findRows(pythons, this.incoming, exercise, assets);
    if (signal.aborted) return;
    const lines = new Map(rows.map((row) => [row, this.line(exercise, row)]));
    const titles = [t("Name"), t("Passed"), ...exercise.checks.map((each) => each.title)];
    const head = element("tr", {}, ...titles.map((each) => element("th", { scope: "col" }, each)));
    this.marks.append(
      element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines.values())),
    );
    let done = 0;
    const onRow = (row: Row) => {
      lines.get(row)?.replaceWith(this.line(exercise, row));
      this.progress.value = ++done / rows.length;
    };
    await grade(pythons, checks, exercise, rows, onRow, signal);
    if (signal.aborted) return;
    const passed = rows.filter(({ verdicts }) => verdicts?.every((each) => each.passed)).length;
    this.state.textContent = t("Passed every check: {solved} of {total}", {
      solved: passed,
      total: rows.length,
    });
    this.save = async () => download(`${title}.csv`, await spreadsheet(pythons, checks, rows));
    this.saver.hidden = false;
  }

  private line(exercise: Exercise, row: Row): HTMLElement {
    const { name, place, problem, verdicts } = row;
    const opener = verdicts
      ? button(name, () => showPupil(this.context.pythons, exercise, row))
      : name;
    const passed = verdicts?.filter((each) => each.passed).length;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, opener, element("small", {}, problem ?? place)),
      element("td", {}, verdicts ? `${passed} / ${verdicts.length}` : "…"),
      ...exercise.checks.map((_, at) =>
        element("td", {}, verdicts ? mark(!!verdicts[at]?.passed) : ""),
      ),
    );
  }
}
