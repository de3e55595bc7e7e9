/** An open project. Every change is written through at once, and other tabs follow it. */
import { type Bundle, checkSize, type Files, isSame, sizeOf } from "../files/bundle";
import { checkPaths } from "../files/paths";
import {
  allOf,
  askToPersist,
  database,
  type FileRecord,
  newStamp,
  type ProjectRecord,
  type Reason,
  type VersionEvent,
} from "./database";
import { differing, type SaveFolder, unseen } from "./game-files";
import { addVersion, type Changes, eventOf } from "./history";
import { announce, announceHere, onAnnouncement } from "./tabs";
import { noteSaving, underWay, unsaved } from "./unsaved";

export type { Changes };

type Details = Partial<Pick<ProjectRecord, "name" | "entry" | "untouched">>;

export class Project implements Bundle, SaveFolder {
  readonly files: Files = new Map();
  /** False for a starter, a lesson's program or a link until something is changed. */
  isKept = false;
  private readonly stamps = new Map<string, string>();
  /** The stamps that the store has, unless another tab has written since. */
  private readonly stored = new Map<string, string>();
  private readonly unwritten = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private writes = 0;
  /** It has been deleted for good in another tab. Only the learner's own change brings it back. */
  private isGone = false;

  private constructor(private record: ProjectRecord) {}

  /** Nothing is stored before the first change, or `keep`. */
  static from({ name, entry, game, files }: Bundle, id = newStamp(), home: string | null = null) {
    const details = { id, name, entry, game: game ?? null, home };
    const project = new Project({ ...details, untouched: true, changed: 0, deleted: null });
    project.apply(files);
    return project;
  }

  static async open(id: string): Promise<Project | undefined> {
    const inTrouble = [...unsaved.keys()].find((each): each is Project => each.id === id);
    if (inTrouble) return inTrouble;
    const project = Project.from({ name: "", entry: "", files: new Map() }, id);
    return (await project.load()) ? project : undefined;
  }

  /** The learner's own copy of a program that has its home on one of the site's pages. */
  static async copyOf(original: Bundle, home: string): Promise<Project> {
    const project = await Project.open(home).catch(() => undefined);
    if (!project) return Project.from(original, home, home);
    const { name, entry, files } = original;
    const changes = project.isUntouched ? differing(files, project.files) : undefined;
    if (changes?.size) project.change(changes, { name, entry, untouched: true });
    return project;
  }

  get id(): string {
    return this.record.id;
  }

  get name(): string {
    return this.record.name;
  }

  get entry(): string {
    return this.record.entry;
  }

  get game(): string | null {
    return this.record.game;
  }

  get home(): string | null {
    return this.record.home;
  }

  get isUntouched(): boolean {
    return this.record.untouched;
  }

