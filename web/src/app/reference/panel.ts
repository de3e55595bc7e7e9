/** The reference beside the editor: a search over the libraries' calls. */
import { libraryOf } from "../../base/files/imports";
import { sourceOf } from "../../base/files/text";
import { language, t } from "../../base/language/words";
import { siteJson } from "../../base/site/site";
import type { Project } from "../../base/storage/project";
import { chooser, element } from "../../ui/elements/dom";
import type { Player } from "../../ui/player/player";
import type { Context } from "../navigation/view";
import { example, play } from "./example";
import { type Entry, found } from "./search";

const ALL = "";

/** What the panel needs of the screen that opens it. */
interface Workbench {
  readonly project: Project;
  readonly player: Player;
  showFiles(isShown: boolean): void;
}

const panels = new WeakMap<Workbench, Panel>();

/** A panel that comes back is as it was left. */
export async function toggleReference(
  bench: Workbench,
  desk: HTMLElement,
  context: Context,
  opener: HTMLElement,
): Promise<void> {
  if (!panels.has(bench)) {
    const entries = await siteJson<Entry[]>(`reference/${language()}.json`);
    panels.set(bench, panels.get(bench) ?? new Panel(entries, bench, context));
  }
  const { root, field } = panels.get(bench) as Panel;
  const show = (wanted: boolean) => {
    if (wanted) {
      bench.showFiles(false);
      desk.append(root);
    } else root.remove();
    opener.setAttribute("aria-expanded", String(wanted));
    (wanted ? field : opener).focus();
  };
  root.onkeydown = ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) show(false);
  };
  show(!root.isConnected);
}

class Panel {
  readonly root: HTMLElement;
  readonly field = element("input", {
    type: "search",
    "aria-label": t("Search the reference"),
    placeholder: t("Search: circle, key, sound…"),
    autocapitalize: "off",
    spellcheck: "false",
  });
  private readonly libraries: HTMLSelectElement;
  private readonly list = element("div", { class: "entries" });
  private readonly note = element("p", { "aria-live": "polite" });

  constructor(
    private readonly entries: Entry[],
    private readonly bench: Workbench,
    private readonly context: Context,
  ) {
    const { files, entry } = bench.project;
    const source = sourceOf(files.get(entry) ?? new Uint8Array()) ?? "";
    const names = new Map(entries.map(({ library }) => [library, library]));
    this.libraries = chooser(
      t("Library"),
      [[ALL, t("All libraries")], ...names],
      libraryOf(source) ?? ALL,
      () => this.show(),
    );
    this.field.addEventListener("input", () => this.show());
    this.root = element(
      "aside",
      { class: "reference", "aria-label": t("Reference") },
      element("div", { class: "query" }, this.field, this.libraries),
      this.note,
      this.list,
    );
    this.show();
  }

  private show(): void {
    const everywhere = found(this.entries, this.field.value);
    const here = everywhere.filter(({ library }) => library === this.libraries.value);
    const isElsewhere = !here.length && this.libraries.value !== ALL;
    this.note.textContent = "";
    if (!everywhere.length) this.note.textContent = t("Nothing was found. Try another word.");
    else if (isElsewhere) this.note.textContent = t("Only other libraries have that.");
    const shown = here.length ? here : everywhere;
    this.list.replaceChildren(...shown.map((entry) => this.item(entry, !here.length)));
    this.list.scrollTop = 0;
  }

  private item(entry: Entry, namesLibrary: boolean): HTMLElement {
    const calls = entry.calls.map((call) => element("code", {}, call));
    const library = namesLibrary ? element("small", {}, entry.library) : "";
    const text = entry.text
      .split("`")
      .map((part, index) => (index % 2 ? element("code", {}, part) : part));
    const summary = element(
      "summary",
      {},
      element("span", { class: "calls" }, library, ...calls),
      element("span", {}, ...text),
    );
    const item = element("details", {}, summary);
    const run = () => {
      this.bench.player.stop();
      return play(entry, this.context);
    };
    item.addEventListener("toggle", () => item.append(...example(entry, run)), { once: true });
    return item;
  }
}
