/** A keyboard's smart punctuation types curly quotes where Python needs straight ones. */
import { insertBracket } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorView } from "@codemirror/view";

const CURLY = new Map([
  ['"', /[“”„]/g],
  ["'", /[‘’‚]/g],
]);

/** As the key would, with the closing bracket or quote that goes with it. */
export function typeSign(view: EditorView, sign: string): void {
  const plain = { ...view.state.replaceSelection(sign), userEvent: "input.type" };
  view.dispatch(
    insertBracket(view.state, sign) ?? view.state.update(plain, { scrollIntoView: true }),
  );
}

/** Only where they begin or end a string: within a string or a comment they are the learner's text. */
export const straightQuotes = EditorView.inputHandler.of((view, from, to, typed) => {
  const [straight, curly] = [...CURLY].find(([, signs]) => typed.match(signs)?.[0] === typed) ?? [];
  const { state } = view;
  const { main } = state.selection;
  if (!straight || !curly || view.composing || from !== main.from || to !== main.to) return false;
  const node = syntaxTree(state).resolveInner(from, -1);
  if (node.name === "Comment") return false;
  if (/String$/.test(node.name) && from < node.to) {
    const isPaired = (state.sliceDoc(node.from, from).match(curly)?.length ?? 0) % 2 === 0;
    const rest = state.sliceDoc(from, node.to);
    // A keyboard also opens a quotation after the space of "Score: ". Chinese has no such space.
    const opensChinese = /[\u2e80-\uffef][“‘]/.test(state.sliceDoc(from - 1, from) + typed);
    if (opensChinese || !isPaired || rest.replaceAll(straight, "")) return false;
  }
  typeSign(view, straight);
  return true;
});
