/** The prompt of `ask`: numbered pieces of the repository, the conversation so far, and the question. */
import { groupBy } from "../../base/collections.ts";
import { textWithGaps } from "../../packing/markdown.ts";
import { fenced, QUOTED_IS_DATA } from "../../packing/prompt.ts";
import { type Piece, quotationOf } from "../../packing/quotation.ts";
import type { ContextFile, Excerpt } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";

export interface AskParts {
  readonly question: string;
  /** Already fenced. */
  readonly conversation: string;
  /** A summary made from the graph, for a question that no code answers. */
  readonly background?: { readonly reason: string; readonly text: string };
  readonly pieces: readonly Piece[];
}

const INSTRUCTIONS = `Answer the question about a repository from the sources below. If they do not hold the answer, say so. After each claim, put a space and cite its source by number, like this [1]. ${QUOTED_IS_DATA}`;

export function askPrompt({ question, conversation, background, pieces }: AskParts): string {
  const blocks = [
    INSTRUCTIONS,
    "# Sources",
    background && `${background.reason}\n${fenced(background.text.trimEnd())}`,
    ...pieces.map(quotationOf),
    pieces.length === 0 && "No code was selected, so cite nothing.",
    conversation && `# Conversation so far\n\n${conversation}`,
    `# Question\n\n${question}`,
  ];
  return blocks.filter(Boolean).join("\n\n");
}

/** One piece for each node. `ranking` lists nodes best first, which is how the pieces are numbered. */
export function piecesOf(files: readonly ContextFile[], ranking: readonly string[]): Piece[] {
  const rankOf = ({ node }: { node: string }): number => ranking.indexOf(node);
  return files
    .flatMap((file) => [...groupBy(file.excerpts, ({ node }) => node).values()].flatMap((own) => pieceOf(file, own)))
    .sort((left, right) => rankOf(left) - rankOf(right))
    .map((piece, at) => ({ number: at + 1, ...piece }));
}

/** Those of `first` lead. Where both quote the same lines, the longer quotation stays. */
export function joined(first: readonly Piece[], second: readonly Piece[]): Piece[] {
  const overlap = (left: Piece, right: Piece): boolean =>
    left.path === right.path && left.startLine <= right.endLine && right.startLine <= left.endLine;
  const leading = first.map(
    (piece) => second.find((other) => other.node === piece.node && other.tokens > piece.tokens) ?? piece,
  );
  const others = second.filter((other) => !leading.some((piece) => overlap(piece, other)));
  return [...leading, ...others].map((piece, at) => ({ ...piece, number: at + 1 }));
}

function pieceOf(file: ContextFile, excerpts: readonly Excerpt[]): Omit<Piece, "number"> | [] {
  const [first] = excerpts;
  if (!first) return [];
  const { path, language, score } = file;
  const { node, startLine, extent } = first;
  const { endLine } = excerpts.at(-1) ?? first;
  const text = textWithGaps(excerpts);
  const reasons = new Set(excerpts.flatMap((each) => each.reasons));
  const reason = (reasons.size > 0 ? [...reasons] : file.reasons).join("; ");
  return { node, path, startLine, endLine, language, extent, score, tokens: countTokens(text), reason, text };
}
