/** Phase 2: calls into sibling classes become two records, their parent and one of them as the delegate. */
import { appendTo, getOrMake, groupBy, preferring, unique } from "../../base/collections.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { CLONE_SIMILARITY, similarityOf } from "../clones/similarity.ts";
import type { Fingerprints } from "../clones/source.ts";
import { columnAt } from "./calls.ts";
import { type Candidate, compareDistance, type Drop, type Sifted } from "./candidates.ts";
import type { PathEdge, QuotedCode } from "./result.ts";
import { quoteWhole, type Reader } from "./selection.ts";
import { type Snippet, snippetOf } from "./snippets.ts";

interface Collapse {
  readonly parent: SymbolNode;
  readonly delegate: Candidate;
  readonly replaced: readonly Candidate[];
}

/** What a parent shows when it has no method named like the callees. */
type Fallback = "whole class" | "header";

/** As published: any two or more callees whose classes have one parent, however unlike they are. */
export async function collapseSiblings(reader: Reader, candidates: readonly Candidate[]): Promise<Sifted> {
  const collapses = [...(await byParent(reader, candidates))].flatMap(([parent, group]): Collapse[] => {
    const [delegate] = asDelegates(group);
    return delegate && group.length > 1
      ? [{ parent, delegate, replaced: group.filter((each) => each !== delegate) }]
      : [];
  });
  return applied(reader, candidates, collapses, "whole class");
}

/** Only clones of one name and arity, and only where `costOf` says that it pays. */
export async function collapseClones(
  reader: Reader & { readonly fingerprints: Fingerprints },
  candidates: readonly Candidate[],
  costOf: (candidate: Candidate) => number,
): Promise<Sifted> {
  const total = (records: readonly Candidate[]): number => records.reduce((sum, each) => sum + costOf(each), 0);
  // A callee that is exposed to an advisory is never hidden behind one that is not.
  const unexposed = candidates.filter(({ advisories }) => advisories.length === 0);
  const collapses: Collapse[] = [];
  const families = [...(await byParent(reader, unexposed))].map(([parent, group]) => ({
    parent,
    rivals: [...groupBy(group, ({ node }) => `${node.arity} ${node.name}`).values()].filter(({ length }) => length > 1),
  }));
  reader.fingerprints.prepare(families.flatMap(({ rivals }) => rivals.flat().map(({ node }) => node.path)));
  for (const { parent, rivals } of families) {
    const inParent = candidates.filter(({ declaring }) => declaring.id === parent.id);
    for (const namesakes of rivals) {
      for (const collapse of clonesAmong(reader.fingerprints, parent, namesakes)) {
        const before = [...inParent, collapse.delegate, ...collapse.replaced];
        const after = await applied(reader, before, [collapse], "header");
        if (total(after.kept) < total(before)) collapses.push(collapse);
      }
    }
  }
  return applied(reader, candidates, collapses, "header");
}

/** Each is measured against the delegate itself, so that likeness does not chain. */
function* clonesAmong(fingerprints: Fingerprints, parent: SymbolNode, namesakes: Candidate[]): Generator<Collapse> {
  const left = new Set(asDelegates(namesakes));
  for (const delegate of left) {
    left.delete(delegate);
    const isClone = ({ node, declaring }: Candidate): boolean =>
      declaring.id !== delegate.declaring.id && similarityOf(fingerprints, delegate.node, node) >= CLONE_SIMILARITY;
    const replaced = namesakes.filter((each) => left.has(each) && isClone(each));
    for (const each of replaced) left.delete(each);
    if (replaced.length > 0) yield { parent, delegate, replaced };
  }
}

/** Those that could stand for the others, the best first. */
function asDelegates(group: readonly Candidate[]): Candidate[] {
  return group.filter(({ snippet }) => snippet.body === "code").sort(compareStanding);
}

function compareStanding(left: Candidate, right: Candidate): number {
  return compareDistance(left, right) || right.score - left.score || left.order - right.order;
}

async function byParent(reader: Reader, candidates: readonly Candidate[]): Promise<Map<SymbolNode, Candidate[]>> {
  const parents = new Map<string, SymbolNode>();
  const groups = new Map<SymbolNode, Candidate[]>();
  for (const candidate of candidates) {
    const parent = await superclassOf(reader, candidate.declaring.id);
    if (parent)
      appendTo(
        groups,
        getOrMake(parents, parent.id, () => parent),
        candidate,
      );
  }
  return groups;
}

/** The first that is written, of those that are classes of the repository. */
async function superclassOf(reader: Reader, id: string): Promise<SymbolNode | undefined> {
  const bases = [];
  for (const {
    to,
    evidence: [site],
  } of reader.graph.edgesFrom(id, ["inherits"])) {
    const base = reader.graph.node(to);
    if (site && base?.kind === "class") bases.push({ base, site, column: await columnAt(reader, site, base) });
  }
  return bases.sort((left, right) => compareEvidence(left.site, right.site) || left.column - right.column)[0]?.base;
}

