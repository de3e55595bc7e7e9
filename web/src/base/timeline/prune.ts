/** As core/backlog.py does: only what the last shown picture depends on needs painting. */
import { type Command, MAKING, Op, READING, SCREEN } from "../protocol/commands";

export function prune(commands: Command[]): Command[] {
  const needed = new Set([SCREEN]);
  /** Their pixels are overwritten, but they must exist. */
  const overwritten = new Set<number>();
  const kept: Command[] = [];
  for (let at = commands.findLastIndex(({ op }) => op === Op.Show); at >= 0; at--) {
    const command = commands[at] as Command;
    const { op, target, fields } = command;
    if (op === Op.Show ? kept.length : op === Op.Free || op === Op.Typeface) continue;
    if (MAKING.has(op)) {
      const isWanted = [needed.delete(target), overwritten.delete(target)].includes(true);
      if (!isWanted) continue;
    } else if (!needed.has(target)) continue;
    else if (op === Op.Fill) {
      needed.delete(target);
      overwritten.add(target);
    }
    if (READING.has(op)) needed.add(fields[0] ?? 0);
    kept.push(command);
  }
  return kept.reverse();
}
