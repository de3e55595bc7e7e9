/** The finished assignment: its link, its file, and the way to its marks. */
import { Download } from "lucide";
import { bytesOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import {
  type Assignment,
  asProject,
  assignmentIn,
  keepAssignment,
} from "../../base/school/assignment";
import { toFragment } from "../../base/site/link";
import { copyable } from "../../ui/elements/copying";
import { actions } from "../../ui/elements/dialog";
import { button, type Child, element, link } from "../../ui/elements/dom";
import { download, downloadZip } from "../../ui/transfer/download";
import { reach } from "../../ui/transfer/link-reach";

/** The most characters that Google Classroom takes for a link. */
const LONGEST_ON_PLATFORMS = 2024;

export async function handOut(assignment: Omit<Assignment, "version">): Promise<Child[]> {
  const packed = asProject(assignment);
  const id = await keepAssignment(assignmentIn(packed));
  const [fragment, { linkTo, warning }] = await Promise.all([toFragment(packed), reach()]);
  const { source } = assignment.checks ?? {};
  const ways = actions(
    source
      ? button(
          t("Download the checks"),
          () => download(`${t("Checks")} - ${assignment.title}.py`, bytesOf(source)),
          "",
          Download,
        )
      : "",
    button(t("Download as a file"), () => downloadZip(packed), "", Download),
    assignment.checks ? link(`class/${id}`, "button", t("Mark a class")) : "",
  );
  if (!fragment) {
    return [
      element(
        "p",
        {},
        t(
          "This assignment is too large for a link. Give your pupils the file: they drop it on Quarters.",
        ),
      ),
      ways,
    ];
  }
  const address = linkTo(`assignment/${fragment}`);
  const tooLong = t(
    "This link has {count} characters, and some learning platforms take only {most}. There, give your pupils the file: they drop it on Quarters.",
    { count: address.length, most: LONGEST_ON_PLATFORMS },
  );
  return [
    element("p", {}, t("This link opens each pupil's own copy, and the same copy next time.")),
    copyable(t("Link"), address),
    address.length > LONGEST_ON_PLATFORMS
      ? element("div", { class: "missing", role: "note" }, element("p", {}, tooLong))
      : "",
    warning,
    ways,
  ];
}
