/** A numbered piece of the repository as a prompt quotes it, so that a model can cite it. */
import { code } from "./markdown.ts";
import { type CitableSource, fenced } from "./prompt.ts";
import type { Extent } from "./result.ts";

export interface Piece extends CitableSource {
  readonly language?: string;
  readonly extent: Extent;
  /** Of its file, as `context` has it. It is 0 for a file that the graph led to and the search did not. */
  readonly score: number;
  /** Of `text`. */
  readonly tokens: number;
  readonly reason: string;
  /** A line that starts with `⋮` stands for lines that are left out. */
  readonly text: string;
}

const EXTENT_NOTES = { whole: "", part: ", in part", signature: ", signature only" };

export function quotationOf({ number, node, startLine, endLine, extent, reason, language, text }: Piece): string {
  return `[${number}] ${code(node)}, lines ${startLine}-${endLine}${EXTENT_NOTES[extent]} (${reason})\n${fenced(text, language)}`;
}
