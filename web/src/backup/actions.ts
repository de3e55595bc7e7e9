/** "Save a backup" and "Restore". */
import { download } from "../files/download";
import { actions, openDialog } from "../page/dialog";
import { button, element } from "../page/dom";
import { tell, whyUnsaved } from "../page/notices";
import { currentName, setName } from "../store/people";
import { savedProjects } from "../store/shelf";
import { t } from "../words";
import { type Backup, read, written } from "./file";
import { everything, markSaved, mergeIn } from "./store";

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
  if (me && backup.name && me !== backup.name && !(await isWanted(backup.name, me))) return;
  const wasEmpty = !(await savedProjects().catch(storeTrouble)).length;
  const tally = await mergeIn(backup).catch(storeTrouble);
  if (wasEmpty && !me) takeName(backup);
  const lines = [
    tally.added && t("Projects restored: {count}", { count: tally.added }),
    tally.continued && t("Projects brought up to date: {count}", { count: tally.continued }),
    tally.copied &&
      t("Projects that differ from yours, added as copies: {count}", { count: tally.copied }),
    tally.notes && t("Progress and assignments are restored."),
  ].filter((line) => line !== 0);
  if (!lines.length) lines.push(t("All that is in this backup is here already."));
  const dialog = openDialog(
    t("Restore a backup"),
    ...lines.map((line) => element("p", {}, line)),
    actions(button(t("OK"), () => dialog.close(), "main")),
  );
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
