/** Hit boxes over the picture. Where a library has none, what is drawn is outlined instead. */

import { CLOSED, type Command, Op, SCREEN } from "../../base/protocol/commands";
import { element } from "../elements/dom";
import type { Screen } from "../stage/screen";

/** x, y, x, y, ... */
type Polygon = number[];
/** What covers more of the screen than this is a background. */
const LARGEST_SHARE = 0.5;
const SMALLEST_SIDE = 4;

function box(x: number, y: number, width: number, height: number, degrees = 0): Polygon {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [-1, 1, 1, -1].flatMap((side, at) => {
    const [across, down] = [(side * width) / 2, ((at < 2 ? -1 : 1) * height) / 2];
    return [x + across * cosine - down * sine, y + across * sine + down * cosine];
  });
}

function extent(polygon: Polygon): [x: number, y: number, width: number, height: number] {
  const [xs, ys] = [0, 1].map((axis) => polygon.filter((_, at) => at % 2 === axis)) as [
    Polygon,
    Polygon,
  ];
  const range = (all: number[]) =>
    [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))] as const;
  const [[left, right], [top, bottom]] = [range(xs), range(ys)];
  return [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top];
}

function outline({ op, fields }: Command): Polygon | undefined {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0] = fields;
  if (op === Op.Rect || op === Op.Shade) return box(a + c / 2, b + d / 2, c, d);
  if (op === Op.Ellipse) return box(a, b, 2 * c, 2 * d);
  if (op === Op.Image) return box(f, g, h, i, j);
  if (op === Op.Blit) return box(f + d / 2, g + e / 2, d, e);
  if (op === Op.Path && (a || d & CLOSED)) return box(...extent([...fields.subarray(4)]));
  if (op === Op.Figure && a & CLOSED) return box(...extent([...fields.subarray(5 + c + d + e)]));
  return undefined;
}

export class Boxes {
  isOpen = false;
  readonly root = element("canvas", { class: "boxes", "aria-hidden": "true", hidden: "" });

  constructor(private readonly screen: Screen) {}

  show(real: Polygon[] | undefined, commands: () => Iterable<Command>): void {
    const { root } = this;
    const { width, height } = this.screen.size;
    const scale = this.screen.scaleFor(width, height);
    Object.assign(root, { width: width * scale, height: height * scale });
    root.style.cssText = this.screen.canvas.style.cssText;
    const isThing = (polygon: Polygon) => {
      const [, , across, down] = extent(polygon);
      return (
        Math.min(across, down) >= SMALLEST_SIDE && across * down < LARGEST_SHARE * width * height
      );
    };
    const drawn = () => [...commands()].filter(({ target }) => target === SCREEN).map(outline);
    const polygons = real?.length ? real : drawn().filter((each) => !!each && isThing(each));
    const pen = root.getContext("2d");
    if (!pen) return;
    pen.scale(scale, scale);
    for (const polygon of polygons as Polygon[]) {
      pen.moveTo(polygon.at(-2) ?? 0, polygon.at(-1) ?? 0);
      for (let at = 0; at < polygon.length; at += 2)
        pen.lineTo(polygon[at] ?? 0, polygon[at + 1] ?? 0);
    }
    // A dark rim keeps them visible on any colour.
    for (const [strokeStyle, lineWidth] of [
      ["black", 3.5],
      ["#00ff66", 1.5],
    ] as const) {
      Object.assign(pen, { strokeStyle, lineWidth, lineCap: "square" }).stroke();
    }
  }
}
