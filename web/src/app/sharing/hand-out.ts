/** The teacher makes an assignment from the open project. */
import { Download } from "lucide";
import { allExercises, describe } from "../../base/checking/checks";
import type { Bundle } from "../../base/files/bundle";
import { t } from "../../base/language/words";
import type { Checks } from "../../base/protocol/calls";
import type { PythonPool } from "../../base/python/pool";
import { asProject, assignmentIn, keepAssignment } from "../../base/school/assignment";
import { toFragment } from "../../base/site/link";
import { copyable } from "../../ui/elements/copying";
import { actions, openDialog } from "../../ui/elements/dialog";
import { button, element, link, reasonOf } from "../../ui/elements/dom";
import { downloadZip } from "../../ui/transfer/download";
import { reach } from "../../ui/transfer/link-reach";

const OWN = "checks.py";

function example(): string {
  return `def test_score(play):
    """${t("The score shows")}

    ${t("Write the word Score into the picture.")}
    """
    game = play()
    game.wait(1)
    assert any("Score" in text for text in game.texts())
`;
}

export function showHandOut(project: Bundle, pythons: PythonPool): void {
  const title = element("input", { value: project.name, required: "", autocomplete: "off" });
  const text = element("textarea", { rows: "4" });
  const source = element(
    "textarea",
    { rows: "9", spellcheck: "false", autocapitalize: "off" },
    example(),
  );
  const choice = element(
    "select",
    {},
    element("option", { value: "" }, t("None")),
    element("option", { value: OWN }, t("My own, in Python")),
  );
  const sourceRow = element("label", { hidden: "" }, t("The checks in Python"), source);
  const complaint = element("p", { class: "err", role: "alert" });
  const maker = element("button", { class: "main" }, t("Make the link"));
  const form = element(
    "form",
    { class: "hand-out" },
    element("p", {}, t("Each pupil gets a copy of this project's files as they are now.")),
    element("label", {}, t("Title"), title),
    element("label", {}, t("What to do"), text),
    element("label", {}, t("Checks"), choice),
    sourceRow,
    complaint,
    actions(maker),
  );
  choice.addEventListener("change", () =>
    sourceRow.toggleAttribute("hidden", choice.value !== OWN),
  );
  allExercises(pythons).then(
    (all) =>
      choice.append(
        ...all.map(({ name, title }) => element("option", { value: name }, `${name}: ${title}`)),
      ),
    (error) => complaint.append(reasonOf(error)),
  );

  const make = async () => {
    const isOwn = choice.value === OWN;
    const checks: Checks | null = choice.value
      ? { exercise: choice.value, source: isOwn ? source.value : "" }
      : null;
    if (checks && isOwn) await describe(pythons, checks);
    const { entry, game, files } = project;
    const starter = { name: "", entry, game, files };
    const packed = asProject({
      title: title.value.trim() || project.name,
      text: text.value,
      checks,
      starter,
    });
    const id = await keepAssignment(assignmentIn(packed));
    const fragment = await toFragment(packed);
    const { linkTo, warning } = await reach();
    form.replaceWith(
      ...(fragment
        ? [
            element(
              "p",
              {},
              t("This link opens each pupil's own copy, and the same copy next time."),
            ),
            copyable(t("Link"), linkTo(`assignment/${fragment}`)),
            warning,
          ]
        : [
            element(
              "p",
              {},
              t(
                "This assignment is too large for a link. Give your pupils the file: they drop it on Quarters.",
              ),
            ),
          ]),
      actions(
        checks ? link(`class/${id}`, "button", t("Mark a class")) : "",
        button(t("Download as a file"), () => downloadZip(packed), "", Download),
      ),
    );
    dialog.querySelector<HTMLElement>("input, button")?.focus();
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    maker.disabled = true;
    complaint.textContent = await make().then(() => "", reasonOf);
    maker.disabled = false;
  });
  const dialog = openDialog(t("Hand out as an assignment"), form);
  dialog.classList.add("wide");
}
