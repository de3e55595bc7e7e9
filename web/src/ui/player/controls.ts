/** A program's labels, buttons and entries, beside its picture. */

import type { Control, Input } from "../../base/protocol/messages";
import { button, element } from "../elements/dom";

interface Widget {
  control: Control;
  root: HTMLElement;
  caption: HTMLElement;
  field?: HTMLInputElement;
}

export class Controls {
  readonly root = element("div", { class: "controls" });
  private widgets: Widget[] = [];

  constructor(private readonly send: (input: Input) => void) {}

  /** Widgets are kept while their kind stays, so that a changing label never takes the focus. */
  show(controls: Control[]): void {
    this.widgets = controls.map((control, index) => {
      const old = this.widgets[index];
      const widget = old?.control.kind === control.kind ? old : this.make(control, index);
      if (widget.caption.textContent !== control.caption) {
        widget.caption.textContent = control.caption;
      }
      if (widget.field && (widget !== old || old.control.value !== control.value)) {
        widget.field.value = control.value;
      }
      widget.control = control;
      if (widget !== old) old ? old.root.replaceWith(widget.root) : this.root.append(widget.root);
      return widget;
    });
    while (this.root.children.length > controls.length) this.root.lastChild?.remove();
  }

  private make(control: Control, number: number): Widget {
    if (control.kind !== "entry") {
      const press = () => this.send({ type: "event", kind: "button", number });
      const root = control.kind === "button" ? button("", press) : element("p");
      return { control, root, caption: root };
    }
    const caption = element("span");
    const field = element("input", { autocomplete: "off" });
    const root = element("form", {}, element("label", {}, caption, field));
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send({ type: "event", kind: "entry", number, text: field.value });
    });
    return { control, root, caption, field };
  }
}
