/** The hidden files that make a project's zip an assignment or a hand-in. */
export const ASSIGNMENT = ".assignment.json";
export const HAND_IN = ".handin.json";
