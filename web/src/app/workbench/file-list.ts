/** A project's files and folders: open, add, rename, delete. */
import { EditorView } from "@codemirror/view";
import {
  File,
  FileCode,
  FilePlus,
  FileUp,
  Folder,
  Image,
  Music,
  Pencil,
  Play,
  Trash2,
} from "lucide";
import type { Files } from "../../base/files/bundle";
import { asFiles, type Incoming } from "../../base/files/incoming";
import { kindOf } from "../../base/files/kinds";
import { cleanPath, endingOf, isWithin, nameOf, taken } from "../../base/files/paths";
import { t } from "../../base/language/words";
import type { Changes, Project } from "../../base/storage/project";
import { askForText } from "../../ui/elements/dialog";
import { button, element, icon } from "../../ui/elements/dom";
import { tell } from "../../ui/notices/notices";
import { pick } from "../../ui/transfer/upload";
import { openedByItself } from "../opening/opening";

const ICONS = { picture: Image, sound: Music, other: File };

/** A name without an ending gets this one. A dot at its end asks for none. */
function filePath(typed: string, ending: string): string {
  if (/[/\\]$/.test(typed))
    throw new Error(t("“{path}” cannot be the name of a file.", { path: typed }));
  const path = cleanPath(typed.replace(/([^./\\])\.$/, "$1"));
  return typed.endsWith(".") || nameOf(path).includes(".") ? path : path + ending;
}

export class FileList {
  private readonly list = element("ul");
  private readonly newButton = button(t("New file"), () => this.create(), "", FilePlus);
  readonly root = element(
    "nav",
    { class: "files", "aria-label": t("Files") },
    this.list,
    this.newButton,
    button(t("Add files"), () => this.pickFiles(), "", FileUp),
  );
  private readonly opened = new Set<string>();
  private drawn = "";

  constructor(
    private readonly project: () => Project,
    private readonly open: (path: string) => void,
  ) {}

  show(current: string): void {
    const { files, entry } = this.project();
    const paths = [...files.keys()].sort((a, b) =>
      a.localeCompare(b, undefined, { numeric: true }),
    );
    const wanted = JSON.stringify([paths, entry, current]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(...this.rows("", paths, current));
    if (hadFocus)
      (this.list.querySelector<HTMLElement>("[aria-current]") ?? this.newButton).focus();
  }

  /** Files of the same name are replaced, which can be undone. */
  async add(incoming: Incoming): Promise<void> {
    const files = await asFiles(incoming);
    if (!files.size) return;
    const replaced = [...files.keys()].filter((path) => this.project().files.has(path));
    const names = replaced.join(", ");
    const said = replaced.length
      ? t("Replaced: {names}", { names })
      : t("Files added: {count}", { count: files.size });
    await this.changeWithUndo(files, said);
    if (files.size === 1) this.open([...files.keys()][0] ?? "");
  }

  private async pickFiles(): Promise<void> {
    const incoming = await pick("files");
    if (!(await openedByItself(incoming))) await this.add(incoming);
  }

  private rows(prefix: string, paths: string[], current: string): HTMLElement[] {
    const children = new Map<string, string[]>();
    for (const path of paths) {
      const child = prefix + path.slice(prefix.length).split("/")[0];
      children.get(child)?.push(path) ?? children.set(child, [path]);
    }
    const rank = ([path, [first]]: [string, string[]]) =>
      first !== path ? 1 : endingOf(path) === "py" ? 0 : 2;
    return [...children]
      .sort((a, b) => rank(a) - rank(b))
      .map(([path, inside]) =>
        inside[0] === path ? this.file(path, current) : this.folder(path, inside, current),
      );
  }

  private file(path: string, current: string): HTMLElement {
    const isProgram = endingOf(path) === "py";
    const isEntry = path === this.project().entry;
    const shape = isEntry ? Play : isProgram ? FileCode : ICONS[kindOf(path)];
    const name = button(nameOf(path), () => this.open(path), "name", shape);
    name.title = isEntry ? t("Run starts {name}", { name: path }) : path;
    if (path === current) name.setAttribute("aria-current", "true");
    const choose = () => this.project().change(new Map(), { entry: path });
    const start =
      isProgram && !isEntry
        ? [button(t("Start with {name}", { name: path }), choose, "bare", Play)]
        : [];
    return element("li", {}, element("div", { class: "row" }, name, ...start, ...this.tools(path)));
  }

  private folder(path: string, inside: string[], current: string): HTMLElement {
    const summary = element(
      "summary",
      { class: "name" },
      icon(Folder),
      element("span", {}, nameOf(path)),
    );
    const content = element("ul", {}, ...this.rows(`${path}/`, inside, current));
    const details = element("details", {}, summary, content);
    details.open = this.opened.has(path) || isWithin(current, path);
    details.addEventListener("toggle", () =>
      details.open ? this.opened.add(path) : this.opened.delete(path),
    );
    return element(
      "li",
      { class: "folder" },
      details,
      element("div", { class: "row" }, ...this.tools(path)),
    );
  }

  private tools(path: string): HTMLElement[] {
    const label = t("Name, with a / after each folder");
    const ending = nameOf(path).match(/\.[^.]+$/)?.[0] ?? "";
    const pathFor = (typed: string) =>
      this.project().files.has(path) ? filePath(typed, ending) : cleanPath(typed);
    const rename = () =>
      askForText(t("Rename"), label, path, (typed) => this.rename(path, pathFor(typed)));
    const remove = () => {
      const gone = [...this.within(path).keys()].map((each) => [each, null] as const);
      return this.changeWithUndo(new Map(gone), t("“{name}” is deleted.", { name: path }));
    };
    return [
      button(t("Rename {name}", { name: path }), rename, "bare", Pencil),
      button(t("Delete {name}", { name: path }), remove, "bare", Trash2),
    ];
  }

  private within(path: string): Files {
    return new Map([...this.project().files].filter(([each]) => isWithin(each, path)));
  }

  private create(): void {
    const add = (typed: string) => {
      const path = filePath(typed, ".py");
      if (this.within(path).size) throw taken(path);
      this.project().change(new Map([[path, new Uint8Array()]]));
      this.open(path);
    };
    const focusEditor = () => EditorView.findFromDOM(this.root.parentElement ?? this.root)?.focus();
    askForText(t("New file"), t("Name, with a / after each folder"), "", add, focusEditor);
  }

  private rename(from: string, to: string): void {
    if (from === to) return;
    if (this.within(to).size) throw taken(to);
    const project = this.project();
    const moved = (path: string) => (isWithin(path, from) ? to + path.slice(from.length) : path);
    const changes: Changes = new Map();
    for (const path of this.within(from).keys()) changes.set(path, null);
    for (const [path, data] of this.within(from)) changes.set(moved(path), data);
    project.change(changes, { entry: moved(project.entry) });
    if (project.files.has(to)) this.open(to);
  }

  private async changeWithUndo(changes: Changes, said: string): Promise<void> {
    const project = this.project();
    const before = new Map(
      [...changes.keys()].map((path) => [path, project.files.get(path) ?? null]),
    );
    await project.overwrite(changes);
    tell(said, [t("Undo"), () => project.overwrite(before)]);
  }
}
