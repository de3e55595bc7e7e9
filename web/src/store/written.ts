/** What a game that is only played has written, such as its high score. */
import type { Files } from "../files/bundle";
import { allOf, database, newStamp } from "./database";
import type { Changes } from "./project";

export async function writtenBy(game: string): Promise<Files> {
  const records = await (await database()).getAll("files", allOf(`play/${game}`));
  return new Map(records.map(({ path, data }) => [path, data]));
}

export async function keepWritten(game: string, changes: Changes): Promise<void> {
  const project = `play/${game}`;
  const { store, done } = (await database()).transaction("files", "readwrite");
  const requests = [...changes].map(([path, data]) =>
    data ? store.put({ project, path, stamp: newStamp(), data }) : store.delete([project, path]),
  );
  await Promise.all([...requests, done]);
}
