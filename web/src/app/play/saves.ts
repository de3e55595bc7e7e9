/** The files that a game keeps while it is only played, and the way to their history. */
import { History } from "lucide";
import type { Bundle, Files } from "../../base/files/bundle";
import { hashOf } from "../../base/files/hash";
import { bytesOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import { PlayedFiles } from "../../base/storage/game-files";
import { versionsOf } from "../../base/storage/history";
import { button } from "../../ui/elements/dom";
import { tell } from "../../ui/notices/notices";
import type { Player } from "../../ui/player/player";
import { allSaved, showHistoryOf } from "../../ui/player/saving";

/**
 * What tells a game from another of the same name: nothing for one that comes with Quarters,
 * its address for an exported site, and its own files for an HTML file, which is passed around.
 */
export type Identity = "name" | "address" | "files";

export class Saves {
  folder: PlayedFiles | undefined;
  readonly historyButton = button(t("History"), () => this.showHistory(), "tight", History);
  private hasOffered = false;

  constructor(
    private readonly name: string,
    private readonly identity: Identity,
    private readonly player: () => Player,
  ) {
    this.historyButton.hidden = true;
  }

  /** What the game has written so far. Where the storage is blocked, it plays all the same. */
  async of(game: Bundle): Promise<Files> {
    this.folder ??= new PlayedFiles(this.keyOf(game), () => {
      this.historyButton.hidden = false;
    });
    return this.load(this.folder).catch(() => new Map());
  }

  private keyOf({ files }: Bundle): string {
    if (this.identity === "name") return this.name;
    if (this.identity === "address") return `${this.name}@${new URL(".", location.href).pathname}`;
    const paths = [...files.keys()].sort();
    const pieces = paths.flatMap((path) => [bytesOf(path), files.get(path) ?? bytesOf("")]);
    return `${this.name}#${hashOf(...pieces)}`;
  }

  private async load(folder: PlayedFiles): Promise<Files> {
    // Stores of version 1 have a site's files under its name alone.
    if (this.identity === "address") await folder.inherit(this.name);
    const [files, versions] = await Promise.all([folder.load(), versionsOf(folder.id)]);
    this.historyButton.hidden = !versions.length;
    if (this.identity === "files" && !files.size && !this.hasOffered)
      await this.offerOthers(folder);
    return files;
  }

  /** Only the player knows whether that was an earlier state of this game, or somebody else's. */
  private async offerOthers(folder: PlayedFiles): Promise<void> {
    this.hasOffered = true;
    const others = await PlayedFiles.latestLike(this.name);
    if (!others.size) return;
    const takeOver = async () => {
      this.player().stop();
      await allSaved();
      await folder.overwrite(others);
      await this.player().start();
    };
    const text = t(
      "Another game of this name has saved {names} in this browser. If that was an earlier version of this one, you can go on with a copy.",
      { names: [...others.keys()].join(", ") },
    );
    tell(text, [t("Use a copy"), takeOver]);
  }

  private async showHistory(): Promise<void> {
    if (!this.folder) return;
    await this.folder.load();
    await showHistoryOf(this.folder);
  }
}
