/**
 * Who may notice a change in a piece of code: the graph's edges read backwards, and the ways in which code runs
 * without a call that names it.
 *
 * Invariant: every use has a line of evidence, and one that is no edge of the graph is never `direct`.
 */
import {
  EDGE_KINDS,
  type Edge,
  type EdgeKind,
  type Evidence,
  type FileNode,
  type GraphNode,
  isCallableKind,
  isTypeKind,
  type SymbolNode,
} from "../../graph/model.ts";
import { baseName, folderOf, isWithin, type RepoPath } from "../../graph/paths.ts";
import type { Search } from "../../graph/search.ts";
import { dialectOf } from "../../languages/table.ts";
import { termsOf, tokensOf } from "../../syntax/words.ts";
import { directCallers } from "../calls.ts";
import { nodesOf, unresolvedCallsTo } from "../summary.ts";
import {
  fixtureNameOf,
  isCalledFromOutside,
  isReadUnseen,
  isUnderMainGuard,
  lineageOf,
  runsTopLevel,
  silentLoadersOf,
} from "./conventions.ts";
import type { Step, Strength } from "./result.ts";
import type { Source } from "./source.ts";

export interface Use extends Step {
  readonly strength: Strength;
  /** The use happens only in a run that also reaches this: an instance of the class that has the method. */
  readonly needs?: string;
}

const INSTANCE = "\0instance ";
const NAMING_KINDS = EDGE_KINDS.filter((kind) => kind !== "imports" && kind !== "overrides");
const STEP_KINDS = new Map<EdgeKind, Step["kind"]>([
  ["calls", "calls"],
  ["imports", "imports"],
  ["inherits", "extends"],
  ["implements", "extends"],
]);

/** The id of a node that stands for having an instance of a type, or the object that a variable or function holds. */
export function instanceOf(id: string): string {
  return INSTANCE + id;
}

export function withoutInstance(id: string): string {
  return id.startsWith(INSTANCE) ? id.slice(INSTANCE.length) : id;
}

export class Users {
  private readonly source: Source;
  /** Absent for a revision. */
  private readonly search: Search | undefined;

  constructor(source: Source, search?: Search) {
    this.source = source;
    this.search = search;
  }

  of(id: string): Use[] {
    const node = this.source.graph.node(withoutInstance(id));
    if (!node) return [];
    if (node.kind === "file") return this.ofFile(node);
    return (node.id === id ? this.ofSymbol(node) : this.ofInstance(node)).filter(({ from }) => from !== id);
  }

  private ofFile(file: FileNode): Use[] {
    const { id, path, language } = file;
    const strength = !language || runsTopLevel(language) ? "indirect" : "possible";
    const importers = this.source.graph.edgesTo(id, ["imports"]).flatMap((edge) => this.along(edge, strength));
    const silent = silentLoadersOf(this.source, path).map((from) => use(from, "imports", file, file, strength));
    const readers =
      language || file.role === "doc" ? [] : this.mentions(file.name, (line) => isQuoted(file.name, line));
    return [...importers, ...silent, ...this.fromSites(readers, "may-use", file)];
  }

  private ofSymbol(symbol: SymbolNode): Use[] {
    const { graph } = this.source;
    const named = graph.edgesTo(symbol.id, NAMING_KINDS).flatMap((edge) => this.along(edge, "direct"));
    if (isTypeKind(symbol.kind) || symbol.kind === "module") {
      return [...named, ...graph.members(symbol.id).map((member) => use(member.id, "uses", symbol, member, "direct"))];
    }
    const seen = [...named, ...this.byDispatch(symbol), ...this.byName(symbol), ...this.byFixture(symbol)];
    const owner = graph.node(symbol.parent);
    if (!owner) return seen;
    if (isCallableKind(owner.kind)) return [...seen, use(owner.id, "contains", symbol, symbol, "direct")];

    const isMember = owner.kind !== "file" && owner.kind !== "module";
    const isUnused =
      !seen.some(({ from }) => from !== symbol.id) && graph.edgesFrom(symbol.id, ["overrides"]).length === 0;
    // Code that nothing is seen to use is dead, or is found by reflection.
    if (isMember && (isUnused || (symbol.kind === "method" && isCalledFromOutside(this.source, symbol)))) {
      seen.push(use(instanceOf(owner.id), "runs-unseen", symbol, symbol, "indirect"));
    } else if (isUnused && !isUnderMainGuard(this.source, symbol)) {
      const isRegistered = symbol.signature.startLine < symbol.line || symbol.name === "init";
      seen.push(use(symbol.path, "runs-unseen", symbol, symbol, isRegistered ? "indirect" : "possible"));
    }
    return seen;
  }