  /** The listener is called after every change, here or in another tab. */
  watch(listener: () => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  followOtherTabs(signal: AbortSignal): void {
    const follow = () => this.load().catch(() => {});
    onAnnouncement((id, sender) => id === this.id && sender !== this && follow(), signal);
    // A tab that the browser had put to sleep has missed the announcements.
    addEventListener("visibilitychange", follow, { signal });
  }

  /** The learner's change. It throws, and changes nothing, if the project cannot hold it. */
  change(changes: Changes, details: Details = {}): void {
    this.check(changes);
    const renaming = this.renaming(changes);
    if (renaming) this.remember("edit", renaming);
    this.apply(changes);
    this.record = { ...this.record, untouched: false, ...details };
    const writing = this.keep().finally(() => underWay.delete(writing));
    underWay.add(writing);
  }

  /** What the running program wrote. That neither makes a link's project one's own, nor undeletes. */
  async written(all: Changes, known: Files): Promise<string[]> {
    const changes = differing(all, this.files);
    if (!changes.size) return [];
    this.check(changes);
    const lost = unseen(changes, known, this.files);
    if (lost.length) this.remember("replace", eventOf("overwrite", lost));
    this.apply(changes);
    if (this.isGone || !(this.isKept || this.home)) this.notify();
    else {
      await (this.isKept && !unsaved.has(this) ? this.amendFiles() : this.keep());
      announceHere(this.id, this);
    }
    return lost;
  }

  /** A change that overwrites or deletes: what was there goes into the history first. */
  async overwrite(changes: Changes, details: Details = {}): Promise<void> {
    this.check(changes);
    await this.remember("replace", this.replacing(changes));
    this.change(changes, details);
  }

  /** A store that is too full for the history may still have room for the work itself. */
  async remember(reason: Reason, event?: VersionEvent, files = this.fileRecords()): Promise<void> {
    if (this.isGone && reason === "run") return;
    await addVersion(this.id, reason, this.entry, files, event).catch(() => {});
  }

  keep(): Promise<void> {
    this.isKept = true;
    this.isGone = false;
    this.record = { ...this.record, changed: Date.now(), deleted: null };
    this.notify();
    return this.write();
  }

  /** Tries again, if the last change could not be stored. */
  async saved(): Promise<void> {
    if (unsaved.has(this)) await this.write();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private replacing(changes: Changes): VersionEvent | undefined {
    const paths = [...differing(changes, this.files).keys()];
    const there = paths.filter((path) => this.files.has(path));
    if (!there.length) return paths.length ? eventOf("add", paths) : undefined;
    return eventOf(there.some((path) => changes.get(path)) ? "replace" : "delete", there);
  }

  /** A renaming deletes files, and puts the very same bytes elsewhere. */
  private renaming(changes: Changes): VersionEvent | undefined {
    const from = [...changes.keys()].filter((path) => !changes.get(path));
    const to = [...changes.keys()].filter((path) =>
      from.some((old) => changes.get(path) && changes.get(path) === this.files.get(old)),
    );
    return to.length ? { ...eventOf("rename", from), to: eventOf("rename", to).path } : undefined;
  }

  private check(changes: Changes): void {
    const after = new Map(this.files);
    for (const [path, data] of changes) data ? after.set(path, data) : after.delete(path);
    checkSize(this.name, after.size, sizeOf(after));
    checkPaths(after.keys());
  }

  private apply(changes: Changes): void {
    for (const [path, data] of changes) {
      this.unwritten.add(path);
      this.stamps.set(path, newStamp());
      data ? this.files.set(path, data) : this.files.delete(path);
    }
  }

  private fileRecord(path: string): FileRecord | undefined {
    const data = this.files.get(path);
    return data && { project: this.id, path, stamp: this.stamps.get(path) ?? "", data };
  }

  fileRecords(): FileRecord[] {
    return [...this.files.keys()].flatMap((path) => this.fileRecord(path) ?? []);
  }

  /** Stores the files, and leaves alone whatever another tab has done to the project itself. */
  private amendFiles(): Promise<void> {
    this.record = { ...this.record, changed: Date.now() };
    this.notify();
    return this.write(true);
  }

  private async write(onlyFiles = false): Promise<void> {
    this.writes += 1;
    const paths = [...this.unwritten];
    const known = new Set(paths.map((path) => this.stored.get(path)));
    const records = paths.map((path) => [path, this.fileRecord(path)] as const);
    for (const [path, record] of records) this.stored.set(path, record?.stamp ?? "");
    this.unwritten.clear();
    try {
      const change = (await database()).transaction(["projects", "files"], "readwrite");
      change.done.catch(() => {}); // a put that throws leaves nobody to wait for it
      const [projects, files] = [change.objectStore("projects"), change.objectStore("files")];
      const { changed } = this.record;
      const record = onlyFiles ? await projects.get(this.id) : this.record;
      if (!record) return this.noteGone();
      const before = Promise.all(paths.map((path) => files.get([this.id, path])));
      const requests = [
        projects.put({ ...record, changed }),
        ...records.map(([path, file]) => (file ? files.put(file) : files.delete([this.id, path]))),
      ];
      // An edit waits for no answer first, so the tab may be killed from here on.
      change.commit?.();
      const [overwritten] = await Promise.all([before, change.done, ...requests]);
      await this.rescue(overwritten.flatMap((old) => (old && !known.has(old.stamp) ? old : [])));
      if (!this.unwritten.size) noteSaving(this);
      announce(this.id);
      askToPersist();
    } catch (error) {
      for (const path of paths) this.unwritten.add(path);
      noteSaving(this, error);
    }
  }

  /** Another tab had saved these, and this one did not know. */
  private async rescue(theirs: FileRecord[]): Promise<void> {
    const lost = theirs.filter(({ path, data }) => !isSame(data, this.files.get(path)));
    if (!lost.length) return;
    const others = this.fileRecords().filter(({ path }) => !lost.some((old) => old.path === path));
    const paths = lost.map(({ path }) => path);
    await this.remember("tab", eventOf("replace", paths), [...others, ...lost]);
  }

  /** It may be open here all the same, and then the learner's next change stores all of it. */
  private noteGone(): void {
    for (const path of this.files.keys()) this.unwritten.add(path);
    this.isGone = this.isKept;
  }

  /** Whether the store has it. */
  private async load(): Promise<boolean> {
    const writes = this.writes;
    const reading = (await database()).transaction(["projects", "files"]);
    const [record, files] = await Promise.all([
      reading.objectStore("projects").get(this.id),
      reading.objectStore("files").getAll(allOf(this.id)),
    ]);
    if (unsaved.has(this)) return true;
    if (writes !== this.writes) return this.load();
    if (!record) {
      this.noteGone();
      return false;
    }
    const before = new Map(this.files);
    this.files.clear();
    this.unwritten.clear();
    for (const { path, stamp, data } of files) {
      this.files.set(path, (this.stamps.get(path) === stamp && before.get(path)) || data);
      this.stamps.set(path, stamp);
      this.stored.set(path, stamp);
    }
    this.record = record;
    this.isKept = true;
    this.isGone = false;
    this.notify();
    return true;
  }
}
