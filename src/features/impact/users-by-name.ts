/** Uses that only a name points to. Invariant: none of them is `direct`. */

import { appendTo, getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { compareText } from "../../base/order.ts";
import { baseName, folderOf, isWithin, type RepoPath } from "../../base/paths.ts";
import { type Evidence, type FileNode, isCallableKind, type SymbolNode } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { languageNamed } from "../../languages/table.ts";
import { unresolvedCallsTo } from "../../query/summary.ts";
import { UNASKED } from "../../syntax/facts/facts.ts";
import { termsOf, tokensOf } from "../../syntax/text/words.ts";
import { isReadUnseen } from "./conventions.ts";
import type { CodeView } from "./source.ts";
import { instanceOf, type Usage, type User, use, usersAt } from "./use.ts";

const MEMBER_READ = /(?:\.|->)(?<=[\w)\]?!](?<!\b(?:self|this))(?:\.|->))([\w$]+)/g;

/** The numbers of the lines that read each member name, from anything but `self` or `this`. */
const memberReadsIn = derived((lines: readonly string[]) => {
  const reads = new Map<string, number[]>();
  for (const [index, text] of lines.entries()) {
    for (let read = MEMBER_READ.exec(text); read; read = MEMBER_READ.exec(text)) {
      const [, member = ""] = read;
      if (reads.get(member)?.at(-1) !== index + 1) appendTo(reads, member, index + 1);
    }
  }
  return reads;
});

export class UsersByName {
  private readonly source: CodeView;
  /** Absent for a revision. */
  private readonly search: Search | undefined;
  private readonly unboundReads = new Map<string, readonly Evidence[]>();
  private readonly sharedUsers = new Map<string, readonly User[]>();

  constructor(source: CodeView, search: Search | undefined) {
    this.source = source;
    this.search = search;
  }

  ofSymbol(symbol: SymbolNode): Usage[] {
    const { source } = this;
    const to = symbol.id;
    const called = symbol.kind === "constructor" ? symbol.parent : symbol.name;
    const callers = this.shared(`calls ${called}`, symbol, () =>
      unresolvedCallsTo(source.graph, [symbol]).flatMap(({ evidence }) => evidence),
    );
    if (symbol.kind !== "method" && symbol.kind !== "field") {
      return [{ to, kind: "may-call", strength: "possible", users: callers }, ...this.ofFixture(symbol)];
    }
    const readers = isReadUnseen(source, symbol)
      ? this.shared(`reads ${symbol.name}`, symbol, () => this.readsOf(symbol.name))
      : [];
    const manner = { to, strength: "indirect", needs: instanceOf(symbol.parent) } as const;
    return [
      { ...manner, kind: "may-call", users: callers },
      { ...manner, kind: "may-use", users: readers },
    ];
  }

  /** The same for all namesakes in one family of languages. */
  private shared(what: string, symbol: SymbolNode, sites: () => readonly Evidence[]): readonly User[] {
    const familyOf = (path: RepoPath) => languageNamed(this.source.languageOf({ path }))?.rules.family;
    const family = familyOf(symbol.path);
    return getOrMake(this.sharedUsers, `${family} ${what}`, () =>
      usersAt(
        this.source,
        sites().filter(({ path }) => familyOf(path) === family),
      ),
    );
  }

  /** Code that opens a data file, or imports a test's sample module from a path that is set at run time. */
  ofFile({ id, path, name, role }: FileNode): Usage[] {
    const { source } = this;
    const isLooseImport = (site: Evidence): boolean =>
      source.graph
        .unboundReferencesIn(site.path)
        .some(({ kind, evidence }) => kind === "imports" && evidence.some(({ line }) => line === site.line));
    const module = role === "test" ? source.conventionsOf({ path })?.moduleNameOf?.(path) : undefined;
    const readers = source.isData({ path }) ? this.quotesOf(name) : [];
    const importers = module ? this.mentions(module).filter(isLooseImport) : [];
    return [{ to: id, kind: "may-use", strength: "indirect", users: usersAt(source, [...readers, ...importers]) }];
  }

  /** Code that opens a file which the graph lacks, such as an image or a link. */
  ofUnindexed(path: RepoPath): Usage[] {
    const users = usersAt(this.source, this.quotesOf(baseName(path)));
    return [{ to: path, kind: "may-use", strength: "indirect", users }];
  }

  private quotesOf(name: string): Evidence[] {
    return this.mentions(name).filter((site) =>
      [...`"'\``].some((mark) => this.source.lineAt(site).includes(name + mark)),
    );
  }

  private ofFixture(symbol: SymbolNode): Usage[] {
    const { source } = this;
    const name = symbol.fixture;
    if (name === undefined) return [];
    if (name === UNASKED) return [use(symbol.path, "requests", symbol.id, symbol, "indirect")];
    const isInScope = ({ path }: Evidence): boolean =>
      baseName(symbol.path) !== "conftest.py" || isWithin(path, folderOf(symbol.path));
    const isRequest = (site: Evidence): boolean =>
      source.lineAt(site).includes("fixture") ||
      source
        .ownersAt(site)
        .some((owner) => "signature" in owner && isCallableKind(owner.kind) && site.line <= owner.signature.endLine);
    const sites = this.mentions(name).filter((site) => isInScope(site) && isRequest(site));
    return [{ to: symbol.id, kind: "requests", strength: "indirect", users: usersAt(source, sites) }];
  }

  /** Where a member of this name is read from a value of unknown type. */
  private readsOf(name: string): readonly Evidence[] {
    const known = this.unboundReads.get(name);
    if (known) return known;
    const { graph } = this.source;
    const edges = graph.symbolsNamed(name).flatMap(({ id }) => graph.edgesTo(id));
    const bound = new Set(edges.flatMap(({ evidence }) => evidence.map(({ path, line }) => `${line} ${path}`)));
    const reads = this.holdersOf(name)
      .flatMap((path) => (memberReadsIn(this.source.lines(path)).get(name) ?? []).map((line) => ({ path, line })))
      .filter((site) => !bound.has(`${site.line} ${site.path}`) && holdsWhole(this.source.lineAt(site), name));
    this.unboundReads.set(name, reads);
    return reads;
  }

  /** The lines of code that hold a name, not as part of a longer one. */
  private mentions(name: string): Evidence[] {
    return this.holdersOf(name).flatMap((path) =>
      this.source.lines(path).flatMap((text, index) => (holdsWhole(text, name) ? { path, line: index + 1 } : [])),
    );
  }

  private holdersOf(name: string): RepoPath[] {
    const term = tokensOf(name).flatMap((word) => termsOf(word).slice(-1))[0];
    const holders = term === undefined ? [] : [...(this.search?.occurrences("text", term).keys() ?? [])];
    return holders.filter((path) => this.source.languageOf({ path })).sort(compareText);
  }
}

function holdsWhole(line: string, name: string): boolean {
  return line.includes(name) && tokensOf(name).every((word) => tokensOf(line).includes(word));
}
