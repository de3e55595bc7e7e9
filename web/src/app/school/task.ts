/** A pupil's own copy of an assignment, beside its text. */
import { Send } from "lucide";
import { t } from "../../base/language/words";
import {
  adoptAssignment,
  assignmentIn,
  assignmentWith,
  keepAssignment,
} from "../../base/school/assignment";
import { fromFragment } from "../../base/site/link";
import { noteAnswer } from "../../base/storage/people";
import { Project } from "../../base/storage/project";
import { button, element } from "../../ui/elements/dom";
import { checkPanel } from "../checking/panel";
import { type Context, setAddress, type View } from "../navigation/view";
import { panes } from "../workbench/panes";
import { Workbench } from "../workbench/workbench";
import { showHandIn } from "./hand-in";
import { taskText } from "./task-text";

export async function linkedTask(fragment: string, context: Context): Promise<View> {
  const id = await keepAssignment(assignmentIn(await fromFragment(fragment)));
  if (!context.left.aborted) {
    setAddress(`task/${id}`);
    noteAnswer(); // it no longer holds for the link, which the next pupil may open in this tab
  }
  return taskView(id, undefined, context);
}

export async function taskView(
  id: string,
  copy: Project | undefined,
  context: Context,
): Promise<View> {
  const assignment = (await assignmentWith(id)) ?? (await adoptAssignment(id));
  if (!assignment)
    throw new Error(t("This browser does not have that assignment. Open your teacher's link."));
  const { title, checks, starter } = assignment;
  const bench = copy
    ? new Workbench(copy, context)
    : new Workbench(await Project.copyOf(starter, `task/${id}`), context, starter);

  const handIn = () => showHandIn(bench.project, id, title);
  const sheet = element(
    "article",
    { class: "lesson", tabindex: "0", "aria-label": t("Assignment") },
    element("h1", {}, title),
    ...(await taskText(assignment)),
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
