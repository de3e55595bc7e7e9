/**
 * A game and its past. A paused Python cannot go back, so earlier frames come from a FrameStore,
 * and going on from one of them is a new run that hurries through the same input.
 */

import { isSame } from "../files/bundle";
import type { Bytes } from "../files/bytes";
import { sourceOf } from "../files/text";
import type { Viewport } from "../painter/painter";
import { factsAhead } from "../painter/picture-facts";
import type { PastOrigin } from "../protocol/calls";
import { Call, type Relation } from "../protocol/calls";
import { type Command, unpack } from "../protocol/commands";
import { joined } from "../protocol/mailbox";
import type { Drawing, Input, Moment, RunSpec } from "../protocol/messages";
import type { PythonPool } from "../python/pool";
import { type Closed, type Ending, Run, type RunView } from "../python/run";
import { FrameStore } from "./frame-store";
import { numbersIn } from "./numbers";
import type { Tuning } from "./tunings";

/** Milliseconds. The spare Pythons would slow a game's start, or its way to a frame. */
const WARM_AFTER = 200;
const LONGEST_START = 2000;
const MOST_PIECES = 1000;

export type State = "starting" | "running" | "seeking" | "paused" | "ended";

/** A run's input, as browser_api/recording_pieces.py packs it, and the program that it was given to. */
export interface Past {
  spec: RunSpec;
  pieces: Bytes[];
  origin: PastOrigin;
  last: number;
}

export type Code = Pick<RunSpec, "entry" | "files">;

/** What a Playback needs of the page. The Player provides it. */
export interface PlaybackView extends RunView {
  viewport: Viewport;
  watches: boolean;
  speed(): number;
  wantsBoxes(): boolean;
  /** The program as it is now. */
  code(): Code | undefined;
  /** What is to be set in a game that goes on. */
  tunings(): Tuning[];
  /** A run begins, and will print all again. */
  clear(): void;
  progress(share: number): void;
  changed(): void;
  shown(moment: Moment, commands: () => Iterable<Command>): void;
  ended(ending: Ending, isLive: boolean): void;
}

export class Playback {
  state: State = "starting";
  frame = 0;
  frames = new FrameStore();
  /** A recording plays by itself until the player takes over. */
  isRecording: boolean;
  /** The code that is played, with any edits to its past. */
  spec: RunSpec;
  private readonly past: Past;
  private readonly written = new Set<string>();
  /** Names whose numbers were edited since the past was played. Its tunings of them are void. */
  private readonly untuned = new Set<string>();
  private run: Run | undefined;
  /** The game that was played, while a replay shows its past. Stop lets that one save. */
  private played: Run | undefined;
  private pieces: Bytes[] = [];
  /** The frame that the run has reached. */
  private head = 0;
  /** The frame that was last asked for. Edited code may end before it. */
  private goal = 0;
  private isLive: boolean;
  private isFollowing = true;
  private onArrival: (() => void) | undefined;
  private attempt = 0;
  private warming: number | undefined;
  private isEditDue = false;
  private isCompiling = false;
  private showing = Promise.resolve<Moment | undefined>(undefined);

  constructor(
    private readonly pythons: PythonPool,
    private readonly page: PlaybackView,
    start: RunSpec | Past,
  ) {
    this.isRecording = "pieces" in start;
    this.isLive = !this.isRecording;
    this.past =
      "pieces" in start ? { ...start } : { spec: start, pieces: [], origin: "same", last: 0 };
    this.spec = this.past.spec;
  }

  get last(): number {
    return this.past.last;
  }

  get pastInput(): Bytes {
    return joined(this.past.pieces);
  }

  get isRecorded(): boolean {
    return this.past.pieces.some((piece) => piece.length);
  }

  async begin(): Promise<void> {
    this.goal = this.frame = 0;
    this.enter("starting");
    if (await this.launch(this.page.speed())) this.enter("running");
    this.tune();
  }

  input(input: Input): void {
    if (this.isLive) this.run?.send(input);
  }

  /** A game that stands still gets the tunings when it goes on, from whichever frame that is. */
  tune(): void {
    if (this.isLive && this.state === "running") this.sendTunings();
  }

  pace(): void {
    this.run?.send({ type: "speed", speed: this.state === "running" ? this.page.speed() : 0 });
  }

  rescale(): void {
    if (this.isFollowing) this.run?.painter.rescale();
    if (!this.isFollowing || (!this.run && this.state !== "seeking")) this.repaint(this.frame);
  }

  showBoxes(): void {
    this.run?.send({ type: "boxes", wanted: this.page.wantsBoxes() });
    if (this.state !== "running" && this.last) this.goTo(this.frame);
  }

  pause(): void {
    this.onArrival = undefined;
    if (this.state === "running" || this.state === "ended") this.enter("paused");
  }

