/** Sliders for the numbers at the top of the program. They act on the game, not on the code. */
import { PenLine, Undo2 } from "lucide";
import { t } from "../../base/language/words";
import type { Moment } from "../../base/protocol/messages";
import { type Named, numbersIn, rewritten } from "../../base/timeline/numbers";
import { Tunings } from "../../base/timeline/tunings";
import { button, element } from "../elements/dom";
import type { Seen } from "./watch";

/** A slider reaches from 0 to this many times the source's number. */
const REACH = 3;
/** Milliseconds. Nobody reads faster, and a running game needs the time. */
const REFRESH_AFTER = 100;
/** The game's variables arrive rounded to four places. */
const ROUNDING = 1e-4;

export interface Tuned {
  source(): string;
  rewrite(source: string): unknown;
  /** The tunings have changed. */
  tuned(): void;
}

export class Tune {
  isOpen = false;
  readonly tunings = new Tunings();
  private readonly list = element("div", { class: "knobs" });
  private readonly actions = element(
    "div",
    { class: "actions", hidden: "" },
    button(t("Write into the code"), () => this.write(), "", PenLine),
    button(t("Use the code's numbers"), () => this.untune(), "", Undo2),
  );
  readonly root = element(
    "section",
    { class: "tune", "aria-label": t("Tune"), hidden: "" },
    this.list,
    this.actions,
  );
  /** For each slider, what shows the variable's value in the game where that is another. */
  private readonly notes = new Map<Named, HTMLElement>();
  private shown: string | undefined;
  private moment: Moment | undefined;
  private timer: number | undefined;

  constructor(private readonly game: Tuned) {}

  /** For another program. */
  reset(): void {
    this.tunings.clear();
    this.shown = undefined;
    this.refresh();
  }

  /** The source may have changed. */
  edited(): void {
    if (this.tunings.follow(this.game.source())) {
      this.shown = undefined;
      this.game.tuned();
    }
    this.refresh();
  }

  show(moment: Moment | undefined): void {
    this.moment = moment;
    if (this.isOpen) this.timer ??= setTimeout(() => this.showValues(), REFRESH_AFTER);
  }

  refresh(): void {
    if (!this.isOpen) return;
    const source = this.game.source();
    const numbers = numbersIn(source);
    const look = JSON.stringify(numbers.map(({ name, value, isWhole }) => [name, value, isWhole]));
    this.actions.hidden = !this.tunings.differing(source).size;
    if (look !== this.shown) {
      this.shown = look;
      this.notes.clear();
      const hint = t(
        "Give a number a name at the top of the program, such as SPEED = 5, and it gets a slider here.",
      );
      this.list.replaceChildren(
        ...(numbers.length ? numbers.map((each) => this.knob(each)) : [element("p", {}, hint)]),
      );
    }
    this.showValues();
  }

  private showValues(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { values } = JSON.parse(this.moment?.watch || '{"values":{}}') as Seen;
    for (const [{ name, value: inCode }, note] of this.notes) {
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      const isAsSet = Math.abs(Number(value) - (this.tunings.valueOf(name) ?? inCode)) < ROUNDING;
      note.textContent = value === undefined || isAsSet ? "" : t("now {value}", { value });
    }
  }

  private knob(number: Named): HTMLElement {
    const { name, value, isWhole } = number;
    const now = this.tunings.valueOf(name) ?? value;
    const far = value ? REACH * value : 10;
    const step = isWhole ? 1 : 10 ** (Math.floor(Math.log10(Math.abs(far))) - 2);
    const slider = element("input", {
      type: "range",
      step: step.toPrecision(1),
      "aria-label": name,
    });
    const slideTo = (place: number) => {
      const ends = [value ? 0 : -far, far, place];
      // From a whole step, so that the slider lands on round numbers.
      slider.min = (Math.floor(Math.min(...ends) / step) * step).toPrecision(6);
      slider.max = String(Math.max(...ends));
      slider.value = String(place);
    };
    slideTo(now);
    const field = element("input", {
      type: "number",
      step: isWhole ? "1" : "any",
      value: String(now),
      "aria-label": name,
    });
    const choose = (typed: number) => {
      const chosen = isWhole ? Math.round(typed) : typed;
      if (Math.abs(chosen) <= Number.MAX_SAFE_INTEGER) {
        this.tunings.set(name, chosen, isWhole, value);
        this.game.tuned();
      }
      field.value = String(this.tunings.valueOf(name) ?? value);
      this.refresh();
    };
    slider.addEventListener("input", () => choose(slider.valueAsNumber));
    field.addEventListener("change", () => {
      choose(field.valueAsNumber);
      slideTo(field.valueAsNumber);
    });
    const note = element("small", {});
    this.notes.set(number, note);
    return element(
      "div",
      { class: "knob" },
      element("label", {}, element("code", { title: name }, name), note, field),
      slider,
    );
  }

  private async write(): Promise<void> {
    const source = this.game.source();
    await this.game.rewrite(rewritten(source, this.tunings.differing(source)));
  }

  private untune(): void {
    const source = this.game.source();
    const tuned = this.tunings.differing(source);
    for (const { name, value, isWhole } of numbersIn(source)) {
      if (tuned.has(name)) this.tunings.set(name, value, isWhole, value);
    }
    this.game.tuned();
    this.shown = undefined;
    this.refresh();
  }
}
