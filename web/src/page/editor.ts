/** The code editor. */
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { t } from "../words";
import { element } from "./dom";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: tags.comment, color: "var(--quiet)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], fontWeight: "bold" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--quiet)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "var(--tint)" },
  ".cm-tooltip, .cm-panels": { background: "var(--ground)", color: "var(--ink)" },
  "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground":
    { background: "var(--selection)" },
});

export class Editor {
  readonly root = element("div", { class: "editor" });
  private readonly view = new EditorView({ parent: this.root });

  /** Ctrl-Enter is left to the page, which runs the program with it. */
  constructor(private readonly onEdit: (text: string) => void) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  open(text: string): void {
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      basicSetup,
      keymap.of([indentWithTab]),
      python(),
      EditorView.lineWrapping,
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      THEME,
      EditorView.contentAttributes.of({ "aria-label": t("Program") }),
      EditorView.updateListener.of((update) => update.docChanged && this.onEdit(this.text)),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  close(): void {
    this.view.destroy();
  }

  /** As an edit, which can be undone. */
  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }
}