  /** While the timeline is dragged: only frames that are stored. */
  preview(frame: number): Promise<Moment | undefined> {
    this.onArrival = undefined;
    this.isFollowing = false;
    this.frame = this.goal = Math.max(1, Math.min(frame, this.last));
    this.enter("paused");
    return this.repaint(this.frame);
  }

  async goTo(frame: number): Promise<void> {
    if (frame > this.last && this.frame === this.last && !this.isRecording) {
      return this.reach(this.frame, () => {
        this.takeOver();
        this.reach(frame);
      });
    }
    const showing = this.preview(frame);
    const { goal } = this;
    const moment = await showing;
    if (goal !== this.goal || this.state !== "paused") return;
    const lacksBoxes = this.page.wantsBoxes() && !moment?.watch.includes('"boxes":');
    if (moment?.frame !== goal || lacksBoxes) await this.reach(goal, undefined, lacksBoxes);
  }

  async goOn(takesOver = !this.isRecording): Promise<void> {
    if (!takesOver && this.frame >= this.last) return this.begin();
    const go = () => {
      if (takesOver) this.takeOver();
      this.enter("running");
    };
    await this.reach(this.frame, go, this.isEditDue && this.adoptEdits());
  }

  /** The files may have changed. A game that is running keeps its code. */
  noteEdit(): void {
    this.isEditDue ||= this.state === "paused" || this.state === "seeking";
    const spec = this.isEditDue && !this.isCompiling && this.edited();
    if (!spec) return;
    // The pause before the replay is time enough to compile.
    this.isCompiling = true;
    this.pythons.inspect(spec, spec.entry).finally(() => {
      this.isCompiling = false;
    });
  }

  async showEdit(): Promise<void> {
    if (this.isEditDue && this.adoptEdits()) {
      await this.reach(this.goal, this.onArrival, true);
    }
  }

  /** The result is there once the game has saved. A replay has nothing to save, and gives none. */
  stop(): Promise<Closed> | undefined {
    this.attempt += 1;
    if (!this.isLive) this.run?.kill();
    const closing = (this.isLive ? this.run : this.played)?.close();
    this.run = this.played = undefined;
    this.isLive = false;
    this.onArrival = undefined;
    this.enter("ended");
    return closing;
  }

  /** The bytes of a .qrec file. */
  async recording(): Promise<Bytes> {
    const details = this.relation();
    const made = await this.pythons.once(Call.WriteRecording, this.spec, details, this.pastInput);
    return joined(made.parts);
  }

  private enter(state: State): void {
    if (state === "paused" && this.state === "running") this.goal = this.frame;
    this.state = state;
    this.pace();
    this.page.changed();
  }

  private relation(): Relation {
    const origin = this.spec === this.past.spec ? this.past.origin : "edited";
    return { origin, untuned: [...this.untuned] };
  }

  private sendTunings(): void {
    const tunings = this.page.tunings();
    const numbers = tunings.length ? numbersOf(this.spec) : undefined;
    for (const tuning of tunings) {
      const inCode = numbers?.get(tuning.name);
      if (inCode !== undefined) this.run?.send({ type: "tune", ...tuning, inCode });
    }
  }

  private adoptEdits(): boolean {
    this.isEditDue = false;
    const spec = this.edited();
    if (!spec) return false;
    const numbers = numbersOf(spec);
    for (const [name, value] of numbersOf(this.spec)) {
      if (numbers.get(name) !== value) this.untuned.add(name);
    }
    this.spec = spec;
    this.frames = new FrameStore();
    return true;
  }

  /** What the program wrote is no edit: a run starts from the files as they were before. */
  private edited(): RunSpec | undefined {
    const code = this.page.code() ?? this.spec;
    const { files: before } = this.spec;
    const files = new Map(code.files);
    for (const path of this.written) {
      const old = before.get(path);
      old ? files.set(path, old) : files.delete(path);
    }
    const isUnchanged = [...files].every(([path, data]) => isSame(data, before.get(path)));
    if (isUnchanged && files.size === before.size) return undefined;
    // The file that runs may have been renamed.
    const entry = [this.spec.entry, code.entry].find((each) => files.has(each));
    return entry === undefined ? undefined : { ...this.spec, entry, files };
  }

  /** One at a time, and of those that pile up only the latest. */
  private repaint(frame: number): Promise<Moment | undefined> {
    this.showing = this.showing.then(async () => {
      if (frame !== this.frame) return undefined;
      const { scaleFor, show } = this.gated(() => this.state !== "running");
      const found = await this.frames.show(frame, { scaleFor, show }).catch(() => undefined);
      if (found && frame === this.frame) this.page.shown(found.moment, () => found.commands);
      return found?.moment;
    });
    return this.showing;
  }

  private gated(isOpen: () => boolean): Viewport {
    const { viewport } = this.page;
    return {
      scaleFor: (width, height) => viewport.scaleFor(width, height),
      show: (screen) => isOpen() && viewport.show(screen),
    };
  }

