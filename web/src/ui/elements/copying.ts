import { Copy } from "lucide";
import { t } from "../../base/language/words";
import { button, element, relabel } from "./dom";

/** `select` marks the text where it is shown: over plain HTTP, only that can be copied. */
export function copyButton(text: string, select: () => void): HTMLElement {
  const copy = async () => {
    select();
    await (navigator.clipboard?.writeText(text) ?? document.execCommand("copy"));
    relabel(made, t("Copied"), Copy);
  };
  const made = button(t("Copy"), copy, "", Copy);
  return made;
}

export function copyable(label: string, value: string): HTMLElement {
  const field = element("input", { value, readonly: "" });
  const select = () => field.select();
  field.addEventListener("focus", select);
  const labelled = element("label", {}, label, field);
  return element("div", { class: "copyable" }, labelled, copyButton(value, select));
}
