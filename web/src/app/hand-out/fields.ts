/** The form's fields. Each shows one value of the draft, and writes it back as it is typed. */
import { element } from "../../ui/elements/dom";

type TextKeys<Owner> = {
  [Key in keyof Owner]: string extends Owner[Key] ? Key : never;
}[keyof Owner];

/** With `rows` among its attributes, it takes several lines. */
export function field<Owner>(
  label: string,
  owner: Owner,
  key: TextKeys<Owner>,
  attributes: Record<string, string> = {},
) {
  const input = element("rows" in attributes ? "textarea" : "input", {
    autocomplete: "off",
    ...attributes,
  });
  input.value = String(owner[key]);
  input.addEventListener("input", () => Object.assign(owner as object, { [key]: input.value }));
  return element("label", {}, label, input);
}

export function tick(
  isTicked: boolean,
  change: (isTicked: boolean) => void,
  ...caption: (Node | string)[]
) {
  const box = element("input", { type: "checkbox" });
  box.checked = isTicked;
  box.addEventListener("input", () => change(box.checked));
  return element("label", { class: "tick" }, box, ...caption);
}

export const CODE = { spellcheck: "false", autocapitalize: "off" };
