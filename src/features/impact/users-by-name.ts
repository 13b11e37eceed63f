/** Code that has a symbol's name, unbound. Invariant: no such use is `direct`, and none crosses languages. */

import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { baseName, folderOf, isWithin } from "../../base/paths.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import { type Evidence, type GraphNode, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { languageNamed } from "../../languages/table.ts";
import { subtypesOf } from "../../query/dispatch.ts";
import { hasSeveralWords } from "../../query/likelihood.ts";
import type { Occurrence } from "../../query/occurrences.ts";
import { nodesOf, unitOf, unresolvedCallsTo } from "../../query/summary.ts";
import { UNASKED } from "../../syntax/facts/facts.ts";
import { ancestorsOf, familyAt, isDuckTyped, isInTestFile, isReadUnseen } from "./conventions.ts";
import { cueOf, foreignBasesOf, isRecord } from "./hooks.ts";
import { isWhole, type Mentions } from "./mentions.ts";
import { Reflection } from "./reflection.ts";
import type { CodeView } from "./source.ts";
import { instanceOf, type Usage, type User, use, usersAt } from "./use.ts";

const MENTIONS = ["call", "member", "name", "code", "markup"] as const;

const outlinedFamiliesIn = derived((source: CodeView) => {
  const files = source.graph.files().filter((file) => file.language && !source.isLinked(file));
  return new Set(files.map(({ path }) => familyAt(source, path)));
});

export class UsersByName {
  private readonly source: CodeView;
  private readonly mentions: Mentions;
  private readonly sharedUsers = new Map<string, readonly User[]>();
  private readonly reflection: Reflection;

  constructor(source: CodeView, mentions: Mentions) {
    this.source = source;
    this.mentions = mentions;
    this.reflection = new Reflection(source, mentions);
  }

  of(symbol: SymbolNode): Usage[] {
    const { id: to, kind, name, parent } = symbol;
    if (kind === "method" || kind === "field") return this.ofMember(symbol);
    const users = this.shared(`calls ${kind === "constructor" ? parent : name}`, symbol, () => this.callsOf(symbol));
    return [{ to, kind: "may-call", strength: "possible", users }, ...this.ofFixture(symbol)];
  }

  /** The outline tier binds so little that any mention there may be a use. */
  inOutlines(symbol: SymbolNode): Usage[] {
    const { source } = this;
    if (!outlinedFamiliesIn(source).has(familyAt(source, symbol.path))) return [];
    const users = this.shared(`mentions ${symbol.name}`, symbol, () =>
      this.mentions.of(symbol.name, MENTIONS).filter((site) => !source.isLinked(site)),
    );
    const isTelling = hasSeveralWords(symbol.name) && source.graph.symbolsNamed(symbol.name).length === 1;
    return [{ to: symbol.id, kind: "may-use", strength: isTelling ? "indirect" : "possible", users }];
  }

  private ofMember(member: SymbolNode): Usage[] {
    const { source } = this;
    const { id: to, kind, name, parent } = member;
    const owner = source.graph.node(parent);
    if (!owner || (kind === "field" && (owner.kind === "interface" || owner.kind === "type"))) return [];
    // Only the framework holds an object that it makes on demand, and only a request runs a handler.
    if (cueOf(source, owner) || source.graph.edgesTo(to, ["handles"]).length > 0) return [];

    const hasReceiver = (site: Evidence): boolean => isSentToValue(source, site, name);
    const sent = this.shared(`sends ${name}`, member, () => this.callsOf(member).filter(hasReceiver));
    const bare = this.shared(`bare ${name}`, member, () => this.callsOf(member).filter((site) => !hasReceiver(site)));
    const manner = { to, strength: "indirect", needs: instanceOf(parent) } as const;
    return [
      { ...manner, kind: "may-call", users: sent },
      { ...manner, kind: "may-call", users: isDuckTyped(source, member) ? this.callersByShape(member) : [] },
      { ...manner, kind: "may-call", users: isOpenToAll(source, owner) ? bare : amongAncestors(source, bare, owner) },
      { ...manner, kind: "may-use", users: this.shared(`names ${name}`, member, () => this.reflection.of(name)) },
      { ...manner, kind: "may-use", users: isReadUnseen(source, member) ? this.readersOf(member) : [] },
      ...this.ofFixture(member),
    ];
  }