  /** Brings a run to this frame: the one there is, unless that is beyond it. */
  private async reach(frame: number, then?: () => void, anew = false): Promise<void> {
    this.frame = this.goal = frame;
    this.onArrival = then;
    if (this.run && !anew && this.head === frame) return this.arrive();
    this.isFollowing = false;
    this.enter("seeking");
    if (this.run && !anew && this.head < frame) return this.run.send({ type: "hurry", frame });
    if (this.isLive) {
      this.run?.setAside();
      [this.played, this.run] = [this.run, undefined];
    }
    this.isLive = false;
    this.adoptEdits();
    if ((await this.launch(0)) && !frame) this.arrive();
  }

  private arrive(): void {
    const then = this.onArrival;
    this.onArrival = undefined;
    this.isFollowing = true;
    this.enter("paused");
    then?.();
  }

  private takeOver(): void {
    if (!this.isLive) {
      this.run?.send({ type: "take over" });
      Object.assign(this.past, {
        spec: this.spec,
        pieces: this.pieces,
        origin: "same",
        last: this.head,
      });
      this.frames.cut(this.head);
      this.untuned.clear();
      this.played?.kill();
      this.played = undefined;
    }
    this.isLive = true;
    this.isRecording = false;
    this.sendTunings();
  }

  /** Whether it is still wanted, once its Python is there. */
  private async launch(speed: number): Promise<boolean> {
    const attempt = ++this.attempt;
    const { page, spec } = this;
    this.run?.kill();
    this.run = undefined;
    this.head = 0;
    this.isFollowing = !this.goal;
    const taking = this.pythons.take(spec, page.progress).catch((error) => {
      if (attempt === this.attempt) this.ended({ report: `${error.message}\n` });
    });
    const [python, pictures] = await Promise.all([taking, factsAhead(spec.files)]);
    if (!python || attempt !== this.attempt) {
      python?.end();
      return false;
    }
    const past = this.pastInput;
    const pieces: Bytes[] = [];
    this.pieces = pieces;
    if (this.isLive) this.past.pieces = pieces;
    const store = this.frames.newWriter();
    const keep: PlaybackView["keep"] = (changes, known) => {
      for (const path of changes.keys()) this.written.add(path);
      page.keep(changes, known);
    };
    page.clear();
    this.run = new Run(
      python,
      spec.files,
      { ...page, keep },
      {
        viewport: this.gated(() => this.isFollowing && attempt === this.attempt),
        drawing: (drawing, painter) => {
          store(drawing, painter);
          this.passed(drawing);
        },
        record: (piece) =>
          pieces.push(piece) > MOST_PIECES && pieces.push(joined(pieces.splice(0))),
        ended: (ending) => this.ended(ending),
      },
    );
    const details = { goal: this.goal, speed, watches: page.watches, boxes: page.wantsBoxes() };
    python.call(Call.Play, spec, { ...details, pictures, ...this.relation() }, past);
    this.warmAfter(LONGEST_START);
    return true;
  }

  private warmAfter(milliseconds: number): void {
    const { attempt, spec } = this;
    clearTimeout(this.warming);
    const warm = () => attempt === this.attempt && this.pythons.warm(spec);
    this.warming = setTimeout(warm, milliseconds);
  }

  private passed(drawing: Drawing): void {
    const { moment } = drawing;
    if (!moment) return;
    if (!this.head) this.warmAfter(WARM_AFTER);
    this.head = moment.frame;
    if (this.isLive) this.past.last = moment.frame;
    const hasArrived = this.state === "seeking" && moment.frame >= this.goal;
    if (this.isFollowing || hasArrived) {
      this.frame = this.goal = moment.frame;
      this.page.shown(moment, () => unpack(drawing));
    }
    if (hasArrived) this.arrive();
    else if (this.isRecording && this.state === "running" && this.head >= this.last)
      this.pauseAtEnd();
    else this.page.changed();
  }

  /** A recording is over. Its run goes on only as far as the recording does, perhaps to an error. */
  private pauseAtEnd(): void {
    this.state = "paused";
    this.page.changed();
  }

  private ended(ending: Ending): void {
    const wasSeeking = this.state === "seeking";
    const { run, goal } = this;
    if (wasSeeking) {
      this.isFollowing = true;
      run?.painter.showAgain();
      this.frame = ending.frame ?? this.head;
    }
    this.run = undefined;
    this.onArrival = undefined;
    const isLive = this.isLive && !wasSeeking;
    this.isLive = false;
    this.enter(wasSeeking || !this.isFollowing ? "paused" : "ended");
    this.goal = goal;
    this.page.ended(ending, isLive || this.isRecording);
    this.pythons.warm();
  }
}

function numbersOf({ entry, files }: RunSpec): Map<string, number> {
  const source = sourceOf(files.get(entry) ?? new Uint8Array()) ?? "";
  return new Map(numbersIn(source).map(({ name, value }) => [name, value]));
}
