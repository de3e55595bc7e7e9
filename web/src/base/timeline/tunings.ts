/** The numbers that the learner has set in the place of the program's own. */
import { numbersIn, rewritten } from "./numbers";

/** One variable to set in a game. */
export interface Tuning {
  name: string;
  value: number;
  isWhole: boolean;
  /** The learner has just chosen it. Any other is left out if the game has had it already. */
  isNew: boolean;
}

interface Setting extends Tuning {
  /** The program's own number, when it was last looked at. */
  inCode: number;
}

export class Tunings {
  private readonly settings = new Map<string, Setting>();
  /** The numbers that stood in the place of the code's when this game began. */
  readonly atStart = new Map<string, number>();

  valueOf(name: string): number | undefined {
    return this.settings.get(name)?.value;
  }

  /** Those that are not the program's own numbers. */
  differing(source: string): Map<string, number> {
    const numbers = this.settings.size ? numbersIn(source) : [];
    return new Map(
      numbers.flatMap(({ name, value }) => {
        const tuned = this.valueOf(name) ?? value;
        return tuned === value ? [] : [[name, tuned] as const];
      }),
    );
  }

  set(name: string, value: number, isWhole: boolean, inCode: number): void {
    this.settings.set(name, { name, value, isWhole, inCode, isNew: true });
  }

  clear(): void {
    this.settings.clear();
    this.atStart.clear();
  }

  /** Whoever edits a tuned number in the code means that one from then on. True if they have. */
  follow(source: string): boolean {
    let hasChanged = false;
    for (const { name, value, isWhole } of this.settings.size ? numbersIn(source) : []) {
      const setting = this.settings.get(name);
      if (!setting || (setting.inCode === value && setting.isWhole === isWhole)) continue;
      const isNew = setting.isNew && setting.value === value;
      this.settings.set(name, { name, value, isWhole, inCode: value, isNew });
      this.atStart.delete(name);
      hasChanged = true;
    }
    return hasChanged;
  }

  /** A new game has the tuned numbers from its first line on. */
  begin(source: string): void {
    const tuned = this.differing(source);
    this.atStart.clear();
    for (const [name, setting] of this.settings) {
      setting.isNew = false;
      if (tuned.has(name)) this.atStart.set(name, setting.value);
      else this.settings.delete(name);
    }
  }

  /** The source as this game runs it, unless that is the source as it is. */
  played(source: () => string): string | undefined {
    return this.atStart.size ? rewritten(source(), this.atStart) : undefined;
  }

  /** For a game that is going on. */
  take(): Tuning[] {
    const all = [...this.settings.values()].map(({ inCode: _, ...tuning }) => tuning);
    for (const setting of this.settings.values()) setting.isNew = false;
    return all;
  }
}
