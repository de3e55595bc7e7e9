/** A keyboard's smart punctuation types curly quotes where Python needs straight ones. */
import { syntaxTree } from "@codemirror/language";
import { EditorView } from "@codemirror/view";

const WHOLE_STRING = /^\w*("""|'''|"(?!"")|'(?!''))(\\[\s\S]|[^\\])*\1$/;
const CURLY = new Map([
  ['"', /[“”„]/g],
  ["'", /[‘’‚]/g],
]);

export function typeSign(view: EditorView, sign: string): void {
  view.dispatch(view.state.replaceSelection(sign), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
}

/** Only where they begin or end a string: within a string or a comment they are the learner's text. */
export const straightQuotes = EditorView.inputHandler.of((view, from, to, typed) => {
  const [straight, curly] = [...CURLY].find(([, signs]) => typed.match(signs)?.[0] === typed) ?? [];
  const { state } = view;
  const { main } = state.selection;
  if (!straight || !curly || view.composing || from !== main.from || to !== main.to) return false;
  const node = syntaxTree(state).resolveInner(from, -1);
  if (node.name === "Comment") return false;
  const string = /String$/.test(node.name) ? state.sliceDoc(node.from, node.to) : "";
  const isClosed = WHOLE_STRING.test(string);
  if (isClosed && from < node.to) return false;
  if (string && !isClosed) {
    const isPaired = (state.sliceDoc(node.from, from).match(curly)?.length ?? 0) % 2 === 0;
    // A keyboard also opens a quotation after the space of "Score: ". Chinese has no such space.
    const opensChinese = /[\u2e80-\uffef][“‘]/.test(state.sliceDoc(from - 1, from) + typed);
    if (opensChinese || !isPaired || string.match(/["']/)?.[0] !== straight) return false;
  }
  typeSign(view, straight);
  return true;
});