  /** Where types are structural, a class fits an interface without saying so. */
  private callersByShape(method: SymbolNode): readonly User[] {
    const { graph } = this.source;
    const isShape = (id: string): boolean =>
      ["interface", "type"].includes(graph.node(id)?.kind ?? "") && graph.edgesTo(id, SUPERTYPE_EDGES).length === 0;
    return this.shared(`fits ${method.name}`, method, () =>
      graph
        .symbolsNamed(method.name)
        .filter(({ parent }) => isShape(parent))
        .flatMap(({ id }) => graph.edgesTo(id, ["calls", "references"]))
        .flatMap(({ evidence }) => evidence),
    );
  }

  private callsOf(symbol: SymbolNode): Evidence[] {
    return unresolvedCallsTo(this.source.graph, [symbol]).flatMap(({ evidence }) => evidence);
  }

  /** The same for all namesakes in one family of languages. */
  private shared(what: string, symbol: SymbolNode, sites: () => readonly Evidence[]): readonly User[] {
    const { source } = this;
    const family = familyAt(source, symbol.path);
    return getOrMake(this.sharedUsers, `${family} ${what}`, () =>
      usersAt(
        source,
        sites().filter(({ path }) => familyAt(source, path) === family),
      ),
    );
  }

  /** Reads on a value of unknown type. A record's property is also used by the keywords, schemas and forms that list it. */
  private readersOf(member: SymbolNode): readonly User[] {
    const { source, mentions } = this;
    const { name } = member;
    if (!member.isAccessor || !isRecord(source, member.parent))
      return this.shared(`reads ${name}`, member, () => mentions.of(name, ["member"]));
    const isListed = (site: Occurrence): boolean =>
      isWhole(site) && source.ownersAt(site).some(({ kind }) => kind === "field");
    const isOfSchema = ({ kind, parent }: SymbolNode): boolean =>
      kind === "field" && foreignBasesOf(source, parent).length > 0 && !isRecord(source, parent);
    return this.shared(`lists ${name}`, member, () => [
      ...mentions.of(name, ["member", "key"]),
      ...mentions.of(name, ["string"]).filter(isListed),
      ...source.graph.symbolsNamed(name).filter(isOfSchema),
    ]);
  }

  private ofFixture(symbol: SymbolNode): Usage[] {
    const { source } = this;
    const name = symbol.fixture;
    if (name === undefined) return [];
    if (name === UNASKED) return [use(symbol.path, "requests", symbol.id, symbol, "indirect")];
    // One in a class serves that class and its subclasses.
    const types = symbol.kind === "method" ? [symbol.parent, ...subtypesOf(source.graph, symbol.parent)] : [];
    const homes = nodesOf(source.graph, types).map(({ path }) => path);
    const isInScope = ({ path }: Evidence): boolean =>
      homes.length > 0
        ? homes.includes(path)
        : baseName(symbol.path) !== "conftest.py" || isWithin(path, folderOf(symbol.path));
    const isRequest = (site: Evidence): boolean =>
      /fixture\w*\(/.test(source.lineAt(site)) ||
      source
        .ownersAt(site)
        .some((owner) => "signature" in owner && isCallableKind(owner.kind) && site.line <= owner.signature.endLine);
    const sites = this.mentions.linesWith(name).filter((site) => isInScope(site) && isRequest(site));
    return [{ to: symbol.id, kind: "requests", strength: "indirect", users: usersAt(source, sites) }];
  }
}

/** Whether a receiver stands before the name. A chain of calls may break before the dot or after it. */
function isSentToValue(source: CodeView, site: Evidence, name: string): boolean {
  if (languageNamed(source.languageOf(site))?.rules.implicitMembers !== "all") return true;
  const text = source.lineAt({ ...site, line: site.line - 1 }).trimEnd() + source.lineAt(site).trimStart();
  return !text.includes(name) || [".", "->", ":"].some((sign) => text.includes(sign + name));
}

/** A module or a test's helper may be mixed into any class as the program runs. */
function isOpenToAll(source: CodeView, owner: GraphNode): boolean {
  return owner.kind === "module" || isInTestFile(source, owner);
}

/**
 * A call with no receiver is sent to `self`, so it is no call of an unrelated class's method. In a test it is far more
 * likely a library's helper, such as FactoryBot's `create`. Code outside any class may run on any object.
 */
function amongAncestors(source: CodeView, callers: readonly User[], type: GraphNode): User[] {
  const { graph } = source;
  const related = callers.length > 0 ? [type.id, ...ancestorsOf(source, type.id, SUPERTYPE_EDGES)] : [];
  return callers.filter(({ from }) => {
    const node = graph.node(from);
    const unit = node && !isInTestFile(source, node) && unitOf(graph, node);
    return unit && (!isTypeKind(unit.kind) || related.includes(unit.id));
  });
}
