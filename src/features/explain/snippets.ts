/** The two forms in which a symbol can be shown. Neither has the comment above it, which is often longer than the code. */
import { type BodyKind, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import type { QuotedCode, SnippetMode } from "./result.ts";
import type { Reader } from "./selection.ts";

export interface Snippet {
  readonly body: BodyKind;
  readonly forms: Readonly<Record<SnippetMode, readonly QuotedCode[]>>;
}

export async function snippetOf({ graph, quoter }: Reader, node: SymbolNode): Promise<Snippet> {
  const { id, path, signature } = node;
  const lines = await quoter.lines(path);
  const quoted = (text: string): QuotedCode[] => {
    const { startLine } = signature;
    return [{ node: id, file: path, startLine, endLine: startLine + text.split("\n").length - 1, text }];
  };
  // A type that is called has no constructor of its own, so its fields are what the call fills in.
  const isType = isTypeKind(node.kind);
  const method = isType ? graph.members(id).find((each) => each.path === path && isCallableKind(each.kind)) : undefined;
  const endLine = Math.max(signature.endLine, Math.min(node.endLine, (method?.startLine ?? Infinity) - 1));
  const whole = lines.slice(signature.startLine - 1, endLine).join("\n");
  return {
    body: isType ? "code" : worksInSignature(node) ? "none" : node.bodyKind,
    forms: { SIGNATURE_ONLY: quoted(signatureOf(node, lines)), FULL_BODY: quoted(whole.trimEnd()) },
  };
}

/** For a class that acts, as a guard does, where `snippetOf` shows what a class holds. */
export async function wholeSnippetOf(reader: Reader, node: SymbolNode): Promise<Snippet> {
  const { body, forms } = await snippetOf(reader, node);
  const whole = await reader.quoter.quote(node.path, { startLine: node.signature.startLine, endLine: node.endLine });
  return { body, forms: { ...forms, FULL_BODY: [{ node: node.id, file: node.path, ...whole }] } };
}

/** A constructor can do all its work with initialisers, or with parameters that declare fields. */
function worksInSignature({ kind, bodyKind, arity }: SymbolNode): boolean {
  return kind === "constructor" && bodyKind === "empty" && arity > 0;
}

/**
 * A brace that ends the line is dropped too. It opens a function that the body returns, or else the line's columns
 * have been moved by a mask or by a rewrite for the parser.
 */
export function signatureOf({ kind, signature, bodyColumn }: SymbolNode, lines: readonly string[]): string {
  const last = (lines[signature.endLine - 1] ?? "").trimEnd();
  const end = bodyColumn !== undefined && last[bodyColumn] === "{" ? bodyColumn : last.endsWith("{") ? -1 : undefined;
  const text = [...lines.slice(signature.startLine - 1, signature.endLine - 1), last.slice(0, end)].join("\n");
  // A macro's rules are tokens, in which no body is known.
  return (kind === "macro" && text.includes("{") ? text.slice(0, text.indexOf("{")) : text).trimEnd();
}
