/** A small picture as a grid of cells, each of which becomes a square of pixels. */
import { withDotSize } from "./dot-size";

export type Cell = [x: number, y: number];
export const CLEAR = 0;

export class Pixels {
  /** Each colour is the four bytes of RGBA as they lie in memory. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly cells = new Uint32Array(width * height),
  ) {}

  /** At each of these scales at which the picture loses nothing. */
  static of(picture: ImageBitmap, scales: number[]): [Pixels, scale: number][] {
    const context = contextOf(picture.width, picture.height);
    context.drawImage(picture, 0, 0);
    const { width, height, data } = context.getImageData(0, 0, picture.width, picture.height);
    const all = new Pixels(width, height, new Uint32Array(data.buffer));
    return scales
      .filter((scale) => width % scale === 0 && height % scale === 0)
      .map((scale): [Pixels, number] => [
        all.mapped(width / scale, height / scale, (x, y) => [x * scale, y * scale]),
        scale,
      ])
      .filter(([small, scale]) => small.scaled(scale).equals(all));
  }

  at(x: number, y: number): number {
    return this.has(x, y) ? (this.cells[y * this.width + x] ?? CLEAR) : CLEAR;
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  equals({ width, cells }: Pixels): boolean {
    const isAlike = width === this.width && cells.length === this.cells.length;
    return isAlike && cells.every((colour, at) => colour === this.cells[at]);
  }

  /** Cut off or added to, at the right and at the bottom. */
  resized(width = this.width, height = this.height): Pixels {
    return this.mapped(width, height, (x, y) => [x, y]);
  }

  line([x0, y0]: Cell, [x1, y1]: Cell, colour: number): void {
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(x0 + ((x1 - x0) * step) / steps);
      const y = Math.round(y0 + ((y1 - y0) * step) / steps);
      if (this.has(x, y)) this.cells[y * this.width + x] = colour;
    }
  }

  fill(start: Cell, colour: number): void {
    const old = this.at(...start);
    const waiting = old === colour ? [] : [start];
    for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
      const [x, y] = cell;
      if (!this.has(x, y) || this.at(x, y) !== old) continue;
      this.cells[y * this.width + x] = colour;
      waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
  }

  image(): ImageData {
    return new ImageData(new Uint8ClampedArray(this.cells.buffer), this.width, this.height);
  }

  async png(scale: number): Promise<Uint8Array<ArrayBuffer>> {
    const context = contextOf(this.width * scale, this.height * scale);
    context.putImageData(this.scaled(scale).image(), 0, 0);
    const blob = await new Promise<Blob | null>((done) => context.canvas.toBlob(done));
    if (!blob) throw new Error("The browser made no PNG.");
    return withDotSize(new Uint8Array(await blob.arrayBuffer()), scale);
  }

  private scaled(scale: number): Pixels {
    const down = (place: number) => Math.floor(place / scale);
    return this.mapped(this.width * scale, this.height * scale, (x, y) => [down(x), down(y)]);
  }

  private mapped(width: number, height: number, from: (...cell: Cell) => Cell): Pixels {
    const cells = new Uint32Array(width * height);
    for (let at = 0; at < cells.length; at++) {
      cells[at] = this.at(...from(at % width, Math.floor(at / width)));
    }
    return new Pixels(width, height, cells);
  }
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

export function colourOf(hex: string): number {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0] ?? CLEAR;
}

export function hexOf(colour: number): string {
  const channels = new Uint8Array(Uint32Array.of(colour).buffer, 0, 3);
  return `#${Array.from(channels, (each) => each.toString(16).padStart(2, "0")).join("")}`;
}
