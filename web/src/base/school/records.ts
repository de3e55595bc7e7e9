/**
 * What a gradebook stores. docs/formats.md has the format. No record ever changes, so two copies of
 * a gradebook are merged by taking the records of both.
 */
import * as v from "valibot";
import type { Bytes } from "../files/bytes";

export const VERSION = 1;

const version = v.literal(VERSION);
const text = v.string();
const texts = v.array(text);
const bytes = v.custom<Bytes>((value) => value instanceof Uint8Array);

const HAND_IN = v.object({
  version,
  kind: v.literal("hand-in"),
  id: text,
  /** Hand-ins with the same one are the same pupil's. */
  pupil: text,
  name: text,
  place: text,
  /** When the teacher added it. */
  time: v.number(),
  /** By the pupil's clock, or empty. */
  made: text,
  problem: text,
  flags: texts,
  files: texts,
  /** The starter's files that join each program. */
  added: texts,
  programs: v.array(
    v.object({ place: text, entry: text, files: v.map(text, bytes), notices: texts }),
  ),
});

const MARKING = v.object({
  version,
  kind: v.literal("marking"),
  of: text,
  time: v.number(),
  /** Which of the programs counts. */
  best: v.number(),
  /** By the check's name. */
  verdicts: v.map(
    text,
    v.object({
      passed: v.nullable(v.boolean()),
      detail: text,
      notices: v.optional(texts),
      difference: v.optional(bytes),
    }),
  ),
});

/** What the teacher has decided about one hand-in. The latest holds. */
const REMARK = v.object({
  version,
  kind: v.literal("remark"),
  of: text,
  time: v.number(),
  points: v.nullable(v.number()),
  comment: text,
  /** The pupil's, in the place of the one that was found. */
  name: text,
  /** When the teacher made it the one that counts, or 0. */
  chosen: v.number(),
});

const LEFT_OUT = v.object({
  version,
  kind: v.literal("left out"),
  time: v.number(),
  place: text,
  reason: text,
});

export const RECORD = v.variant("kind", [HAND_IN, MARKING, REMARK, LEFT_OUT]);

export type HandIn = v.InferOutput<typeof HAND_IN>;
export type Marking = v.InferOutput<typeof MARKING>;
export type Remark = v.InferOutput<typeof REMARK>;
export type BookRecord = v.InferOutput<typeof RECORD>;
