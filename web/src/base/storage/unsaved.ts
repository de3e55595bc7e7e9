/** Projects whose latest change the browser would not store. They stay in memory. */
import type { Project } from "./project";

export const unsaved = new Map<Project, unknown>();
const listeners = new Set<() => void>();

export function noteSaving(project: Project, error?: unknown): void {
  if (error) unsaved.set(project, error);
  else if (!unsaved.delete(project)) return;
  for (const listener of listeners) listener();
}

export function onTrouble(listener: () => void): void {
  listeners.add(listener);
}
