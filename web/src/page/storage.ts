/** The learner's edits of the starter programs, kept in the browser. */

/** The 1 is the format's version. Each draft is plain text under a key of its own. */
const PREFIX = "quarters.draft.1.";

export function loadDraft(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Whether it could be saved. */
export function saveDraft(name: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** Another tab has saved a draft. */
export function onDraftSaved(listener: (name: string, text: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length), newValue);
  });
}
