/** Spare Pythons, kept warm so that Run is at once, and a quick second Run too. */

import { endingOf } from "../files/paths";
import { type Answered, Call } from "../protocol/calls";
import type { RunSpec } from "../protocol/messages";
import type { Mistake } from "../protocol/mistake";
import { Launcher } from "./launcher";
import { needsOf } from "./needs";
import type { Arguments, Python, Result } from "./python";
import { RemotePainters } from "./remote-painters";

const SPARES = 2;
const LONGEST_REQUEST = 300_000;
export const EMPTY_SPEC: RunSpec = { entry: "", files: new Map(), settings: {} };

interface Spare {
  python: Promise<Python>;
  /** It has been given a program's source, which no other program may find in its memory. */
  hasRead: boolean;
}

export class PythonPool {
  private readonly launcher = new Launcher();
  private spares: Spare[] = [];
  private hasRun = false;
  private starting: Promise<unknown> = Promise.resolve();

  /** Before it is known which program will run. An earlier visit's snapshot most likely suits it. */
  async lookAhead(): Promise<void> {
    await this.launcher.gatherKept().catch(() => {}); // a start tries again, and reports it
    const isFirst = !this.hasRun && !this.spares.length;
    if (isFirst && this.launcher.hasSnapshot) this.spares.push(this.start([]));
  }

  /** Starts spares, and has them compile the program. A failure shows when one is taken. */
  warm(spec = EMPTY_SPEC): void {
    const needs = needsOf(spec);
    while (this.spares.length < SPARES) this.spares.push(this.start(needs));
    if (!spec.files.has(spec.entry)) return;
    for (const spare of this.spares) {
      // The browser compiles Python's own code when that first runs, for all of the page's workers.
      const again = !this.hasRun;
      this.hasRun = true;
      this.use(spare, async (python) => {
        await python.request(Call.Inspect, sourcesOf(spec), { name: spec.entry });
        if (this.spares.includes(spare)) python.call(Call.Prepare, EMPTY_SPEC, { needs, again });
      });
    }
  }

  /** What can be found wrong in one of the files without running it. */
  async inspect(spec: RunSpec, name: string): Promise<Mistake[]> {
    if (!this.spares.length) this.warm(spec);
    const [spare] = this.spares as [Spare];
    const result = await this.use(spare, (python) =>
      python.request(Call.Inspect, sourcesOf(spec), { name }),
    );
    return result === "taken" ? this.inspect(spec, name) : (result?.value ?? []);
  }

  take(spec = EMPTY_SPEC, onProgress: (share: number) => void = () => {}): Promise<Python> {
    this.launcher.onProgress = onProgress;
    this.hasRun = true;
    return (this.spares.shift() ?? this.start(needsOf(spec))).python;
  }

  /** A Python of its own for one request. A refusal is thrown. */
  async once<Name extends Answered>(...call: Arguments<Name>): Promise<Result<Name>> {
    const python = await this.take();
    const end = () => python.end();
    new RemotePainters(python, () => {}, end);
    const timer = setTimeout(end, LONGEST_REQUEST);
    const result = await python.request(...call).finally(() => {
      clearTimeout(timer);
      end();
      this.warm();
    });
    return accepted(result);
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
    const python = this.starting.then(() => this.launcher.start(needs));
    const spare = { python, hasRead: false };
    this.starting = python.catch(() => this.drop(spare));
    return spare;
  }
}

/** It throws if Python has refused the request. */
export function accepted<Name extends Answered>(result: Result<Name>): Result<Name> {
  const refusal = (result.value as { refusal?: string } | null)?.refusal;
  if (refusal) throw new Error(refusal);
  return result;
}

/** With only the files that a spare reads. */
function sourcesOf(spec: RunSpec): RunSpec {
  const isRead = (path: string) => endingOf(path) === "py" || path === "game.toml";
  return { ...spec, files: new Map([...spec.files].filter(([path]) => isRead(path))) };
}
