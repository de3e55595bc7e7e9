/** Spare Pythons, kept warm so that Run is at once, and a quick second Run too. */
import { endingOf } from "../files/paths";
import type { Job, Mistake } from "../protocol/messages";
import { Supplies } from "./launcher";
import { needsOf } from "./needs";
import type { Python, Result } from "./python";
import { Stages } from "./remote-painters";

const SPARES = 2;
const LONGEST_REQUEST = 300_000;
export const NO_JOB: Job = { entry: "", files: new Map(), settings: {} };

interface Spare {
  python: Promise<Python>;
  /** It has been given a program's source, which no other program may find in its memory. */
  hasRead: boolean;
}

export class Pythons {
  private readonly supplies = new Supplies();
  private spares: Spare[] = [];
  private hasRun = false;
  private starting: Promise<unknown> = Promise.resolve();

  /** Before it is known which program will run. An earlier visit's snapshot most likely suits it. */
  async lookAhead(): Promise<void> {
    await this.supplies.gatherKept().catch(() => {}); // a start tries again, and reports it
    const isFirst = !this.hasRun && !this.spares.length;
    if (isFirst && this.supplies.hasSnapshot) this.spares.push(this.start([]));
  }

  /** Starts spares, and has them compile the job. A failure shows when one is taken. */
  warm(job = NO_JOB): void {
    const needs = needsOf(job);
    while (this.spares.length < SPARES) this.spares.push(this.start(needs));
    if (!job.files.has(job.entry)) return;
    for (const spare of this.spares) {
      // The browser compiles Python's own code when that first runs, for all of the page's workers.
      const again = !this.hasRun;
      this.hasRun = true;
      this.use(spare, async (python) => {
        await python.request("inspecting.inspect", sourcesOf(job), { name: job.entry });
        if (this.spares.includes(spare))
          python.call("inspecting.prepare", NO_JOB, { needs, again });
      });
    }
  }

  /** What can be found wrong in one of the files without running it. */
  async inspect(job: Job, name: string): Promise<Mistake[]> {
    if (!this.spares.length) this.warm(job);
    const [spare] = this.spares as [Spare];
    const result = await this.use(spare, (python) =>
      python.request<Mistake[]>("inspecting.inspect", sourcesOf(job), { name }),
    );
    return result === "taken" ? this.inspect(job, name) : (result?.value ?? []);
  }

  take(job = NO_JOB, onProgress: (share: number) => void = () => {}): Promise<Python> {
    this.supplies.onProgress = onProgress;
    this.hasRun = true;
    return (this.spares.shift() ?? this.start(needsOf(job))).python;
  }

  /** A Python of its own for one request. A refusal is thrown. */
  async once<Value>(...call: Parameters<Python["call"]>): Promise<Result<Value>> {
    const python = await this.take();
    const end = () => python.end();
    new Stages(python, () => {}, end);
    const timer = setTimeout(end, LONGEST_REQUEST);
    const result = await python.request<Value & { refusal?: string }>(...call).finally(() => {
      clearTimeout(timer);
      end();
      this.warm();
    });
    if (result.value?.refusal) throw new Error(result.value.refusal);
    return result;
  }

  /** The page goes on to somebody else's program, perhaps. */
  forget(): void {
    for (const spare of this.spares.filter(({ hasRead }) => hasRead)) this.drop(spare);
  }

  private async use<Value>(spare: Spare, work: (python: Python) => Promise<Value>) {
    spare.hasRead = true;
    try {
      const python = await spare.python;
      return this.spares.includes(spare) ? await work(python) : "taken";
    } catch {
      this.drop(spare);
      return undefined;
    }
  }

  private drop(spare: Spare): void {
    if (!this.spares.includes(spare)) return;
    this.spares = this.spares.filter((each) => each !== spare);
    spare.python.then(
      (python) => python.end(),
      () => {},
    );
  }

  private start(needs: string[]): Spare {
    const python = this.starting.then(() => this.supplies.start(needs));
    const spare = { python, hasRead: false };
    this.starting = python.catch(() => this.drop(spare));
    return spare;
  }
}

/** With only the files that a spare reads. */
function sourcesOf(job: Job): Job {
  const isRead = (path: string) => endingOf(path) === "py" || path === "game.toml";
  return { ...job, files: new Map([...job.files].filter(([path]) => isRead(path))) };
}