  /** To name a class may be to create it, since it can be passed on or looked into. */
  private ofInstance(holder: SymbolNode): Use[] {
    const { graph } = this.source;
    const instance = { id: instanceOf(holder.id) };
    if (!isTypeKind(holder.kind)) return [use(holder.id, "creates", instance, holder, "direct")];
    const constructorsOf = (type: string) => graph.members(type).filter(({ kind }) => kind === "constructor");
    const own = constructorsOf(holder.id);
    const inherited = own.length > 0 ? [] : lineageOf(this.source, holder.id).flatMap(constructorsOf);
    const namesHolder = (site: Evidence): boolean => tokensOf(this.source.lineAt(site)).includes(holder.name);
    const edges = [
      ...graph.edgesTo(holder.id, ["calls", "references"]),
      ...inherited
        .flatMap(({ id }) => graph.edgesTo(id, ["calls"]))
        .map((edge) => ({ ...edge, evidence: edge.evidence.filter(namesHolder) })),
    ];
    const subtypes = nodesOf(
      graph,
      graph.edgesTo(holder.id, ["inherits", "implements"]).map(({ from }) => from),
    );
    return [
      ...own.map((each) => use(each.id, "creates", instance, each, "direct")),
      ...edges
        .flatMap((edge) => this.along(edge, "direct"))
        .map(({ from, evidence }) => use(from, "creates", instance, evidence, "direct")),
      ...subtypes.map((subtype) => use(instanceOf(subtype.id), "extends", instance, subtype, "direct")),
    ];
  }

  private byDispatch(method: SymbolNode): Use[] {
    if (method.kind !== "method") return [];
    return directCallers(this.source.graph, method.id).flatMap(({ sites, through }) =>
      through
        ? this.fromSites(sites, "dispatches", method, instanceOf(method.parent)).map((each) => ({ ...each, through }))
        : [],
    );
  }

  /** Calls that no rule could bind, and reads that leave no trace. */
  private byName(symbol: SymbolNode): Use[] {
    const { graph } = this.source;
    const isAkin = ({ path }: Evidence): boolean => familyOf(path) === familyOf(symbol.path);
    const calls = unresolvedCallsTo(graph, [symbol]).flatMap(({ evidence }) => evidence.filter(isAkin));
    if (symbol.kind !== "method" && symbol.kind !== "field") {
      return this.fromSites(calls, "may-call", symbol).map((each) => ({ ...each, strength: "possible" }));
    }
    const isRead = (line: string): boolean => line.includes(`.${symbol.name}`) || line.includes(`->${symbol.name}`);
    const reads = isReadUnseen(this.source, symbol) ? this.mentions(symbol.name, isRead).filter(isAkin) : [];
    const bound = new Set(
      (reads.length > 0 ? graph.symbolsNamed(symbol.name) : [])
        .flatMap(({ id }) => graph.edgesTo(id))
        .flatMap(({ evidence }) => evidence.map(({ path, line }) => `${line} ${path}`)),
    );
    const unbound = reads.filter(({ path, line }) => !bound.has(`${line} ${path}`));
    const needs = instanceOf(symbol.parent);
    return [...this.fromSites(calls, "may-call", symbol, needs), ...this.fromSites(unbound, "may-use", symbol, needs)];
  }

