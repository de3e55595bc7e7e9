/** A class at a glance: the checks that it fails most, its table, and the files that were left out. */
import { language, t } from "../../base/language/words";
import type { Exercise, LeftOut } from "../../base/protocol/calls";
import { pointsOf, type Row, type Work } from "../../base/school/rows";
import { button, element } from "../../ui/elements/dom";
import { mark } from "../../ui/verdicts/verdicts";

export function scoreOf(exercise: Exercise, { points, verdicts }: Work): string {
  if (points === null) return verdicts ? t("Not marked") : "…";
  return [points, pointsOf(exercise)].map((each) => each.toLocaleString(language())).join(" / ");
}

export function overview(exercise: Exercise, rows: Row[]): HTMLElement {
  const unfinished = rows.filter(
    (row) => !row.isOverruled || (row.points ?? 0) < pointsOf(exercise),
  );
  const failing = exercise.checks
    .map(({ title }, at) => ({
      title,
      who: unfinished.filter(({ verdicts }) => verdicts?.[at]?.passed === false),
    }))
    .filter(({ who }) => who.length)
    .sort((a, b) => b.who.length - a.who.length);
  const items = failing.map(({ title, who }) =>
    element(
      "li",
      {},
      element("meter", {
        value: String(who.length),
        max: String(rows.length),
        "aria-hidden": "true",
      }),
      element("b", {}, `${who.length} / ${rows.length}`),
      element("div", {}, title, element("small", {}, who.map(({ name }) => name).join(", "))),
    ),
  );
  const content = items.length
    ? [element("h2", {}, t("Failed most")), element("ol", {}, ...items)]
    : [];
  return element("section", { class: "stuck" }, ...content);
}

export function leftOutList(leftOut: LeftOut[]): HTMLElement {
  if (!leftOut.length) return element("div");
  return element(
    "details",
    { class: "left-out", open: "" },
    element("summary", {}, t("Files that were left out: {count}", { count: leftOut.length })),
    element(
      "ul",
      {},
      ...leftOut.map(([place, reason]) => element("li", {}, element("b", {}, place), ` ${reason}`)),
    ),
  );
}

export class MarksTable {
  readonly root = element("div", {
    class: "marks",
    role: "region",
    "aria-label": t("Marks"),
    tabindex: "0",
  });
  private readonly body = element("tbody");
  private lines = new Map<string, HTMLElement>();

  /** `open` gets a hand-in's id. */
  constructor(
    private readonly exercise: Exercise,
    private readonly open: (id: string) => unknown,
  ) {
    const titles = [t("Name"), t("Points"), ...exercise.checks.map(({ title }) => title)];
    const head = element("tr", {}, ...titles.map((each) => element("th", { scope: "col" }, each)));
    this.root.append(element("table", {}, element("thead", {}, head), this.body));
  }

  /** A line that has not changed stays, and with it the focus and a click that is under way. */
  show(rows: Row[]): void {
    const lines = rows.map((row) => {
      const [old, made] = [this.lines.get(row.handIn.id), this.line(row)];
      if (old && !old.isEqualNode(made)) {
        const [, ...notes] = made.firstElementChild?.children ?? [];
        for (const stale of [...old.querySelectorAll("td, small")]) stale.remove();
        old.querySelector("button")?.replaceChildren(row.name);
        old.firstElementChild?.append(...notes);
        old.append(...made.querySelectorAll("td"));
      }
      return [row.handIn.id, old ?? made] as const;
    });
    this.lines = new Map(lines);
    this.root.hidden = !rows.length;
    const wanted = [...this.lines.values()];
    const isInPlace =
      wanted.length === this.body.children.length &&
      wanted.every((each, at) => each === this.body.children[at]);
    if (!isInPlace) this.body.replaceChildren(...wanted);
  }

  private line(row: Row): HTMLElement {
    const { name, handIn, program, verdicts, flags, notices, isOverruled, comment } = row;
    const reason = verdicts?.find(({ passed }) => passed === null)?.detail.split("\n")[0];
    const warnings = [...(reason ? [reason] : []), ...flags, ...notices];
    return element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        button(name, () => this.open(handIn.id)),
        element("small", {}, (program ?? handIn).place),
        ...warnings.map((each) => element("small", { class: "flag" }, each)),
        comment ? element("small", { class: "comment" }, comment) : "",
      ),
      element(
        "td",
        { class: "score" },
        scoreOf(this.exercise, row),
        isOverruled ? element("small", {}, t("Overruled")) : "",
      ),
      ...this.exercise.checks.map(({ title }, at) => {
        const verdict = verdicts?.[at];
        const told =
          verdict?.passed === false
            ? element("span", { class: "narrow", "aria-hidden": "true" }, title)
            : "";
        return element("td", {}, verdict ? mark(verdict.passed) : "", told);
      }),
    );
  }
}
