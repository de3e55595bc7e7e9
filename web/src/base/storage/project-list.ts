/** The list of saved projects. A deleted one stays until it is deleted for good. */
import { allOf, database, type ProjectRecord } from "./database";
import { announce } from "./tabs";

/** The latest first, without the lessons' programs that were only played. */
export async function savedProjects(): Promise<ProjectRecord[]> {
  const all = await (await database()).getAll("projects");
  return all
    .filter(({ home, untouched }) => !(home && untouched))
    .sort((a, b) => b.changed - a.changed);
}

export async function amend(id: string, changes: Partial<ProjectRecord>): Promise<void> {
  const { store, done } = (await database()).transaction("projects", "readwrite");
  const record = await store.get(id);
  await Promise.all([record && store.put({ ...record, ...changes }), done]);
  announce(id);
}

export async function deleteForGood(id: string): Promise<void> {
  const parts = ["files", "versions", "contents"] as const;
  const change = (await database()).transaction(["projects", ...parts], "readwrite");
  await Promise.all([
    change.objectStore("projects").delete(id),
    ...parts.map((part) => change.objectStore(part).delete(allOf(id))),
    change.done,
  ]);
  announce(id);
}
