/** An assignment: starter files, a text and checks. docs/formats.md has the format. */

import * as v from "valibot";
import { type Archive, tooNew } from "../files/archive";
import { type Bundle, isSame } from "../files/bundle";
import { hashOf } from "../files/hash";
import { ASSIGNMENT, isSchoolNote } from "../files/school-notes";
import { bytesOf, textOf } from "../files/text";
import { t } from "../language/words";
import type { Checks } from "../protocol/calls";
import { database } from "../storage/database";
import { noteKeys } from "../storage/notes";
import { readFrom } from "../storage/other-people";
import { people } from "../storage/people";

const VERSION = 1;
const PREFIX = "assignment/";

export interface Assignment {
  version: number;
  title: string;
  text: string;
  /** Otherwise the text is plain. */
  markdown?: true;
  checks: Checks | null;
  starter: Bundle;
  /** When it came into this browser. */
  time?: number;
}

const NOTE = v.object({
  title: v.pipe(v.string(), v.nonEmpty()),
  text: v.string(),
  markdown: v.optional(v.literal(true)),
  checks: v.nullish(v.object({ exercise: v.string(), source: v.nullish(v.string(), "") }), null),
});

/** For as long as the page lasts, where the storage is blocked. */
const unstored = new Map<string, Assignment>();

/** As a project with one more file, which fits a link or a zip. */
export function asProject({ starter, ...fields }: Omit<Assignment, "version">): Archive {
  const note = bytesOf(JSON.stringify({ version: VERSION, ...fields }));
  return { ...starter, name: fields.title, notes: new Map([[ASSIGNMENT, note]]) };
}

export function assignmentIn({ name, entry, game, files, notes }: Archive): Assignment {
  const damaged = new Error(t("This assignment is damaged. Ask for it again."));
  let note: { version?: unknown };
  try {
    note = { ...JSON.parse(textOf(notes?.get(ASSIGNMENT) ?? bytesOf("")) ?? "") };
  } catch {
    throw damaged;
  }
  if (Number(note.version) > VERSION) throw tooNew(name);
  const { success, output } = v.safeParse(NOTE, note);
  if (!success) throw damaged;
  const own = [...files]
    .filter(([path]) => !isSchoolNote(path))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const starter = { name: output.title, entry, game: game ?? null, files: new Map(own) };
  return { version: VERSION, ...output, starter };
}

function wordsOf({ title, text, markdown, checks, starter }: Assignment): string {
  const words = [title, text, checks, starter.entry, [...starter.files.keys()]];
  return JSON.stringify(markdown ? [...words, markdown] : words);
}

function isEqual(one: Assignment, other: Assignment): boolean {
  const files = [...one.starter.files];
  return (
    wordsOf(one) === wordsOf(other) &&
    files.every(([path, data]) => isSame(data, other.starter.files.get(path)))
  );
}

/** Its id, which is the same each time. Another with the same hash never gets a pupil's copy. */
export async function keepAssignment(assignment: Assignment): Promise<string> {
  const hash = hashOf(bytesOf(wordsOf(assignment)), ...assignment.starter.files.values());
  for (let id = hash; ; id += "-") {
    const known = await assignmentWith(id);
    if (known && isEqual(known, assignment)) return id;
    if (known) continue;
    await putAssignment(id, { ...assignment, time: Date.now() });
    return id;
  }
}

async function putAssignment(id: string, assignment: Assignment): Promise<void> {
  await database()
    .then((store) => store.put("notes", assignment, PREFIX + id))
    .catch(() => unstored.set(id, assignment));
}

/** As the teacher gave it, from whoever has it in this browser. None of their work comes along. */
export async function adoptAssignment(id: string): Promise<Assignment | undefined> {
  for (const person of people()) {
    const found = await readFrom(person, (store) => store.get("notes", PREFIX + id));
    if (!found) continue;
    await putAssignment(id, found as Assignment);
    return found as Assignment;
  }
  return undefined;
}

export async function assignmentWith(id: string): Promise<Assignment | undefined> {
  const reading = database().then((store) => store.get("notes", PREFIX + id));
  return ((await reading.catch(() => undefined)) as Assignment | undefined) ?? unstored.get(id);
}

export async function allAssignments(): Promise<[id: string, Assignment][]> {
  const keys = await noteKeys(PREFIX).catch(() => []);
  const ids = [...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()];
  return Promise.all(
    ids.map(async (id) => [id, (await assignmentWith(id)) as Assignment] as [string, Assignment]),
  );
}
