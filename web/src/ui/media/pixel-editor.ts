/** Draws a small picture, by mouse, finger or keys, and saves it into the project as a PNG. */
import { Eraser, FlipVertical2, PaintBucket, Pencil, Pipette, Redo2, Undo2 } from "lucide";
import { cleanPath, endingOf, taken } from "../../base/files/paths";
import { t } from "../../base/language/words";
import type { Project } from "../../base/storage/project";
import { actions, openDialog } from "../elements/dialog";
import { button, chooser, element, reasonOf } from "../elements/dom";
import { tell } from "../notices/notices";
import { type Cell, CLEAR, colourOf, hexOf, Pixels } from "./pixels";

const SIDES = [8, 16, 24, 32, 48, 64];
const SCALES = [1, 2, 3, 4, 6, 8];
const FIRST_SIDE = 16;
const FIRST_SCALE = 4;
const MOST_CELLS_A_SIDE = 128;
const MOST_STEPS = 200;
const PALETTE = [
  ..."#000000 #555566 #aaaabb #ffffff #7a4522 #f2bf94 #e03030 #ff8c1a".split(" "),
  ..."#ffe030 #70d040 #18803c #40d0e0 #3070f0 #20286e #9040d0 #ff80c0".split(" "),
];
const STEPS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Tool = "pencil" | "eraser" | "fill" | "pipette";

export interface Subject {
  /** A file of that name is replaced. */
  path: string;
  picture?: ImageBitmap | undefined;
  /** As the picture's file names it. */
  dotSize?: number | undefined;
  /** Where a picture of this name must lie for the program's library. */
  placeFor(path: string): string;
  saved(path: string): unknown;
}

export function editPixels(project: Project, subject: Subject): void {
  const { picture, dotSize } = subject;
  const [pixels, scale] = picture
    ? gridOf(picture, dotSize)
    : [new Pixels(FIRST_SIDE, FIRST_SIDE), FIRST_SCALE];
  new PixelEditor(project, subject, pixels, scale).open();
}

/** Of the grids that lose nothing: the one that the file names, or else the likeliest. */
function gridOf(picture: ImageBitmap, dotSize?: number): [Pixels, scale: number] {
  const side = Math.max(picture.width, picture.height);
  const scales = SCALES.filter((scale) => side <= MOST_CELLS_A_SIDE * scale);
  const grids = scales.length ? Pixels.of(picture, scales).reverse() : [];
  const offered = grids.filter(([{ width, height }]) => width === height && SIDES.includes(width));
  const grid =
    grids.find(([, scale]) => scale === dotSize) ??
    offered.find(([, scale]) => scale === FIRST_SCALE) ??
    offered[0] ??
    grids[0];
  if (!grid) {
    throw new Error(
      t("The pixel editor takes pictures of up to {side} × {side} dots.", {
        side: MOST_CELLS_A_SIDE,
      }),
    );
  }
  return grid;
}

class PixelEditor {
  private readonly canvas = element("canvas", {
    tabindex: "0",
    role: "application",
    "aria-label": t("The picture. Arrow keys move, and Space draws."),
  });
  private readonly cursor = element("div", { class: "cursor" });
  private readonly sheet = element("div", { class: "sheet" }, this.canvas, this.cursor);
  private readonly colour = element("input", { type: "color", "aria-label": t("Colour") });
  private readonly name = element("input", { autocomplete: "off", spellcheck: "false" });
  private readonly complaint = element("p", { class: "err", role: "alert" });
  private readonly tools = new Map<Tool, HTMLElement>([
    ["pencil", button(t("Pencil"), () => this.take("pencil"), "bare", Pencil)],
    ["eraser", button(t("Eraser"), () => this.take("eraser"), "bare", Eraser)],
    ["fill", button(t("Fill"), () => this.take("fill"), "bare", PaintBucket)],
    ["pipette", button(t("Take a colour"), () => this.take("pipette"), "bare", Pipette)],
  ]);
  private readonly mirror = button(t("Mirror"), () => this.toggleMirror(), "bare", FlipVertical2);
  private readonly undoButton = button(t("Undo"), () => this.undo(), "bare", Undo2);
  private readonly redoButton = button(t("Redo"), () => this.redo(), "bare", Redo2);
  private readonly sizes: HTMLSelectElement;
  private readonly scales: HTMLSelectElement;
  private readonly past: Pixels[] = [];
  private future: Pixels[] = [];
  private tool: Tool = "pencil";
  private isMirrored = false;
  private place: Cell = [0, 0];
  /** The pointer that is drawing, or "key". */
  private holder: number | "key" | undefined;

  constructor(
    private readonly project: Project,
    private readonly subject: Subject,
    private pixels: Pixels,
    scale: number,
  ) {
    const own = `${pixels.width} × ${pixels.height}`;
    const sizes = new Set([...SIDES.map((side) => `${side} × ${side}`), own]);
    const named = [...sizes].map((size): [string, string] => [size, size]);
    this.sizes = chooser(t("Dots"), named, own, (size) => {
      this.remember();
      this.pixels = this.pixels.resized(...size.split("×").map(Number));
      this.show();
    });
    const scales = SCALES.map((each): [string, string] => [String(each), ""]);
    this.scales = chooser(t("Size in the game"), scales, String(scale), () => {});
    this.name.value = subject.path;
    this.colour.value = "#e03030";
    this.colour.addEventListener("input", () => this.dip(this.colour.value));
    this.listen();
  }

