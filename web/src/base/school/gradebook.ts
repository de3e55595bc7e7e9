/** One class's hand-ins and marks for one assignment. They are stored, and so are in the backup. */
import * as v from "valibot";
import { hashOf } from "../files/hash";
import { bytesOf } from "../files/text";
import type { LeftOut } from "../protocol/calls";
import { askToPersist, newStamp } from "../storage/database";
import { noteKeys, readNotes, writeNotes } from "../storage/notes";
import { announce, onAnnouncement } from "../storage/tabs";
import { underWay } from "../storage/unsaved";
import {
  type BookRecord,
  type HandIn,
  type Marking,
  RECORD,
  type Remark,
  VERSION,
} from "./records";

const PREFIX = "class/";

type Fields<Whole> = Omit<Whole, "version" | "kind" | "time">;
export type NewHandIn = Fields<HandIn>;

export interface BookName {
  /** An assignment's id, or the name of one of Quarters' exercises. */
  task: string;
  /** The class's name. The first class has none. */
  group: string;
}

export function addressOf({ task, group }: BookName): string {
  return PREFIX + task + (group && `@${encodeURIComponent(group)}`);
}

export function bookAt(address: string): BookName {
  const [task = "", group = ""] = address.slice(PREFIX.length).split("@");
  return { task, group: decodeURIComponent(group) };
}

/** Those that have hand-ins, each with their number. */
export async function allBooks(): Promise<(BookName & { handIns: number })[]> {
  const counts = new Map<string, number>();
  for (const key of await noteKeys(PREFIX).catch(() => [])) {
    const [address = "", kind] = key.split(" ");
    if (kind === "hand-in") counts.set(address, (counts.get(address) ?? 0) + 1);
  }
  return [...counts].map(([address, handIns]) => ({ ...bookAt(address), handIns }));
}

export class Gradebook {
  onChange: () => void = () => {};
  /** Why the latest changes are in memory only. */
  trouble: unknown;
  /** How many stored records it cannot read. They stay as they are. */
  unreadable = 0;
  private byKey = new Map<string, BookRecord>();
  private readonly unwritten = new Map<string, BookRecord | undefined>();
  private readonly prefix: string;
  private writes = 0;

  constructor(name: BookName) {
    this.prefix = `${addressOf(name)} `;
  }

  get records(): BookRecord[] {
    return [...this.byKey.values()];
  }

  get leftOut(): LeftOut[] {
    return this.records.flatMap((each) =>
      each.kind === "left out" ? [[each.place, each.reason]] : [],
    );
  }

  async load(): Promise<void> {
    const { writes } = this;
    const notes = await readNotes(this.prefix).catch(() => new Map(this.byKey));
    if (writes !== this.writes) return this.load();
    const readable = [...notes].filter((each): each is [string, BookRecord] =>
      v.is(RECORD, each[1]),
    );
    this.unreadable = notes.size - readable.length;
    this.byKey = new Map(readable);
    this.apply(this.unwritten);
  }

  /** Other tabs, and a backup that is restored, add to it too. */
  follow(signal: AbortSignal): void {
    onAnnouncement((id) => id === this.prefix && this.load(), signal);
    addEventListener("backup", () => this.load(), { signal });
  }

  /** Gives those of the hand-ins that it has already. */
  async add(handIns: NewHandIn[], leftOut: LeftOut[]): Promise<NewHandIn[]> {
    const changes = new Map<string, BookRecord>();
    const keyOf = ({ id }: NewHandIn) => `${this.prefix}hand-in ${id}`;
    const known = handIns.filter((each) => this.byKey.has(keyOf(each)));
    let time = this.now();
    for (const each of handIns.filter((each) => !known.includes(each))) {
      changes.set(keyOf(each), { version: VERSION, kind: "hand-in", time: time++, ...each });
    }
    for (const [place, reason] of leftOut) {
      const key = `${this.prefix}left-out ${hashOf(bytesOf(place))}`;
      if (!this.byKey.has(key))
        changes.set(key, { version: VERSION, kind: "left out", time, place, reason });
    }
    await this.write(changes);
    return known;
  }

  /** Unless its hand-in has been removed meanwhile. */
  async mark(marking: Fields<Marking>): Promise<void> {
    if (!this.byKey.has(`${this.prefix}hand-in ${marking.of}`)) return;
    const record = { version: VERSION, kind: "marking", time: this.now(), ...marking } as const;
    await this.write(new Map([[`${this.prefix}marking ${newStamp()}`, record]]));
  }

  /** For one sitting with a hand-in: each remark takes the place of the one before, as it is typed. */
  remarker(): (remark: Fields<Remark>) => Promise<void> {
    let latest: string | undefined;
    return (remark) => {
      const changes = new Map<string, BookRecord | undefined>(latest ? [[latest, undefined]] : []);
      latest = `${this.prefix}remark ${newStamp()}`;
      return this.write(
        changes.set(latest, { ...remark, version: VERSION, kind: "remark", time: this.now() }),
      );
    };
  }

  /** With its marks and remarks. Without an id, the whole class. */
  remove(id?: string): Promise<void> {
    const isMeant = (each: BookRecord) =>
      !id || ("of" in each && each.of === id) || ("id" in each && each.id === id);
    const keys = [...this.byKey].filter(([, each]) => isMeant(each));
    return this.write(new Map(keys.map(([key]) => [key, undefined])));
  }

  /** What could not be stored is tried again with each change. */
  async write(changes = new Map<string, BookRecord | undefined>()): Promise<void> {
    this.writes += 1;
    for (const [key, record] of changes) this.unwritten.set(key, record);
    const batch = new Map(this.unwritten);
    const writing = writeNotes(batch).then(
      () => {
        for (const [key, record] of batch)
          if (this.unwritten.get(key) === record) this.unwritten.delete(key);
        this.trouble = undefined;
        announce(this.prefix);
        askToPersist();
      },
      (error) => {
        this.trouble = error;
      },
    );
    underWay.add(writing);
    const { trouble } = this;
    this.apply(changes);
    await writing;
    underWay.delete(writing);
    if (trouble !== this.trouble) this.onChange();
  }

  private apply(changes: Map<string, BookRecord | undefined>): void {
    for (const [key, record] of changes)
      record ? this.byKey.set(key, record) : this.byKey.delete(key);
    this.onChange();
  }

  /** Later than all that it has, even if the clock has been put back. */
  private now(): number {
    return this.records.reduce((latest, { time }) => Math.max(latest, time + 1), Date.now());
  }
}
