/** Panes side by side. On a narrow screen one shows at a time, and tabs choose it. */
import { BookOpen, Code, Gamepad2 } from "lucide";
import { t } from "../../base/language/words";
import { button, element } from "../../ui/elements/dom";
import type { Workbench } from "./workbench";

type Pane = "lesson" | "code" | "game";

export function panes(bench: Workbench, lesson?: HTMLElement, caption = t("Lesson")): HTMLElement {
  const show = (pane: Pane) => {
    main.dataset.pane = pane;
    for (const [name, tab] of tabs) tab.setAttribute("aria-pressed", String(name === pane));
  };
  const tabs = new Map<Pane, HTMLElement>([
    ["lesson", button(caption, () => show("lesson"), "", BookOpen)],
    ["code", button(t("Code"), () => show("code"), "", Code)],
    ["game", button(t("Play"), () => show("game"), "", Gamepad2)],
  ]);
  if (!lesson) tabs.delete("lesson");
  const main = element(
    "main",
    { class: lesson ? "bench with-lesson" : "bench" },
    lesson ?? "",
    bench.root,
    bench.player.root,
    element("div", { class: "tabs" }, ...tabs.values()),
  );
  bench.player.onStart = () => show("game");
  show(lesson ? "lesson" : "code");
  return main;
}
