/** Code that may use any of a module's members without naming it. Invariant: no such use is `direct`. */
import { getOrMake } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Evidence, SymbolNode } from "../../graph/model.ts";
import type { CodeView } from "./source.ts";
import { type Usage, type User, usersAt } from "./use.ts";

/** The name that an import gives to a whole module. */
const NAMESPACE = /\*\s*as\s+([\w$]+)|([\w$]+)\s*=\s*(?:require|await import)\([^()]*\)(?![.(])/;
/** Each has the module's name as its group: indexed by a value, taken whole, or searched for a computed name. */
const INDEXED = /(?<![\w$.])([\w$]+)(?: as \w+\))?\[(?!["'\]])/g;
const SEARCHED =
  /(?:\.\.\.|\b(?:values|entries|getmembers|vars)\()([\w$]+)\s*(?:[,)}]|$)|\bgetattr\((\w+),(?!\s*["']\w+["']\s*[,)])/g;
const JSX_RUNTIME = /(^|\/)jsx(-dev)?-runtime(\/(src\/)?index)?\.\w+$/;
const JSX_CALLEE = /^(jsxs?|jsxDEV|Fragment)$/;
const JSX_ELEMENT = /<\/[\w.]*>|\/>/;

export class UsersOfModule {
  private readonly source: CodeView;
  private readonly known = new Map<string, readonly User[]>();

  constructor(source: CodeView) {
    this.source = source;
  }

  of({ id: to, name, path, parent, visibility }: SymbolNode): Usage[] {
    if (parent !== path || visibility === "private") return [];
    const { source } = this;
    const manner = { to, kind: "may-use", strength: "indirect" } as const;
    const computing = getOrMake(this.known, path, () => usersAt(source, computedUses(source, path)));
    if (!JSX_CALLEE.test(name) || !isOfJsxRuntime(source, path)) return [{ ...manner, users: computing }];
    return [computing, getOrMake(this.known, "", () => usersAt(source, jsxIn(source)))].map((users) => ({
      ...manner,
      users,
    }));
  }
}

/** Such as `handlers[kind]`, `Object.values(rules)` and `getattr(commands, name)`. */
function computedUses(source: CodeView, module: RepoPath): Evidence[] {
  const conventions = source.conventionsOf({ path: module });
  if (!conventions?.isDuckTyped) return [];
  const ownName = conventions.moduleNameOf?.(module);
  return source.graph
    .edgesTo(module, ["imports"])
    .flatMap(({ evidence }) => evidence)
    .flatMap((site) => {
      const [, starred, required] = NAMESPACE.exec(source.lineAt(site)) ?? [];
      const alias = starred ?? required ?? ownName;
      if (alias === undefined) return [];
      // Where a module goes by its own name, a value of that name is what is indexed.
      const patterns = alias === ownName ? [SEARCHED] : [SEARCHED, INDEXED];
      const isComputed = (text: string): boolean =>
        text.includes(alias) &&
        patterns.some((each) => [...text.matchAll(each)].some((match) => match.includes(alias)));
      return source.lines(site.path).flatMap((text, at) => (isComputed(text) ? { path: site.path, line: at + 1 } : []));
    });
}

/** A compiler turns each element into a call of the runtime, which no file imports by itself. */
function isOfJsxRuntime({ graph }: CodeView, path: RepoPath): boolean {
  return [path, ...graph.edgesTo(path, ["imports"]).map(({ from }) => from)].some((each) => JSX_RUNTIME.test(each));
}

function jsxIn(source: CodeView): Evidence[] {
  return source.graph
    .files()
    .filter(({ name }) => /\.[jt]sx$/.test(name))
    .flatMap(({ path }) =>
      source.lines(path).flatMap((text, at) => (JSX_ELEMENT.test(text) ? { path, line: at + 1 } : [])),
    );
}
