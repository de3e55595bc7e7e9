/** The first page's ways into one's own work: new, from a file, or saved. */
import { Download, FilePlus, FileUp, FolderUp, Pencil, Trash2, Undo2 } from "lucide";
import { type Backlog, notBackedUp } from "../../base/backup/backlog";
import { LIBRARIES } from "../../base/files/imports";
import { t, when } from "../../base/language/words";
import type { ProjectRecord } from "../../base/storage/database";
import { Project } from "../../base/storage/project";
import { amend, deleteForGood, savedProjects } from "../../base/storage/project-list";
import { onAnnouncement } from "../../base/storage/tabs";
import { unsaved } from "../../base/storage/unsaved";
import { actions, askForText, confirmFirst } from "../../ui/elements/dialog";
import { button, element, icon, link } from "../../ui/elements/dom";
import { tell, whyUnsaved } from "../../ui/notices/notices";
import { downloadZip } from "../../ui/transfer/download";
import { pick } from "../../ui/transfer/upload";
import { backupBar } from "../backup/buttons";
import { openIncoming } from "../opening/opening";

export function starters(): HTMLElement {
  return actions(
    ...["python", ...LIBRARIES].map((name) => link(`new/${name}`, "button", icon(FilePlus), name)),
    button(t("Open files or a zip"), async () => openIncoming(await pick("files")), "", FileUp),
    button(t("Open a folder"), async () => openIncoming(await pick("folder")), "", FolderUp),
  );
}

export function projectList(left: AbortSignal): HTMLElement {
  const root = element("section", { class: "projects" });
  const refresh = async () => {
    const heading = element("h2", { tabindex: "-1" }, t("Your projects"));
    const hadFocus = root.contains(document.activeElement);
    const inMemory = [...unsaved.keys()].map(({ id, name, home }) =>
      element(
        "li",
        {},
        link(home ?? `project/${id}`, "", name),
        element("span", { class: "err" }, t("Not saved")),
      ),
    );
    const parts = await savedProjects().then(
      async (all) => lists(all, await notBackedUp(all), inMemory, refresh),
      (error) => [
        element("p", { class: "err" }, whyUnsaved(error)),
        element("ul", {}, ...inMemory),
        inMemory.length ? backupBar(undefined, true) : "",
      ],
    );
    const next = element("section", { class: "projects" }, heading, ...parts);
    const isOpen = !!root.querySelector("details")?.open;
    next.querySelector("details")?.toggleAttribute("open", isOpen);
    // A game in another tab saves many times a second, and a button that is replaced misses its click.
    if (next.isEqualNode(root)) return;
    root.replaceChildren(...next.childNodes);
    if (hadFocus) heading.focus();
  };
  onAnnouncement(refresh, left);
  addEventListener("backup", refresh, { signal: left });
  refresh();
  return root;
}

function lists(
  all: ProjectRecord[],
  backlog: Backlog,
  first: Node[],
  refresh: () => Promise<void>,
): Node[] {
  const inTrouble = new Set([...unsaved.keys()].map(({ id }) => id));
  const living = all.filter(({ id, deleted }) => !deleted && !inTrouble.has(id));
  const rows = [
    ...first,
    ...living.map((record) => row(record, backlog.projects.has(record.id), refresh)),
  ];
  const deleted = all.filter(({ deleted }) => deleted).map((record) => deletedRow(record, refresh));
  const hint = t(
    "What you change is saved here as you type. You can also drop a file, a folder or a zip on this page.",
  );
  const bin = element(
    "details",
    {},
    element("summary", {}, t("Deleted projects")),
    element("ul", {}, ...deleted),
  );
  return [
    rows.length ? element("ul", {}, ...rows) : element("p", {}, hint),
    backupBar(backlog, all.length + first.length > 0),
    ...(deleted.length ? [bin] : []),
  ];
}

function row(
  { id, name, home, changed }: ProjectRecord,
  isBehind: boolean,
  refresh: () => Promise<void>,
): Node {
  const change = (changes: Partial<ProjectRecord>) => amend(id, changes).then(refresh);
  const rename = () =>
    askForText(t("Rename"), t("Name"), name, (typed) => change({ name: typed || name }));
  const save = async () => {
    const project = await Project.open(id);
    if (project) await downloadZip(project);
  };
  const remove = async () => {
    await change({ deleted: Date.now() });
    tell(t("“{name}” is deleted.", { name }), [t("Undo"), () => change({ deleted: null })]);
  };
  return element(
    "li",
    {},
    link(home ?? `project/${id}`, "", name),
    isBehind ? element("small", {}, t("Not backed up")) : "",
    element("span", {}, when(changed)),
    button(t("Rename {name}", { name }), rename, "bare", Pencil),
    button(t("Download {name}", { name }), save, "bare", Download),
    button(t("Delete {name}", { name }), remove, "bare", Trash2),
  );
}

function deletedRow({ id, name }: ProjectRecord, refresh: () => Promise<void>): Node {
  const warning = t("“{name}” and all its earlier versions will be gone. This cannot be undone.", {
    name,
  });
  const destroy = () =>
    confirmFirst(t("Delete for good"), warning, () => deleteForGood(id).then(refresh));
  return element(
    "li",
    {},
    element("b", {}, name),
    button(t("Bring back"), () => amend(id, { deleted: null }).then(refresh), "", Undo2),
    button(t("Delete for good"), destroy, "tight", Trash2),
  );
}
