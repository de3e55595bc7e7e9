/** Run and Stop, the game and its console. */
import type { Job } from "../run/protocol";
import type { Pythons } from "../run/python";
import { Run, type Surroundings } from "../run/run";
import { listen } from "../stage/input";
import { Screen } from "../stage/screen";
import { t } from "../words";
import { Console } from "./console";
import { Controls } from "./controls";
import { button, element } from "./dom";
import { keepFile, keptFiles } from "./storage";
import { TouchKeys } from "./touch";

/** The spare Python boots once the game's own start is over. */
const WARM_AFTER = 1000;

export class Player {
  private readonly canvas = element("canvas", { "aria-label": t("Game"), tabindex: "0" });
  private readonly box = element("div", { class: "screen" }, this.canvas);
  private readonly screen = new Screen(this.canvas, this.box);
  private readonly console = new Console();
  private readonly controls = new Controls((input) => {
    this.run?.input(input);
    this.focus();
  });
  private readonly status = element("span", { role: "status" });
  private readonly stopButton = button(t("Stop"), () => this.stop());
  private readonly touchKeys = new TouchKeys((input) => this.run?.input(input));
  private run: Run | undefined;
  private attempt = 0;

  readonly toolbar = [button(t("Run"), () => this.start(), "main"), this.stopButton, this.status];
  readonly root = element(
    "div",
    { class: "player" },
    element("div", { class: "stage" }, this.box, this.controls.root),
    this.touchKeys.root,
    this.console.root,
  );

  constructor(
    private readonly pythons: Pythons,
    private readonly job: () => Promise<Job>,
    private readonly onTitle: (title: string) => void = () => {},
  ) {
    listen(this.screen, (input) => this.run?.input(input));
    this.screen.onResize = () => this.run?.painter.rescale();
    this.box.addEventListener("click", () => this.focus());
    this.setStatus("", false);
  }

  async start(): Promise<void> {
    this.stop();
    const attempt = this.attempt;
    this.console.clear();
    this.screen.clear();
    this.controls.show([]);
    this.setStatus(t("Starting Python…"), true);
    this.focus();
    try {
      const job = withChance({ ...(await this.job()) });
      if (attempt !== this.attempt) return;
      if (job.game) job.files = { ...keptFiles(job.game), ...job.files };
      this.touchKeys.show(job.touch ?? {});
      const python = await this.pythons.take();
      if (attempt !== this.attempt) return this.pythons.giveBack(python);
      this.run = new Run(python, job, this.surroundings(job));
      this.setStatus(t("Running"), true);
      setTimeout(() => this.pythons.warm(), WARM_AFTER);
    } catch (error) {
      if (attempt === this.attempt) this.ended(`${(error as Error).message}\n`);
    }
  }

  stop(): void {
    this.attempt += 1;
    this.run?.stop();
    this.console.dismissPrompt();
    this.setStatus(t("Stopped"), false);
  }

  private focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  private ended(report: string): void {
    if (report) this.console.write("err", report);
    this.setStatus(report ? t("Ended with an error") : t("Finished"), false);
    this.pythons.warm();
  }

  private setStatus(text: string, isRunning: boolean): void {
    this.status.textContent = text;
    this.stopButton.disabled = !isRunning;
  }

  private surroundings({ game }: Job): Surroundings {
    return {
      viewport: this.screen,
      decorate: (title, controls) => {
        this.onTitle(title);
        this.controls.show(controls);
      },
      write: (stream, text) => this.console.write(stream, text),
      prompt: async (text, isInConsole) => {
        const reply = await this.console.prompt(text);
        if (isInConsole && reply !== null) this.console.write("out", `${reply}\n`);
        this.focus();
        return reply;
      },
      keep: (name, data) => game && keepFile(game, name, data),
      ended: (report) => this.ended(report),
    };
  }
}

/** Without a chosen seed, a run gets a new one and today's date. */
function withChance(job: Job): Job {
  if ("seed" in job.settings) return job;
  const fresh = {
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    epoch: Date.now() / 1000,
    utc_offset: -60 * new Date().getTimezoneOffset(),
  };
  return { ...job, settings: { ...fresh, ...job.settings } };
}
