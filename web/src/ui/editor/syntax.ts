/** What the suggestions need to know of a program, read from the editor's own syntax tree. */
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

type Node = ReturnType<typeof syntaxTree>["topNode"];

/** The names in a dotted expression without its calls: `a.b(1).c` is `["a", "b", "c"]`. */
export type Chain = string[];

const MOST_MILLISECONDS = 30;

/** The editor parses what is in view first, so the end of a long file may be missing. */
function treeOf(state: EditorState) {
  return ensureSyntaxTree(state, state.doc.length, MOST_MILLISECONDS) ?? syntaxTree(state);
}

function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function chainOf(state: EditorState, node: Node | null | undefined): Chain | undefined {
  if (!node) return undefined;
  if (node.name === "VariableName") return [state.sliceDoc(node.from, node.to)];
  // A sum of vectors is a vector, so the left side stands for it.
  if (["CallExpression", "BinaryExpression"].includes(node.name))
    return chainOf(state, node.firstChild);
  if (node.name === "TypeDef") return chainOf(state, node.lastChild);
  const property = node.name === "MemberExpression" && node.getChild("PropertyName");
  const owner = property && chainOf(state, node.firstChild);
  return owner ? [...owner, state.sliceDoc(property.from, property.to)] : undefined;
}

/** What stands before the dot that ends at `at`. */
export function ownerAt(state: EditorState, at: number): Chain | undefined {
  const dot = treeOf(state).resolveInner(at, -1);
  return dot.name === "." ? chainOf(state, dot.prevSibling) : undefined;
}

/** The program's own attributes of an owner, such as `speed` of `self`, but for the one at `at`. */
export function attributesOf(state: EditorState, owner: Chain, at: number): Set<string> {
  const found = new Set<string>();
  treeOf(state).iterate({
    enter({ name, from, to, node }) {
      if (name !== "PropertyName" || to === at) return;
      if (chainOf(state, node.parent?.firstChild)?.join() === owner.join())
        found.add(state.sliceDoc(from, to));
    },
  });
  return found;
}

/** Pairs of a name and what it is given, in one statement or list of parameters. */
function pairsIn(node: Node): [Node | null, Node | null | undefined][] {
  const children = childrenOf(node);
  const name = node.getChild("VariableName");
  if (node.name === "ClassDefinition")
    return [[name, node.getChild("ArgList")?.firstChild?.nextSibling]];
  if (node.name === "FunctionDefinition") return [[name, node.getChild("TypeDef")]];
  const annotated = node
    .getChildren("TypeDef")
    .map((type): [Node | null, Node] => [type.prevSibling, type]);
  if (node.name === "ParamList" || children.some((child) => child.name === ",")) return annotated;
  const isTarget = ({ name, nextSibling }: Node) =>
    name !== "TypeDef" && /AssignOp|TypeDef/.test(nextSibling?.name ?? "");
  const targets = children.filter(isTarget);
  const value = node.getChildren("AssignOp").at(-1)?.nextSibling;
  return [...annotated, ...targets.map((target): [Node, typeof value] => [target, value])];
}

const BINDS = ["AssignStatement", "ParamList", "ClassDefinition", "FunctionDefinition"];

/**
 * What each dotted name may stand for: by assignment, annotation or inheritance.
 * `self` stands for the last class that begins before `at`.
 */
export function bindingsIn(state: EditorState, at: number): Map<string, Chain[]> {
  const bindings = new Map<string, Chain[]>();
  let self: Chain | undefined;
  treeOf(state).iterate({
    enter({ name, from, node }) {
      if (!BINDS.includes(name)) return;
      if (name === "ClassDefinition" && from < at)
        self = chainOf(state, node.getChild("VariableName"));
      for (const [target, given] of pairsIn(node)) {
        const [key, value] = [chainOf(state, target)?.join("."), chainOf(state, given)];
        if (key && value) bindings.set(key, [...(bindings.get(key) ?? []), value]);
      }
    },
  });
  return self ? bindings.set("self", [self]) : bindings;
}

export interface OpenCall {
  callee: Chain;
  /** How many arguments come before the one at the cursor. */
  position: number;
  /** The name of that argument, if it is given by name. */
  keyword?: string;
}

/** The innermost call whose brackets hold the cursor. The closing one may not be typed yet. */
export function callAt(state: EditorState, at: number): OpenCall | undefined {
  for (let node: Node | null = treeOf(state).resolveInner(at, -1); node; node = node.parent) {
    if (node.name !== "ArgList" || node.parent?.name !== "CallExpression") continue;
    const before = childrenOf(node).filter((child) => child.from < at);
    if (before.at(-1)?.name === ")") continue;
    const [first, second] = before.slice(before.findLastIndex(({ name }) => /[(,]/.test(name)) + 1);
    const callee = chainOf(state, node.prevSibling);
    const position = before.filter(({ name }) => name === ",").length;
    const keyword = second?.name === "AssignOp" ? chainOf(state, first)?.[0] : undefined;
    return callee && { callee, position, keyword };
  }
  return undefined;
}
