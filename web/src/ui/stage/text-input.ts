/**
 * Text for a field that is painted in the picture. A canvas takes none, so while the program has a
 * caret, an invisible text area stands there. Input methods and on-screen keyboards write into it.
 */
import { t } from "../../base/language/words";
import type { Input, Typing } from "../../base/protocol/messages";
import { element } from "../elements/dom";
import type { Screen } from "./screen";

export const NO_TYPING: Typing = { fields: [], caret: null, selection: "", tabs: [false, false] };

export class TextInput {
  typing = NO_TYPING;
  readonly area = element("textarea", {
    class: "text-input",
    "aria-label": t("Game"),
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    tabindex: "-1",
  });
  /** A tablet shows its keyboard only in answer to the tap, which is before the program's caret. */
  private isInField = false;

  constructor(
    private readonly screen: Screen,
    private readonly send: (input: Input) => void,
  ) {
    const { area } = this;
    screen.canvas.addEventListener("pointerdown", (event) => this.pointAt(event));
    area.addEventListener("compositionupdate", ({ data }) => this.tell("composing", data));
    area.addEventListener("compositionend", () => this.handOver());
    area.addEventListener("input", (event) => (event as InputEvent).isComposing || this.handOver());
    area.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) event.preventDefault();
      // Android's keyboards name no keys.
      if (event.inputType === "deleteContentBackward" && !event.isComposing) {
        const key = { place: "Backspace", sign: "Backspace" };
        send({ type: "press", ...key, text: "", shift: false });
        send({ type: "release", ...key });
      }
    });
    area.addEventListener("paste", (event) => {
      event.preventDefault();
      this.tell("paste", event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "");
    });
    for (const target of [area, screen.canvas as HTMLElement]) {
      for (const name of ["copy", "cut"] as const) {
        target.addEventListener(name, (event) => {
          if (!this.typing.selection) return;
          event.preventDefault();
          event.clipboardData?.setData("text/plain", this.typing.selection);
        });
      }
    }
  }

  show(typing: Typing): void {
    const { area, screen } = this;
    const hadCaret = !!this.typing.caret;
    this.typing = typing;
    area.tabIndex = typing.caret ? 0 : -1;
    screen.canvas.tabIndex = typing.caret ? -1 : 0;
    if (typing.caret) {
      const [left, top] = screen.fromPicture(typing.caret[0], typing.caret[1]);
      area.style.translate = `${left}px ${top}px`;
    }
    if (hadCaret !== !!typing.caret) {
      this.isInField = false;
      if (this.holds(document.activeElement)) this.focus();
    }
  }

  holds(target: EventTarget | null): boolean {
    return target === this.area || target === this.screen.canvas;
  }

  focus(): void {
    const target = this.typing.caret || this.isInField ? this.area : this.screen.canvas;
    target.focus({ preventScroll: true });
  }

  private pointAt(event: PointerEvent): void {
    const { x, y } = this.screen.locate(event);
    this.isInField = this.typing.fields.some(
      ([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom,
    );
    // A tap on a button must not bring the keyboard up again.
    this.area.inputMode = this.isInField || event.pointerType === "mouse" ? "text" : "none";
  }

  private handOver(): void {
    const text = this.area.value;
    this.area.value = "";
    this.tell("text", text);
  }

  private tell(kind: string, text: string): void {
    this.send({ type: "event", kind, text });
  }
}
