/** The rows that hold the graph, and the nodes that they stand for. */
import { baseName, type RepoPath } from "../base/paths.ts";
import { symbolId } from "../graph/ids.ts";
import type { FileNode, FileRole, SymbolKind, SymbolNode } from "../graph/model.ts";
import { unpackTraits } from "./symbol-traits.ts";

export interface FileRow {
  readonly id: number;
  readonly path: RepoPath;
  readonly role: FileRole;
  readonly language: string | null;
  readonly lineCount: number;
  readonly hash: string;
}

export interface SymbolRow {
  readonly key: number;
  readonly parent: number;
  readonly kind: SymbolKind;
  readonly name: string;
  readonly qualifiedName: string;
  readonly line: number;
  readonly startLine: number;
  readonly signatureEndLine: number;
  readonly endLine: number;
  readonly docStartLine: number | null;
  readonly docEndLine: number | null;
  readonly bodyColumn: number | null;
  readonly traits: number;
  readonly fixture: string | null;
}

export interface LinkRow {
  readonly source: number;
  readonly kind: number;
  readonly file: number;
  readonly lines: string;
}

export interface EdgeRow extends LinkRow {
  readonly target: number;
  readonly callsUp: number;
  readonly via: string | null;
  readonly onSelf: number;
  readonly receivers: string | null;
}

export function fileNodeOf({ path, role, language, lineCount, hash }: FileRow): FileNode {
  return {
    kind: "file",
    id: path,
    name: baseName(path),
    path,
    line: 1,
    role,
    language: language ?? undefined,
    lineCount,
    hash,
  };
}

/** Its parent is its file, until the caller has found the node that the row names. */
export function symbolNodeOf(row: SymbolRow, file: FileNode): Omit<SymbolNode, "parent"> & { parent: string } {
  const { kind, name, line, startLine, endLine, docStartLine, docEndLine } = row;
  const { path } = file;
  return {
    kind,
    id: symbolId(path, row.qualifiedName),
    name,
    path,
    line,
    startLine: Math.min(startLine, docStartLine ?? startLine),
    endLine,
    parent: path,
    signature: { startLine, endLine: row.signatureEndLine },
    doc: docStartLine && docEndLine ? { startLine: docStartLine, endLine: docEndLine } : undefined,
    bodyColumn: row.bodyColumn ?? undefined,
    fixture: row.fixture ?? undefined,
    ...unpackTraits(row.traits, file.role),
  };
}
