/** One run that is played: its sound, its questions, its files and its end. */
import { Painter, type Viewport } from "../stage/painter";
import { Speaker } from "../stage/speaker";
import { t } from "../words";
import { Downloads } from "./downloads";
import type {
  Bytes,
  Control,
  Drawing,
  FromWorker,
  Mistake,
  Stream,
  ToPython,
  TouchLayout,
} from "./protocol";
import type { Python } from "./python";
import { Stages } from "./stages";

/** The parts of the page that a run uses. */
export interface Surroundings {
  decorate(title: string, controls: Control[]): void;
  write(stream: Stream, text: string): void;
  prompt(text: string, isInConsole: boolean): Promise<string | null>;
  offerKeys(layout: TouchLayout): void;
  /** The program has written these files, or deleted those that are null. */
  keep(changes: Map<string, Bytes | null>): void;
}

export interface Ending {
  report: string;
  mistake?: Mistake | null;
  /** The variables as the program left them. A Python that broke leaves none. */
  watch?: string;
  frame?: number;
}

export interface Recorder {
  viewport: Viewport;
  /** Called before the painter gets it. */
  drawing(drawing: Drawing, painter: Painter): void;
  /** Another piece of the run's recording. */
  wind(piece: Bytes): void;
  ended(ending: Ending): void;
}

export class Run {
  readonly painter: Painter;
  private readonly speaker = new Speaker();
  private readonly downloads = new Downloads();

  constructor(
    private readonly python: Python,
    private readonly page: Surroundings,
    private readonly recorder: Recorder,
  ) {
    this.painter = new Painter(recorder.viewport);
    const fail = (error: unknown) => this.finish({ report: `${error}\n` });
    new Stages(python, (message) => this.handle(message), fail, this.painter);
  }

  send(message: ToPython): void {
    this.python.send(message);
  }

  stop(): void {
    this.python.end();
    this.speaker.silence();
  }

  private finish(ending: Ending): void {
    if (this.python.hasEnded) return;
    this.python.end();
    this.speaker.endLoops();
    this.recorder.ended(ending);
  }

  private async handle(message: FromWorker): Promise<void> {
    switch (message.type) {
      case "draw":
        if (message.moment) this.recorder.wind(message.parts.pop() ?? new Uint8Array());
        return message.stage ? undefined : this.recorder.drawing(message, this.painter);
      case "sound":
        return this.speaker.play(message);
      case "chrome":
        this.page.decorate(message.title, message.controls);
        return this.python.confirm("write");
      case "write":
        this.page.write(message.stream, message.text);
        return this.python.confirm("write");
      case "ask":
        if (message.question === "url") {
          const found = await this.downloads.get(message.address);
          this.python.send({ type: "answer", value: !!found }, found ?? undefined);
        } else if (message.question === "prompt" || message.question === "input") {
          const value = await this.page.prompt(message.text, message.question === "input");
          this.send({ type: "answer", value });
        }
        return;
      case "touch":
        return this.page.offerKeys(message.layout);
      case "files": {
        const written = message.names.map((name, at) => [name, message.parts[at] ?? null] as const);
        const gone = message.gone.map((name) => [name, null] as const);
        return this.page.keep(new Map([...gone, ...written]));
      }
      case "done":
        for (const piece of message.parts) this.recorder.wind(piece);
        return this.finish(message);
      case "broken": {
        const { place, reason: what } = message;
        const report = place ? t("{name}, line {line}: {what}", { ...place, what }) : what;
        return this.finish({ report: `${report}\n`, mistake: place && { ...place, what } });
      }
    }
  }
}
