/** A structure is a part of the graph that answers one kind of question better than any ranking of text can. */
import type { Confidence } from "../../../packing/result.ts";
import type { Lead } from "../../../retrieval/leads.ts";
import type { Session } from "../../../session/operation.ts";
import type { Word } from "./words.ts";

export interface Concept {
  /** Such as "The routes". */
  readonly title: string;
  /** One of these is enough to bring it up. */
  readonly names: ReadonlySet<string>;
  /** These have other senses too, as "model" has, so each needs a second word of the concept, a "we" or an "all". */
  readonly hints: ReadonlySet<string>;
  /** Explained once it has been brought up. */
  readonly related: ReadonlySet<string>;
  /** It is what a question asks for that speaks of the whole repository and of nothing else. */
  readonly isDefault?: true;
  /** Its evidence may explain words that its vocabulary does not. */
  readonly takesNames?: true;
  /** Not before a question brings it up, so that others pay nothing for it. */
  load(): Promise<{ readonly find: Finder }>;
}

export interface Inquiry {
  readonly words: readonly Word[];
  /** Those of the concept's vocabulary. */
  readonly own: readonly Word[];
  /** Those that are neither, nor talk. */
  readonly rest: readonly Word[];
  /** It has one of the concept's names, and not only words with other senses. */
  readonly isNamed: boolean;
}

/** Nothing when the question is better left to the search. */
export type Finder = (inquiry: Inquiry, session: Session) => Promise<Structure | Absence | undefined>;

export interface Structure {
  readonly confidence: Exclude<Confidence, "low">;
  /** The words of the question that its evidence explains. */
  readonly explained?: readonly Word[];
  /** It rests on a guess at what was meant, so the search answers whatever its score. */
  readonly isGuess?: boolean;
  /** The code to quote, best first. */
  readonly leads: readonly Lead[];
  /** Files to name without quoting them, best first. */
  readonly files?: readonly Pick<Lead, "path" | "reason">[];
  /** How much of the budget the summary may take. */
  readonly share: number;
  /** Markdown within the budget, or nothing. */
  summarise(budget: number): Promise<string | undefined>;
}

export interface Absence {
  /** A sentence on what was looked for. */
  readonly missing: string;
}
