/** Dialogs. The browser keeps the focus inside them, and closes them on Escape. */
import { X } from "lucide";
import { t } from "../../base/language/words";
import { button, type Child, element, reasonOf } from "./dom";

export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = button(t("Close"), () => dialog.close(), "bare close", X);
  const dialog = element(
    "dialog",
    { "aria-label": title },
    element("h2", {}, title),
    ...content,
    close,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function actions(...buttons: Child[]): HTMLElement {
  return element("div", { class: "actions" }, ...buttons);
}

/** It stays open, with the reason, for as long as `accept` throws. `accepted` may move the focus. */
export function askForText(
  title: string,
  label: string,
  value: string,
  accept: (text: string) => unknown,
  accepted?: () => void,
): void {
  const field = element("input", { value, required: "", autocomplete: "off", spellcheck: "false" });
  const complaint = element("p", { class: "err", role: "alert" });
  const form = element(
    "form",
    {},
    element("label", {}, label, field),
    complaint,
    actions(
      element("button", { class: "main" }, t("OK")),
      button(t("Cancel"), () => dialog.close()),
    ),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await accept(field.value.trim());
      dialog.close();
      accepted?.();
    } catch (error) {
      complaint.textContent = reasonOf(error);
    }
  });
  const dialog = openDialog(title, form);
  field.setSelectionRange(value.lastIndexOf("/") + 1, value.replace(/\.\w+$/, "").length);
}

export function confirmFirst(title: string, text: string, action: () => unknown): void {
  const agree = () => {
    dialog.close();
    return action();
  };
  const choice = actions(
    button(t("Cancel"), () => dialog.close()),
    button(title, agree, "danger"),
  );
  const dialog = openDialog(title, element("p", {}, text), choice);
}
