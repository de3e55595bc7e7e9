/** Saves a pupil's work as the one file that the teacher gets. */
import { pack } from "../../base/files/archive";
import type { Bundle } from "../../base/files/bundle";
import { HAND_IN } from "../../base/files/school-notes";
import { bytesOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import { currentName, forgetAnswer, isSameName } from "../../base/storage/people";
import { actions, askForText, openDialog } from "../../ui/elements/dialog";
import { button, element } from "../../ui/elements/dom";
import { tell } from "../../ui/notices/notices";
import { download } from "../../ui/transfer/download";
import { goTo } from "../navigation/view";

/** checking/pile/notes.py reads it. */
const VERSION = 1;

export function showHandIn(work: Bundle, assignment: string, title: string): void {
  const save = async (pupil: string) => {
    const { entry, game, files } = work;
    const note = { version: VERSION, pupil, assignment, title, time: new Date().toISOString() };
    const notes = new Map([[HAND_IN, bytesOf(JSON.stringify(note))]]);
    const name = `${pupil} - ${title}`;
    download(`${name}.zip`, await pack({ name, entry, game, files, notes }));
    forgetAnswer(); // whoever opens an assignment in this tab next may be another pupil
    tell(t("Your work is saved as one file. Give that file to your teacher."));
  };
  askForText(t("Hand in"), t("Your name"), currentName(), (typed) => {
    const [owner, pupil] = [currentName(), typed.normalize("NFC")];
    if (!pupil) throw new Error(t("Type a name."));
    if (!owner || isSameName(owner, pupil)) return save(pupil);
    return askWhose(owner, pupil, () => save(pupil));
  });
}

/** It may be the same pupil's full name, or a pair's, so it is not refused. */
function askWhose(owner: string, name: string, save: () => Promise<void>): void {
  const leave = () => {
    forgetAnswer();
    goTo(location.hash.slice(1));
  };
  const agree = () => {
    dialog.close();
    return save();
  };
  const question = t("This is the work of {owner}. Are you handing it in as {name}?", {
    owner,
    name,
  });
  const dialog = openDialog(
    t("Hand in"),
    element("p", {}, question),
    actions(
      button(t("I am somebody else"), leave, "main"),
      button(t("It is my work: hand it in"), agree),
    ),
  );
}
