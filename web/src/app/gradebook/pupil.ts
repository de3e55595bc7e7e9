/** One hand-in, for the teacher: their mark and comment, the verdicts, the source, and the game. */
import { Pencil, RefreshCw, Send, Trash2 } from "lucide";
import type { Verdict } from "../../base/checking/checks";
import { t, when } from "../../base/language/words";
import type { PythonPool } from "../../base/python/pool";
import { numberIn } from "../../base/school/draft";
import type { Gradebook } from "../../base/school/gradebook";
import type { Grader } from "../../base/school/grading";
import type { Remark } from "../../base/school/records";
import { pointsOf, type Row, type Work } from "../../base/school/rows";
import { specOf, type Task } from "../../base/school/task";
import { openRecording } from "../../base/timeline/recording-file";
import { actions, askForText, confirmFirst, openDialog } from "../../ui/elements/dialog";
import { button, chooser, element, reasonOf } from "../../ui/elements/dom";
import { Player } from "../../ui/player/player";
import { download } from "../../ui/transfer/download";
import { verdictList } from "../../ui/verdicts/verdicts";
import { handBack } from "./hand-back";
import { listings } from "./listings";
import { scoreOf } from "./table";

/** What it needs of the class's page. */
export interface Desk {
  pythons: PythonPool;
  task: Task;
  book: Gradebook;
  grader: Grader;
  rows(): Row[];
}

export function showPupil(desk: Desk, id: string): void {
  const row = desk.rows().find(({ all }) => all.some(({ handIn }) => handIn.id === id));
  const work = row?.handIn.id === id ? row : row?.all.find(({ handIn }) => handIn.id === id);
  if (row && work) new PupilDialog(desk, row, work);
}

