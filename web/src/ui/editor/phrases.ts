/** CodeMirror's own words. Its $ is a gap. */
import { EditorState } from "@codemirror/state";
import { t } from "../../base/language/words";

export function phrases() {
  return EditorState.phrases.of({
    Find: t("Find"),
    Replace: t("Replace with"),
    next: t("Next"),
    previous: t("Previous"),
    all: t("All"),
    "match case": t("Match case"),
    "by word": t("Whole words"),
    regexp: t("Pattern"),
    replace: t("Replace"),
    "replace all": t("Replace all"),
    close: t("Close"),
    "Go to line": t("Go to line"),
    go: t("OK"),
    "current match": t("Found"),
    "on line": t("on line"),
    "replaced $ matches": t("Replaced: $"),
    "replaced match on line $": t("Replaced on line $"),
    Completions: t("Suggestions"),
    Diagnostics: t("Mistakes"),
    "No diagnostics": t("No mistakes found"),
    "Control character": t("Invisible character"),
    "Selection deleted": t("Selection deleted"),
    "Fold line": t("Fold"),
    "Unfold line": t("Unfold"),
    unfold: t("Unfold"),
    "folded code": t("Folded code"),
  });
}
