/** A pupil's own copy of an assignment, beside its text. */
import { Send } from "lucide";
import { checkPanel } from "../checking/panel";
import { pack } from "../files/archive";
import { download } from "../files/download";
import { fromFragment } from "../files/link";
import { bytesOf } from "../files/text";
import { askForText } from "../page/dialog";
import { button, element } from "../page/dom";
import { tell } from "../page/notices";
import { type Context, setAddress, type View } from "../page/view";
import { currentName, setName } from "../store/people";
import { Project } from "../store/project";
import { t } from "../words";
import { panes } from "../workbench/panes";
import { Workbench } from "../workbench/workbench";
import { assignmentIn, assignmentWith, keepAssignment } from "./assignment";
import { HAND_IN } from "./names";

/** Of the hand-in. checking/handin.py reads it. */
const VERSION = 1;

export async function linkedTask(fragment: string, context: Context): Promise<View> {
  const id = await keepAssignment(assignmentIn(await fromFragment(fragment)));
  if (!context.left.aborted) setAddress(`task/${id}`);
  return taskView(id, undefined, context);
}

export async function taskView(
  id: string,
  copy: Project | undefined,
  context: Context,
): Promise<View> {
  const assignment = await assignmentWith(id);
  if (!assignment)
    throw new Error(t("This browser does not have that assignment. Open your teacher's link."));
  const { title, text, checks, starter } = assignment;
  const bench = copy
    ? new Workbench(copy, context)
    : new Workbench(await Project.copyOf(starter, `task/${id}`), context, starter);

  const save = async (typed: string) => {
    const pupil = typed.normalize("NFC");
    if (!pupil) throw new Error(t("Type a name."));
    if (!currentName()) setName(pupil);
    const { entry, game, files } = bench.project;
    const note = { version: VERSION, pupil, assignment: id, title, time: new Date().toISOString() };
    const all = new Map([...files, [HAND_IN, bytesOf(JSON.stringify(note))]]);
    const name = `${pupil} - ${title}`;
    download(`${name}.zip`, await pack({ name, entry, game, files: all }));
    tell(t("Your work is saved as one file. Give that file to your teacher."));
  };
  const handIn = () => askForText(t("Hand in"), t("Your name"), currentName(), save);

  const sheet = element(
    "article",
    { class: "lesson", tabindex: "0", "aria-label": t("Assignment") },
    element("h1", {}, title),
    element("p", { class: "task-text" }, text),
    checks ? checkPanel(`task/${id}`, checks, bench, context) : "",
    button(t("Hand in"), handIn, "", Send),
  );
  return {
    title,
    tools: [element("span", { class: "title" }, copy?.name ?? title), ...bench.player.toolbar],
    main: panes(bench, sheet, t("Assignment")),
    player: bench.player,
    receive: (incoming) => bench.receive(incoming),
  };
}
