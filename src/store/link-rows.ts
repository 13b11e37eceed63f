/** What linking gave, as the values of rows, one after another. Any thread can make them. */

import { EDGE_KINDS, OUTCOMES } from "../graph/model.ts";
import type { LinkedFile } from "../link/index.ts";
import type { SqlValue } from "./database.ts";
import { packTraits } from "./symbol-traits.ts";

export const COLUMN_COUNTS = {
  symbols: 14,
  edges: 9,
  fileSets: 2,
  setImports: 3,
  unboundReferences: 7,
  diagnostics: 4,
  lookups: 2,
  unresolvedWords: 2,
};

export type LinkTable = keyof typeof COLUMN_COUNTS;
export type LinkRows = Record<LinkTable, SqlValue[]>;

export function noRows(): LinkRows {
  return {
    symbols: [],
    edges: [],
    fileSets: [],
    setImports: [],
    unboundReferences: [],
    diagnostics: [],
    lookups: [],
    unresolvedWords: [],
  };
}

export function addRows(
  { symbols, edges, fileSets, setImports, unboundReferences, diagnostics, lookups, unresolvedWords }: LinkRows,
  fileId: number,
  linked: LinkedFile,
): void {
  for (const symbol of linked.symbols) {
    const { key, parent, kind, name, qualifiedName, position: at, fixture } = symbol;
    symbols.push(key, parent, kind, name, qualifiedName, at.line, at.startLine, at.signatureEndLine, at.endLine);
    symbols.push(at.docStartLine ?? null, at.docEndLine ?? null, at.bodyColumn ?? null);
    symbols.push(packTraits(symbol), fixture ?? null);
  }
  for (const { from, kind, to, lines, callsUp, onSelf, receivers } of linked.edges) {
    edges.push(from, EDGE_KINDS.indexOf(kind), to, fileId, lines.join(), Number(callsUp), null);
    edges.push(Number(onSelf), receivers?.join() ?? null);
  }
  for (const { set, lines } of linked.setImports) {
    if (!fileSets.includes(set.id)) fileSets.push(set.id, set.members);
    setImports.push(fileId, set.id, lines.join());
  }
  for (const { from, kind, outcome, name, package: owner = null, lines } of linked.unboundReferences) {
    unboundReferences.push(
      from,
      EDGE_KINDS.indexOf(kind),
      OUTCOMES.indexOf(outcome),
      name,
      fileId,
      owner,
      lines.join(),
    );
  }
  for (const { line, message } of linked.diagnostics) diagnostics.push(fileId, 0, line, message);
  for (const { line, message } of linked.warnings) diagnostics.push(fileId, 1, line, message);
  if (linked.unresolvedWords.length > 0) unresolvedWords.push(fileId, linked.unresolvedWords);
  lookups.push(fileId, new Uint8Array(linked.lookups.buffer));
}
