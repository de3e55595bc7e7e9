/** Projects whose latest change the browser would not store. They stay in memory. */
import type { Bundle } from "../files/bundle";

/** What the rest of the page needs of such a Project. */
interface Unsaved extends Bundle {
  id: string;
  game: string | null;
  home: string | null;
  /** Tries again to store it. */
  keep(): Promise<void>;
}

export const unsaved = new Map<Unsaved, unknown>();
const listeners = new Set<() => void>();

/** The learner's changes that are on their way to the store. A page that is left may lose them. */
export const underWay = new Set<Promise<void>>();

export function noteSaving(project: Unsaved, error?: unknown): void {
  if (error) unsaved.set(project, error);
  else if (!unsaved.delete(project)) return;
  for (const listener of listeners) listener();
}

export function onTrouble(listener: () => void): void {
  listeners.add(listener);
}
