/** Starts Pythons: the first from the site's files, and all later ones from its snapshot. */
import { whyNoPython } from "../page/missing";
import { siteBlob, siteJson } from "../site";
import { Python } from "./python";
import { dropSnapshot, type Kept, keepSnapshot, keptSnapshots } from "./snapshot-store";

/** As site/runtime.py writes it. */
interface Index {
  release: string;
  sizes: Record<string, number>;
}

const ALWAYS = [
  "worker.js",
  "pyodide/pyodide.asm.mjs",
  "pyodide/pyodide.asm.wasm",
  "pyodide/python_stdlib.zip",
];

export class Supplies {
  /** Gets the share of the download that has arrived. */
  onProgress: (share: number) => void = () => {};
  private index: Index | undefined;
  private snapshot: Kept | undefined;
  private trustsStore = true;
  private passesBlobs = true;
  private readonly fetched = new Map<string, Promise<Blob>>();
  private readonly bytes = { wanted: 0, arrived: 0 };

  get hasSnapshot(): boolean {
    return !!this.snapshot;
  }

  /** It resolves once the downloads have begun, and any kept snapshot is known. */
  async gather(stored?: Promise<Kept[]>): Promise<Index> {
    const obstacle = whyNoPython();
    if (obstacle) throw new Error(obstacle);
    this.index ??= await siteJson<Index>("python/index.json");
    const kept = this.trustsStore && !this.snapshot ? await (stored ?? keptSnapshots()) : [];
    this.snapshot ??= kept.find(({ release }) => release === this.index?.release);
    for (const path of ALWAYS) this.fetch(path);
    return this.index;
  }

  /** One at a time: each may add to the snapshot. */
  async start(needs: string[]): Promise<Python> {
    const { release, sizes } = await this.gather();
    const always = Promise.all(ALWAYS.map((path) => this.fetch(path)));
    always.catch(() => {}); // it is reported below
    const earlier = this.snapshot;
    const fresh = needs.filter((need) => !earlier?.needs.includes(need));
    const names = [...(earlier ? [] : ["quarters"]), ...fresh];
    const parts = names.filter((name) => `python/${name}.zip` in sizes);
    const zips = await Promise.all(parts.map((name) => this.fetch(`python/${name}.zip`)));
    const [script, glue, wasm, library] = (await always) as [Blob, Blob, Blob, Blob];
    const cargo = async (blob: Blob) => (this.passesBlobs ? blob : blob.arrayBuffer());
    let python: Python | undefined;
    try {
      const packed = await Promise.all(zips.map(cargo));
      python = new Python(await script.text(), {
        glue: await cargo(glue),
        wasm: await cargo(wasm),
        library: await cargo(library),
        zips: packed.map((data, at) => [parts[at] ?? "", data]),
        snapshot: earlier && (await cargo(earlier.blob)),
        needs: names.length ? fresh : undefined,
      });
      const blob = await python.ready;
      if (blob) {
        const all = [...(earlier?.needs ?? []), ...fresh];
        this.snapshot = { release, needs: all, blob, time: Date.now() };
        keepSnapshot(this.snapshot);
      }
      return python;
    } catch (error) {
      python?.end();
      if (this.passesBlobs && String(error).includes("NotReadableError")) {
        this.passesBlobs = false;
        return this.start(needs);
      }
      if (!earlier) throw error;
      // The browser may have cleared the snapshot's bytes. Only a new one is trusted from now on.
      this.snapshot = undefined;
      this.trustsStore = false;
      await dropSnapshot(release);
      return this.start(needs);
    }
  }

  private fetch(path: string): Promise<Blob> {
    const known = this.fetched.get(path);
    if (known) return known;
    const { bytes } = this;
    const size = this.index?.sizes[path] ?? 0;
    let arrived = 0;
    const count = (more: number) => {
      arrived += more;
      bytes.arrived += more;
      this.onProgress(bytes.arrived / bytes.wanted);
    };
    bytes.wanted += size;
    // With a snapshot, these are in the browser's cache, and counting would only slow them down.
    const isKept = this.snapshot && ALWAYS.includes(path);
    const fetching = siteBlob(path, isKept ? undefined : count).finally(() =>
      count(size - arrived),
    );
    fetching.catch(() => this.fetched.delete(path));
    this.fetched.set(path, fetching);
    return fetching;
  }
}
