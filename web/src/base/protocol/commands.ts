/** The commands of core/commands.py, which documents their fields. */
import type { Bytes } from "../files/bytes";

export const SCREEN = 0;
export const CLOSED = 1;
export const ROUND = 2;
export const SOFT = 4;
export const INSIDE = 8;
export const RADIAL = 1;
export const NO_KEY = -1;
export const UNBLENDED = -1;
export const SHARP = 1;
export const ADDED = 2;
export const MULTIPLIED = 4;

export enum Op {
  Create = 0,
  Load = 1,
  Free = 2,
  Fill = 3,
  Clip = 4,
  Rect = 5,
  Ellipse = 6,
  Path = 7,
  Text = 8,
  Image = 9,
  Show = 10,
  Pixels = 11,
  Typeface = 12,
  Gradient = 13,
  Figure = 14,
  ClipLoad = 20,
  Play = 21,
  Stop = 22,
  Volume = 23,
  ClipFree = 24,
  Fade = 25,
  Blit = 30,
  Shade = 31,
  Dots = 32,
  Lines = 33,
  Stencil = 34,
  Stamp = 35,
  Derive = 36,
}

export enum Effect {
  Scale = 0,
  SmoothScale = 1,
  Double = 2,
  Flip = 3,
  Rotate = 4,
  SmoothRotate = 5,
  Grey = 6,
  BoxBlur = 7,
  GaussianBlur = 8,
}

/** Their surface is new. */
export const MAKING = new Set([Op.Create, Op.Load, Op.Pixels, Op.Stencil, Op.Derive]);
/** Their first field is another surface. */
export const READING = new Set([Op.Image, Op.Blit, Op.Stamp, Op.Derive]);
const WITH_BYTES = new Set([Op.Load, Op.Pixels, Op.Typeface, Op.Stencil, Op.ClipLoad]);

export interface Packed {
  parts: Bytes[];
  strings: string[];
}

export interface Command {
  op: Op;
  target: number;
  fields: Float64Array;
  face?: string;
  text?: string;
  file?: Bytes;
}

export function* unpack({ parts, strings }: Packed): Generator<Command> {
  const numbers = new Float64Array(parts[0]?.buffer ?? new ArrayBuffer(0));
  let nextString = 0;
  let nextFile = 1;
  for (let at = 0; at < numbers.length; ) {
    const end = at + 1 + (numbers[at] ?? 0);
    const command: Command = {
      op: numbers[at + 1] as Op,
      target: numbers[at + 2] ?? 0,
      fields: numbers.subarray(at + 3, end),
    };
    if (command.op === Op.Text) {
      command.face = strings[nextString++];
      command.text = strings[nextString++];
    } else if (WITH_BYTES.has(command.op)) {
      command.file = parts[nextFile++];
      if (command.op === Op.Typeface) command.face = strings[nextString++];
    }
    yield command;
    at = Math.max(end, at + 1);
  }
}

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(8, "0")}`;
}
