/** Checks without code: a table of inputs and outputs, the model's output or picture, and moments. */
import { Plus, Trash2 } from "lucide";
import { t } from "../../base/language/words";
import type { RunSpec } from "../../base/protocol/messages";
import type { PythonPool } from "../../base/python/pool";
import { type BuiltCheck, type Kind, newCheck, titleOf } from "../../base/school/draft";
import { actions } from "../../ui/elements/dialog";
import { button, type Child, element, reasonOf } from "../../ui/elements/dom";
import { CODE, field, tick } from "./fields";
import { askForMoment } from "./moment";

function kinds(): Record<Kind, string> {
  return {
    table: t("Inputs and expected output"),
    output: t("The model's output"),
    picture: t("The model's picture"),
    moment: t("A moment of play"),
  };
}

/** It changes `checks`, and then sends the `input` event that a field would. */
export function builder(
  checks: BuiltCheck[],
  model: () => Promise<RunSpec | undefined>,
  pythons: PythonPool,
): HTMLElement {
  const list = element("div");
  const complaint = element("p", { class: "err", "aria-live": "polite" });
  const changed = () => {
    show();
    root.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const remove = (check: BuiltCheck) => {
    checks.splice(checks.indexOf(check), 1);
    changed();
    adders[0]?.focus();
  };
  const show = () =>
    list.replaceChildren(...checks.map((check, at) => card(check, at + 1, () => remove(check))));
  const add = async (kind: Kind) => {
    const check = newCheck(kind);
    if (kind === "moment") {
      const spec = await model();
      if (!spec) throw new Error(t("Choose a model solution first."));
      const moment = await askForMoment(pythons, spec);
      if (!moment) return;
      check.script = moment.script;
      check.facts = moment.facts.map((fact) => ({ ...fact, isWanted: false }));
    }
    checks.push(check);
    changed();
    list.lastElementChild?.querySelector<HTMLElement>("input, textarea")?.focus();
  };
  const adders = Object.entries(kinds()).map(([kind, caption]) =>
    button(
      caption,
      async () => complaint.replaceChildren(await add(kind as Kind).then(() => "", reasonOf)),
      "",
      Plus,
    ),
  );
  const root = element("div", { class: "builder" }, list, complaint, actions(...adders));
  show();
  return root;
}

function card(check: BuiltCheck, number: number, remove: () => void): HTMLElement {
  const title = field(t("Its title"), check, "title");
  const suggest = () => title.control?.setAttribute("placeholder", titleOf(check));
  const made = element(
    "fieldset",
    {},
    element("legend", {}, t("Check {number}: {what}", { number, what: kinds()[check.kind] })),
    ...fieldsOf(check),
    element(
      "div",
      { class: "side-by-side" },
      title,
      field(t("Hint"), check, "hint"),
      field(t("Points"), check, "points", { inputmode: "decimal" }),
      button(t("Delete check {number}", { number }), remove, "bare", Trash2),
    ),
  );
  made.addEventListener("input", suggest);
  suggest();
  return made;
}

function fieldsOf(check: BuiltCheck): Child[] {
  if (check.kind === "moment") {
    const facts = check.facts.map((fact) => {
      const swatch =
        fact.colour && element("span", { class: "swatch", style: `background: ${fact.colour}` });
      return tick(
        fact.isWanted,
        (isWanted) => Object.assign(fact, { isWanted }),
        swatch,
        fact.words,
      );
    });
    return [element("p", {}, t("Tick what must be true at that moment.")), ...facts];
  }
  const lines = { rows: "2", ...CODE };
  const inputs = field(t("Inputs, one on each line"), check, "inputs", lines);
  const beside = {
    table: field(t("Expected output"), check, "expected", lines),
    picture: field(t("After how many seconds"), check, "seconds", {
      inputmode: "decimal",
      placeholder: t("When it is finished"),
    }),
    output: "",
  }[check.kind];
  const exact = tick(
    check.isExact,
    (isExact) => Object.assign(check, { isExact }),
    t("Spaces and capitals count"),
  );
  const among = tick(
    !!check.isAmong,
    (isAmong) => Object.assign(check, { isAmong }),
    t("Other lines are allowed, such as questions that are asked with print"),
  );
  return [
    element("div", { class: "side-by-side" }, inputs, beside),
    ...(check.kind === "picture" ? [] : [exact, among]),
  ];
}
