/**
 * Follows output that has colours or moves the cursor, with xterm.js. The console shows the result as
 * ordinary text, which can be copied and read aloud. It is fetched when a program first needs it.
 */
import { type IBufferCell, type IBufferLine, Terminal } from "@xterm/headless";

const SIZE = { cols: 80, rows: 24, scrollback: 300 };
const COLOURS = `#000000 #f47067 #57c96b #e3c341 #6cb6ff #dc8cff #4fd6e0 #d6d9e3
  #8b90a3 #ff938a #8ddb8c #f8e16c #96d0ff #eebbff #96e8ee #ffffff`.split(/\s+/);
/** Behind light letters, the first eight must be dark. */
const GROUNDS = "#000000 #a8231b #1a7032 #7d6200 #1f4fb8 #7c2fa8 #0d6d75 #d6d9e3".split(" ");

export interface Styled {
  text: string;
  style: string;
}

export class Emulator {
  private readonly terminal = new Terminal({ ...SIZE, convertEol: true, allowProposedApi: true });

  write(text: string, done: () => void): void {
    this.terminal.write(text, done);
  }

  /** All that it shows, up to the cursor or to the last sign beyond that. */
  pieces(): Styled[] {
    const buffer = this.terminal.buffer.active;
    const cursorLine = buffer.baseY + buffer.cursorY;
    let last = buffer.length - 1;
    while (last > cursorLine && !buffer.getLine(last)?.translateToString(true)) last--;
    const pieces: Styled[] = [];
    const add = (text: string, style: string) => {
      const latest = pieces.at(-1);
      if (latest?.style === style) latest.text += text;
      else pieces.push({ text, style });
    };
    const cell = buffer.getNullCell();
    for (let y = 0; y <= last; y++) {
      const line = buffer.getLine(y) as IBufferLine;
      if (y) add("\n", "");
      const end = Math.max(lengthOf(line, cell), y === cursorLine ? buffer.cursorX : 0);
      for (let x = 0; x < end && line.getCell(x, cell); x++)
        if (cell.getWidth()) add(cell.getChars() || " ", styleOf(cell));
    }
    return pieces;
  }
}

function lengthOf(line: IBufferLine, cell: IBufferCell): number {
  let length = line.length;
  while (line.getCell(length - 1, cell) && !cell.getCode() && cell.isBgDefault()) length--;
  return length;
}

function styleOf(cell: IBufferCell): string {
  if (cell.isAttributeDefault()) return "";
  const own = [
    colourOf(cell.getFgColor(), cell.isFgDefault(), cell.isFgRGB(), COLOURS) ??
      "var(--terminal-ink)",
    colourOf(cell.getBgColor(), cell.isBgDefault(), cell.isBgRGB(), GROUNDS) ?? "var(--night)",
  ];
  const [ink, ground] = cell.isInverse() ? own.reverse() : own;
  return [
    `color: ${cell.isInvisible() ? ground : ink}; background: ${ground}`,
    cell.isBold() && "font-weight: bold",
    cell.isDim() && "opacity: 0.7",
    cell.isItalic() && "font-style: italic",
    cell.isUnderline() && "text-decoration: underline",
    cell.isStrikethrough() && "text-decoration: line-through",
  ]
    .filter(Boolean)
    .join("; ");
}

/** After the 16 with names come a cube of 6 × 6 × 6, and then greys. */
function colourOf(
  number: number,
  isDefault: boolean,
  isRgb: boolean,
  named: string[],
): string | undefined {
  if (isDefault) return undefined;
  if (isRgb) return `#${number.toString(16).padStart(6, "0")}`;
  if (number < 16) return named[number] ?? COLOURS[number];
  const level = (step: number) => {
    const at = Math.floor((number - 16) / step) % 6;
    return number >= 232 ? 8 + 10 * (number - 232) : at && 55 + 40 * at;
  };
  return `rgb(${level(36)} ${level(6)} ${level(1)})`;
}
