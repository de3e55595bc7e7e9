/** The program's variables at the shown frame. A click on a number plots it over time. */

import { t } from "../../base/language/words";
import type { Moment } from "../../base/protocol/messages";
import { element } from "../elements/dom";
import { Plot } from "./plot";

type Values = Record<string, number | string>;

export interface Seen {
  values: Values;
  boxes?: number[][];
}

/** Milliseconds. Nobody reads faster, and a running game needs the time. */
const REFRESH_AFTER = 100;
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** A list's length stands before its items, and named numbers that never change come last. */
function order(path: string): string {
  const plain = path.replace(/len\((.*)\)$/, "$1");
  return `${/^[^a-z]+$/.test(plain) ? 1 : 0} ${plain}`;
}

export class Watch {
  isOpen = false;
  private readonly plot = new Plot();
  private readonly list = element("dl", {});
  private readonly hint = element(
    "p",
    {},
    t("Run the game to see its variables. Click a number to plot it."),
  );
  readonly root = element(
    "section",
    { class: "watch", "aria-label": t("Watch"), tabindex: "0", hidden: "" },
    this.hint,
    this.plot.root,
    this.list,
  );
  private readonly rows = new Map<string, [row: HTMLElement, value: HTMLElement]>();
  private plotted: string | undefined;
  private moment: Moment | undefined;
  private timer: number | undefined;

  constructor(private readonly samples: () => Moment[]) {}

  show(moment: Moment | undefined, isRunning = false): void {
    this.moment = moment;
    if (!isRunning) this.refresh();
    else this.timer ??= setTimeout(() => this.refresh(), REFRESH_AFTER);
  }

  refresh(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isOpen) return;
    const { values } = JSON.parse(this.moment?.watch || '{"values":{}}') as Seen;
    const paths = Object.keys(values).sort((a, b) => byName(order(a), order(b)));
    for (const [path, [row, cell]] of this.rows) {
      if (
        Object.hasOwn(values, path) &&
        cell.matches("button") === (typeof values[path] === "number")
      )
        continue;
      row.remove();
      this.rows.delete(path);
    }
    // Rows stay where they are, so that a click on a number that keeps changing still lands.
    paths.forEach((path, at) => {
      const [row, cell] =
        this.rows.get(path) ?? this.newRow(path, typeof values[path] === "number");
      const text = String(values[path]);
      if (cell.textContent !== text) cell.textContent = text;
      if (cell.matches("button")) cell.setAttribute("aria-pressed", String(path === this.plotted));
      if (this.list.children[at] !== row)
        this.list.insertBefore(row, this.list.children[at] ?? null);
    });
    this.hint.hidden = paths.length > 0;
    this.plot.show(this.plotted, this.samples(), this.moment);
  }

  private newRow(path: string, isNumber: boolean): [HTMLElement, HTMLElement] {
    const title = t("Plot {name}", { name: path });
    const cell = isNumber ? element("button", { type: "button", title }) : element("span");
    cell.addEventListener("click", () => {
      if (isNumber) this.plotted = this.plotted === path ? undefined : path;
      this.refresh();
    });
    const row = element(
      "div",
      { class: "row" },
      element("dt", { title: path }, path),
      element("dd", {}, cell),
    );
    this.rows.set(path, [row, cell]);
    return [row, cell];
  }
}
