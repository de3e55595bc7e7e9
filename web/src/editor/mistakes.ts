/** Marks what is wrong: syntax while typing, and the line on which a run has failed. */
import { isolateHistory } from "@codemirror/commands";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { button, element } from "../page/dom";
import type { Mistake } from "../run/protocol";
import { t } from "../words";

const AFTER_TYPING = 600;

export function lineOf(text: Text, { line }: Mistake) {
  return text.line(Math.min(Math.max(1, Math.trunc(line) || 1), text.lines));
}

/** One step of undo takes it back. */
function repair(view: EditorView, mistake: Mistake): void {
  const changes = Object.entries(mistake.repair ?? {}).map(([line, insert]) => {
    const { from, to } = lineOf(view.state.doc, { ...mistake, line: Number(line) });
    return { from, to, insert };
  });
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
  view.focus();
}

export function whileTyping(inspect: () => Promise<Mistake[]>) {
  const find = async ({ state: { doc } }: EditorView): Promise<Diagnostic[]> =>
    (await inspect()).map((mistake) => {
      const line = lineOf(doc, mistake);
      const place = (column: number) =>
        line.from + [...line.text].slice(0, column - 1).join("").length;
      const from = place(mistake.column || 1);
      const to = mistake.end ? Math.max(from, place(mistake.end)) : line.to;
      const apply = (view: EditorView) => view.state.doc === doc && repair(view, mistake);
      const actions = mistake.repair ? [{ name: t("Repair"), apply }] : [];
      return { from, to, severity: "error", message: mistake.what, actions };
    });
  return [linter(find, { delay: AFTER_TYPING }), lintGutter()];
}

class Explanation extends WidgetType {
  constructor(private readonly mistake: Mistake) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const { mistake } = this;
    const offer = mistake.repair ? [button(t("Repair"), () => repair(view, mistake))] : [];
    return element("div", { class: "explanation" }, mistake.what, ...offer);
  }
}

export const markFailure = StateEffect.define<Mistake | null>();

/** It stays until the next edit or run. */
export const failure = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const mistake = effects.find((effect) => effect.is(markFailure))?.value;
    if (!mistake) return docChanged || mistake === null ? Decoration.none : marks;
    const { from, to } = lineOf(newDoc, mistake);
    const below = Decoration.widget({
      widget: new Explanation(mistake),
      block: true,
      side: 1,
    });
    return Decoration.set(
      [Decoration.line({ class: "failed" }).range(from), below.range(to)],
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
