/** Snapshots of Python between visits. They are a cache, in a database apart from saved work. */
import { deleteDB, openDB } from "idb";
import { abortOnLeaving } from "../storage/page-lifecycle";

export interface Kept {
  release: string;
  /** The libraries that are compiled in it. */
  needs: string[];
  blob: Blob;
  time: number;
}

/** Two sites of one origin may be of different releases. */
const MOST_KEPT = 2;
/** With less room than this, it is all for the learner's work. */
const LEAST_FREE_BYTES = 300_000_000;
const NAME = "quarters python";
const STORE = "snapshots";

async function withStore<Value>(use: (store: Store) => Promise<Value>, mayCreate = false) {
  const store = await open(mayCreate).catch(() => undefined);
  return (
    store &&
    use(abortOnLeaving(store))
      .catch(() => undefined)
      .finally(() => store.close())
  );
}

/** Even an empty database takes room. */
async function open(mayCreate: boolean) {
  return openDB<{ [STORE]: { key: string; value: Kept } }>(NAME, 1, {
    upgrade(made, _from, _to, change) {
      change.done.catch(() => {});
      mayCreate ? made.createObjectStore(STORE, { keyPath: "release" }) : change.abort();
    },
  });
}

type Store = Awaited<ReturnType<typeof open>>;

export async function keptSnapshots(): Promise<Kept[]> {
  return (await withStore((store) => store.getAll(STORE))) ?? [];
}

export function dropSnapshot(release: string): Promise<unknown> {
  return withStore((store) => store.delete(STORE, release));
}

export function keepSnapshot(kept: Kept): Promise<unknown> {
  return withStore(async (store) => {
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < LEAST_FREE_BYTES) return store.clear(STORE);
    await store.put(STORE, kept);
    const all = (await store.getAll(STORE)).sort((a, b) => b.time - a.time);
    for (const { release } of all.slice(MOST_KEPT)) await store.delete(STORE, release);
  }, true);
}

/** For when the learner's work needs the room. */
export function dropSnapshots(): Promise<unknown> {
  return deleteDB(NAME).catch(() => {});
}
