/** What the last backup holds, and so what is in this browser only. */
import { database, type ProjectRecord } from "../storage/database";
import { fingerprint } from "./values";

/** The one note that stays out of a backup. */
export const MARKS = "backup";

export interface Marks {
  time: number;
  /** By id, when each was last changed. */
  projects: Map<string, number>;
  /** By key, their fingerprints. */
  notes: Map<string, string>;
}

export interface Backlog {
  /** Of the last backup. */
  time: number | undefined;
  projects: Set<string>;
  hasNotes: boolean;
}

export async function notBackedUp(projects: ProjectRecord[]): Promise<Backlog> {
  const { store } = (await database()).transaction("notes");
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const marks = values[keys.indexOf(MARKS)] as Marks | undefined;
  const behind = projects.filter(
    ({ id, changed, deleted }) => !deleted && marks?.projects.get(id) !== changed,
  );
  return {
    time: marks?.time,
    projects: new Set(behind.map(({ id }) => id)),
    hasNotes: keys.some(
      (key, at) => key !== MARKS && marks?.notes.get(key) !== fingerprint(values[at]),
    ),
  };
}
