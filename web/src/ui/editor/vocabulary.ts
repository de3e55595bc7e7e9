/** What the libraries offer, and which of it an expression in the learner's text stands for. */
import type { EditorState } from "@codemirror/state";
import { importsOf, LIBRARIES, modulesOf, ownName, suppliedTo } from "../../base/files/imports";
import { siteJson } from "../../base/site/site";
import { bindingsIn, type Chain } from "./syntax";

/** site/vocabulary.py makes these. `is` names the scope of the value, or of a call's result. */
export interface Word {
  kind: "function" | "class" | "constant" | "property" | "namespace";
  parameters?: string[];
  is?: string;
}

type Scope = Record<string, Word>;

const DEEPEST = 5;

const scopes = new Map<string, Scope>();
const fetched = new Map<string, Promise<unknown>>();

/** Fetches the words of the libraries that the source imports. */
export function learn(source: string): Promise<unknown> {
  const modules = modulesOf(source);
  const wanted = LIBRARIES.filter((library) => modules.has(library));
  for (const library of wanted.filter((each) => !fetched.has(each))) {
    const take = (more: Record<string, Scope>) => {
      for (const [name, scope] of Object.entries(more)) scopes.set(name, scope);
    };
    const fetching = siteJson<Record<string, Scope>>(`words/${library}.json`);
    fetched.set(
      library,
      fetching.then(take, () => fetched.delete(library)),
    );
  }
  return Promise.all(wanted.map((library) => fetched.get(library)));
}

function wordsOf(scope: string | undefined): Map<string, Word> {
  return new Map(Object.entries(scopes.get(scope ?? "") ?? {}));
}

/** Tells which of the libraries' words the names in one file stand for. */
export class Reading {
  readonly imported = new Map<string, Word>();
  private readonly libraries = new Set<string>();
  private readonly bindings: Map<string, Chain[]>;

  /** `at` decides which class `self` belongs to. */
  constructor(state: EditorState, at: number) {
    this.bindings = bindingsIn(state, at);
    const source = state.doc.toString();
    for (const module of suppliedTo(modulesOf(source))) {
      this.libraries.add(module);
      for (const [name, word] of wordsOf(module)) this.imported.set(name, word);
    }
    for (const { origin, name, alias } of importsOf(source)) {
      if (origin) this.importFrom(origin, name, alias);
      else this.importModule(alias ? name : (name.split(".")[0] ?? ""), alias);
    }
  }

  /** The word that a dotted name ends in. */
  word(chain: Chain, depth = 0): Word | undefined {
    const owner = chain.slice(0, -1);
    const known = owner.length ? wordsOf(this.word(owner, depth)?.is) : this.imported;
    return known.get(chain.at(-1) ?? "") ?? this.assigned(chain.join("."), depth);
  }

  /** What may follow the dot. Where the value is unknown, that is any method of the libraries. */
  after(chain: Chain): Map<string, Word> {
    const scope = this.word(chain)?.is;
    if (scope) return wordsOf(scope);
    const classes = [...this.libraries].flatMap((library) => [...wordsOf(library).values()]);
    const members = classes.flatMap(({ kind, is }) =>
      kind === "namespace" ? [] : [...wordsOf(is)],
    );
    return new Map(members.filter(([, { kind }]) => kind !== "constant"));
  }

  private importModule(path: string, alias = path): void {
    const [library = "", ...inner] = ownName(path).split(".");
    if (!scopes.has(library)) return;
    this.libraries.add(library);
    const is = inner.reduce<string | undefined>((at, part) => wordsOf(at).get(part)?.is, library);
    this.imported.set(alias, { kind: "namespace", is });
  }

  private importFrom(origin: string, name: string, alias = name): void {
    this.importModule(origin, " ");
    const words = wordsOf(this.imported.get(" ")?.is);
    this.imported.delete(" ");
    for (const [each, word] of words) {
      if (name === "*" || name === each) this.imported.set(name === "*" ? each : alias, word);
    }
  }

  /** What the program has made a name stand for. */
  private assigned(name: string, depth: number): Word | undefined {
    if (depth > DEEPEST) return undefined;
    for (const value of this.bindings.get(name)?.slice(0, DEEPEST) ?? []) {
      const is = value.join(".") !== name && this.word(value, depth + 1)?.is;
      if (is) return { kind: "property", is };
    }
    return undefined;
  }
}
