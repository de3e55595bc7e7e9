/**
 * The functions of quarters.browser_api that the page calls, with what each takes and gives.
 * Every call also carries a RunSpec and a payload of bytes. browser_api/requests.py unpacks them.
 */
import type { Mistake } from "./mistake";

/** Each value is a module of quarters.browser_api, and a function in it. */
export enum Call {
  Play = "live_run.play",
  Inspect = "inspecting.inspect",
  Decode = "inspecting.read",
  Prepare = "inspecting.prepare",
  ReadRecording = "recordings.read",
  WriteRecording = "recordings.write",
  ListExercises = "checking.catalogue",
  DescribeExercise = "checking.describe",
  Check = "checking.check",
  FindSubmissions = "checking.find",
  WriteSpreadsheet = "checking.spreadsheet",
  ServeGame = "remote.serve",
}

/** A function without a `result` posts none: it reports by other messages, or not at all. */
interface Signatures {
  [Call.Play]: { details: Relation & PlayOptions };
  [Call.Inspect]: { details: { name: string }; result: Mistake[] };
  [Call.Decode]: { details: NoDetails; result: { files: [path: string, Decoded][] } };
  [Call.Prepare]: { details: { needs: string[]; again?: boolean } };
  [Call.ReadRecording]: {
    details: { name: string };
    result: { entry: string; names: string[]; frame: number };
  };
  [Call.WriteRecording]: { details: Relation; result: null };
  [Call.ListExercises]: { details: NoDetails; result: Exercise[] };
  [Call.DescribeExercise]: { details: Checks; result: Exercise };
  [Call.Check]: { details: Checks };
  [Call.FindSubmissions]: {
    /** `given` names the starter's files, and `added` those of them that join each submission. */
    details: { game: string | null; given: string[] };
    result: { submissions: Submission[]; added: string[] };
  };
  [Call.WriteSpreadsheet]: { details: Checks & { rows: SpreadsheetRow[] }; result: null };
  [Call.ServeGame]: { details: NoDetails };
}

export type DetailsOf<Name extends Call> = Signatures[Name]["details"];

/** The calls that the page can wait for, because they post one result. */
export type Answered = {
  [Name in Call]: Signatures[Name] extends { result: unknown } ? Name : never;
}[Call];

export type ResultOf<Name extends Answered> = Signatures[Name]["result"];

type NoDetails = Record<string, never>;

/** As browser_api/rewindable_run.py explains it. */
export type PastOrigin = "same" | "foreign" | "edited";

/** How recorded input relates to the code that plays it. */
export interface Relation {
  origin: PastOrigin;
  /** The variables whose recorded tunings are to be left out. */
  untuned: string[];
}

interface PlayOptions {
  /** The frame to hurry to. */
  goal: number;
  speed: number;
  /** Whether each frame is to bring the variables, and the hit boxes. */
  watches: boolean;
  boxes: boolean;
  pictures: Record<string, ImageFacts>;
}

/** Null for a file that is damaged. */
export type ImageFacts = [width: number, height: number, isOpaque: boolean] | null;

/** A file as a run reads it. */
export interface Decoded {
  text: string;
  /** The code page, if that was guessed. */
  guess: string | null;
}

/** One of Quarters' exercises by its name, or else the source of a teacher's. */
export interface Checks {
  exercise: string;
  source?: string;
}

export interface Exercise {
  name: string;
  title: string;
  text: string;
  game: string | null;
  checks: { name: string; title: string; hint: string }[];
}

/** One pupil's program. The bytes of the files in `names` follow in the result's parts. */
interface Submission {
  name: string;
  place: string;
  entry?: string;
  names?: string[];
  problem?: string;
}

interface SpreadsheetRow {
  name: string;
  place: string;
  results: [passed: boolean, detail: string][];
}
