/** A lesson: its text beside the learner's own copy of each of its programs. */
import { PanelLeft, Play, Undo2, WandSparkles } from "lucide";
import { type Bundle, filesOf, type Program } from "../../base/files/bundle";
import { language, t } from "../../base/language/words";
import { siteJson } from "../../base/site/site";
import { homeOf } from "../../base/storage/copies";
import { Project } from "../../base/storage/project";
import { colour } from "../../ui/editor/excerpts";
import { button, chooser, element, relabel } from "../../ui/elements/dom";
import { complain } from "../../ui/notices/notices";
import { checkPanel } from "../checking/panel";
import { type Context, setAddress, type View } from "../navigation/view";
import { panes } from "../workbench/panes";
import { Workbench } from "../workbench/workbench";
import { applied, type Edit, reversed } from "./variants";

/** As quarters.course makes it. Its HTML is the site's own: Markdown without raw HTML. */
export interface Lesson {
  name: string;
  language: string;
  title: string;
  pitch: string;
  game: string | null;
  html: string;
  program: Program;
  stages: Record<string, { title: string; program: Program }>;
  variants: Record<string, { title: string; edits: Edit[] }>;
}

/** In the place of a stage's id. */
const FINISHED = "";

export async function lessonView(
  name: string,
  stage: string | undefined,
  copy: Project | undefined,
  context: Context,
): Promise<View> {
  const known = await siteJson<{ name: string }[]>(`lessons.${language()}.json`);
  if (!known.some((card) => card.name === name))
    throw new Error(t("There is nothing at this address."));
  const lesson = await siteJson<Lesson>(`lessons/${name}.${language()}.json`);
  const first = stage && Object.hasOwn(lesson.stages, stage) ? stage : FINISHED;
  const [project, original] = await copyOf(lesson, first, copy);
  const bench = new Workbench(project, context, original);
  return new LessonPage(lesson, first, copy, bench, context).view;
}

function addressOf({ name }: Lesson, stage: string): string {
  return stage === FINISHED ? `lesson/${name}` : `lesson/${name}/${stage}`;
}

/** A second copy stands in for the usual one of its own stage. */
async function copyOf(
  lesson: Lesson,
  stage: string,
  second?: Project,
): Promise<[Project, Bundle?]> {
  if (second && homeOf(second.id) === addressOf(lesson, stage)) {
    return [(await Project.open(second.id)) ?? second];
  }
  const part = lesson.stages[stage];
  const { entry } = part?.program ?? lesson.program;
  const files = filesOf(part?.program ?? lesson.program, lesson.program);
  const original = {
    name: part ? `${lesson.title} – ${part.title}` : lesson.title,
    entry,
    files,
    game: lesson.game,
  };
  return [await Project.copyOf(original, addressOf(lesson, stage)), original];
}

class LessonPage {
  readonly view: View;
  private readonly text: HTMLElement;
  /** Whether each button shows its variant as switched on. */
  private readonly variantsShown = new Map<HTMLElement, boolean>();
  private readonly stages: HTMLSelectElement;
  private readonly variantButtons = new Map<HTMLElement, Edit[]>();

  constructor(
    private readonly lesson: Lesson,
    private stage: string,
    private readonly secondCopy: Project | undefined,
    private readonly bench: Workbench,
    private readonly context: Context,
  ) {
    this.text = element("article", {
      class: "lesson",
      lang: lesson.language,
      tabindex: "0",
      "aria-label": t("Lesson"),
    });
    this.text.innerHTML = lesson.html;
    this.text.prepend(
      element("h1", {}, lesson.title),
      element("p", { class: "lead" }, lesson.pitch),
    );
    this.furnish();
    const titles = Object.entries(lesson.stages).map(([id, { title }]): [string, string] => [
      id,
      title,
    ]);
    this.stages = chooser(
      t("Program in the editor"),
      [[FINISHED, t("The finished game")], ...titles],
      stage,
      (id) => this.open(id),
    );
    this.stages.classList.add("stages");
    bench.root.prepend(this.stages);
    const title = element("span", { class: "title" });
    bench.watch(() => {
      title.textContent = bench.project.id === secondCopy?.id ? bench.project.name : lesson.title;
      this.showVariants();
    });

    const main = panes(bench, this.text);
    const fold = () =>
      folder.setAttribute("aria-expanded", String(!main.classList.toggle("folded")));
    const folder = button(t("Show or hide the lesson"), fold, "bare roomy", PanelLeft);
    folder.setAttribute("aria-expanded", "true");
    const tools = [title, folder, ...bench.player.toolbar];
    this.view = {
      title: lesson.title,
      tools,
      main,
      player: bench.player,
      receive: (incoming) => bench.receive(incoming),
    };
  }

