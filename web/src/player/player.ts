/** Run and Stop, the game and its console. */
import { Play, Square } from "lucide";
import { cleanPath } from "../files/paths";
import { button, element, reasonOf } from "../page/dom";
import type { Job, Mistake } from "../run/protocol";
import type { Pythons } from "../run/pythons";
import { Run, type Surroundings } from "../run/run";
import { listen } from "../stage/input";
import { Screen } from "../stage/screen";
import type { Changes } from "../store/project";
import { language, t } from "../words";
import { Console } from "./console";
import { Controls } from "./controls";
import { TouchKeys } from "./touch";
import { Transport } from "./transport";

/** The spare Python boots once the game's own start is over. */
const WARM_AFTER = 200;

/** Whose program is played. */
export interface Owner {
  job(): Promise<Job>;
  /** Takes what the program writes. It may throw, with the reason why it cannot. */
  keep(changes: Changes): unknown;
  onTitle?(title: string): void;
  onMistake?(mistake: Mistake): void;
}

export class Player {
  onStart: () => void = () => {};
  private readonly canvas = element("canvas", { "aria-label": t("Game"), tabindex: "0" });
  private readonly poster = button(t("Start the game"), () => this.start(), "poster", Play);
  private readonly loading = element("progress", { "aria-label": t("Starting Python…") });
  private readonly box = element(
    "div",
    { class: "screen" },
    this.canvas,
    this.poster,
    this.loading,
  );
  private readonly screen = new Screen(this.canvas, this.box);
  private readonly console = new Console();
  private readonly controls = new Controls((input) => {
    this.run?.input(input);
    this.focus();
  });
  private readonly status = element("span", { role: "status" });
  private readonly stopButton = button(t("Stop"), () => this.stop(), "tight", Square);
  private readonly touchKeys = new TouchKeys((input) => this.run?.input(input));
  private readonly transport = new Transport(
    () => this.pace(),
    () => this.root.requestFullscreen().then(() => this.focus()),
  );
  private run: Run | undefined;
  private attempt = 0;

  readonly toolbar = [button(t("Run"), () => this.start(), "main", Play), this.stopButton];
  readonly root: HTMLElement = element(
    "div",
    { class: "player", "data-state": "new" },
    element("div", { class: "arena" }, this.box, this.controls.root),
    this.touchKeys.root,
    this.transport.root,
    this.console.root,
  );

  constructor(
    private readonly pythons: Pythons,
    private readonly owner: Owner,
  ) {
    listen(this.screen, (input) => this.run?.input(input));
    this.screen.onResize = () => this.run?.painter.rescale();
    this.box.addEventListener("click", () => this.focus());
    // After a click the keys go back to the game. Who came by keyboard stays where they are.
    this.transport.root.addEventListener("click", ({ target, detail }) => {
      if (detail && !(target as Element).closest("select, input")) this.focus();
    });
    this.transport.root.append(this.status);
    this.enter("new", "");
  }

  async start(): Promise<void> {
    this.stop();
    const attempt = this.attempt;
    this.onStart();
    this.console.clear();
    this.screen.clear();
    this.controls.show([]);
    this.enter("starting", t("Starting Python…"));
    this.focus();
    try {
      const job = completed(await this.owner.job());
      if (attempt !== this.attempt) return;
      const python = await this.pythons.take(job, (share) => this.showProgress(share));
      if (attempt !== this.attempt) return python.end();
      this.run = new Run(python, job, this.surroundings());
      this.enter("running", t("Running"));
      this.run.setSpeed(this.transport.speed);
      setTimeout(() => attempt === this.attempt && this.pythons.warm(job), WARM_AFTER);
    } catch (error) {
      if (attempt === this.attempt) this.ended(`${reasonOf(error)}\n`);
    }
  }

  /** Only then can the game take the focus. */
  startOnceShown(): void {
    setTimeout(() => this.root.isConnected && this.start());
  }

  stop(): void {
    this.attempt += 1;
    this.run?.stop();
    this.console.dismissPrompt();
    this.enter("ended", t("Stopped"));
  }

  /** The share of the download that has arrived. Nobody knows how long the start takes after it. */
  private showProgress(share: number): void {
    if (share < 1) this.loading.value = share;
    else this.loading.removeAttribute("value");
  }

  private focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  private pace(): void {
    if (this.root.dataset.state !== "running") return;
    this.run?.setSpeed(this.transport.speed);
    this.status.textContent = this.transport.isPaused ? t("Paused") : t("Running");
  }

  private ended(report: string, mistake?: Mistake | null): void {
    if (report) this.console.write("err", report);
    if (mistake) this.owner.onMistake?.(mistake);
    this.enter("ended", report ? t("Ended with an error") : t("Finished"));
    this.pythons.warm();
  }

  private enter(state: "new" | "starting" | "running" | "ended", text: string): void {
    this.root.dataset.state = state;
    this.status.textContent = text;
    this.stopButton.disabled = state === "new" || state === "ended";
    this.transport.reset(state === "running");
  }

  private surroundings(): Surroundings {
    let hasComplained = false;
    return {
      viewport: this.screen,
      decorate: (title, controls) => {
        this.owner.onTitle?.(title);
        this.controls.show(controls);
      },
      write: (stream, text) => this.console.write(stream, text),
      prompt: async (text, isInConsole) => {
        const reply = await this.console.prompt(text);
        if (isInConsole && reply !== null) this.console.write("out", `${reply}\n`);
        if (this.root.dataset.state === "running") this.focus();
        return reply;
      },
      offerKeys: (layout) => this.touchKeys.show(layout),
      keep: (changes) => {
        try {
          this.owner.keep(new Map([...changes].map(([path, data]) => [cleanPath(path), data])));
        } catch (error) {
          const text = t("What the program wrote is not kept: {reason}", {
            reason: reasonOf(error),
          });
          if (!hasComplained) this.console.write("notice", `${text}\n`);
          hasComplained = true;
        }
      },
      ended: (report, mistake) => this.ended(report, mistake),
    };
  }
}

/** Without a chosen seed, a run gets a new one and today's date. */
function completed(job: Job): Job {
  const fresh = {
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    epoch: Date.now() / 1000,
    utc_offset: -60 * new Date().getTimezoneOffset(),
  };
  const chance = "seed" in job.settings ? {} : fresh;
  return { ...job, settings: { language: language(), ...chance, ...job.settings } };
}
