/** Run and Stop, the game, its timeline and its console. */
import { Play, Square, Videotape } from "lucide";
import type { Files } from "../files/bundle";
import { download } from "../files/download";
import { cleanPath } from "../files/paths";
import { attempt, button, element, reasonOf } from "../page/dom";
import { SUFFIX } from "../rewind/file";
import { Lenses } from "../rewind/lenses";
import { type Audience, type Past, Playback } from "../rewind/playback";
import { Timeline } from "../rewind/timeline";
import type { Job, Mistake } from "../run/protocol";
import type { Pythons } from "../run/pythons";
import type { Ending } from "../run/run";
import { listen } from "../stage/input";
import { Screen } from "../stage/screen";
import { pauseSound, wakeSound } from "../stage/speaker";
import type { Changes } from "../store/project";
import { language, t } from "../words";
import { Console } from "./console";
import { Controls } from "./controls";
import { TouchKeys } from "./touch";
import { Transport } from "./transport";

/** Milliseconds without typing, before a paused game shows what the edit does. */
const REPLAY_AFTER = 250;
/** Milliseconds, by which Python's worker has been started and the page has time. */
const SOUND_AFTER = 300;

/** Whose program is played. */
export interface Owner {
  /** What Run starts: a new game, or a recording. */
  job(): Promise<Job | Past>;
  /** Takes what the program writes. It may throw, with the reason why it cannot. */
  keep(changes: Changes): unknown;
  onTitle?(title: string): void;
  onMistake?(mistake: Mistake): void;
  /** With this, the game can be watched, tuned and edited in the past. */
  code?: { files(): Files; source(): string; rewrite(source: string): unknown };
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
    this.playback?.input(input);
    this.focus();
  });
  private readonly status = element("span", { role: "status" });
  private readonly stopButton = button(t("Stop"), () => this.stop(), "tight", Square);
  private readonly saveButton = button(
    t("Download the recording"),
    () => this.save(),
    "bare",
    Videotape,
  );
  private readonly touchKeys = new TouchKeys((input) => this.playback?.input(input));
  private readonly timeline = new Timeline();
  private readonly transport = new Transport(
    () => this.playback?.pace(),
    () => this.root.requestFullscreen().then(() => this.focus()),
  );
  private readonly lenses: Lenses | undefined;
  private playback: Playback | undefined;
  private starts = 0;
  private name = "";
  private farewell = "";
  private editTimer: number | undefined;

  readonly toolbar = [button(t("Run"), () => this.start(), "main", Play), this.stopButton];
  readonly root: HTMLElement = element(
    "div",
    { class: "player" },
    element("div", { class: "arena" }, this.box, this.controls.root),
    this.touchKeys.root,
    this.timeline.root,
    this.transport.root,
    this.console.root,
  );

  constructor(
    private readonly pythons: Pythons,
    private readonly owner: Owner,
  ) {
    listen(this.screen, (input) => this.playback?.input(input));
    this.screen.onResize = () => this.playback?.rescale();
    this.box.addEventListener("click", () => this.focus());
    // After a click the keys go back to the game. Who came by keyboard stays where they are.
    for (const { root } of [this.timeline, this.transport]) {
      root.addEventListener("click", ({ target, detail }) => {
        if (detail && !(target as Element).closest("select, input")) this.focus();
      });
    }
    if (owner.code) {
      this.lenses = new Lenses(this.screen, () => this.playback, owner.code);
      const { boxes, watch, tune, switches } = this.lenses;
      this.canvas.after(boxes.root);
      this.console.root.before(watch.root, tune.root);
      tune.root.addEventListener("pointerup", ({ target }) => {
        if ((target as Element).matches("[type=range]")) this.focus();
      });
      this.transport.root.append(...switches.values());
    }
    this.transport.root.append(this.saveButton, this.timeline.takeOver, this.status);
    this.enter("new");
    setTimeout(wakeSound, SOUND_AFTER);
  }

  async start(past?: Past): Promise<void> {
    this.forget();
    const start = this.starts;
    this.onStart();
    this.enter("starting");
    this.focus();
    try {
      const job = past ?? (await this.owner.job());
      if (start !== this.starts) return;
      this.name = ("reel" in job ? job.job : job).entry.replace(/^.*\/|\.py$/g, "");
      const playback = new Playback(
        this.pythons,
        this.audience(),
        "reel" in job ? job : completed(job),
      );
      this.playback = this.timeline.playback = playback;
      await playback.begin();
    } catch (error) {
      if (start !== this.starts) return;
      this.enter("ended");
      this.ended({ report: `${reasonOf(error)}\n` }, true);
    }
  }

  /** Only then can the game take the focus. */
  startOnceShown(past?: Past): void {
    setTimeout(() => this.root.isConnected && this.start(past));
  }

  stop(): void {
    this.starts += 1;
    this.farewell = t("Stopped");
    clearTimeout(this.editTimer);
    this.playback?.stop();
    this.console.dismissPrompt();
    if (this.root.dataset.state !== "new") this.enter("ended");
  }

  /** Stops, and drops the picture and the timeline. */
  forget(): void {
    this.stop();
    this.playback = this.timeline.playback = undefined;
    this.console.clear();
    this.screen.clear();
    this.controls.show([]);
    this.lenses?.tune.reset();
    this.lenses?.watch.show(undefined);
    this.enter("new");
  }

  /** The owner's files may have changed. */
  edited(): void {
    this.lenses?.tune.refresh();
    this.playback?.noteEdit();
    clearTimeout(this.editTimer);
    this.editTimer = setTimeout(() => attempt(() => this.playback?.showEdit()), REPLAY_AFTER);
  }

  private async save(): Promise<void> {
    if (this.playback) download(`${this.name}.${SUFFIX}`, await this.playback.recording());
  }

  private focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  private ended({ report, mistake, watch }: Ending, isMarked: boolean): void {
    if (report) this.console.write("err", report);
    // A mark would move the cursor of someone who is in the middle of an edit.
    if (mistake && isMarked) this.owner.onMistake?.(mistake);
    if (watch) this.lenses?.watch.show({ frame: this.playback?.frame ?? 0, time: 0, watch });
    this.farewell = report ? t("Ended with an error") : t("Finished");
    this.enter(this.playback?.state ?? "ended");
  }

  private enter(state: "new" | Playback["state"]): void {
    this.timeline.refresh();
    const texts = {
      new: "",
      starting: t("Starting Python…"),
      running: t("Running"),
      seeking: t("Replaying…"),
      paused: t("Paused"),
      ended: this.farewell,
    };
    this.saveButton.disabled = !this.playback?.isRecorded;
    if (state === this.root.dataset.state && texts[state] === this.status.textContent) return;
    this.root.dataset.state = state;
    this.status.textContent = texts[state];
    this.stopButton.disabled = state === "new" || state === "ended";
    pauseSound(state === "paused" || state === "seeking");
  }

  private audience(): Audience {
    let hasComplained = false;
    const { owner, lenses } = this;
    return {
      viewport: this.screen,
      watches: !!lenses,
      speed: () => this.transport.speed,
      wantsBoxes: () => lenses?.boxes.root.hidden === false,
      files: () => owner.code?.files(),
      clear: () => {
        this.console.dismissPrompt();
        this.console.clear();
      },
      // Nobody knows how long the start takes after the download.
      progress: (share) =>
        share < 1
          ? this.loading.setAttribute("value", String(share))
          : this.loading.removeAttribute("value"),
      changed: () => this.playback && this.enter(this.playback.state),
      shown: (moment, commands) => {
        this.timeline.shown(moment);
        lenses?.shown(moment, commands);
      },
      tookOver: () => lenses?.tune.apply(),
      decorate: (title, controls) => {
        owner.onTitle?.(title);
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
          owner.keep(new Map([...changes].map(([path, data]) => [cleanPath(path), data])));
        } catch (error) {
          const text = t("What the program wrote is not kept: {reason}", {
            reason: reasonOf(error),
          });
          if (!hasComplained) this.console.write("notice", `${text}\n`);
          hasComplained = true;
        }
      },
      ended: (ending, isLive) => this.ended(ending, isLive),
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
