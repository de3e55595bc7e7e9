/** Looks into the saved work of a name that this tab may not be working under. */
import { openDB } from "idb";
import type { Database } from "./database";
import { abortOnLeaving, present } from "./page-lifecycle";
import type { Person } from "./people";

/** Undefined if they have stored nothing, or the browser lets nobody store anything. */
export async function readFrom<Found>(
  { database }: Person,
  read: (store: Database) => Promise<Found>,
): Promise<Found | undefined> {
  await present();
  const store = await openExisting(database).catch(() => undefined);
  return store && read(abortOnLeaving(store)).finally(() => store.close());
}

async function openExisting(name: string): Promise<Database> {
  return openDB(name, undefined, {
    upgrade(_made, _from, _to, creation) {
      creation.done.catch(() => {}); // the opening fails too, and reports it
      creation.abort();
    },
  });
}
