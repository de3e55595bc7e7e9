/** Opens files that were dropped or picked. Quarters' own kinds never become part of a project. */
import type { Archive } from "../../base/files/archive";
import { asBundle, type Incoming, isZip } from "../../base/files/incoming";
import { endingOf } from "../../base/files/paths";
import { ASSIGNMENT, HAND_IN, isSchoolNote } from "../../base/files/school-notes";
import { t } from "../../base/language/words";
import { forgetAnswer } from "../../base/storage/people";
import { Project } from "../../base/storage/project";
import { isBackup, restoreAll } from "../backup/buttons";
import { goTo } from "../navigation/view";
import { openedAsRecording } from "./recording";

export async function openIncoming(incoming: Incoming): Promise<void> {
  if (incoming.length && !(await openedByItself(incoming)))
    await openProject(await asBundle(incoming));
}

/** Whether it was a recording, a backup, an assignment or a hand-in, and is dealt with. */
export async function openedByItself(incoming: Incoming): Promise<boolean> {
  if (await openedUnlessWork(incoming)) return true;
  const handIn = await withNote(incoming);
  if (handIn) await openProject(handIn);
  else await refuseMixture(incoming);
  return !!handIn;
}

/** The same, but it leaves all that a class may have handed in. */
export async function openedUnlessWork(incoming: Incoming): Promise<boolean> {
  if (openedAsRecording(incoming)) return true;
  if (isBackup(incoming)) return restoreAll(incoming).then(() => true);
  const archive = await withNote(incoming);
  // A hand-in may hold its assignment's note too.
  if (!archive?.notes?.has(ASSIGNMENT) || archive.notes.has(HAND_IN)) return false;
  const { assignmentIn, keepAssignment } = await import("../../base/school/assignment");
  const id = await keepAssignment(assignmentIn(archive));
  forgetAnswer();
  goTo(`task/${id}`);
  return true;
}

/** What cannot be unpacked is left to whoever takes the files next, and says why. */
async function withNote(incoming: Incoming): Promise<Archive | undefined> {
  if (!isZip(incoming) && !incoming.some(([path]) => isSchoolNote(path))) return undefined;
  const archive = await asBundle(incoming).catch(() => undefined);
  return archive?.notes?.size ? archive : undefined;
}

/** In a project, a backup or somebody's hand-in would go out with every link to it. */
async function refuseMixture(incoming: Incoming): Promise<void> {
  if (incoming.length < 2) return;
  for (const each of incoming.filter(([path]) => !path.includes("/"))) {
    if (isBackup([each]) || (isZip([each]) && (await withNote([each])))) {
      throw new Error(
        `${t("Open {name} by itself.", { name: each[0] })} ${t("Nothing was changed.")}`,
      );
    }
  }
}

async function openProject(archive: Archive): Promise<void> {
  if (![...archive.files.keys()].some((path) => endingOf(path) === "py")) {
    throw new Error(t("There is no Python file among these. Open a project first, and add them."));
  }
  const project = Project.from(archive);
  await project.keep();
  location.hash = `project/${project.id}`;
}
