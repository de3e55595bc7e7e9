/** A link to a copy of the project, and the code that embeds it in another page. */
import { Download, Gamepad2, GraduationCap } from "lucide";
import type { Bundle } from "../../base/files/bundle";
import { t } from "../../base/language/words";
import type { PythonPool } from "../../base/python/pool";
import { toFragment } from "../../base/site/link";
import type { Project } from "../../base/storage/project";
import { copyable } from "../../ui/elements/copying";
import { actions, openDialog } from "../../ui/elements/dialog";
import { button, element } from "../../ui/elements/dom";
import { downloadZip } from "../../ui/transfer/download";
import { reach } from "../../ui/transfer/link-reach";

export async function showSharing(project: Project, pythons: PythonPool): Promise<void> {
  const [fragment, { linkTo, warning }] = await Promise.all([toFragment(project), reach()]);
  const game = gameButton(project);
  const zip = button(t("Download as zip"), () => downloadZip(project), "", Download);
  const handOut = async () => {
    const { showHandOut } = await import("../hand-out/form");
    assign.closest("dialog")?.close();
    await showHandOut(project, pythons);
  };
  const assign = button(t("Hand out as an assignment"), handOut, "", GraduationCap);
  if (!fragment) {
    const text = t(
      "This project is too large for a link. Send it as a zip: it opens when it is dropped on Quarters.",
    );
    openDialog(t("Share"), element("p", {}, text), actions(assign, zip, game));
    return;
  }
  const address = (view: string) => linkTo(`${view}/${fragment}`);
  const frame = element("iframe", {
    title: project.name,
    width: "840",
    height: "760",
    allow: "fullscreen; autoplay",
  });
  const code = frame.outerHTML.replace("<iframe", `<iframe src="${address("embed")}"`);
  openDialog(
    t("Share"),
    element(
      "p",
      {},
      t("The link itself holds a copy of the project as it is now. Nothing is uploaded."),
    ),
    warning,
    copyable(t("Link"), address("share")),
    copyable(t("Code for a web page"), code),
    actions(assign, zip, game),
  );
}

function gameButton(project: Bundle): HTMLElement {
  const progress = element("progress", { "aria-label": t("Download as game") });
  let isSaving = false;
  const save = async () => {
    if (isSaving) return;
    isSaving = true;
    made.before(progress);
    try {
      const { downloadGame } = await import("./single-file");
      await downloadGame(project, (share) => progress.setAttribute("value", String(share)));
    } catch (error) {
      made.closest("dialog")?.close(); // or it would hide the complaint
      throw error;
    } finally {
      isSaving = false;
      progress.remove();
    }
  };
  const made = button(t("Download as game"), save, "", Gamepad2);
  return made;
}