  open(): void {
    const swatches = PALETTE.map((hex) => {
      const swatch = button("", () => this.dip(hex));
      swatch.setAttribute("aria-label", hex);
      swatch.style.background = hex;
      return swatch;
    });
    const tools = [...this.tools.values(), this.mirror, this.undoButton, this.redoButton];
    const side = element(
      "div",
      { class: "side" },
      element("div", { class: "tools" }, ...tools),
      element("div", { class: "palette" }, ...swatches, this.colour),
      element("label", {}, t("Dots"), this.sizes),
      element("label", {}, t("Size in the game"), this.scales),
      element("label", { class: "whole" }, t("Name"), this.name),
    );
    const dialog = openDialog(
      t("Draw a picture"),
      element("div", { class: "easel" }, this.sheet, side),
      this.complaint,
      actions(button(t("Save"), () => this.save(dialog), "main")),
    );
    dialog.classList.add("wide");
    dialog.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.target === this.name) return;
      const key = event.key.toLowerCase();
      if (key === "y" || (key === "z" && event.shiftKey)) this.redo();
      else if (key === "z") this.undo();
      else return;
      event.preventDefault();
    });
    dialog.addEventListener("close", () => {
      if (dialog.returnValue === "saved" || !this.past.length) return;
      tell(t("The picture is not saved."), [t("Go on drawing"), () => this.open()]);
    });
    this.show();
  }

  private listen(): void {
    const { canvas } = this;
    const cellAt = ({ clientX, clientY }: PointerEvent): Cell => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return [
        Math.floor(((clientX - x) / width) * this.pixels.width),
        Math.floor(((clientY - y) / height) * this.pixels.height),
      ];
    };
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button || this.holder !== undefined) return;
      canvas.setPointerCapture(event.pointerId);
      this.place = cellAt(event);
      this.begin(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerId === this.holder) this.moveTo(cellAt(event));
    });
    const release = (holder: number | "key") => {
      if (holder === this.holder) this.holder = undefined;
    };
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => release(pointerId));
    canvas.addEventListener("keyup", ({ key }) => key === " " && release("key"));
    canvas.addEventListener("blur", () => release("key"));
    canvas.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step && event.key !== " ") return;
      event.preventDefault();
      if (step) this.moveTo(this.inside([this.place[0] + step[0], this.place[1] + step[1]]));
      else if (this.holder === undefined) this.begin("key");
    });
  }

  private inside([x, y]: Cell): Cell {
    const within = (place: number, size: number) => Math.max(0, Math.min(place, size - 1));
    return [within(x, this.pixels.width), within(y, this.pixels.height)];
  }

  private begin(holder: number | "key"): void {
    if (this.tool === "pipette") {
      const colour = this.pixels.at(...this.place);
      if (colour >>> 24) this.dip(hexOf(colour));
      return;
    }
    this.remember();
    this.holder = holder;
    this.moveTo(this.place);
  }

  private moveTo(place: Cell): void {
    const { pixels, tool } = this;
    const colour = tool === "eraser" ? CLEAR : colourOf(this.colour.value);
    const stroke = (from: Cell, to: Cell) =>
      tool === "fill" ? pixels.fill(to, colour) : pixels.line(from, to, colour);
    const mirrored = ([x, y]: Cell): Cell => [pixels.width - 1 - x, y];
    if (this.holder !== undefined) {
      stroke(this.place, place);
      if (this.isMirrored) stroke(mirrored(this.place), mirrored(place));
      if (tool === "fill") this.holder = undefined;
    }
    this.place = place;
    this.show();
  }

  private take(tool: Tool): void {
    this.tool = tool;
    this.show();
  }

  private dip(hex: string): void {
    this.colour.value = hex;
    this.take(this.tool === "fill" ? "fill" : "pencil");
  }

  private toggleMirror(): void {
    this.isMirrored = !this.isMirrored;
    this.show();
  }

  private remember(): void {
    this.past.push(this.pixels.resized());
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
  }

  private undo(from = this.past, to = this.future): void {
    const other = from.pop();
    if (!other) return;
    to.push(this.pixels);
    this.pixels = other;
    this.show();
  }

  private redo(): void {
    this.undo(this.future, this.past);
  }

  private show(): void {
    const { width, height } = this.pixels;
    Object.assign(this.canvas, { width, height });
    this.canvas.getContext("2d")?.putImageData(this.pixels.image(), 0, 0);
    const [x, y] = this.inside(this.place);
    for (const [name, value] of Object.entries({ width, height, x, y })) {
      this.sheet.style.setProperty(`--${name}`, String(value));
    }
    for (const [tool, made] of this.tools) made.ariaPressed = String(tool === this.tool);
    this.mirror.ariaPressed = String(this.isMirrored);
    this.undoButton.disabled = !this.past.length;
    this.redoButton.disabled = !this.future.length;
    this.sizes.value = `${width} × ${height}`;
    for (const option of this.scales.options) {
      option.text = `${width * Number(option.value)} × ${height * Number(option.value)}`;
    }
  }

  private async save(dialog: HTMLDialogElement): Promise<void> {
    const { project, subject } = this;
    try {
      const typed = cleanPath(this.name.value.trim());
      const named = endingOf(typed) === "png" ? typed : `${typed}.png`;
      const path = named === subject.path ? named : subject.placeFor(named);
      if (project.files.has(path) && path !== subject.path) throw taken(path);
      const changes = new Map([[path, await this.pixels.png(Number(this.scales.value))]]);
      if (project.files.has(path)) await project.overwrite(changes);
      else project.change(changes);
      dialog.close("saved");
      await subject.saved(path);
    } catch (error) {
      this.complaint.textContent = reasonOf(error);
    }
  }
}
