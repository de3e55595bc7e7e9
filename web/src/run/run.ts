/** One run: carries out what its Python sends, in order. */
import { imageFacts } from "../stage/layer";
import { Painter, type Viewport } from "../stage/painter";
import { Speaker } from "../stage/speaker";
import { t } from "../words";
import { Downloads } from "./downloads";
import type {
  Bytes,
  Control,
  FromWorker,
  Input,
  Job,
  Mistake,
  Question,
  Stream,
  TouchLayout,
} from "./protocol";
import type { Python } from "./python";

/** The parts of the page that a run uses. */
export interface Surroundings {
  viewport: Viewport;
  decorate(title: string, controls: Control[]): void;
  write(stream: Stream, text: string): void;
  prompt(text: string, isInConsole: boolean): Promise<string | null>;
  offerKeys(layout: TouchLayout): void;
  /** The program has written these files, or deleted those that are null. */
  keep(changes: Map<string, Bytes | null>): void;
  ended(report: string, mistake?: Mistake | null): void;
}

type Answer = [value: unknown, payload?: Uint8Array];

export class Run {
  readonly painter: Painter;
  private readonly stages = new Map<number, Painter>();
  private readonly speaker = new Speaker();
  private readonly downloads = new Downloads();
  private queue = Promise.resolve();
  private isOver = false;

  constructor(
    private readonly python: Python,
    job: Job,
    private readonly page: Surroundings,
  ) {
    this.painter = new Painter(page.viewport);
    this.stages.set(0, this.painter);
    python.onMessage = (message) => {
      this.queue = this.queue
        .then(() => (this.isOver ? undefined : this.handle(message)))
        .catch((error) => this.finish(`${error}\n`));
    };
    python.call("playing.play", job);
  }

  input(input: Input): void {
    if (!this.isOver) this.python.send(input);
  }

  /** 1 is the program's own pace, and 0 a pause. */
  setSpeed(speed: number): void {
    if (!this.isOver) this.python.send({ type: "speed", speed });
  }

  stop(): void {
    this.isOver = true;
    this.python.end();
    this.speaker.silence();
  }

  private finish(report: string, mistake?: Mistake | null): void {
    if (this.isOver) return;
    this.isOver = true;
    this.python.end();
    this.speaker.endLoops();
    this.page.ended(report, mistake);
  }

  private stage(number: number): Painter {
    const painter = this.stages.get(number) ?? new Painter();
    this.stages.set(number, painter);
    return painter;
  }

  private async handle(message: FromWorker): Promise<void> {
    switch (message.type) {
      case "draw":
        await this.stage(message.stage).paint(message);
        return this.python.send({ type: "confirm", what: "draw" });
      case "sound":
        return this.speaker.play(message);
      case "close":
        this.stages.delete(message.stage);
        return;
      case "chrome":
        this.page.decorate(message.title, message.controls);
        return this.python.send({ type: "confirm", what: "write" });
      case "write":
        this.page.write(message.stream, message.text);
        return this.python.send({ type: "confirm", what: "write" });
      case "ask": {
        const [value, payload] = await this.answer(message, message.parts[0]);
        return this.python.send({ type: "answer", value }, payload);
      }
      case "touch":
        return this.page.offerKeys(message.layout);
      case "files": {
        const written = message.names.map((name, at) => [name, message.parts[at] ?? null] as const);
        const gone = message.gone.map((name) => [name, null] as const);
        return this.page.keep(new Map([...gone, ...written]));
      }
      case "done":
        return this.finish(message.report, message.mistake);
      case "broken": {
        const { place, reason: what } = message;
        const report = place ? t("{name}, line {line}: {what}", { ...place, what }) : what;
        return this.finish(`${report}\n`, place && { ...place, what });
      }
    }
  }

  private async answer(asked: Question, file: Bytes | undefined): Promise<Answer> {
    switch (asked.question) {
      case "image":
        return [file ? await imageFacts(file) : null];
      case "pixels":
        return [null, this.stage(asked.stage).pixels(asked.surface, asked.area)];
      case "screenshot":
        return this.stage(asked.stage).screenshot() ?? [null];
      case "site":
        return [false]; // a Python answers these by itself, with or without a run
      case "url": {
        const found = await this.downloads.get(asked.address);
        return found ? [true, found] : [false];
      }
      case "prompt":
      case "input":
        return [await this.page.prompt(asked.text, asked.question === "input")];
    }
  }
}
