/** Sliders for the numbers at the top of the program. They act on the running game. */
import { PenLine } from "lucide";
import { button, element } from "../page/dom";
import { t } from "../words";
import { type Named, numbersIn, rewritten } from "./numbers";

/** A slider reaches from 0 to this many times the source's number. */
const REACH = 3;

export interface Tuned {
  source(): string;
  rewrite(source: string): unknown;
  tune(name: string, value: number, isWhole: boolean): void;
}

export class Tune {
  private readonly list = element("div", { class: "knobs" });
  private readonly writer = button(t("Write into the code"), () => this.write(), "", PenLine);
  readonly root = element(
    "section",
    { class: "tune", "aria-label": t("Tune"), hidden: "" },
    this.list,
    this.writer,
  );
  private readonly values = new Map<string, number>();
  private shown: string | undefined;

  constructor(private readonly game: Tuned) {}

  /** A new run starts from the source's numbers. */
  reset(): void {
    this.values.clear();
    this.shown = undefined;
    this.refresh();
  }

  /** The game goes on from another frame, and so may not have heard of these. */
  apply(): void {
    if (!this.values.size) return;
    for (const { name, isWhole } of numbersIn(this.game.source())) {
      const value = this.values.get(name);
      if (value !== undefined) this.game.tune(name, value, isWhole);
    }
  }

  refresh(): void {
    if (this.root.hidden) return;
    const numbers = numbersIn(this.game.source());
    const look = JSON.stringify(numbers.map(({ name, value }) => [name, value]));
    this.writer.disabled = !this.values.size;
    if (look === this.shown) return;
    this.shown = look;
    const hint = t(
      "Give a number a name at the top of the program, such as SPEED = 5, and it gets a slider here.",
    );
    this.list.replaceChildren(
      ...(numbers.length ? numbers.map((each) => this.knob(each)) : [element("p", {}, hint)]),
    );
  }

  private knob({ name, value, isWhole }: Named): HTMLElement {
    const far = value ? REACH * value : 10;
    const step = isWhole ? 1 : 10 ** (Math.floor(Math.log10(Math.abs(far))) - 2);
    const [min, max] = value ? [Math.min(0, far), Math.max(0, far)] : [-far, far];
    const now = String(this.values.get(name) ?? value);
    // From a whole step, so that the slider lands on round numbers.
    const from = (Math.floor(min / step) * step).toPrecision(6);
    const slider = element("input", {
      type: "range",
      min: from,
      max: String(max),
      step: step.toPrecision(1),
      value: now,
      "aria-label": name,
    });
    const field = element("input", { type: "number", step: isWhole ? "1" : "any", value: now });
    for (const [input, other] of [
      [slider, field],
      [field, slider],
    ] as const) {
      input.addEventListener(input === slider ? "input" : "change", () => {
        const typed = isWhole ? Math.round(input.valueAsNumber) : input.valueAsNumber;
        if (!(Math.abs(typed) <= Number.MAX_SAFE_INTEGER)) return;
        other.value = String(typed);
        this.values.set(name, typed);
        this.game.tune(name, typed, isWhole);
        this.writer.disabled = false;
      });
    }
    return element(
      "div",
      { class: "knob" },
      element("label", {}, element("code", { title: name }, name), field),
      slider,
    );
  }

  private async write(): Promise<void> {
    await this.game.rewrite(rewritten(this.game.source(), this.values));
    this.reset();
  }
}
