/** Places in a program, and what Python has found wrong there. */

export interface Place {
  name: string;
  line: number;
}

/** What is wrong in a program, and where. Lines and columns count from 1. */
export interface Mistake extends Place {
  what: string;
  column?: number | null;
  end?: number | null;
  /** The new text of each line that changes, where only one repair is possible. */
  repair?: Record<number, string> | null;
}
