/** The words that can be suggested, and the parameters of the call that the cursor is in. */
import { type Completion, CompletionContext } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, StateField } from "@codemirror/state";
import { showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../elements/dom";
import { CHAIN, learn, Reading, type Word } from "./vocabulary";

const NOT_CODE = /String|Comment/;
const FURTHEST_BACK = 600;
const ENDS_IN_CHAIN = new RegExp(`(?<![\\p{L}\\p{N}_.])${CHAIN}$`, "u");

const KEYWORDS =
  `and as assert async await break class continue def del elif else except finally for
  from global if import in is lambda nonlocal not or pass raise return try while with yield`
    .split(/\s+/)
    .map((label): Completion => ({ label, type: "keyword" }));

function lineBefore(state: EditorState, at: number): string {
  return state.sliceDoc(Math.max(state.doc.lineAt(at).from, at - FURTHEST_BACK), at);
}

export function wordBefore(state: EditorState, at: number): string {
  return lineBefore(state, at).match(/[\p{L}\p{M}\p{N}_]*$/u)?.[0] ?? "";
}

/** All that could stand where the word at the cursor does. */
export async function candidatesAt(context: CompletionContext): Promise<Completion[]> {
  const { state, pos, explicit } = context;
  if (NOT_CODE.test(syntaxTree(state).resolveInner(pos, -1).name)) return [];
  const typed = wordBefore(state, pos);
  const before = lineBefore(state, pos - typed.length);
  const owner = before.endsWith(".") ? before.slice(0, -1).match(ENDS_IN_CHAIN)?.[0] : undefined;
  if (before.endsWith(".") ? !owner : !typed && !explicit) return [];
  const source = state.doc.toString();
  await learn(source);
  const reading = new Reading(source, pos);
  const words = owner ? reading.after(owner) : reading.imported;
  const options = [...words].map(([label, word]) => option(label, word));
  const others = owner ? attributesOf(owner, source, pos) : await namesAt(context);
  return [...options, ...others.filter(({ label }) => !words.has(label))];
}

/** The program's own, such as self.speed, but for the one that is being typed. */
function attributesOf(owner: string, source: string, at: number): Completion[] {
  const uses = [...source.matchAll(/\.([\p{L}_][\p{L}\p{M}\p{N}_]*)/gu)].filter(
    ({ 0: use, index }) => source.endsWith(owner, index) && index + use.length !== at,
  );
  const labels = new Set(uses.map(([, label = ""]) => label));
  return [...labels].map((label) => ({ label, type: "property" }));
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

/** The innermost call that is still open, and the arguments so far. */
function openCall(state: EditorState, at: number): { start: number; given: string[] } | undefined {
  const from = Math.max(0, at - FURTHEST_BACK);
  const blank = (found: string) => " ".repeat(found.length);
  const code = state
    .sliceDoc(state.doc.lineAt(from).from, at)
    .replace(/#.*|"(?:\\.|[^"\\\n])*("|$)|'(?:\\.|[^'\\\n])*('|$)/gm, blank);
  const given: string[] = [];
  for (let index = code.length - 1, depth = 0, end = code.length; index >= 0; index--) {
    const sign = code[index] ?? "";
    if (")]}".includes(sign)) depth += 1;
    else if (depth) depth -= Number("([{".includes(sign));
    else if (",([{".includes(sign)) {
      given.unshift(code.slice(index + 1, end));
      end = index;
      if (sign === "(" && /\w/.test(code[index - 1] ?? ""))
        return { start: at - code.length + index, given };
      if (sign !== ",") given.length = 0; // those were a list's or a tuple's
    }
  }
  return undefined;
}

function signatureAt(state: EditorState): Tooltip | null {
  const { head, empty } = state.selection.main;
  const call = empty ? openCall(state, head) : undefined;
  const line = call && state.sliceDoc(state.doc.lineAt(call.start).from, call.start);
  const chain = line?.slice(-FURTHEST_BACK).match(ENDS_IN_CHAIN)?.[0];
  if (!call || !chain || /^\s*(def|class) /.test(line ?? "")) return null;
  const reading = new Reading(state.doc.toString(), head);
  const dot = chain.lastIndexOf(".");
  const name = chain.slice(dot + 1);
  const word = dot < 0 ? reading.word(chain) : reading.after(chain.slice(0, dot)).get(name);
  const parameters = word?.parameters;
  if (!parameters) return null;
  const keyword = call.given.at(-1)?.match(/^\s*(\w+)\s*=(?!=)/)?.[1];
  const current = keyword
    ? parameters.findIndex((each) => each.split("=")[0] === keyword)
    : call.given.length - 1;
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
