/** What a walk is after: the code that a function will need, or the code that answers a question. */
import type { RepoPath } from "../../base/paths.ts";
import { fullestWithin } from "../../packing/fitting.ts";
import { code } from "../../packing/markdown.ts";
import { fenced } from "../../packing/prompt.ts";
import { countTokens, countTokensUpTo } from "../../packing/tokens.ts";

export interface Goal {
  /** A question, or a function's heading. Masked. */
  readonly text: string;
  /** The function, when the text is its heading. */
  readonly target?: { readonly id: string; readonly path: RepoPath; readonly language?: string };
}

/** The goal as a prompt states it, cut to about so many tokens. */
export async function statementOf({ text, target }: Goal, tokens: number): Promise<string> {
  const shown = fenced(await shortened(text, tokens), target?.language);
  return target
    ? `The function ${code(target.id)} has to be written:\n${shown}`
    : `This question about a repository has to be answered:\n${shown}`;
}

/** Loses its middle, since a signature may come before or after its documentation. */
export async function shortened(text: string, tokens: number): Promise<string> {
  const lines = text.split("\n");
  const fullest = await fullestWithin(tokens, lines.length, (kept) => {
    const [head, tail] = [Math.floor(kept / 2), Math.ceil(kept / 2)];
    const cut =
      kept === lines.length ? text : [...lines.slice(0, head), "⋮", ...lines.slice(lines.length - tail)].join("\n");
    return { cut, kept, tokens: countTokensUpTo(cut, tokens) };
  });
  if (fullest.kept > 0) return fullest.cut;
  const characters = [...text.slice(0, tokens)];
  const start = await fullestWithin(tokens, characters.length, (kept) => {
    const cut = `${characters.slice(0, kept).join("")}…`;
    return { cut, tokens: countTokens(cut) };
  });
  return start.cut;
}
