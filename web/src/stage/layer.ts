/** A painted surface. */
import type { Bytes } from "../run/protocol";
import { css } from "./commands";

const MOST_TINTS = 16;

export class Layer {
  readonly canvas: OffscreenCanvas;
  readonly pen: OffscreenCanvasRenderingContext2D;
  private readonly tints = new Map<number, OffscreenCanvas>();

  /** Width and height are in the program's pixels, each of which is `scale` real ones. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly smooth: boolean,
    readonly scale = 1,
  ) {
    const real = (length: number) => Math.max(1, Math.round(length * scale));
    this.canvas = new OffscreenCanvas(real(width), real(height));
    const pen = this.canvas.getContext("2d");
    if (!pen) throw new Error("The browser has no room for another picture.");
    this.pen = pen;
    pen.imageSmoothingEnabled = smooth;
    pen.fontKerning = "none";
    pen.textRendering = "geometricPrecision";
    pen.scale(scale, scale);
    pen.save(); // the state without a clip
  }

  static async decode(file: Bytes): Promise<Layer> {
    const image = await createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" });
    const layer = new Layer(image.width, image.height, false);
    layer.pen.drawImage(image, 0, 0);
    image.close();
    return layer;
  }

  static fromPixels(width: number, height: number, rgba: Bytes): Layer {
    const layer = new Layer(width, height, false);
    if (rgba.length)
      layer.pen.putImageData(new ImageData(new Uint8ClampedArray(rgba), width), 0, 0);
    return layer;
  }

  changed(): void {
    if (this.tints.size) this.tints.clear();
  }

  unclip(): void {
    this.pen.restore();
    this.pen.save();
  }

  /** The picture with each pixel multiplied by 0xRRGGBB. */
  tinted(rgb: number): OffscreenCanvas {
    if (rgb === 0xffffff) return this.canvas;
    const known = this.tints.get(rgb);
    if (known) return known;
    const { canvas, pen } = new Layer(this.canvas.width, this.canvas.height, false);
    pen.drawImage(this.canvas, 0, 0);
    pen.globalCompositeOperation = "multiply";
    pen.fillStyle = css(rgb * 256 + 255);
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.globalCompositeOperation = "destination-in";
    pen.drawImage(this.canvas, 0, 0);
    if (this.tints.size >= MOST_TINTS) this.tints.clear();
    this.tints.set(rgb, canvas);
    return canvas;
  }

  /** RGBA, at the program's own size. */
  pixels(x = 0, y = 0, width = this.width, height = this.height): Uint8Array {
    const own = this.scale === 1 ? this : this.copy(1);
    return new Uint8Array(own.pen.getImageData(x, y, width, height).data.buffer);
  }

  copy(scale: number): Layer {
    const copy = new Layer(this.width, this.height, this.smooth, scale);
    copy.pen.drawImage(this.canvas, 0, 0, this.width, this.height);
    return copy;
  }
}

/** Width, height and whether every pixel is opaque; null if the file is damaged. */
export async function imageFacts(file: Bytes): Promise<[number, number, boolean] | null> {
  const layer = await Layer.decode(file).catch(() => null);
  if (!layer) return null;
  const pixels = layer.pixels();
  let at = 3;
  while (pixels[at] === 255) at += 4;
  return [layer.width, layer.height, at >= pixels.length];
}
