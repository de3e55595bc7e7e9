/** The form for a new name. Work that is under no name becomes theirs only if they say so. */

import { t } from "../../base/language/words";
import { newStamp } from "../../base/storage/database";
import { readFrom } from "../../base/storage/other-people";
import {
  become,
  freeName,
  LONGEST_NAME,
  type Person,
  people,
  setName,
  setPeople,
} from "../../base/storage/people";
import { unsaved } from "../../base/storage/unsaved";
import { element, reasonOf } from "../../ui/elements/dom";

const MOST_NAMED = 5;

/** `named` is called if the one who is working gets the name. Anybody else loads the page anew. */
export async function newcomerForm(current: Person | undefined, named: () => void) {
  const field = element("input", { required: "", maxlength: String(LONGEST_NAME) });
  field.autocomplete = "off";
  const isMine = element("input", { type: "radio", name: "whose", required: "" });
  const isAnothers = element("input", { type: "radio", name: "whose" });
  const complaint = element("p", { class: "err", role: "alert" });
  const form = element(
    "form",
    { class: "newcomer" },
    element(
      "div",
      { class: "copyable" },
      element("label", {}, t("A new name"), field),
      element("button", { class: "main" }, t("OK")),
    ),
    complaint,
  );
  const isNameless = () =>
    people().some(({ name, database }) => !name && database === current?.database);
  const askWhose = async () => {
    const projects = current && isNameless() ? await workOf(current) : undefined;
    if (!projects || form.contains(isMine)) return false;
    const named = [
      ...projects.slice(0, MOST_NAMED),
      ...(projects.length > MOST_NAMED ? ["…"] : []),
    ];
    complaint.before(
      element(
        "fieldset",
        {},
        element("legend", {}, t("This browser has work under no name. Whose is it?")),
        element("div", {}, named.join(" · ")),
        element("label", { class: "tick" }, isMine, t("The work that is here now is mine")),
        element(
          "label",
          { class: "tick" },
          isAnothers,
          t("The work that is here now is somebody else's"),
        ),
      ),
    );
    return true;
  };
  const submit = async () => {
    const name = freeName(field.value);
    if (await askWhose()) return isMine.focus(); // another tab has saved something since
    if (isNameless() && !isAnothers.checked) {
      setName(name);
      return named();
    }
    const person = { name: freeName(name), database: `quarters/${newStamp()}` };
    setPeople([...people(), person]);
    become(person);
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit().catch((error) => complaint.replaceChildren(reasonOf(error)));
  });
  await askWhose();
  return form;
}

/** Their projects' names. Undefined if they have no work at all, not even progress or a score. */
async function workOf(person: Person): Promise<string[] | undefined> {
  const stored = await readFrom(person, async (store) => {
    const [projects, files, notes] = await Promise.all([
      store.getAll("projects"),
      store.count("files"),
      store.getAllKeys("notes"),
    ]);
    const hasProgress = notes.some((key) => key.startsWith("progress/"));
    return projects.length || files || hasProgress ? projects : undefined;
  });
  if (!stored && !unsaved.size) return undefined;
  return [...new Set([...(stored ?? []), ...unsaved.keys()].map(({ name }) => name))];
}
