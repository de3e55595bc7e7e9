/** The program's output, of which a bounded tail is kept, and its prompts. */

import { t } from "../../base/language/words";
import type { Stream } from "../../base/protocol/messages";
import { button, element } from "../elements/dom";

const MOST_CHARACTERS = 20_000;
const REDRAW_AFTER = 50;

export class Console {
  private readonly log = element("pre", { role: "log", "aria-label": t("Console"), tabindex: "0" });
  readonly root = element("section", { class: "console" }, this.log);
  private pieces: { stream: Stream; text: string }[] = [];
  private size = 0;
  private isRedrawDue = false;
  private cancelPrompt: (() => void) | undefined;

  clear(): void {
    this.pieces = [];
    this.size = 0;
    this.log.replaceChildren();
  }

  write(stream: Stream, text: string): void {
    const last = this.pieces.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.pieces.push({ stream, text });
    this.size += text.length;
    if (!this.isRedrawDue) setTimeout(() => this.redraw(), REDRAW_AFTER);
    this.isRedrawDue = true;
  }

  /** On a line of its own, wherever the program's output has left off. */
  writeLine(stream: Stream, text: string): void {
    const isMidLine = this.pieces.at(-1)?.text.endsWith("\n") === false;
    this.write(stream, `${isMidLine ? "\n" : ""}${text}\n`);
  }

  /** The reply, or null for Cancel. */
  prompt(text: string): Promise<string | null> {
    const field = element("input", { autocomplete: "off" });
    const form = element("form", {}, element("label", {}, text || t("Your answer"), field));
    return new Promise((resolve) => {
      const reply = (answer: string | null) => {
        form.remove();
        this.cancelPrompt = undefined;
        resolve(answer);
      };
      this.cancelPrompt = () => reply(null);
      form.append(element("button", {}, t("OK")), button(t("Cancel"), this.cancelPrompt));
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        reply(field.value);
      });
      this.root.append(form);
      field.focus();
    });
  }

  dismissPrompt(): void {
    this.cancelPrompt?.();
  }

  private redraw(): void {
    this.isRedrawDue = false;
    for (let first = this.pieces[0]; first && this.size > MOST_CHARACTERS; first = this.pieces[0]) {
      const cut = Math.min(first.text.length, this.size - MOST_CHARACTERS);
      first.text = first.text.slice(cut);
      this.size -= cut;
      if (!first.text) this.pieces.shift();
    }
    const { log } = this;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    log.replaceChildren(
      ...this.pieces.map(({ stream, text }) => element("span", { class: stream }, text)),
    );
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }
}
