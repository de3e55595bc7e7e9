/** One number over time, with a mark at the shown frame. */

import { t } from "../../base/language/words";
import type { Moment } from "../../base/protocol/messages";
import { element } from "../elements/dom";

const SVG = "http://www.w3.org/2000/svg";

/** Without parsing all the other variables of a thousand frames. */
function numberIn({ watch }: Moment, key: string): number {
  const at = watch.indexOf(key);
  return at < 0
    ? Number.NaN
    : Number.parseFloat(watch.slice(at + key.length, at + key.length + 30));
}

export class Plot {
  private readonly caption = element("figcaption");
  private readonly line = document.createElementNS(SVG, "path");
  private readonly mark = document.createElementNS(SVG, "path");
  readonly root = element("figure", { class: "plot", hidden: "" }, this.caption);

  constructor() {
    const picture = document.createElementNS(SVG, "svg");
    picture.setAttribute("viewBox", "0 -4 1000 108");
    picture.setAttribute("preserveAspectRatio", "none");
    picture.setAttribute("aria-hidden", "true");
    picture.append(this.mark, this.line);
    this.root.append(picture);
  }

  show(name: string | undefined, samples: Moment[], shown: Moment | undefined): void {
    this.root.hidden = !name;
    if (!name) return;
    const key = `${JSON.stringify(name)}:`;
    const values = samples.map((moment) => numberIn(moment, key));
    const known = values.filter(Number.isFinite);
    const [least, most] = known.length ? [Math.min(...known), Math.max(...known)] : [0, 0];
    const [first, last] = [samples[0]?.frame ?? 0, samples.at(-1)?.frame ?? 0];
    const x = (frame: number) => ((1000 * (frame - first)) / (last - first || 1)).toFixed(1);
    const y = (value: number) =>
      (most > least ? (100 * (most - value)) / (most - least) : 50).toFixed(1);
    const steps = samples.map(({ frame }, at) => {
      const value = values[at] ?? Number.NaN;
      if (!Number.isFinite(value)) return "";
      return `${Number.isFinite(values[at - 1]) ? "L" : "M"}${x(frame)} ${y(value)}`;
    });
    this.line.setAttribute("d", steps.join(""));
    this.mark.setAttribute("d", shown ? `M${x(Math.min(shown.frame, last))} -4v108` : "");
    this.caption.textContent = t("{name}: from {least} to {most}", { name, least, most });
  }
}
