/** An assignment that a teacher is still making, and the exercise's file that its checks become. */

import { withGames } from "../checking/checks";
import type { Files } from "../files/bundle";
import { t } from "../language/words";
import { Call, type Fact } from "../protocol/calls";
import type { RunSpec } from "../protocol/messages";
import type { PythonPool } from "../python/pool";
import { readNotes, writeNotes } from "../storage/notes";

const VERSION = 1;

export type Kind = "table" | "output" | "picture" | "moment";

/** One check that needs no code. Each kind uses only some of the fields. */
export interface BuiltCheck {
  kind: Kind;
  title: string;
  hint: string;
  points: string;
  /** A line for each. */
  inputs: string;
  expected: string;
  isExact: boolean;
  /** Other lines may stand between those that are expected. */
  isAmong?: boolean;
  /** Empty for the finished picture. */
  seconds: string;
  script: string[];
  facts: (Fact & { isWanted: boolean })[];
}

export interface Draft {
  version: number;
  title: string;
  text: string;
  pictures: Files;
  /** Empty, `BUILT`, `OWN`, or the name of one of Quarters' exercises. */
  choice: string;
  source: string;
  built: BuiltCheck[];
  /** Empty, `TYPED`, or a project's id. */
  model: string;
  modelSource: string;
}

export const OWN = "checks.py";
export const BUILT = "built";
export const TYPED = "typed";

export async function draftFor(project: string, fresh: Omit<Draft, "version">): Promise<Draft> {
  const key = `draft/${project}`;
  const stored = (await readNotes(key).catch(() => undefined))?.get(key) as Draft | undefined;
  return { version: VERSION, ...fresh, ...(stored?.version === VERSION ? stored : {}) };
}

export function keepDraft(project: string, draft: Draft): Promise<void> {
  return writeNotes(new Map([[`draft/${project}`, draft]]));
}

export function newCheck(kind: Kind): BuiltCheck {
  const blank = { title: "", hint: "", inputs: "", expected: "", seconds: "" };
  return { kind, ...blank, points: "1", isExact: false, script: [], facts: [] };
}

/** It throws, with the check's number, for one that is unfinished or that the model cannot fill. */
export async function exerciseFrom(
  pythons: PythonPool,
  { title, built }: Draft,
  model: RunSpec | undefined,
  signal: AbortSignal,
): Promise<string> {
  if (!built.length) throw new Error(t("Add a check first."));
  const functions: string[] = [];
  const points: string[] = [];
  for (const [at, check] of built.entries()) {
    const name = `test_${at + 1}`;
    try {
      const lines = await linesOf(pythons, check, model, signal);
      const words = [check.title.trim() || titleOf(check), check.hint.trim()]
        .filter(Boolean)
        .join("\n\n");
      functions.push([`def ${name}(play):`, literal(words), ...lines].join("\n    "));
      const worth = numberIn(check.points);
      if (worth !== 1) points.push(`"${name}": ${worth}`);
    } catch (error) {
      throw new Error(
        t("Check {number}: {what}", { number: at + 1, what: (error as Error).message }),
      );
    }
  }
  const head = [literal(title), "from quarters.checking import expect"];
  if (points.length) head.push(`POINTS = {${points.join(", ")}}`);
  return `${[head.join("\n\n"), ...functions].join("\n\n\n")}\n`;
}

async function linesOf(
  pythons: PythonPool,
  check: BuiltCheck,
  model: RunSpec | undefined,
  signal: AbortSignal,
): Promise<string[]> {
  const inputs = inputsOf(check);
  const options = (check.isExact ? ", exact=True" : "") + (check.isAmong ? ", among=True" : "");
  const comparing = (wanted: string) => [
    `expect.output(play, ${literal(inputs)}, ${literal(wanted)}${options})`,
  ];
  if (check.kind === "moment") {
    const wanted = check.facts.filter(({ isWanted }) => isWanted).map(({ line }) => line);
    if (!wanted.length) throw new Error(t("Tick what must be true at that moment."));
    return [...check.script, ...wanted];
  }
  if (check.kind === "table") {
    if (!check.expected.trim()) throw new Error(t("Type the output that you expect."));
    return comparing(check.expected);
  }
  if (!model) throw new Error(t("Choose a model solution first."));
  if (check.kind === "output") {
    return comparing(
      (await withGames(pythons, [Call.ModelOutput, model, { inputs }], signal)).value,
    );
  }
  const seconds = check.seconds.trim() ? numberIn(check.seconds) : null;
  const { value } = await withGames(
    pythons,
    [Call.ModelPicture, model, { inputs, seconds }],
    signal,
  );
  return [`expect.picture(play, ${literal(value)}, ${literal(inputs)}, ${seconds ?? "None"})`];
}

export function titleOf(check: BuiltCheck): string {
  const inputs = inputsOf(check).join(", ");
  if (check.kind === "moment") {
    return check.facts.find(({ isWanted }) => isWanted)?.words ?? t("The game does what it should");
  }
  if (check.kind === "picture") {
    return inputs ? t("The picture for {inputs}", { inputs }) : t("The picture is right");
  }
  return inputs ? t("The output for {inputs}", { inputs }) : t("The output is right");
}

function inputsOf({ inputs }: BuiltCheck): string[] {
  return inputs ? inputs.replace(/\n$/, "").split("\n") : [];
}

/** With a decimal point or a decimal comma. */
export function numberIn(typed: string): number {
  const plain = typed.normalize("NFKC").trim().replace(",", ".");
  if (!/^(\d{1,6}(\.\d*)?|\.\d+)$/.test(plain))
    throw new Error(t("“{text}” is not a number from 0 up.", { text: typed }));
  return Number(plain);
}

/** JSON's texts and lists of texts are Python's too. */
function literal(value: string | string[]): string {
  return JSON.stringify(value);
}