class PupilDialog {
  private readonly dialog: HTMLDialogElement;
  private readonly player: Player | undefined;
  private readonly progress = element("progress", { "aria-label": t("Checking…"), hidden: "" });
  private readonly keep: ReturnType<Gradebook["remarker"]>;
  private readonly remark: Pick<Remark, "of" | "points" | "comment" | "name" | "chosen">;
  private replays: Promise<Verdict[]> | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly row: Row,
    private readonly work: Work,
  ) {
    const { pythons, task, book } = desk;
    const { name, handIn, program, verdicts = [], flags, notices, remarks } = work;
    this.keep = book.remarker();
    this.remark = { of: handIn.id, points: null, comment: "", name: "", chosen: 0, ...remarks[0] };
    this.player =
      program && new Player(pythons, { spec: async () => specOf(task, handIn, program) });
    this.player?.root.prepend(element("div", { class: "actions" }, ...this.player.toolbar));
    const code = element("div", {}, program ? t("Starting Python…") : "");
    if (program) listings(pythons, program).then((parts) => code.replaceChildren(...parts));
    const text = element(
      "section",
      { tabindex: "0", "aria-label": t("Source") },
      this.versions(),
      ...[...flags, ...notices].map((each) => element("p", { class: "flag" }, each)),
      this.fields(),
      this.progress,
      verdictList(task.exercise, verdicts, ({ passed }, at) =>
        passed === false ? () => this.watch(at) : undefined,
      ),
      code,
      element(
        "p",
        { class: "quiet" },
        t("These files were taken: {files}", { files: handIn.files.join(", ") }),
      ),
      this.earlierRemarks(),
    );
    this.dialog = openDialog(
      name,
      element("div", { class: "pupil-work" }, text, this.player?.root ?? ""),
      this.tools(),
    );
    this.dialog.classList.add("pupil");
    this.dialog.addEventListener("close", () => this.player?.stop());
  }

  private change(changes: Partial<Remark>): Promise<void> {
    return this.keep(Object.assign(this.remark, changes));
  }

  private reopen(id = this.work.handIn.id): void {
    if (!this.dialog.open) return;
    this.dialog.close();
    showPupil(this.desk, id);
  }

  /** Each key is stored as it is typed. */
  private fields(): HTMLElement {
    const { exercise } = this.desk.task;
    const { verdicts } = this.work;
    const isMarked = verdicts?.every(({ passed }) => passed !== null);
    const points = element("input", {
      inputmode: "decimal",
      autocomplete: "off",
      value: String(this.remark.points ?? ""),
      placeholder: isMarked ? String(pointsOf(exercise, verdicts)) : "",
    });
    const comment = element("textarea", { rows: "3" }, this.remark.comment);
    const complaint = element("p", { class: "err", "aria-live": "polite" });
    points.addEventListener("input", () => {
      try {
        const given = points.value.trim() ? numberIn(points.value) : null;
        complaint.textContent =
          (given ?? 0) > pointsOf(exercise) ? t("That is more than all checks give.") : "";
        this.change({ points: given });
      } catch (error) {
        complaint.textContent = reasonOf(error);
      }
    });
    comment.addEventListener("input", () => this.change({ comment: comment.value }));
    return element(
      "div",
      { class: "remark" },
      element(
        "label",
        {},
        t("Your points instead, out of {most}", { most: pointsOf(exercise) }),
        points,
      ),
      complaint,
      element("label", {}, t("Comment"), comment),
    );
  }

  private versions(): HTMLElement | "" {
    const { row, work } = this;
    if (row.all.length < 2) return "";
    const captions = row.all.map((each, at): [string, string] => {
      const { id, made, time } = each.handIn;
      const counts = id === row.handIn.id ? t("counts") : "";
      const parts = [
        `${at + 1}.`,
        when(Date.parse(made) || time),
        scoreOf(this.desk.task.exercise, each),
        counts,
      ];
      return [id, parts.filter(Boolean).join(" · ")];
    });
    const choose = async () => {
      await this.change({
        chosen: Math.max(Date.now(), ...this.desk.book.records.map(({ time }) => time + 1)),
      });
      this.reopen();
    };
    return element(
      "div",
      { class: "versions" },
      chooser(t("Hand-in"), captions, work.handIn.id, (id) => this.reopen(id)),
      work.handIn.id === row.handIn.id ? "" : button(t("Count this one"), choose),
    );
  }

  private earlierRemarks(): HTMLElement | "" {
    const said = this.work.remarks
      .slice(1)
      .filter(({ points, comment }) => points !== null || comment);
    const items = said.map(({ time, points, comment }) =>
      element(
        "li",
        {},
        [when(time), points ?? "", comment].filter((each) => each !== "").join(" · "),
      ),
    );
    return items.length
      ? element(
          "details",
          {},
          element("summary", {}, t("Your earlier marks and comments")),
          element("ul", {}, ...items),
        )
      : "";
  }

  private tools(): HTMLElement {
    const { pythons, task, book, grader } = this.desk;
    const { name, handIn, program } = this.work;
    const again = () => this.whileBusy(grader.mark([handIn])).then(() => this.reopen());
    const rename = () =>
      askForText(
        t("Rename"),
        t("Name"),
        name,
        (typed) => this.change({ name: typed }),
        () => this.reopen(),
      );
    const give = async () => {
      const works = this.desk.rows().flatMap(({ all }) => all);
      const latest = works.find((each) => each.handIn.id === handIn.id) ?? this.work;
      download(`${name} - ${task.title}.html`, await handBack(pythons, task, latest));
    };
    const caution = t(
      "This hand-in, its marks and your comment will be gone. This cannot be undone.",
    );
    const remove = () =>
      confirmFirst(t("Delete for good"), caution, () =>
        book.remove(handIn.id).then(() => this.dialog.close()),
      );
    return actions(
      button(t("Delete this hand-in"), remove, "danger", Trash2),
      button(t("Rename"), rename, "", Pencil),
      program ? button(t("Check again"), again, "", RefreshCw) : "",
      button(t("Hand back"), give, "", Send),
    );
  }

  /** The check is played again for its recording, and goes as it went the first time. */
  private async watch(at: number): Promise<void> {
    const { name, handIn, program } = this.work;
    if (!program) return;
    this.replays ??= this.whileBusy(this.desk.grader.check(handIn, program));
    const { recording } = (await this.replays)[at] ?? {};
    const past = recording && (await openRecording(this.desk.pythons, name, recording));
    if (this.dialog.open) await this.player?.start(past);
  }

  private whileBusy<Result>(work: Promise<Result>): Promise<Result> {
    this.progress.hidden = false;
    return work.finally(() => this.progress.toggleAttribute("hidden", true));
  }
}
