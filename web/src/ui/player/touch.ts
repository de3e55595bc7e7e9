/** Keys on the screen, for phones and tablets. Each finger holds the key that it is on. */

import { t } from "../../base/language/words";
import type { Input, TouchLayout } from "../../base/protocol/messages";
import { element } from "../elements/dom";

const ARROWS = ["up", "left", "right", "down"];

function faceOf(key: string): [sign: string, name: string] {
  const faces: Record<string, [string, string]> = {
    up: ["↑", t("Up")],
    down: ["↓", t("Down")],
    left: ["←", t("Left")],
    right: ["→", t("Right")],
    space: [t("Space"), t("Space")],
  };
  return faces[key] ?? [key.toUpperCase(), key.toUpperCase()];
}

export class TouchKeys {
  readonly root = element("div", { class: "touch" });
  private readonly keys = new Map<Element, string>();
  private readonly fingers = new Map<number, Element | null>();
  private down = new Set<Element>();

  constructor(private readonly send: (input: Input) => void) {
    const { root } = this;
    const place = ({ pointerId, clientX, clientY }: PointerEvent) => {
      this.fingers.set(pointerId, document.elementFromPoint(clientX, clientY));
      this.update();
    };
    root.addEventListener("pointerdown", (event) => {
      event.preventDefault(); // the game keeps the focus
      root.setPointerCapture(event.pointerId);
      place(event);
    });
    root.addEventListener("pointermove", (event) => {
      if (this.fingers.has(event.pointerId)) place(event);
    });
    root.addEventListener("lostpointercapture", ({ pointerId }) => {
      this.fingers.delete(pointerId);
      this.update();
    });
    root.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  show(layout: TouchLayout): void {
    this.keys.clear();
    this.down.clear();
    const sides = [layout.left ?? [], layout.middle ?? [], layout.right ?? []];
    this.root.replaceChildren(...(sides.flat().length ? sides : []).map((keys) => this.side(keys)));
  }

  private side(keys: string[]): HTMLElement {
    const isCross = ARROWS.every((arrow) => keys.includes(arrow));
    const buttons = keys.map((key) => {
      const [sign, name] = faceOf(key);
      const made = element("button", { type: "button", tabindex: "-1", "aria-label": name }, sign);
      if (isCross && ARROWS.includes(key)) made.style.gridArea = key;
      this.keys.set(made, key);
      return made;
    });
    return element("div", { class: isCross ? "cross" : "row" }, ...buttons);
  }

  private update(): void {
    const touched = new Set(this.fingers.values());
    const before = this.down;
    this.down = new Set([...this.keys.keys()].filter((button) => touched.has(button)));
    for (const [button, key] of this.keys) {
      const isDown = this.down.has(button);
      if (isDown === before.has(button)) continue;
      button.classList.toggle("down", isDown);
      this.send({ type: "event", kind: isDown ? "key down" : "key up", key });
    }
  }
}
