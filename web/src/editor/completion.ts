/** Suggestions from the libraries, and the parameters of the call that the cursor is in. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, StateField } from "@codemirror/state";
import { showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../page/dom";
import { CHAIN, learn, Reading, type Word } from "./vocabulary";

const NOT_CODE = /String|Comment/;
const FURTHEST_BACK = 600;
const ENDS_IN_CHAIN = new RegExp(`(?<![\\p{L}\\p{N}_.])${CHAIN}$`, "u");

async function suggest(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (NOT_CODE.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  const line = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - FURTHEST_BACK), pos);
  const typed = line.match(/\w*$/)?.[0] ?? "";
  const before = line.slice(0, line.length - typed.length);
  const owner = before.endsWith(".") ? before.slice(0, -1).match(ENDS_IN_CHAIN)?.[0] : undefined;
  if (before.endsWith(".") ? !owner : !typed && !explicit) return null;
  const source = state.doc.toString();
  await learn(source);
  const reading = new Reading(source, pos);
  const words = owner ? reading.after(owner) : reading.imported;
  const options = [...words].map(([label, word]) => option(label, word));
  // The program's own attributes, such as self.speed.
  const used = owner ? source.split(`${owner}.`).slice(1) : [];
  for (const label of new Set(used.map((rest) => rest.match(/^\w+/)?.[0]))) {
    if (label && label !== typed && !words.has(label)) options.push({ label, type: "property" });
  }
  return { from: pos - typed.length, options, validFor: /^\w*$/ };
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
const signature = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    const isDue = change.isUserEvent("input") || (shown && (change.docChanged || change.selection));
    return isDue ? signatureAt(change.state) : shown;
  },
  provide: (field) => showTooltip.from(field),
});

export const libraryHelp = [pythonLanguage.data.of({ autocomplete: suggest }), signature];
