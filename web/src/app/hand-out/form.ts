/** The teacher makes an assignment from the open project. What they type is kept as a draft. */
import { ImagePlus } from "lucide";
import { allExercises } from "../../base/checking/checks";
import { entryIn, entryOf } from "../../base/files/bundle";
import { kindOf } from "../../base/files/kinds";
import { cleanPath, nameOf } from "../../base/files/paths";
import { bytesOf, sourceOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import type { Checks } from "../../base/protocol/calls";
import type { RunSpec } from "../../base/protocol/messages";
import type { PythonPool } from "../../base/python/pool";
import {
  BUILT,
  type Draft,
  draftFor,
  exerciseFrom,
  keepDraft,
  OWN,
  TYPED,
} from "../../base/school/draft";
import { Project } from "../../base/storage/project";
import { savedProjects } from "../../base/storage/project-list";
import { actions, openDialog } from "../../ui/elements/dialog";
import { button, chooser, element, reasonOf } from "../../ui/elements/dom";
import { fromMarkdown } from "../../ui/elements/markdown";
import { pick } from "../../ui/transfer/upload";
import { builder } from "./builder";
import { CODE, field } from "./fields";
import { handOut } from "./links";
import { objectionsTo } from "./trial";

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

export async function showHandOut(project: Project, pythons: PythonPool): Promise<void> {
  const blank = {
    text: "",
    pictures: new Map(),
    choice: "",
    built: [],
    model: "",
    modelSource: "",
  };
  const draft = await draftFor(project.id, { ...blank, title: project.name, source: example() });
  const others = (await savedProjects().catch(() => [])).filter(
    ({ id, deleted }) => !deleted && id !== project.id,
  );
  new HandOutForm(
    project,
    draft,
    others.map(({ id, name }) => [id, name]),
    pythons,
  );
}

class HandOutForm {
  private readonly dialog: HTMLDialogElement;
  private readonly form: HTMLFormElement;
  private readonly text: HTMLLabelElement;
  private readonly preview = element("div", { class: "preview" });
  private readonly complaint = element("div", { role: "alert" });
  private readonly progress = element("progress", { "aria-label": t("Checking…"), hidden: "" });
  private readonly maker = element("button", { class: "main" }, t("Make the link"));
  /** Each part of the form that shows only at times, and when. */
  private readonly parts: [HTMLElement, () => boolean][];
  /** It ends when the draft changes, or the dialog is closed. */
  private trial = new AbortController();

  constructor(
    private readonly project: Project,
    private readonly draft: Draft,
    projects: [id: string, name: string][],
    private readonly pythons: PythonPool,
  ) {
    this.text = field(t("What to do"), draft, "text", { rows: "4" });
    const modelSource = field(t("The model solution in Python"), draft, "modelSource", {
      rows: "9",
      ...CODE,
    });
    const choices = {
      "": t("None"),
      [BUILT]: t("Built here, without code"),
      [OWN]: t("My own, in Python"),
    };
    const choice = chooser(t("Checks"), Object.entries(choices), draft.choice, (chosen) =>
      this.change({ choice: chosen }),
    );
    const models: [string, string][] = [["", t("None")], [TYPED, t("Typed here")], ...projects];
    if (!models.some(([id]) => id === draft.model)) draft.model = "";
    const model = chooser(t("Model solution"), models, draft.model, (chosen) => {
      draft.modelSource ||= sourceOf(project.files.get(entryIn(project)) ?? bytesOf("")) ?? "";
      (modelSource.control as HTMLTextAreaElement).value = draft.modelSource;
      this.change({ model: chosen });
    });
    this.parts = [
      [element("label", {}, t("Model solution"), model), () => !!draft.choice],
      [modelSource, () => !!draft.choice && draft.model === TYPED],
      [
        field(t("The checks in Python"), draft, "source", { rows: "9", ...CODE }),
        () => draft.choice === OWN,
      ],
      [builder(draft.built, () => this.model(), pythons), () => draft.choice === BUILT],
    ];
    this.form = element(
      "form",
      { class: "hand-out" },
      element(
        "p",
        {},
        t(
          "Each pupil gets a copy of this project's files as they are now. The model solution stays with you.",
        ),
      ),
      field(t("Title"), draft, "title", { required: "" }),
      this.text,
      element(
        "div",
        { class: "side-by-side" },
        element("small", {}, t("Markdown works: **bold**, `code`, lists and links.")),
        button(t("Add a picture"), () => this.report(() => this.addPictures()), "", ImagePlus),
      ),
      this.preview,
      element("label", {}, t("Checks"), choice),
      ...this.parts.map(([part]) => part),
      this.complaint,
      actions(this.progress, this.maker),
    );
    this.form.addEventListener("input", () => this.change({}));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.report(() => this.make());
    });
    this.dialog = openDialog(t("Hand out as an assignment"), this.form);
    this.dialog.classList.add("wide");
    this.dialog.addEventListener("close", () => this.trial.abort());
    this.show();
    this.report(async () => {
      const all = await allExercises(pythons);
      choice.append(
        ...all.map(({ name, title }) => element("option", { value: name }, `${name}: ${title}`)),
      );
      choice.value = draft.choice;
    });
  }

  private change(changes: Partial<Draft>): void {
    Object.assign(this.draft, changes);
    this.trial.abort();
    this.complaint.replaceChildren();
    this.show();
    keepDraft(this.project.id, this.draft).catch(() => {}); // the project's own warning tells of it
  }

  private show(): void {
    for (const [part, isShown] of this.parts) part.hidden = !isShown();
    this.preview.replaceChildren(fromMarkdown(this.draft.text, this.starterFiles()));
    this.preview.hidden = !this.preview.querySelector(".markdown > :not(p), p > *");
  }

  private async report(work: () => Promise<void>): Promise<void> {
    await work().catch((error) =>
      this.complaint.replaceChildren(element("p", { class: "err" }, reasonOf(error))),
    );
  }

  /** With the pictures that the text still shows. */
  private starterFiles() {
    const shown = [...this.draft.pictures].filter(([path]) => this.draft.text.includes(path));
    return new Map([...this.project.files, ...shown]);
  }

  private async addPictures(): Promise<void> {
    const { pictures } = this.draft;
    for (const [name, file] of await pick("files")) {
      if (kindOf(name) !== "picture") throw new Error(t("{name} is not a picture.", { name }));
      const plain = cleanPath(nameOf(name).replace(/[^\p{L}\p{M}\p{N}.]+/gu, "-"));
      let path = `task/${plain}`;
      for (let number = 2; pictures.has(path) || this.project.files.has(path); number++)
        path = `task/${number}-${plain}`;
      pictures.set(path, new Uint8Array(await file.arrayBuffer()));
      const text =
        `${this.draft.text.trimEnd()}\n\n![${plain.replace(/\.\w+$/, "")}](${path})\n`.trimStart();
      (this.text.control as HTMLTextAreaElement).value = text;
      this.change({ text });
    }
  }

  private async model(): Promise<RunSpec | undefined> {
    const { model, modelSource } = this.draft;
    const source = model === TYPED ? this.project : model && (await Project.open(model));
    if (!source) return undefined;
    const [entry, files] = [entryOf(source), new Map(source.files)];
    if (model === TYPED) files.set(entry, bytesOf(modelSource));
    return { entry, files, settings: {} };
  }

  private async make(): Promise<void> {
    this.trial = new AbortController();
    const { pythons, project } = this;
    const { signal } = this.trial;
    this.complaint.replaceChildren();
    this.maker.disabled = true;
    this.progress.hidden = false;
    try {
      const model = await this.model();
      const checks = await this.checks(model, signal);
      const objections = checks ? await objectionsTo(pythons, checks, project, model, signal) : [];
      if (signal.aborted) return;
      if (!objections.length) return await this.finish(checks);
      const insist = button(t("Hand it out all the same"), () =>
        this.report(() => this.finish(checks)),
      );
      this.complaint.replaceChildren(...objections, insist);
      insist.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.maker.disabled = false;
      this.progress.hidden = true;
    }
  }

  private async checks(model: RunSpec | undefined, signal: AbortSignal): Promise<Checks | null> {
    const { choice, source } = this.draft;
    if (choice === BUILT)
      return { exercise: OWN, source: await exerciseFrom(this.pythons, this.draft, model, signal) };
    return choice ? { exercise: choice, source: choice === OWN ? source : "" } : null;
  }

  private async finish(checks: Checks | null): Promise<void> {
    const { title, text } = this.draft;
    const { name, entry, game } = this.project;
    const starter = { name: "", entry, game, files: this.starterFiles() };
    this.form.replaceWith(
      ...(await handOut({ title: title.trim() || name, text, markdown: true, checks, starter })),
    );
    this.dialog.querySelector<HTMLElement>("input, button")?.focus();
  }
}
