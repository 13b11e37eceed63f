/** What linking gave, as the values of rows, one after another. Any thread can make them. */

import { EDGE_KINDS, OUTCOMES } from "../graph/model.ts";
import type { DeclaredFile, LinkedFile } from "../link/index.ts";
import type { SqlValue } from "./database.ts";
import { packTraits } from "./symbol-traits.ts";

export const COLUMN_COUNTS = {
  symbols: 14,
  renamings: 3,
  ties: 3,
  edges: 9,
  fileSets: 2,
  setImports: 3,
  unboundReferences: 7,
  diagnostics: 5,
  lookups: 3,
  sharedLookups: 2,
  unresolvedWords: 2,
};

/** The two parts of linking a file. Each has look-ups and diagnostics of its own. */
export const PARTS = { symbols: 0, edges: 1 } as const;

export type Part = keyof typeof PARTS;
export type LinkTable = keyof typeof COLUMN_COUNTS;

export interface LinkRows extends Record<LinkTable, SqlValue[]> {
  /** The files whose edges these rows hold. */
  readonly linked: number[];
}

export function noRows(): LinkRows {
  return {
    symbols: [],
    renamings: [],
    ties: [],
    edges: [],
    fileSets: [],
    setImports: [],
    unboundReferences: [],
    diagnostics: [],
    lookups: [],
    sharedLookups: [],
    unresolvedWords: [],
    linked: [],
  };
}

export function addDeclaredRows(rows: LinkRows, fileId: number, declared: DeclaredFile): void {
  const { symbols, renamings, ties, diagnostics } = rows;
  for (const symbol of declared.symbols) {
    const { key, parent, kind, name, qualifiedName, position: at, fixture } = symbol;
    symbols.push(key, parent, kind, name, qualifiedName, at.line, at.startLine, at.signatureEndLine, at.endLine);
    symbols.push(at.docStartLine ?? null, at.docEndLine ?? null, at.bodyColumn ?? null);
    symbols.push(packTraits(symbol), fixture ?? null);
  }
  for (const { name, other } of declared.renamings) renamings.push(name, other, fileId);
  for (const { node, end } of declared.ties) ties.push(node, Number(end === "target"), fileId);
  for (const { line, message } of declared.warnings) diagnostics.push(fileId, PARTS.symbols, 1, line, message);
  addPart(rows, fileId, "symbols", declared);
}

export function addLinkedRows(rows: LinkRows, fileId: number, linked: LinkedFile): void {
  const { edges, fileSets, setImports, unboundReferences } = rows;
  for (const { from, kind, to, lines, callsUp, onSelf, receivers } of linked.edges) {
    edges.push(from, EDGE_KINDS.indexOf(kind), to, fileId, lines.join(), Number(callsUp), null);
    edges.push(Number(onSelf), receivers?.join() ?? null);
  }
  for (const { set, lines } of linked.setImports) {
    if (!fileSets.includes(set.id)) fileSets.push(set.id, set.members);
    setImports.push(fileId, set.id, lines.join());
  }
  for (const { from, kind, outcome, name, package: owner = null, lines } of linked.unboundReferences) {
    unboundReferences.push(from, EDGE_KINDS.indexOf(kind), OUTCOMES.indexOf(outcome), name);
    unboundReferences.push(fileId, owner, lines.join());
  }
  if (linked.unresolvedWords.length > 0) rows.unresolvedWords.push(fileId, linked.unresolvedWords);
  rows.linked.push(fileId);
  addPart(rows, fileId, "edges", linked);
}

function addPart(
  rows: LinkRows,
  fileId: number,
  part: Part,
  { diagnostics, lookups, shared }: DeclaredFile | LinkedFile,
): void {
  for (const { line, message } of diagnostics) rows.diagnostics.push(fileId, PARTS[part], 0, line, message);
  rows.lookups.push(fileId, PARTS[part], new Uint8Array(lookups.buffer));
  for (const { id, lookups } of shared)
    if (!rows.sharedLookups.includes(id)) rows.sharedLookups.push(id, new Uint8Array(lookups.buffer));
}
