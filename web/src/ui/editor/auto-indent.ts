/**
 * Indents a new line, and moves `else:` and its like back. It goes by the lines above as they
 * stand: a parser's guess at a half-written program would move lines that are right.
 */
import { indentService, indentUnit } from "@codemirror/language";
import { countColumn, EditorSelection, EditorState, type StateCommand } from "@codemirror/state";

const STRING_OR_COMMENT =
  /#.*|("""|''')(?:\\[\s\S]?|[^\\])*?(?:\1|(?<open>$))|(["'])(?:\\[\s\S]?|[^\\\n])*?(?:\3|(?=\n)|$)/g;
/** These cannot stand in brackets, so a bracket that is open before them is a mistake. */
const STATEMENT =
  /^\s*((def|class|while|try|except|finally|elif|with|return|import)\b|(if|for|else)\b.*:\s*$)/;
const OPENERS: Record<string, RegExp> = {
  else: /^\s*(if|elif|for|while|except)\b/,
  elif: /^\s*(if|elif)\b/,
  except: /^\s*(try|except)\b/,
  finally: /^\s*(try|except|else)\b/,
};

/** The program up to some place. */
interface Above {
  /** With quotes in place of strings, and spaces in place of comments. */
  line: string;
  /** The first line of each statement. */
  statements: string[];
  /** For each open bracket, its line and its column. */
  brackets: [line: string, column: number][];
  isInString: boolean;
}

function read(source: string): Above {
  const above: Above = { line: "", statements: [], brackets: [], isInString: false };
  const code = source.replace(STRING_OR_COMMENT, (found, _triple, open) => {
    above.isInString = open !== undefined;
    return (found.startsWith("#") ? " " : '"').repeat(found.length);
  });
  for (const line of code.split("\n")) {
    if (STATEMENT.test(line)) above.brackets = [];
    const isContinued = above.brackets.length || above.line.endsWith("\\");
    if (!isContinued && line.trim()) above.statements.push(line);
    for (const { 0: sign, index } of line.matchAll(/[()[\]{}]/g)) {
      if ("([{".includes(sign)) above.brackets.push([line, index]);
      else above.brackets.pop();
    }
    above.line = line;
  }
  return above;
}

function marginOf(line: string): string {
  return line.match(/^[ \t]*/)?.[0] ?? "";
}

function nextMargin(state: EditorState, at: number, { line, statements, brackets }: Above): string {
  const unit = state.facet(indentUnit);
  const own = state.doc.lineAt(at);
  const [opening, column = 0] = brackets.at(-1) ?? [];
  if (opening === line) {
    const margin = marginOf(line);
    const isLast = !line.slice(column + 1).trim();
    return margin + (isLast ? unit : " ".repeat(column + 1 - margin.length));
  }
  if (opening !== undefined || !line.trim() || line.endsWith("\\")) return marginOf(own.text);
  const margin = marginOf(statements.at(-1) ?? "");
  if (!line.trimEnd().endsWith(":")) return margin;
  const body = state.sliceDoc(own.to).match(/^([ \t]*)[^\s#]/m)?.[1] ?? "";
  return body.length > margin.length ? body : margin + unit;
}

export const newLine: StateCommand = ({ state, dispatch }) => {
  const edit = state.changeByRange(({ from, to }) => {
    const line = state.doc.lineAt(from);
    const before = state.sliceDoc(line.from, from);
    const above = read(state.sliceDoc(0, from));
    const replace = (start: number, end: number, margin: string) => ({
      changes: { from: start, to: end, insert: `\n${margin}` },
      range: EditorSelection.cursor(start + 1 + margin.length),
    });
    if (above.isInString) return replace(from, to, marginOf(before));
    // Before its first word, the line moves down as it is.
    if (!before.trim()) return replace(line.from, to, before);
    const gap = marginOf(state.sliceDoc(to, state.doc.lineAt(to).to));
    return replace(from, to + gap.length, nextMargin(state, from, above));
  });
  dispatch(state.update(edit, { scrollIntoView: true, userEvent: "input" }));
  return true;
};

/** The line that this one goes on from or closes, at its own depth or else further out. */
function openerOf(text: string, { statements, brackets, isInString }: Above): string | undefined {
  if (isInString) return undefined;
  if (/^\s*[)\]}]/.test(text)) return brackets.at(-1)?.[0];
  const opener = OPENERS[text.match(/^\s*(else|elif|except|finally)\b/)?.[1] ?? ""];
  let deepest = marginOf(text).length;
  for (const statement of [...statements].reverse()) {
    const depth = marginOf(statement).length;
    if (depth > deepest) continue;
    if (opener?.test(statement)) return statement;
    if (/^\s*(def|class)\b/.test(statement)) break;
    deepest = depth - 1;
  }
  return undefined;
}

export const dedentOnInput = [
  EditorState.languageData.of(() => [{ indentOnInput: /^\s*except:$/ }]),
  indentService.of(({ state }, at) => {
    const { from, text } = state.doc.lineAt(at);
    const opener = openerOf(text, read(state.sliceDoc(0, from)));
    return opener === undefined ? null : countColumn(marginOf(opener), state.tabSize);
  }),
];

/** A step is that of the file's first block, if that is a tab or two or three spaces. */
export const stepOfTheFile = indentUnit.compute(["doc"], ({ doc }) => {
  const code = doc.toString().replace(STRING_OR_COMMENT, "");
  const step = code.match(/^\S.*:\s*\n([ \t]+)\S/m)?.[1] ?? "";
  return /^(\t| {2,3})$/.test(step) ? step : "    ";
});
