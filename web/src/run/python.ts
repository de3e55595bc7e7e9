/** Pythons in workers. Each serves one run, and a spare is kept warm for the next. */
import { siteBytes, siteFile } from "../site";
import { t } from "../words";
import { joined, Sender } from "./mailbox";
import type { FromWorker, Job, Kit, Place, ToPython, ToWorker } from "./protocol";

interface Supplies {
  script: string;
  kit: Kit;
}

export class Python {
  readonly ready: Promise<void>;
  onMessage: (message: FromWorker) => void = () => {};
  private readonly worker: Worker;
  private readonly sender = "Suspending" in WebAssembly ? null : new Sender();

  constructor({ script, kit }: Supplies) {
    // A data: worker has an origin of its own, so a program cannot reach the page's storage.
    const address = `data:text/javascript,${encodeURIComponent(script)}`;
    this.worker = new Worker(address, { type: "module" });
    this.ready = new Promise((resolve, reject) => {
      const fail = (reason: string, place?: Place) => {
        reject(new Error(reason));
        this.onMessage({ type: "broken", reason, place, parts: [] });
      };
      this.worker.onerror = (event) => fail(event.message);
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker | "ring">) => {
        if (data === "ring") this.sender?.fill();
        else if (data.type === "ready") resolve();
        else if (data.type === "broken") fail(data.reason, data.place);
        else this.onMessage(data);
      };
    });
    this.post({ type: "boot", kit, mailbox: this.sender?.memory ?? null });
  }

  play(job: Job): void {
    this.post({ type: "play", job });
  }

  send(message: ToPython, payload: Uint8Array = new Uint8Array()): void {
    const packet = joined([new TextEncoder().encode(`${JSON.stringify(message)}\n`), payload]);
    if (this.sender) this.sender.send(packet);
    else this.post({ type: "packet", packet });
  }

  end(): void {
    this.onMessage = () => {};
    this.worker.terminate();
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
    this.spare ??= this.boot();
    this.spare.catch(() => {});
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
  const text = async (path: string) => (await siteFile(path)).text();
  const [script, glue, wasm, library, quarters] = await Promise.all([
    text("worker.js"),
    text("pyodide/pyodide.asm.mjs"),
    siteBytes("pyodide/pyodide.asm.wasm"),
    siteBytes("pyodide/python_stdlib.zip"),
    siteBytes("python/quarters.zip"),
  ]);
  return { script, kit: { glue, wasm, library, quarters } };
}
