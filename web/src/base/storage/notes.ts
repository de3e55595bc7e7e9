/** The small things that are stored beside the projects. */
import { database } from "./database";

/** All whose keys begin so. */
export async function readNotes(prefix: string): Promise<Map<string, unknown>> {
  const { store } = (await database()).transaction("notes");
  const range = keysFrom(prefix);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(keys.map((key, at) => [key, values[at]]));
}

export async function noteKeys(prefix: string): Promise<string[]> {
  return (await database()).getAllKeys("notes", keysFrom(prefix));
}

/** All of them or none. One that is undefined is deleted. */
export async function writeNotes(changes: Map<string, unknown>): Promise<void> {
  const change = (await database()).transaction("notes", "readwrite");
  const requests = [...changes].map(([key, value]) =>
    value === undefined ? change.store.delete(key) : change.store.put(value, key),
  );
  change.commit?.(); // the tab may be closed from here on
  await Promise.all([...requests, change.done]);
}

function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}
