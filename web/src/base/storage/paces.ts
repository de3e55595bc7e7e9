/** The pace that was found for a game whose loop never waits. It is kept beside its project. */
import * as v from "valibot";
import { readNotes, writeNotes } from "./notes";

const NOTE = v.object({ version: v.literal(1), pace: v.number() });

/** One player's. Where nothing can be stored, a pace lasts for as long as the player does. */
export class Paces {
  private readonly known = new Map<string | undefined, number>();

  async of(project: string | undefined): Promise<number | undefined> {
    if (!project || this.known.has(project)) return this.known.get(project);
    const key = `pace/${project}`;
    const note = (await readNotes(key).catch(() => undefined))?.get(key);
    return v.is(NOTE, note) ? note.pace : undefined;
  }

  keep(project: string | undefined, pace: number): void {
    this.known.set(project, pace);
    if (project) writeNotes(new Map([[`pace/${project}`, { version: 1, pace }]])).catch(() => {});
  }
}