  private byFixture(symbol: SymbolNode): Use[] {
    const name = fixtureNameOf(this.source, symbol);
    if (name === true) return [use(symbol.path, "requests", symbol, symbol, "indirect")];
    if (name === false) return [];
    const isInScope = ({ path }: Evidence): boolean =>
      baseName(symbol.path) !== "conftest.py" || isWithin(path, folderOf(symbol.path));
    const isRequest = (site: Evidence): boolean =>
      /fixture/.test(this.source.lineAt(site)) ||
      this.source.ownersAt(site).some((owner) => isCallableKind(owner.kind) && isInSignature(owner, site));
    const sites = this.mentions(name, () => true).filter((site) => isInScope(site) && isRequest(site));
    return this.fromSites(sites, "requests", symbol);
  }

  private along(edge: Edge, strength: Strength): Use[] {
    const user = this.source.graph.node(edge.from);
    const kind = STEP_KINDS.get(edge.kind) ?? "uses";
    const uses = edge.evidence.flatMap((site) => {
      if (!user || isUnderMainGuard(this.source, site)) return [];
      // An edge from a file or type comes from the variable, field or signature that is on its line.
      const owners = isCallableKind(user.kind) || kind === "extends" ? [user] : this.source.ownersAt(site);
      const found = owners.map(({ id }) => use(id, kind, { id: edge.to }, site, strength));
      const runsOnImport = kind !== "uses" && kind !== "extends" && !owners.some((owner) => isInBody(owner, site));
      if (runsOnImport && runsTopLevel(this.source.languageOf(site))) {
        found.push(use(site.path, kind, { id: edge.to }, site, strength));
      } else if (runsOnImport && isTypeKind(user.kind)) {
        found.push(use(user.id, kind, { id: edge.to }, site, "indirect"));
      }
      return found;
    });
    return firstOfEach(uses);
  }

  private fromSites(sites: readonly Evidence[], kind: Step["kind"], used: GraphNode, needs?: string): Use[] {
    const uses = sites
      .filter((site) => !isUnderMainGuard(this.source, site))
      .flatMap((site) => this.source.ownersAt(site).map(({ id }) => use(id, kind, used, site, "indirect")));
    return firstOfEach(uses).map((each) => ({ ...each, needs }));
  }

  /** Lines of code that hold all the words of a name, and pass a test. */
  private mentions(name: string, passes: (line: string) => boolean): Evidence[] {
    const words = tokensOf(name);
    const term = termsOf(words[0] ?? "").at(-1);
    const holders = term === undefined ? [] : [...(this.search?.occurrences("text", term).keys() ?? [])];
    const holds = (line: string): boolean => words.every((word) => tokensOf(line).includes(word));
    return holders
      .filter((path) => this.source.languageOf({ path }))
      .sort()
      .flatMap((path) =>
        this.source
          .lines(path)
          .flatMap((text, index) =>
            text.includes(name) && passes(text) && holds(text) ? { path, line: index + 1 } : [],
          ),
      );
  }
}

function use(from: string, kind: Step["kind"], to: { id: string }, { path, line }: Evidence, strength: Strength): Use {
  return { from, to: to.id, kind, evidence: { path, line }, strength };
}

function firstOfEach(uses: readonly Use[]): Use[] {
  const seen = new Set<string>();
  return uses.filter(({ from }) => !seen.has(from) && seen.add(from));
}

/** Decorators come before the name. */
function isInBody(owner: GraphNode, { line }: Evidence): boolean {
  return isCallableKind(owner.kind) && line >= owner.line;
}

function isInSignature(owner: GraphNode, { line }: Evidence): boolean {
  return owner.kind !== "file" && line <= owner.signature.endLine;
}

function isQuoted(name: string, line: string): boolean {
  return [...`"'\``].some((quote) => line.includes(name + quote));
}

function familyOf(path: RepoPath): string | undefined {
  return dialectOf(path)?.language.rules.family;
}
