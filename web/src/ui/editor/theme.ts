/** The editor's look. Colours of code are classes, which lessons' excerpts share. */
import { syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

export const HIGHLIGHTER = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "numeral" },
  { tag: tags.comment, class: "comment" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: "defined",
  },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-cursor, .cm-dropCursor": { borderLeftColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--quiet)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "var(--tint)" },
  ".cm-tooltip, .cm-panels, .cm-foldPlaceholder": {
    background: "var(--ground)",
    color: "var(--ink)",
    borderColor: "var(--line)",
  },
  ".cm-tooltip": { borderRadius: "0.4rem", maxWidth: "min(40rem, 90vw)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)" },
  ".cm-button, .cm-textfield": { background: "var(--paper)", border: "1px solid var(--line)" },
  ".cm-button, .cm-textfield, .cm-panel.cm-search label": { fontSize: "0.85rem" },
  ".cm-panel [name=close]": { color: "var(--ink)" },
  ".cm-searchMatch, .cm-selectionMatch": { background: "var(--found)" },
  "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground":
    { background: "var(--selection)" },
});

export const look = [syntaxHighlighting(HIGHLIGHTER), THEME];
