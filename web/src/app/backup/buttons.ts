/** The buttons for backups and names. What they do is fetched when they are pressed. */
import { ArchiveRestore, Save, UserRound } from "lucide";
import type { Backlog } from "../../base/backup/backlog";
import type { Incoming } from "../../base/files/incoming";
import { endingOf } from "../../base/files/paths";
import { t, when } from "../../base/language/words";
import { currentName, mustAskWho, people } from "../../base/storage/people";
import { button, element, relabel } from "../../ui/elements/dom";
import { pick } from "../../ui/transfer/upload";

const backups = () => import("./actions");
const showPeople = async () => (await import("../people/people")).showPeople();

export function isBackup(incoming: Incoming): boolean {
  return incoming.length > 0 && incoming.every(([path]) => endingOf(path) === "qbackup");
}

export async function restoreAll(incoming: Incoming): Promise<void> {
  for (const [, file] of incoming) await (await backups()).restore(file);
  dispatchEvent(new Event("backup"));
}

export function backupBar(backlog: Backlog | undefined, hasWork: boolean): HTMLElement {
  const isBehind = !!backlog?.projects.size || !!backlog?.hasNotes;
  const state = [
    backlog?.projects.size &&
      t("Projects not backed up: {count}.", { count: backlog.projects.size }),
    backlog?.hasNotes && t("Your progress or assignments are not backed up."),
    isBehind && t("A browser can lose its data, so keep a backup."),
    backlog?.time && t("Last backup: {time}.", { time: when(backlog.time) }),
  ];
  const save = async () => {
    await (await backups()).saveBackup();
    dispatchEvent(new Event("backup"));
  };
  const restore = async () => restoreAll(await pick("files"));
  return element(
    "div",
    { class: isBehind ? "backup behind" : "backup" },
    element("p", {}, state.filter(Boolean).join(" ")),
    hasWork || isBehind || backlog?.time ? button(t("Save a backup"), save, "", Save) : "",
    button(t("Restore a backup"), restore, "", ArchiveRestore),
    button(t("Who is working?"), showPeople, "", UserRound),
  );
}

/** For the header, so that nobody works under a classmate's name unawares. */
export function nameButton(): HTMLElement {
  const made = button("", showPeople, "tight person");
  const show = () => {
    made.hidden = mustAskWho() || (!currentName() && people().length < 2);
    relabel(made, currentName() || t("No name"), UserRound);
  };
  show();
  addEventListener("named", () => made.isConnected && show());
  return made;
}