  private furnish(): void {
    const all = (selector: string) => this.text.querySelectorAll<HTMLElement>(selector);
    for (const code of all("code.language-python, .diff > span")) colour(code);
    for (const scroller of all("pre, table")) scroller.tabIndex = 0;
    for (const section of all("[data-stage]")) {
      const run = () =>
        this.open(section.dataset.stage ?? FINISHED).then(() => this.bench.player.start());
      section.querySelector("h3")?.after(button(t("Run this stage"), run, "main", Play));
    }
    for (const section of all("[data-variant]")) {
      const edits = this.lesson.variants[section.dataset.variant ?? ""]?.edits ?? [];
      const toggle = button("", () => this.tryVariant(edits), "main");
      this.variantButtons.set(toggle, edits);
      section.querySelector("h3")?.after(toggle);
    }
    for (const section of all("[data-exercise]")) {
      const { exercise = "", checks: source } = section.dataset;
      const name = source ? `${this.lesson.name}/${exercise}` : exercise;
      const before = () => this.open(FINISHED);
      section.append(checkPanel(name, { exercise, source }, this.bench, this.context, before));
    }
    // The fragment is the page's address, so a link within the lesson must not change it.
    for (const anchor of all("a[href^='#']")) {
      const id = decodeURIComponent(anchor.getAttribute("href")?.slice(1) ?? "");
      const target = [...all("[id]")].find((each) => each.id === id);
      anchor.addEventListener("click", (event) => {
        if (target) event.preventDefault();
        target?.scrollIntoView();
      });
    }
  }

  private async open(stage: string): Promise<void> {
    if (stage === this.stage) return;
    this.stage = stage;
    const copy = await copyOf(this.lesson, stage, this.secondCopy);
    if (stage !== this.stage) return;
    this.bench.open(...copy);
    this.stages.value = stage;
    setAddress(this.bench.project.id);
  }

  private isOn(edits: Edit[]): boolean {
    return this.stage === FINISHED && !!applied(reversed(edits), this.bench.project.files);
  }

  private showVariants(): void {
    for (const [toggle, edits] of this.variantButtons) {
      const isOn = this.isOn(edits);
      if (this.variantsShown.get(toggle) === isOn) continue;
      this.variantsShown.set(toggle, isOn);
      toggle.classList.toggle("main", !isOn);
      relabel(toggle, isOn ? t("Take it back") : t("Try it"), isOn ? Undo2 : WandSparkles);
    }
  }

  private async tryVariant(edits: Edit[]): Promise<void> {
    const wasOn = this.isOn(edits);
    await this.open(FINISHED);
    const { bench } = this;
    // From another stage, the button could not know that the variant is on already.
    if (wasOn || !this.isOn(edits)) {
      const result = applied(wasOn ? reversed(edits) : edits, bench.project.files);
      if (!result) {
        return complain(
          t(
            "This variant no longer fits, because you have changed its lines. Make the change by hand, or Reset first.",
          ),
        );
      }
      await bench.project.overwrite(result.changes);
      bench.openFile(result.place.file);
      bench.editor.select(result.place.first, result.place.last);
    }
    await bench.player.start();
  }
}
