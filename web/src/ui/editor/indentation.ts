/** Shows indentation: a guide for each level, and long lines that wrap under their own start. */
import { countColumn, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const guides = EditorView.decorations.of(({ state, viewport }) => {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    const blank = line.text.match(/^[ \t]*/)?.[0] ?? "";
    // A hanging indent would move the stops of tabs.
    const hang = blank.includes("\t") ? 0 : blank.length + 2;
    const style = `--indent: ${countColumn(blank, state.tabSize)}ch; --hang: ${hang}ch`;
    marks.add(line.from, line.from, Decoration.line({ attributes: { style } }));
    at = line.to + 1;
  }
  return marks.finish();
});

export const indentation = [guides, EditorView.lineWrapping];
