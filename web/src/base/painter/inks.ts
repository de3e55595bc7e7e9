/** Figures and texts with gradients, outlines and dashes. */
import { CLOSED, css, INSIDE, RADIAL, ROUND } from "../protocol/commands";

type Pen = OffscreenCanvasRenderingContext2D;

function styleOf(pen: Pen, ink: Float64Array): string | CanvasGradient {
  if (ink.length === 1) return css(ink[0] ?? 0);
  const [kind, x = 0, y = 0, endX = 0, endY = 0, ...colours] = ink;
  const length = Math.hypot(endX - x, endY - y);
  if (!(length > 0 && length < Infinity)) return css(colours.at(-1) ?? 0);
  const gradient =
    kind === RADIAL
      ? pen.createRadialGradient(x, y, 0, x, y, length)
      : pen.createLinearGradient(x, y, endX, endY);
  for (const [at, colour] of colours.entries()) {
    gradient.addColorStop(at / (colours.length - 1), css(colour));
  }
  return gradient;
}

export function figure(pen: Pen, fields: Float64Array): void {
  const [style = 0, width = 0, ...lengths] = fields.subarray(0, 5);
  let at = 5;
  const [fill, stroke, dashes = []] = lengths.map((length) => {
    at += length;
    return fields.subarray(at - length, at);
  });
  pen.beginPath();
  for (; at < fields.length; at += 2) pen.lineTo(fields[at] ?? 0, fields[at + 1] ?? 0);
  if (style & CLOSED) pen.closePath();
  if (fill?.length) {
    pen.fillStyle = styleOf(pen, fill);
    pen.fill();
  }
  if (!(stroke?.length && width > 0)) return;
  pen.save();
  if (style & INSIDE) pen.clip();
  pen.strokeStyle = styleOf(pen, stroke);
  pen.lineWidth = style & INSIDE ? 2 * width : width;
  pen.lineCap = style & ROUND ? "round" : "butt";
  pen.lineJoin = style & ROUND ? "round" : "miter";
  pen.setLineDash([...dashes]);
  pen.stroke();
  pen.restore();
}

/** The pen has the font, and its origin is the text's. */
export function inkedText(pen: Pen, text: string, fields: Float64Array): void {
  const [width = 0, length = 0] = fields;
  const [fill, stroke] = [fields.subarray(2, 2 + length), fields.subarray(2 + length)];
  if (fill.length) {
    pen.fillStyle = styleOf(pen, fill);
    pen.fillText(text, 0, 0);
  }
  if (stroke.length && width > 0) {
    pen.strokeStyle = styleOf(pen, stroke);
    pen.lineWidth = width;
    pen.lineJoin = "round";
    pen.strokeText(text, 0, 0);
  }
}
