/** What a class is marked on: an assignment, or one of the lessons' exercises. */

import { describe } from "../checking/checks";
import type { Files } from "../files/bundle";
import { t } from "../language/words";
import type { Checks, Exercise } from "../protocol/calls";
import type { RunSpec } from "../protocol/messages";
import type { PythonPool } from "../python/pool";
import { GAMES, gameBundle } from "../site/site";
import { assignmentWith } from "./assignment";
import type { HandIn } from "./records";

export interface Task {
  title: string;
  assignment: { id: string; title: string } | null;
  checks: Checks;
  exercise: Exercise;
  /** What the pupils started from. */
  given: Files;
}

/** An assignment's id has no slash, and an exercise's name has one. */
export async function openTask(pythons: PythonPool, id: string): Promise<Task> {
  if (id.includes("/")) {
    const checks = { exercise: id };
    const exercise = await describe(pythons, checks);
    const { game, title } = exercise;
    const given = game && GAMES.includes(game) ? (await gameBundle(game)).files : new Map();
    return { title, assignment: null, checks, exercise, given };
  }
  const { title, checks, starter } = (await assignmentWith(id)) ?? {};
  if (!title || !checks || !starter) {
    throw new Error(
      t("This browser does not have that assignment. Open its link once, or restore your backup."),
    );
  }
  const exercise = await describe(pythons, checks);
  return { title, assignment: { id, title }, checks, exercise, given: starter.files };
}

export function specOf(
  { given }: Task,
  { added }: HandIn,
  { entry, files }: HandIn["programs"][number],
): RunSpec {
  const assets = [...given].filter(([path]) => added.includes(path));
  return { entry, files: new Map([...assets, ...files]), settings: {} };
}
