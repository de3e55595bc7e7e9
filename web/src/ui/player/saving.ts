/** Keeps what running games write, and knows when all of it is stored. */
import type { Files } from "../../base/files/bundle";
import { cleanPath } from "../../base/files/paths";
import { t } from "../../base/language/words";
import type { SaveFolder } from "../../base/storage/game-files";
import type { Changes } from "../../base/storage/history";
import { reasonOf } from "../elements/dom";
import { tell } from "../notices/notices";

const underWay = new Set<Promise<unknown>>();
let notice: HTMLElement | undefined;

/** What was said of one game must not seem to be about the next. */
export function withdrawNotice(): void {
  notice?.remove();
}

export function untilSaved(work: Promise<unknown>): void {
  underWay.add(work);
  work.finally(() => underWay.delete(work));
}

/** A game waits for this, so that it starts with what the one before saved as it closed. */
export async function allSaved(): Promise<void> {
  while (underWay.size) await Promise.all(underWay);
}

export async function showHistoryOf(folder: SaveFolder): Promise<void> {
  await (await import("../history/history")).showHistory(folder);
}

/** For one game. `say` writes into its console. */
export function saver(folder: SaveFolder | undefined, say: (text: string) => unknown) {
  let hasComplained = false;
  const save = async (changes: Changes, known: Files) => {
    if (!folder) return;
    try {
      const lost = await folder.written(cleaned(changes), cleaned(known));
      if (!lost.length) return;
      const text = t(
        "The game has written over {names}, which had changed in the meantime. What was there is in the history.",
        { names: lost.join(", ") },
      );
      say(text);
      notice = tell(text, [t("Show the history"), () => showHistoryOf(folder)]);
    } catch (error) {
      if (!hasComplained)
        say(t("What the program wrote is not kept: {reason}", { reason: reasonOf(error) }));
      hasComplained = true;
    }
  };
  return (changes: Changes, known: Files) => untilSaved(save(changes, known));
}

function cleaned<Value>(files: Map<string, Value>): Map<string, Value> {
  return new Map([...files].map(([path, data]) => [cleanPath(path), data]));
}
