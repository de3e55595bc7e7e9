/** The words that can be suggested, and the parameters of the call that the cursor is in. */
import { type Completion, CompletionContext } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, StateField } from "@codemirror/state";
import { showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../elements/dom";
import { attributesOf, callAt, ownerAt } from "./syntax";
import { learn, Reading, type Word } from "./vocabulary";

const NOT_CODE = /String|Comment/;
const FURTHEST_BACK = 600;

const KEYWORDS =
  `and as assert async await break class continue def del elif else except finally for
  from global if import in is lambda nonlocal not or pass raise return try while with yield`
    .split(/\s+/)
    .map((label): Completion => ({ label, type: "keyword" }));

export function wordBefore(state: EditorState, at: number): string {
  const line = state.sliceDoc(Math.max(state.doc.lineAt(at).from, at - FURTHEST_BACK), at);
  return line.match(/[\p{L}\p{M}\p{N}_]*$/u)?.[0] ?? "";
}

/** All that could stand where the word at the cursor does. */
export async function candidatesAt(context: CompletionContext): Promise<Completion[]> {
  const { state, pos, explicit } = context;
  if (NOT_CODE.test(syntaxTree(state).resolveInner(pos, -1).name)) return [];
  const start = pos - wordBefore(state, pos).length;
  const followsDot = state.sliceDoc(start - 1, start) === ".";
  const owner = followsDot ? ownerAt(state, start) : undefined;
  if (followsDot ? !owner : start === pos && !explicit) return [];
  await learn(state.doc.toString());
  const reading = new Reading(state, pos);
  const words = owner ? reading.after(owner) : reading.imported;
  const options = [...words].map(([label, word]) => option(label, word));
  const others = owner
    ? [...attributesOf(state, owner, pos)].map((label) => ({ label, type: "property" }))
    : await namesAt(context);
  return [...options, ...others.filter(({ label }) => !words.has(label))];
}

/** The program's names and Python's. Templates of whole statements are left out. */
async function namesAt({ state, pos }: CompletionContext): Promise<Completion[]> {
  const context = new CompletionContext(state, pos, true);
  const found = [localCompletionSource(context), await globalCompletion(context)];
  const names = found.flatMap((result) => result?.options ?? []).filter(({ apply }) => !apply);
  return [...names, ...KEYWORDS];
}

function option(label: string, { kind, parameters }: Word): Completion {
  const detail = parameters && `(${parameters.map((each) => each.split("=")[0]).join(", ")})`;
  return { label, type: kind, detail, boost: kind === "constant" ? -1 : 0 };
}

function signatureAt(state: EditorState): Tooltip | null {
  const { head, empty } = state.selection.main;
  const call = empty ? callAt(state, head) : undefined;
  if (!call) return null;
  const reading = new Reading(state, head);
  const [owner, name = ""] = [call.callee.slice(0, -1), call.callee.at(-1)];
  const word = owner.length ? reading.after(owner).get(name) : reading.word(call.callee);
  const parameters = word?.parameters;
  if (!parameters) return null;
  const current = call.keyword
    ? parameters.findIndex((each) => each.split("=")[0] === call.keyword)
    : call.position;
  const shown = parameters.flatMap((each, index) => [
    index ? ", " : "",
    index === current ? element("b", {}, each) : each,
  ]);
  const dom = element("div", { class: "signature" }, `${name}(`, ...shown, ")");
  return { pos: head, above: true, create: () => ({ dom }) };
}

/** It comes with typing, and stays while the cursor is in the call. */
export const signature = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    const isDue = change.isUserEvent("input") || (shown && (change.docChanged || change.selection));
    return isDue ? signatureAt(change.state) : shown;
  },
  provide: (field) => showTooltip.from(field),
});