async function applied(
  reader: Reader,
  candidates: readonly Candidate[],
  collapses: readonly Collapse[],
  fallback: Fallback,
): Promise<Sifted> {
  const dropped = collapses.flatMap(({ delegate, replaced }) =>
    replaced.map((candidate): Drop => ({ candidate, why: "collapsed", inFavourOf: delegate.node })),
  );
  const survivors = new Set(candidates);
  for (const { candidate } of dropped) survivors.delete(candidate);
  for (const { delegate } of collapses) survivors.delete(delegate);
  const records = collapses.map(
    ({ delegate, replaced }): Candidate => ({
      ...delegate,
      kind: "delegate",
      sites: [delegate, ...replaced].flatMap(({ sites }) => sites),
      replaces: replaced.map(({ node }) => node),
    }),
  );

  for (const [parent, ofParent] of groupBy(collapses, ({ parent }) => parent)) {
    const members = ofParent.flatMap(({ delegate, replaced }) => [delegate, ...replaced]);
    const names = new Set(members.map(({ node }) => node.name));
    const namesakes = reader.graph
      .members(parent.id)
      .filter(({ kind, name }) => isCallableKind(kind) && names.has(name));
    // The paper has one record for each class. With one for each method, only those that the parent shows merge.
    const merged = [...survivors].filter(
      ({ declaring, node }) => declaring.id === parent.id && (fallback === "whole class" || names.has(node.name)),
    );
    for (const each of merged) survivors.delete(each);
    const shown =
      namesakes.length > 0 ? await definitionsOf(reader, namesakes) : [await classOf(reader, parent, fallback)];
    const snippet = joined([...shown, ...merged.map((each) => each.snippet)]);
    const replaces = ofParent.flatMap(({ replaced }) => replaced.map(({ node }) => node));
    records.push(...parentRecord(parent, members, merged, { snippet, replaces }));
  }
  return { kept: [...survivors, ...records], dropped };
}

/** It stands where the best of its group stood. */
function parentRecord(
  parent: SymbolNode,
  members: readonly Candidate[],
  merged: readonly Candidate[],
  content: Pick<Candidate, "snippet" | "replaces">,
): Candidate[] {
  const all = [...members, ...merged];
  const upFrom = ({ declaring }: Candidate): PathEdge[] =>
    declaring.id === parent.id ? [] : [{ from: declaring.id, to: parent.id, type: "inheritance" }];
  return all
    .toSorted(compareStanding)
    .slice(0, 1)
    .map((best) => ({
      ...content,
      merged,
      node: parent,
      declaring: parent,
      kind: "collapsed-parent",
      path: [...best.path, ...upFrom(best)],
      distance: best.distance,
      score: Math.max(...all.map(({ score }) => score)),
      order: Math.min(...all.map(({ order }) => order)),
      sites: all.flatMap(({ sites }) => sites).sort(compareEvidence),
      advisories: unique(all.flatMap(({ advisories }) => advisories)),
      subclasses: unique(
        members.toSorted((left, right) => left.order - right.order).map(({ declaring }) => declaring.id),
      ),
    }));
}

/** Without a prototype whose definition is among them. */
async function definitionsOf(reader: Reader, methods: readonly SymbolNode[]): Promise<Snippet[]> {
  const groups = [...groupBy(methods, qualifiedNameOf).values()];
  const snippets = await Promise.all(groups.map((twins) => Promise.all(twins.map((each) => snippetOf(reader, each)))));
  return snippets.flatMap((twins) => preferring(twins, ({ body }) => body !== "none"));
}

async function classOf(reader: Reader, parent: SymbolNode, fallback: Fallback): Promise<Snippet> {
  const { SIGNATURE_ONLY } = (await snippetOf(reader, parent)).forms;
  return fallback === "header"
    ? { body: "none", forms: { SIGNATURE_ONLY, FULL_BODY: SIGNATURE_ONLY } }
    : { body: "code", forms: { SIGNATURE_ONLY, FULL_BODY: await quoteWhole(reader, [parent]) } };
}

function joined(snippets: readonly Snippet[]): Snippet {
  const distinct = (excerpts: readonly QuotedCode[]): QuotedCode[] =>
    excerpts.filter(
      ({ file, startLine, endLine }, at) =>
        !excerpts
          .slice(0, at)
          .some((each) => each.file === file && each.startLine <= startLine && each.endLine >= endLine),
    );
  return {
    body: snippets.some(({ body }) => body === "code") ? "code" : "none",
    forms: {
      SIGNATURE_ONLY: distinct(snippets.flatMap(({ forms }) => forms.SIGNATURE_ONLY)),
      FULL_BODY: distinct(snippets.flatMap(({ forms }) => forms.FULL_BODY)),
    },
  };
}
