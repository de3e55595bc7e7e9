/** Colours code that is only shown. */
import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode } from "@lezer/highlight";
import { element } from "../elements/dom";
import { HIGHLIGHTER } from "./theme";

export function colour(holder: Element): void {
  const code = holder.textContent ?? "";
  holder.replaceChildren();
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    HIGHLIGHTER,
    (text, style) => holder.append(style ? element("span", { class: style }, text) : text),
    () => holder.append("\n"),
  );
}
