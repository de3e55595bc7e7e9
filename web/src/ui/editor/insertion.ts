/** Puts whole statements into a program: at the cursor, but where they break nothing. */
import { isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

type Node = ReturnType<typeof pythonLanguage.parser.parse>["topNode"];

/** Nothing can be loaded before these. */
const SET_UP =
  /^(import |from |try:\s+(import|from) |[^\n:]*(\binit|set_mode|Screen|setup|\bTk)\(.*$)/;

export function insertLines(view: EditorView, lines: string[]): void {
  const { doc, selection } = view.state;
  const script = pythonLanguage.parser.parse(doc.toString()).topNode;
  const { head } = selection.main;
  const earliest = setUpEnd(doc, script);
  const [from, margin] = head <= earliest && earliest ? [earliest, ""] : placeIn(doc, script, head);
  const text = lines.map((line) => margin + line).join("\n");
  const line = doc.lineAt(from);
  const changes = line.text.trim()
    ? { from: line.to, insert: `\n${text}` }
    : { from: line.from, to: line.to, insert: text };
  view.dispatch({
    changes,
    selection: { anchor: changes.from + changes.insert.length },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
  view.focus();
}

function setUpEnd(doc: Text, script: Node): number {
  let end = 0;
  for (let node = script.firstChild; node; node = node.nextSibling) {
    if (/^(While|For)Statement$/.test(node.name) && end) break;
    const isSetUp =
      !/Definition|Comment/.test(node.name) && SET_UP.test(doc.sliceString(node.from, node.to));
    if (isSetUp) end = endOf(doc, node);
  }
  return end;
}

/** A block's node reaches into the blank lines after it. */
function endOf(doc: Text, { from, to }: Node): number {
  return from + doc.sliceString(from, to).trimEnd().length;
}

/** A place in the line to follow or to fill, and the indentation there. */
function placeIn(doc: Text, script: Node, at: number): [number, string] {
  const marginOf = (text: string) => text.match(/^\s*/)?.[0] ?? "";
  const marginAfter = (place: number) => {
    const rest = doc.sliceString(doc.lineAt(place).to);
    return rest.match(/^([ \t]*)[^\s#]/m)?.[1] ?? "";
  };
  const line = doc.lineAt(at);
  const start = line.from + marginOf(line.text).length;
  let node = script.resolveInner(start, 1);
  while (node.parent && !/^(Body|Script)$|Statement$|Definition$/.test(node.name))
    node = node.parent;
  const isBlank = !line.text.trim();
  if (/^(Body|Script)$/.test(node.name)) {
    return [at, isBlank ? line.text || marginAfter(at) : marginOf(line.text)];
  }
  const inner = node.name === "DecoratedStatement" ? (node.lastChild ?? node) : node;
  const body = inner.getChildren("Body").find(({ from }) => from >= start);
  const opensBlock = body && doc.lineAt(body.from).to < endOf(doc, body);
  if (opensBlock) return [body.from, marginAfter(body.from)];
  return [endOf(doc, node), marginOf(doc.lineAt(node.from).text)];
}
