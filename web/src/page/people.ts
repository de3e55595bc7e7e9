/** Picking a name, where several share a login. */
import { Pencil, Trash2, UserRound } from "lucide";
import { newStamp } from "../store/database";
import {
  become,
  currentPerson,
  freeName,
  LONGEST_NAME,
  type Person,
  people,
  setName,
  setPeople,
} from "../store/people";
import { t } from "../words";
import { askForText, confirmFirst, openDialog } from "./dialog";
import { button, element, reasonOf } from "./dom";
import type { View } from "./view";

/** What a new tab shows first. The address stays, and opens once the name is picked. */
export function whoView(): View {
  const title = t("Who is working?");
  const main = element("main", { class: "who" }, element("h1", {}, title), ...choices());
  return { title, tools: [], main };
}

export function showPeople(): void {
  const dialog = openDialog(
    t("Who is working?"),
    ...choices(currentPerson(), () => dialog.close()),
  );
}

function choices(current?: Person, done = () => {}): HTMLElement[] {
  const list = element("ul", { class: "people" });
  const refresh = () => list.replaceChildren(...people().map(row));
  const row = (person: Person) => {
    const isCurrent = person.database === current?.database;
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
  if (people().length > 1 || current?.name) refresh();
  const text = t(
    "Each name has its own projects and progress in this browser. There is no password.",
  );
  return [element("p", {}, text), list, newcomer(current, done)];
}

function newcomer(current: Person | undefined, done: () => void): HTMLElement {
  const field = element("input", { required: "", maxlength: String(LONGEST_NAME) });
  field.autocomplete = "off";
  const isMine = element("input", { type: "checkbox" });
  isMine.checked = current?.name === "";
  const complaint = element("p", { class: "err", role: "alert" });
  const form = element(
    "form",
    {},
    element(
      "div",
      { class: "copyable" },
      element("label", {}, t("A new name"), field),
      element("button", { class: "main" }, t("OK")),
    ),
    isMine.checked
      ? element("label", { class: "tick" }, isMine, t("The work that is here now is mine"))
      : "",
    complaint,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      if (isMine.checked) {
        setName(field.value);
        return done();
      }
      const person = { name: freeName(field.value), database: `quarters/${newStamp()}` };
      setPeople([...people(), person]);
      become(person);
    } catch (error) {
      complaint.textContent = reasonOf(error);
    }
  });
  return form;
}

async function forget({ database }: Person): Promise<void> {
  await new Promise((resolve, reject) => {
    const deleting = indexedDB.deleteDatabase(database);
    deleting.onsuccess = resolve;
    deleting.onerror = () => reject(deleting.error);
  });
  setPeople(people().filter((each) => each.database !== database));
  location.reload();
}
