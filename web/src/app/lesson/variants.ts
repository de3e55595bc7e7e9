/** Applies a lesson's variant to the learner's own text, by the rule that the build checks. */
import type { Files } from "../../base/files/bundle";
import { bytesOf, sourceOf } from "../../base/files/text";

export interface Edit {
  file: string;
  old: string[];
  new: string[];
}

export interface Applied {
  changes: Files;
  /** Where the last edit now stands. Lines count from 1. */
  place: { file: string; first: number; last: number };
}

/** Comments are left out, because they follow the reader's language. */
function bare(line: string): string {
  return (line.match(/^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^#])*/)?.[0] ?? "").trimEnd();
}

/** Undefined unless the old lines of every edit stand there exactly once. */
export function applied(edits: Edit[], files: Files): Applied | undefined {
  const changes: Files = new Map();
  let place: Applied["place"] | undefined;
  for (const { file, old, new: replacement } of edits) {
    const data = changes.get(file) ?? files.get(file);
    const lines = (data && sourceOf(data))?.split("\n") ?? [];
    const [code, wanted] = [lines.map(bare), old.map(bare)];
    const [start, ...others] = [...code.keys()].filter((at) =>
      wanted.every((line, down) => line === code[at + down]),
    );
    if (start === undefined || others.length) return undefined;
    lines.splice(start, old.length, ...replacement);
    changes.set(file, bytesOf(lines.join("\n")));
    place = { file, first: start + 1, last: start + Math.max(1, replacement.length) };
  }
  return place && { changes, place };
}

export function reversed(edits: Edit[]): Edit[] {
  return edits.map((edit) => ({ file: edit.file, old: edit.new, new: edit.old })).reverse();
}
