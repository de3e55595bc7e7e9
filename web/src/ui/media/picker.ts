/** Pictures and sounds to choose from: the project's own, and the bundled ones. */
import { Paintbrush, Pencil, Plus, Volume2 } from "lucide";
import { isSame } from "../../base/files/bundle";
import type { Bytes } from "../../base/files/bytes";
import { LIBRARIES, libraryOf } from "../../base/files/imports";
import { dataAddress, kindOf } from "../../base/files/kinds";
import { endingOf, nameOf } from "../../base/files/paths";
import { sourceOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import { siteBytes, siteJson } from "../../base/site/site";
import type { Project } from "../../base/storage/project";
import type { Editor } from "../editor/editor";
import { insertLines } from "../editor/insertion";
import { actions, openDialog } from "../elements/dialog";
import { button, chooser, element, icon, reasonOf } from "../elements/dom";
import { dotSizeOf } from "./dot-size";
import { stemOf } from "./folders";
import { type Asset, linesFor, placeFor } from "./lines";

const BUNDLED = "bundled/arcade/";
const OWN = "own";

interface Item {
  group: string;
  path: string;
}

interface Chosen extends Item {
  data: Bytes;
  size: Asset["size"];
}

function titles(): [group: string, title: string][] {
  return Object.entries({
    [OWN]: t("In this project"),
    characters: t("Characters"),
    items: t("Things"),
    tiles: t("Tiles"),
    space: t("Outer space"),
    tanks: t("Tanks"),
    cards: t("Cards"),
    backgrounds: t("Backgrounds"),
    sounds: t("Sounds and music"),
  });
}

/** What the picker needs of the screen that opens it. */
interface Workbench {
  readonly project: Project;
  readonly editor: Editor;
  openFile(path: string): void;
}

/** `shown` is the file that the workbench has open, and `wanted` the one to choose at once. */
export async function showPicker(bench: Workbench, shown: string, wanted = shown): Promise<void> {
  const { project } = bench;
  // Offline, the project's own files and the pixel editor still work.
  const groups = await siteJson<Record<string, string[]>>("bundled/index.json").catch(() => {});
  const own = [...project.files.keys()].filter((path) => kindOf(path) !== "other").sort();
  const items = Object.entries({ [OWN]: own, ...groups }).flatMap(([group, paths]) =>
    paths.map((path) => ({ group, path })),
  );
  const picker = new Picker(bench, endingOf(shown) === "py" ? shown : project.entry, items, wanted);
  if (!groups) picker.showOutage();
}

class Picker {
  private readonly project: Project;
  private readonly library: HTMLSelectElement;
  private readonly group: HTMLSelectElement;
  private readonly search = element("input", { type: "search", "aria-label": t("Find") });
  private readonly grid = element("div", { class: "choices" });
  private readonly outage = element("p", { class: "err", role: "alert", hidden: "" });
  private readonly lines = element("pre", { tabindex: "0" });
  private readonly complaint = element("p", { class: "err", role: "alert" });
  private readonly insertButton = button(t("Insert"), () => this.insert(), "main", Plus);
  private readonly editButton = button(t("Edit"), () => this.draw(this.chosen), "", Pencil);
  private readonly speaker = new Audio();
  private readonly dialog: HTMLDialogElement;
  private hasOutage = false;
  private chosen: Chosen | undefined;
  private latest: Item | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly program: string,
    private readonly items: Item[],
    wanted: string,
  ) {
    const { project } = bench;
    this.project = project;
    const programs = [program, ...project.files.keys()].filter((path) => endingOf(path) === "py");
    const known = libraryOf(...programs.map((path) => this.source(path)));
    const libraries = LIBRARIES.map((name): [string, string] => [name, name]);
    this.library = chooser(t("Library"), libraries, known ?? "pygame", () => this.show());
    this.library.hidden = !!known;
    const groups = titles().filter(([group]) => items.some((item) => item.group === group));
    this.group = chooser(t("Collection"), groups, groups[0]?.[0] ?? "", () => {
      this.search.value = "";
      this.list();
    });
    this.group.hidden = !groups.length;
    this.search.placeholder = t("Find by English name");
    this.search.addEventListener("input", () => this.list());
    this.dialog = openDialog(
      t("Pictures and sounds"),
      element("div", { class: "filters" }, this.group, this.search, this.library),
      this.outage,
      this.grid,
      this.lines,
      this.complaint,
      actions(
        button(t("Draw a picture"), () => this.draw(), "", Paintbrush),
        this.editButton,
        this.insertButton,
      ),
    );
    this.dialog.classList.add("wide", "picker");
    this.dialog.addEventListener("close", () => this.speaker.pause());
    this.list();
    this.show();
    const first = items.find(({ group, path }) => group === OWN && path === wanted);
    if (first) this.choose(first);
  }

  showOutage(): void {
    if (this.hasOutage) return;
    this.hasOutage = true;
    this.outage.hidden = false;
    this.outage.textContent = t(
      "The bundled pictures and sounds cannot be fetched. Are you offline? You can still use the project's own, or draw a picture.",
    );
    this.grid.querySelector("p")?.remove();
  }

  private source(path: string): string {
    return sourceOf(this.project.files.get(path) ?? new Uint8Array()) ?? "";
  }

  /** Radio buttons, so that the arrow keys move among them and Tab leaves them. */
  private list(): void {
    const words = this.search.value.toLowerCase().match(/\S+/g);
    const fits = ({ group, path }: Item) =>
      words ? words.every((word) => path.toLowerCase().includes(word)) : group === this.group.value;
    const choices = this.items.filter(fits).map((item) => {
      const radio = element("input", { type: "radio", name: "asset", value: item.path });
      radio.checked = item === this.latest;
      radio.addEventListener("click", () => this.choose(item));
      const own = item.group === OWN ? this.project.files.get(item.path) : undefined;
      const src = () => (own ? dataAddress(item.path, own) : BUNDLED + item.path);
      const face =
        kindOf(item.path) === "picture"
          ? element("img", { loading: "lazy", alt: "", src: src() })
          : icon(Volume2);
      if (!own) face.addEventListener("error", () => this.showOutage());
      const name = nameOf(item.path);
      radio.ariaLabel = name;
      const caption = name.replace(/\.\w+$/, "").replace(/_|[a-z](?=[A-Z])/g, "$&\u200b"); // may wrap
      return element("label", { title: name }, radio, face, element("span", {}, caption));
    });
    this.grid.replaceChildren(...choices);
    if (!choices.length && !this.hasOutage)
      this.grid.append(element("p", {}, t("Nothing was found.")));
    this.grid.scrollTop = 0;
  }

  private async choose(item: Item): Promise<void> {
    this.latest = item;
    this.chosen = undefined;
    this.show();
    for (const radio of this.grid.querySelectorAll("input"))
      radio.checked = radio.value === item.path;
    const own = item.group === OWN ? this.project.files.get(item.path) : undefined;
    try {
      const data = own ?? new Uint8Array(await siteBytes(BUNDLED + item.path));
      const isSound = kindOf(item.path) === "sound";
      const { width = 0, height = 0 } = isSound ? {} : await pictureOf(data);
      if (item !== this.latest || !this.dialog.open) return;
      this.chosen = { ...item, data, size: [width, height] };
      this.show();
      if (!isSound) return;
      this.speaker.src = dataAddress(item.path, data);
      this.speaker.play().catch(() => {}); // the next choice may cut it off
    } catch (error) {
      if (item === this.latest) this.complaint.textContent = reasonOf(error);
    }
  }

  private show(): void {
    const { chosen } = this;
    this.speaker.pause();
    this.complaint.textContent = "";
    this.insertButton.disabled = !chosen || !this.project.files.has(this.program);
    this.editButton.disabled = !chosen || kindOf(chosen.path) !== "picture";
    this.lines.textContent = chosen
      ? this.linesOf(chosen).join("\n")
      : t("Choose one to see the lines that load it.");
  }

  private linesOf(chosen: Chosen): string[] {
    const kind = kindOf(chosen.path) as Asset["kind"];
    const asset = { path: this.pathOf(chosen), kind, entry: this.project.entry, size: chosen.size };
    return linesFor(this.library.value, asset, this.source(this.program));
  }

  /** Only arcade knows these files. Others get a copy, so that the real library finds it too. */
  private pathOf({ group, path, data }: Chosen): string {
    if (group !== OWN && this.library.value === "arcade") return `:resources:${path}`;
    const wanted = group === OWN ? path : nameOf(path);
    const place = this.placeFor(wanted);
    return group === OWN && place === path
      ? path
      : freePath(this.project, place, data, place !== wanted);
  }

  private placeFor(path: string): string {
    const kind = kindOf(path) as Asset["kind"];
    return placeFor(this.library.value, { path, kind, entry: this.project.entry });
  }

  private insert(): void {
    const { chosen, project, bench } = this;
    if (!chosen) return;
    const [lines, path] = [this.linesOf(chosen), this.pathOf(chosen)];
    this.dialog.close();
    if (!path.startsWith(":resources:") && !project.files.has(path)) {
      project.change(new Map([[path, chosen.data]]));
    }
    bench.openFile(this.program);
    if (bench.editor.root.isConnected) insertLines(bench.editor.view, lines);
  }

  private async draw(from?: Chosen): Promise<void> {
    const { project } = this;
    const { editPixels } = await import("./pixel-editor");
    const isReplaced = from?.group === OWN && endingOf(from.path) === "png";
    const name = from ? nameOf(from.path).replace(/\.\w+$/, ".png") : "sprite.png";
    const place = this.placeFor(name);
    try {
      editPixels(project, {
        path: isReplaced ? from.path : freePath(project, place, undefined, place !== name),
        placeFor: (typed) => this.placeFor(typed),
        picture: from && (await pictureOf(from.data)),
        dotSize: from && dotSizeOf(from.data),
        saved: (path) => showPicker(this.bench, this.program, path),
      });
      this.dialog.close();
    } catch (error) {
      this.complaint.textContent = reasonOf(error);
    }
  }
}

/** The name, numbered if the project has something else under it, or under it with any ending. */
function freePath({ files }: Project, name: string, data?: Bytes, anyEnding = false): string {
  const key = (path: string) => (anyEnding ? stemOf(path).toLowerCase() : path);
  const isTaken = (path: string) =>
    [...files].some(([other, held]) => key(other) === key(path) && !isSame(held, data));
  let path = name;
  for (let number = 2; isTaken(path); number++) {
    path = name.replace(/(\.\w+)$/, `_${number}$1`);
  }
  return path;
}

function pictureOf(data: Bytes): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([data]), { colorSpaceConversion: "none" }).catch((cause) => {
    throw new Error(t("This file cannot be shown here."), { cause });
  });
}
