/** The two forms in which a symbol can be shown. Neither has the comment above it, which is often longer than the code. */
import { isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { type Anatomy, anatomyOf } from "./anatomy.ts";
import type { QuotedCode, SnippetMode } from "./result.ts";
import type { Reader } from "./selection.ts";

export interface Snippet extends Pick<Anatomy, "body" | "arity"> {
  readonly forms: Readonly<Record<SnippetMode, readonly QuotedCode[]>>;
}

export async function snippetOf({ graph, quoter }: Reader, node: SymbolNode): Promise<Snippet> {
  const { id, path, signature } = node;
  const lines = await quoter.lines(path);
  const anatomy = anatomyOf(node, lines, graph.file(path)?.language);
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
    body: isType ? "code" : anatomy.body,
    arity: anatomy.arity,
    forms: { SIGNATURE_ONLY: quoted(anatomy.signature), FULL_BODY: quoted(whole.trimEnd()) },
  };
}
