/** Pythons in workers. Each serves one run, and a spare is kept warm for the next. */
import { fileForProgram, siteBytes } from "../site";
import { t } from "../words";
import { joined, Sender } from "./mailbox";
import type { FromWorker, Job, Kit, Mistake, Place, ToPython, ToWorker } from "./protocol";

interface Supplies {
  script: string;
  kit: Kit;
}

export class Python {
  readonly ready: Promise<void>;
  onMessage: (message: FromWorker) => void = () => {};
  isBroken = false;
  private readonly inspections: ((mistakes: Mistake[]) => void)[] = [];
  private readonly worker: Worker;
  private readonly sender = "Suspending" in WebAssembly ? null : new Sender();

  constructor({ script, kit }: Supplies) {
    // A data: worker has an origin of its own, so a program cannot reach the page's storage.
    const address = `data:text/javascript,${encodeURIComponent(script)}`;
    this.worker = new Worker(address, { type: "module" });
    this.ready = new Promise((resolve, reject) => {
      const fail = (reason: string, place?: Place) => {
        reject(new Error(reason));
        this.isBroken = true;
        for (const answer of this.inspections.splice(0)) answer([]);
        this.onMessage({ type: "broken", reason, place, parts: [] });
      };
      this.worker.onerror = (event) => fail(event.message);
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker | "ring">) => {
        if (data === "ring") this.sender?.fill();
        else if (data.type === "ready") resolve();
        else if (data.type === "broken") fail(data.reason, data.place);
        else if (data.type === "inspected") this.inspections.shift()?.(data.mistakes);
        else if (data.type === "ask" && data.question === "site") this.fetch(data.address);
        else this.onMessage(data);
      };
    });
    this.post({ type: "boot", kit, mailbox: this.sender?.memory ?? null });
  }

  /** Calls are carried out in turn, by the function of that name in page.py. */
  call(name: string, job: Job, details: Record<string, unknown> = {}): void {
    this.post({ type: "call", name, job, details });
  }

  /** What can be found wrong in one of the files without running it. */
  inspect(job: Job, name: string): Promise<Mistake[]> {
    this.call("inspect", job, { name });
    return new Promise((resolve) => this.inspections.push(resolve));
  }

  send(message: ToPython, payload: Uint8Array = new Uint8Array()): void {
    const packet = joined([new TextEncoder().encode(`${JSON.stringify(message)}\n`), payload]);
    if (this.sender) this.sender.send(packet);
    else this.post({ type: "packet", packet });
  }

  end(): void {
    this.onMessage = () => {};
    for (const answer of this.inspections.splice(0)) answer([]);
    this.worker.terminate();
  }

  private async fetch(path: string): Promise<void> {
    const found = await fileForProgram(path);
    this.send({ type: "answer", value: !!found }, new Uint8Array(found ?? new ArrayBuffer(0)));
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }
}

export class Pythons {
  private supplies: Promise<Supplies> | undefined;
  private spare: Promise<Python> | undefined;

  /** Start a spare, unless there is one. A failure shows when it is taken. */
  warm(): void {
    if (this.spare) return;
    const spare = this.boot();
    this.spare = spare;
    spare.catch(() => this.drop(spare));
  }

  /** The spare does this while it waits: it runs none of the program, and so stays fresh. */
  async inspect(job: Job, name: string): Promise<Mistake[]> {
    this.warm();
    const { spare } = this;
    const python = await spare?.catch(() => undefined);
    if (!python) return [];
    if (spare !== this.spare) return this.inspect(job, name);
    const mistakes = await python.inspect(job, name);
    if (python.isBroken && this.drop(spare)) python.end();
    return mistakes;
  }

  take(): Promise<Python> {
    const python = this.spare ?? this.boot();
    this.spare = undefined;
    return python;
  }

  /** Keep one that was taken but never used. */
  giveBack(python: Python): void {
    if (this.spare) python.end();
    else this.spare = Promise.resolve(python);
  }

  private drop(spare: Promise<Python> | undefined): boolean {
    if (spare !== this.spare) return false;
    this.spare = undefined;
    return true;
  }

  private async boot(): Promise<Python> {
    if (!("Suspending" in WebAssembly) && !crossOriginIsolated) {
      throw new Error(t("This browser cannot run Python here. Try a recent Chrome or Firefox."));
    }
    this.supplies ??= fetchSupplies();
    const supplies = await this.supplies.catch((error) => {
      this.supplies = undefined;
      throw error;
    });
    const python = new Python(supplies);
    await python.ready;
    return python;
  }
}

async function fetchSupplies(): Promise<Supplies> {
  const text = async (path: string) => new TextDecoder().decode(await siteBytes(path));
  const [script, glue, wasm, library, quarters] = await Promise.all([
    text("worker.js"),
    text("pyodide/pyodide.asm.mjs"),
    siteBytes("pyodide/pyodide.asm.wasm"),
    siteBytes("pyodide/python_stdlib.zip"),
    siteBytes("python/quarters.zip"),
  ]);
  return { script, kit: { glue, wasm, library, quarters } };
}
