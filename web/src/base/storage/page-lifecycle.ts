/**
 * WebKit freezes a page that is left, for the Back button. A transaction that is open in it then
 * stays open, and no later page can read or save. So a page that is left keeps none.
 */
import { type IDBPDatabase, unwrap } from "idb";
import { underWay as changesUnderWay } from "./unsaved";

const underWay = new Set<IDBTransaction>();
let absence = Promise.resolve();

let finishSaving: () => Promise<void> = async () => {};

export function beforeReload(work: typeof finishSaving): void {
  finishSaving = work;
}

/** A running game gets to save first. */
export async function reloadWhenSaved(): Promise<void> {
  await Promise.all([finishSaving(), ...changesUnderWay]);
  location.reload();
}

/** A transaction must wait for this. */
export function present(): Promise<void> {
  return absence;
}

export function abortOnLeaving<Schema>(opened: IDBPDatabase<Schema>): IDBPDatabase<Schema> {
  const native = unwrap(opened as IDBPDatabase);
  const begin = native.transaction.bind(native);
  native.transaction = (...details) => {
    const transaction = begin(...details);
    underWay.add(transaction);
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => underWay.delete(transaction));
    return transaction;
  };
  return opened;
}

/** False for one that is committed, as each edit is at once. It ends by itself. */
function abort(transaction: IDBTransaction): boolean {
  try {
    transaction.abort();
    return true;
  } catch {
    return false;
  }
}

addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  const wasCutShort = [...underWay].filter(abort).length > 0;
  absence = new Promise((goOn) => {
    const onReturn = () => {
      goOn();
      if (wasCutShort) location.reload();
    };
    addEventListener("pageshow", onReturn, { once: true });
  });
});
