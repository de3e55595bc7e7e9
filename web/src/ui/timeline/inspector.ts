/** The ways to look into a game: its variables, its numbers and its hit boxes. */
import { Eye, SlidersHorizontal, SquareDashed } from "lucide";
import { t } from "../../base/language/words";
import type { Command } from "../../base/protocol/commands";
import type { Moment } from "../../base/protocol/messages";
import type { Playback } from "../../base/timeline/playback";
import { button } from "../elements/dom";
import type { Screen } from "../stage/screen";
import { Boxes } from "./boxes";
import { Tune, type Tuned } from "./tune";
import { type Seen, Watch } from "./watch";

type Panel = Watch | Tune | Boxes;

export class Inspector {
  readonly watch: Watch;
  readonly tune: Tune;
  readonly boxes: Boxes;
  readonly switches: Map<Panel, HTMLElement>;

  constructor(
    screen: Screen,
    private readonly playback: () => Playback | undefined,
    code: Omit<Tuned, "tuned">,
  ) {
    this.watch = new Watch(() => playback()?.frames.samples ?? []);
    this.tune = new Tune({ ...code, tuned: () => playback()?.tune() });
    this.boxes = new Boxes(screen);
    const switchFor = (panel: Panel, caption: string, shape: typeof Eye) =>
      [panel, button(caption, () => this.toggle(panel), "bare", shape)] as const;
    this.switches = new Map([
      switchFor(this.watch, t("Watch"), Eye),
      switchFor(this.tune, t("Tune"), SlidersHorizontal),
      switchFor(this.boxes, t("Hit boxes"), SquareDashed),
    ]);
    this.refresh();
  }

  showVariables(moment: Moment | undefined): void {
    this.watch.show(moment, this.playback()?.state === "running");
    this.tune.show(moment);
  }

  shown(moment: Moment, commands: () => Iterable<Command>): void {
    this.showVariables(moment);
    if (this.boxes.isOpen) this.boxes.show((JSON.parse(moment.watch) as Seen).boxes, commands);
  }

  private toggle(panel: Panel): void {
    panel.isOpen = !panel.isOpen;
    // They share their place below the game.
    if (panel === this.watch) this.tune.isOpen = false;
    else if (panel === this.tune) this.watch.isOpen = false;
    else this.playback()?.showBoxes();
    this.refresh();
  }

  private refresh(): void {
    for (const [panel, toggle] of this.switches) {
      panel.root.hidden = !panel.isOpen;
      toggle.setAttribute("aria-pressed", String(panel.isOpen));
    }
    this.watch.refresh();
    this.tune.refresh();
  }
}
