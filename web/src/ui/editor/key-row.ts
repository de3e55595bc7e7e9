/** The keys that a tablet's keyboard hides or lacks, in a row right above it. */
import { cursorCharLeft, cursorCharRight, indentLess, undo } from "@codemirror/commands";
import { EditorView, runScopeHandlers } from "@codemirror/view";
import { ArrowLeft, ArrowLeftToLine, ArrowRight, ArrowRightToLine, Undo2 } from "lucide";
import { t } from "../../base/language/words";
import { button, element } from "../elements/dom";
import { typeSign } from "./quotes";

const SIGNS = `:()="_[],.#'+-*/<>!%{}`;

export function addKeyRow(root: HTMLElement, view: EditorView, closed: AbortSignal): void {
  const tab = () => runScopeHandlers(view, new KeyboardEvent("keydown", { key: "Tab" }), "editor");
  const keys = [
    button(t("Tab"), tab, "bare", ArrowRightToLine),
    button(t("Indent less"), () => indentLess(view), "bare", ArrowLeftToLine),
    ...[...SIGNS].map((sign) => button(sign, () => typeSign(view, sign))),
    button(t("Left"), () => cursorCharLeft(view), "bare", ArrowLeft),
    button(t("Right"), () => cursorCharRight(view), "bare", ArrowRight),
    button(t("Undo"), () => undo(view), "bare", Undo2),
  ];
  const row = element("div", { class: "key-row", role: "group", "aria-label": t("Keys") }, ...keys);
  // If the editor lost the focus, the keyboard would fold away.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  root.append(row);

  // A keyboard covers the page, and does not shrink it. The editor keeps clear of it by itself.
  const fit = () => {
    if (!visualViewport) return;
    const { offsetTop, height } = visualViewport;
    const covered = root.getBoundingClientRect().bottom - offsetTop - height;
    const padding = `${view.hasFocus ? Math.max(0, Math.round(covered)) : 0}px`;
    if (padding === (root.style.paddingBottom || "0px")) return;
    root.style.paddingBottom = padding;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  };
  const fitSoon = () => requestAnimationFrame(fit);
  for (const change of ["resize", "scroll"]) {
    visualViewport?.addEventListener(change, fitSoon, { signal: closed });
  }
  for (const change of ["focusin", "focusout"]) root.addEventListener(change, fitSoon);
}
