/** Picking a name, where several share a login. */
import { Pencil, Trash2, UserRound } from "lucide";
import { t } from "../../base/language/words";
import { readFrom } from "../../base/storage/other-people";
import {
  become,
  currentPerson,
  forgetAnswer,
  mustAskWho,
  noteAnswer,
  type Person,
  people,
  setName,
  setPeople,
} from "../../base/storage/people";
import { askForText, confirmFirst, openDialog } from "../../ui/elements/dialog";
import { button, element } from "../../ui/elements/dom";
import type { View } from "../navigation/view";
import { newcomerForm } from "./new-name-form";

/** What a new tab or an assignment shows first. The address stays, and opens after the answer. */
export async function whoView(isForAssignment: boolean): Promise<View> {
  const title = t("Who is working?");
  const assumed = mustAskWho() ? undefined : currentPerson();
  const goOn = () => {
    noteAnswer();
    dispatchEvent(new Event("hashchange"));
  };
  const rows: HTMLElement[] = [];
  for (const person of people()) {
    // Under no name, the next pupil could not tell a new assignment's work from their own.
    if (isForAssignment && !person.name && !(await hasBegunAssignments(person))) continue;
    const pick = () => (person.database === assumed?.database ? goOn() : become(person));
    rows.push(element("li", {}, button(person.name || t("No name"), pick, "", UserRound)));
  }
  const main = element(
    "main",
    { class: "who" },
    element("h1", {}, title),
    explanation(),
    element("ul", { class: "people" }, ...rows),
    await newcomerForm(assumed, goOn),
  );
  return { title, tools: [], main, asksWho: true };
}

async function hasBegunAssignments(person: Person): Promise<boolean> {
  const ids = await readFrom(person, (store) => store.getAllKeys("projects"));
  return !!ids?.some((id) => id.startsWith("task/"));
}

export async function showPeople(): Promise<void> {
  const current = currentPerson();
  const done = () => {
    noteAnswer();
    dialog.close();
  };
  const form = await newcomerForm(current, done);
  const dialog = openDialog(t("Who is working?"), explanation(), nameList(current, done), form);
}

function explanation(): HTMLElement {
  const text = t(
    "Each name has its own projects and progress in this browser. There is no password.",
  );
  return element("p", {}, text);
}

function nameList(current: Person, done: () => void): HTMLElement {
  const list = element("ul", { class: "people" });
  const refresh = () => list.replaceChildren(...people().map(row));
  const row = (person: Person) => {
    const isCurrent = person.database === current.database;
    const name = person.name || t("No name");
    const pick = button(name, () => (isCurrent ? done() : become(person)), "", UserRound);
    if (isCurrent) pick.setAttribute("aria-current", "true");
    const rename = () =>
      askForText(t("Rename"), t("Name"), person.name, (typed) => {
        setName(typed, person);
        refresh();
      });
    const warning = t(
      "All the projects and progress of {name} in this browser will be gone. This cannot be undone.",
      { name },
    );
    const remove = () => confirmFirst(t("Delete for good"), warning, () => forget(person));
    // Only for one's own, so that a slip cannot cost a classmate's work.
    const tools = [
      button(t("Rename {name}", { name }), rename, "bare", Pencil),
      button(t("Delete {name}", { name }), remove, "bare", Trash2),
    ];
    return element("li", {}, pick, ...(isCurrent ? tools : []));
  };
  if (people().length > 1 || current.name) refresh();
  return list;
}

async function forget({ database }: Person): Promise<void> {
  await new Promise((resolve, reject) => {
    const deleting = indexedDB.deleteDatabase(database);
    deleting.onsuccess = resolve;
    deleting.onerror = () => reject(deleting.error);
  });
  setPeople(people().filter((each) => each.database !== database));
  forgetAnswer();
  location.reload();
}
