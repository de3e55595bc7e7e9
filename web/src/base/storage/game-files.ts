/** What games write, such as high scores: the rule for keeping it, and its place for a played game. */
import { type Files, isSame } from "../files/bundle";
import { allOf, database, type FileRecord, newStamp, type VersionEvent } from "./database";
import { addVersion, type Changes, eventOf, type Restorable } from "./history";
import { announce } from "./tabs";

const PLAYED = "play/";

/** Where a game's files are kept. */
export interface SaveFolder extends Restorable {
  /**
   * `known` are the files as the run had them before. It gives the paths at which the run has
   * overwritten something else, which is then in the history. It throws if they cannot be kept.
   */
  written(changes: Changes, known: Files): Promise<string[]>;
}

export function differing(changes: Changes, stored: Files): Changes {
  return new Map(
    [...changes].filter(([path, data]) => !isSame(stored.get(path), data ?? undefined)),
  );
}

/** What a later moment of the same game, another tab or the learner has put there. */
export function unseen(changes: Changes, known: Files, stored: Files): string[] {
  const paths = [...changes.keys()];
  return paths.filter((path) => stored.has(path) && !isSame(stored.get(path), known.get(path)));
}

/** A played game's name, without what tells it from others of that name. */
export function nameOfPlayed(id: string): string {
  const name = id.replace(/@\/.*$|#[0-9a-z]+$/, "");
  return name.slice(name.lastIndexOf("/") + 1);
}

/** The files of a game that is only played, and so has no project. */
export class PlayedFiles implements SaveFolder {
  readonly id: string;
  files: Files = new Map();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    game: string,
    private readonly onVersion: () => void,
  ) {
    this.id = PLAYED + game;
  }

  /** The saved files of the game that wrote last, of those whose names begin like this. */
  static async latestLike(game: string): Promise<Files> {
    const first = PLAYED + game;
    const range = IDBKeyRange.bound([first], [`${first}#\uffff`]);
    const all = (await (await database()).getAll("files", range))
      .filter(({ project }) => project === first || project.startsWith(`${first}#`))
      .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
    return filesOf(all.filter(({ project }) => project === all[0]?.project));
  }

  load(): Promise<Files> {
    return this.inTurn(async () => filesOf(await this.read()));
  }

  /** Moves the files that are kept under another name here, unless there are some already. */
  async inherit(game: string): Promise<void> {
    const { store, done } = (await database()).transaction("files", "readwrite");
    const move = async () => {
      if (await store.count(allOf(this.id))) return;
      const records = await store.getAll(allOf(PLAYED + game));
      await Promise.all(records.map((record) => store.put({ ...record, project: this.id })));
      await store.delete(allOf(PLAYED + game));
    };
    await Promise.all([move(), done]);
  }

  written(all: Changes, known: Files): Promise<string[]> {
    return this.inTurn(async () => {
      const records = await this.read();
      const changes = differing(all, this.files);
      const lost = unseen(changes, known, this.files);
      if (lost.length) await this.remember(records, eventOf("overwrite", lost));
      if (changes.size) await this.store(changes);
      return lost;
    });
  }

  overwrite(changes: Changes): Promise<void> {
    return this.inTurn(async () => {
      const records = await this.read();
      if (records.length) await this.remember(records, eventOf("replace", [...changes.keys()]));
      await this.store(changes);
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  private async read(): Promise<FileRecord[]> {
    const records = await (await database()).getAll("files", allOf(this.id));
    this.files = filesOf(records);
    return records;
  }

  private async remember(records: FileRecord[], event: VersionEvent): Promise<void> {
    await addVersion(this.id, "replace", "", records, event);
    this.onVersion();
  }

  private async store(changes: Changes): Promise<void> {
    const { id: project } = this;
    const { store, done } = (await database()).transaction("files", "readwrite");
    const requests = [...changes].map(([path, data]) => {
      data ? this.files.set(path, data) : this.files.delete(path);
      return data
        ? store.put({ project, path, stamp: newStamp(), data, time: Date.now() })
        : store.delete([project, path]);
    });
    await Promise.all([...requests, done]);
    announce(project);
  }
}

function filesOf(records: FileRecord[]): Files {
  return new Map(records.map(({ path, data }) => [path, data]));
}
