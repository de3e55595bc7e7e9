/** "Save a backup" and "Restore". */

import { type Backup, read, written } from "../../base/backup/file";
import { everything, markSaved, mergeIn } from "../../base/backup/store";
import { t } from "../../base/language/words";
import { currentName, people, setName } from "../../base/storage/people";
import { savedProjects } from "../../base/storage/project-list";
import { actions, openDialog } from "../../ui/elements/dialog";
import { button, element } from "../../ui/elements/dom";
import { tell, whyUnsaved } from "../../ui/notices/notices";
import { download } from "../../ui/transfer/download";
import { goTo } from "../navigation/view";
import { showSummary } from "./summary";

export async function saveBackup(): Promise<void> {
  const backup = await everything().catch(storeTrouble);
  const local = new Date(backup.time - new Date().getTimezoneOffset() * 60_000);
  const name = `${backup.name || "Quarters"} ${local.toISOString().slice(0, 10)}.qbackup`;
  download(name, await written(name, backup));
  await markSaved(backup).catch(() => {}); // the file matters, and a full store must not spoil it
  tell(t("{name} is in your downloads. Keep it somewhere other than this computer.", { name }));
}

export async function restore(file: File): Promise<void> {
  const backup = await read(file);
  const me = currentName();
  const mayBeAnothers = backup.name && backup.name !== me && (me || people().length > 1);
  if (mayBeAnothers && !(await isWanted(backup.name, me || t("No name")))) return;
  const wasEmpty = !(await savedProjects().catch(storeTrouble)).length;
  const restored = await mergeIn(backup).catch(storeTrouble);
  if (wasEmpty && !me) takeName(backup);
  // An open project or a running game would go on from what it had before.
  if (location.hash.slice(1)) goTo("");
  await showSummary(restored);
}

function storeTrouble(cause: unknown): never {
  throw new Error(`${whyUnsaved(cause)} ${t("Nothing was changed.")}`, { cause });
}

function takeName({ name }: Backup): void {
  try {
    setName(name);
  } catch {} // there is none, or somebody here has it
}

function isWanted(owner: string, name: string): Promise<boolean> {
  const dialog = openDialog(
    t("Restore a backup"),
    element(
      "p",
      {},
      t("This backup belongs to {owner}. Add it to the work of {name}?", { owner, name }),
    ),
    actions(
      button(t("Cancel"), () => dialog.close()),
      button(t("Add it"), () => dialog.close("yes"), "main"),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
