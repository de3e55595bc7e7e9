/** A game of one pixel, whose red tells which frame is on show. It needs no canvas. */
import type { Viewport } from "../src/base/painter/painter";
import { Op, SCREEN } from "../src/base/protocol/commands";
import type { Drawing } from "../src/base/protocol/messages";

/** The operation, the surface that it acts on, and its fields. */
export type Step = [Op, number, ...number[]];

export function create(surface = SCREEN): Step {
  return [Op.Create, surface, 1, 1, 0, 1];
}

export function fill(red: number, surface = SCREEN): Step {
  return [Op.Fill, surface, red * 2 ** 24 + 255];
}

/** The steps, packed as Python packs them, and then shown as that frame. */
export function drawing(frame: number, ...steps: Step[]): Drawing {
  const all = [...(frame === 1 ? [create()] : []), ...steps, [Op.Show, SCREEN]];
  const numbers = Float64Array.from(all.flatMap((step) => [step.length, ...step]));
  const moment = { frame, time: frame / 60, watch: "{}" };
  return { parts: [new Uint8Array(numbers.buffer)], strings: [], moment };
}

export function onePixel(): Viewport & { red?: number } {
  const viewport: Viewport & { red?: number } = {
    scaleFor: () => 1,
    show(screen) {
      viewport.red = screen.pixels()[0];
    },
  };
  return viewport;
}
