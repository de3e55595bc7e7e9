/** Marks what is wrong: syntax while typing, and the line on which a run has failed. */
import { isolateHistory } from "@codemirror/commands";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { t } from "../../base/language/words";
import type { Mistake } from "../../base/protocol/mistake";
import { button, element } from "../elements/dom";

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

function marksFor(text: Text, mistake: Mistake): DecorationSet {
  const { from, to } = lineOf(text, mistake);
  // CodeMirror reads typed text back from the page, and there misses a line break that follows
  // a block widget. So the widget stands before the next line, where no break follows it.
  const [at, side] = to < text.length ? [to + 1, -1] : [to, 1];
  const below = Decoration.widget({ widget: new Explanation(mistake), block: true, side });
  return Decoration.set([Decoration.line({ class: "failed" }).range(from), below.range(at)], true);
}

/** It stays until the next edit or run. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { docChanged, effects, newDoc }) {
    const mistake = effects.find((effect) => effect.is(markFailure))?.value;
    if (!mistake) return docChanged || mistake === null ? Decoration.none : shown;
    return marksFor(newDoc, mistake);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A browser that replaces a selection with the widget in it leaves an empty line behind. */
function clearBeforeReplacing(_event: Event, view: EditorView): void {
  const { state } = view;
  if (!state.selection.main.empty && state.field(marks).size)
    view.dispatch({ effects: markFailure.of(null) });
}

export const failure = [
  marks,
  EditorView.domEventObservers({
    beforeinput: clearBeforeReplacing,
    compositionstart: clearBeforeReplacing,
  }),
];
