/** The hidden files that make a project's zip an assignment or a hand-in. */
import { nameOf } from "./paths";

export const ASSIGNMENT = ".assignment.json";
export const HAND_IN = ".handin.json";

export function isSchoolNote(path: string): boolean {
  return [ASSIGNMENT, HAND_IN].includes(nameOf(path));
}
