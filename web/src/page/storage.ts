/**
 * What the page keeps in the browser, each item under a key of its own. The 1 in a key is the
 * format's version.
 */
import { toBase64 } from "./base64";

/** The learner's edit of a starter or a game, as plain text. */
const DRAFT = "quarters.draft.1.";
/** A file that a game wrote, in base64, under "game/name". */
const WRITTEN = "quarters.written.1.";

/** Whether it could be saved. */
function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function loadAll(prefix: string): Record<string, string> {
  try {
    const items = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(items.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    return {};
  }
}

/** Where the storage is full or blocked, drafts last as long as the page. */
const unsaved = new Map<string, string>();

export function loadDraft(name: string): string | undefined {
  return unsaved.get(name) ?? loadAll(DRAFT)[name];
}

export function saveDraft(name: string, text: string): boolean {
  unsaved.set(name, text);
  return save(DRAFT + name, text) && unsaved.delete(name);
}

/** Another tab has saved this draft. */
export function onDraftSaved(name: string, listener: (text: string) => void, signal: AbortSignal) {
  const hear = ({ key, newValue }: StorageEvent) => {
    if (key === DRAFT + name && newValue !== null) listener(newValue);
  };
  addEventListener("storage", hear, { signal });
}

export function keptFiles(game: string): Record<string, string> {
  return loadAll(`${WRITTEN}${game}/`);
}

export function keepFile(game: string, name: string, data: Uint8Array): void {
  save(`${WRITTEN}${game}/${name}`, toBase64(data));
}
