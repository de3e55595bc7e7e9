/** Run and Stop, the game, its timeline and its console. */
import { Play, Square, Videotape } from "lucide";
import { type Files, isSame } from "../files/bundle";
import { download } from "../files/download";
import { bytesOf, sourceOf } from "../files/text";
import { attempt, button, element, reasonOf } from "../page/dom";
import { SUFFIX } from "../rewind/file";
import { Lenses } from "../rewind/lenses";
import { type Audience, type Code, type Past, Playback } from "../rewind/playback";
import { Timeline } from "../rewind/timeline";
import type { Job, Mistake } from "../run/protocol";
import type { Pythons } from "../run/pythons";
import type { Closed, Ending } from "../run/run";
import { listen } from "../stage/input";
import { Screen } from "../stage/screen";
import { pauseSound, wakeSound } from "../stage/speaker";
import type { SaveFolder } from "../store/written";
import { language, t } from "../words";
import { Console } from "./console";
import { Controls } from "./controls";
import { allSaved, saver, untilSaved, withdrawNotice } from "./saving";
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
  /** Where the job's files go when the program writes them. Without one, they are not kept. */
  folder?(): SaveFolder | undefined;
  onTitle?(title: string): void;
  onMistake?(mistake: Mistake): void;
  /** With this, the game can be watched, tuned and edited in the past. */
  code?: { now(): Code; rewrite(source: string): unknown };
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
  private readonly stopButton = button(t("Stop"), () => this.stopAndTell(), "tight", Square);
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
  private audienceShown: Audience | undefined;
  private starts = 0;
  private hasMarkedLoop = false;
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
      const code = { source: () => this.source(), rewrite: owner.code.rewrite };
      this.lenses = new Lenses(this.screen, () => this.playback, code);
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
    withdrawNotice();
    this.clear();
    const start = this.starts;
    this.onStart();
    this.enter("starting");
    this.focus();
    try {
      await allSaved();
      if (start !== this.starts) return;
      const job = past ?? (await this.owner.job());
      if (start !== this.starts) return;
      if ("reel" in job) this.lenses?.tune.reset();
      this.lenses?.tune.tunings.begin(this.source());
      this.name = ("reel" in job ? job.job : job).entry.replace(/^.*\/|\.py$/g, "");
      const playback = new Playback(
        this.pythons,
        this.audience(),
        "reel" in job ? job : completed({ ...job, files: this.played(job) }),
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

  /** The game closes as a window does. The result is there once it has saved. */
  stop(): Promise<Closed> | undefined {
    this.starts += 1;
    this.farewell = t("Stopped");
    clearTimeout(this.editTimer);
    const closing = this.playback?.stop();
    if (closing) untilSaved(closing);
    this.console.dismissPrompt();
    if (this.root.dataset.state !== "new") this.enter("ended");
    return closing;
  }

  /** For another program. */
  forget(): void {
    this.clear();
    this.lenses?.tune.reset();
  }

  /** Stops, and drops the picture and the timeline. */
  private clear(): void {
    this.stop();
    this.playback = this.timeline.playback = this.audienceShown = undefined;
    this.console.clear();
    this.screen.clear();
    this.controls.show([]);
    this.lenses?.showVariables(undefined);
    this.enter("new");
  }

  /** The owner's files may have changed. */
  edited(): void {
    this.lenses?.tune.edited();
    this.playback?.noteEdit();
    clearTimeout(this.editTimer);
    this.editTimer = setTimeout(() => attempt(() => this.playback?.showEdit()), REPLAY_AFTER);
  }

  private async stopAndTell(): Promise<void> {
    const closing = this.stop();
    const start = this.starts;
    const closed = await closing;
    if (!closed || start !== this.starts) return;
    const { whereabouts, report, mistake } = closed;
    if (!whereabouts) {
      const text = t(
        "The program was busy with one long step, and was ended without a chance to save.",
      );
      this.console.writeLine("notice", text);
    } else if (whereabouts.place) {
      const { place, isStuck } = whereabouts;
      const what = t("The program was here when you stopped it.");
      this.console.writeLine("notice", t("{name}, line {line}: {what}", { ...place, what }));
      if (isStuck && !this.hasMarkedLoop) this.mark({ ...place, what });
    } else if (whereabouts.isWaiting) {
      const text = t("The program was waiting for its next event when you stopped it.");
      this.console.writeLine("notice", text);
    }
    if (report) this.console.write("err", report);
    if (mistake) this.mark(mistake);
  }

  /** Not in a file that was edited while the game ran: its line may be another by now. */
  private mark(mistake: Mistake): void {
    const code = this.owner.code?.now();
    const ran = this.playback?.job.files.get(mistake.name);
    if (code && isSame(ran, this.played(code).get(mistake.name))) this.owner.onMistake?.(mistake);
  }

  private source(): string {
    const { entry = "", files } = this.owner.code?.now() ?? {};
    return sourceOf(files?.get(entry) ?? bytesOf("")) ?? "";
  }

  /** The files with the numbers that were tuned before Run. */
  private played({ entry, files }: Code): Files {
    const source = this.lenses?.tune.tunings.played(() => this.source());
    return source === undefined || !files.has(entry)
      ? files
      : new Map([...files, [entry, bytesOf(source)]]);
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
    if (mistake && isMarked) this.mark(mistake);
    if (watch) this.lenses?.showVariables({ frame: this.playback?.frame ?? 0, time: 0, watch });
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
    const { owner, lenses } = this;
    // A game that is closing must not print into the console of the next.
    const isShown = () => this.audienceShown === audience;
    const say = (text: string) => isShown() && this.console.writeLine("notice", text);
    const audience: Audience = {
      viewport: this.screen,
      watches: !!lenses,
      speed: () => this.transport.speed,
      wantsBoxes: () => lenses?.boxes.root.hidden === false,
      code: () => {
        const code = owner.code?.now();
        return code && { entry: code.entry, files: this.played(code) };
      },
      tunings: () => lenses?.tune.tunings.take() ?? [],
      clear: () => {
        this.console.dismissPrompt();
        this.console.clear();
        this.hasMarkedLoop = false;
        const tuned = [...(lenses?.tune.tunings.atStart ?? [])];
        const numbers = tuned.map(([name, value]) => `${name} = ${value}`).join(", ");
        if (numbers) say(t("This run has tuned numbers: {numbers}", { numbers }));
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
      decorate: (title, controls) => {
        owner.onTitle?.(title);
        this.controls.show(controls);
      },
      write: (stream, text) => isShown() && this.console.write(stream, text),
      prompt: async (text, isInConsole) => {
        const reply = await this.console.prompt(text);
        if (isInConsole && reply !== null) this.console.write("out", `${reply}\n`);
        if (this.root.dataset.state === "running") this.focus();
        return reply;
      },
      offerKeys: (layout) => this.touchKeys.show(layout),
      keep: saver(owner.folder?.(), say),
      markLoop: (mistake) => {
        this.hasMarkedLoop = true;
        if (isShown()) this.mark(mistake);
      },
      ended: (ending, isLive) => this.ended(ending, isLive),
    };
    this.audienceShown = audience;
    return audience;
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
