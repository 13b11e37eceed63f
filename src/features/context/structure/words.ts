/** Reads a question into the words that a structure may or may not explain. */
import { stemsOf, tokensOf } from "../../../syntax/text/words.ts";

export interface Word {
  readonly written: string;
  /** What a vocabulary holds for it. Empty for code, which no vocabulary explains. */
  readonly term: string;
  /** It only says that something is being asked, as "show" and "work" do. */
  readonly isTalk: boolean;
  /** The word before it and its article, in lower case, even if that is a stop word. */
  readonly previous: string;
  readonly hasArticle: boolean;
}

export interface Wording {
  readonly words: readonly Word[];
  /** It speaks of the repository as a whole: "this", "we", "the project", or its name. */
  readonly isOfTheWhole: boolean;
  /** It asks for all of something: "list", "every", "are there". */
  readonly isOfAll: boolean;
}

/** A code span, a route, a path or a call, and otherwise anything between spaces and commas. */
const CHUNK = /`[^`]+`|(?:GET|POST|PUT|PATCH|DELETE) +\/\S*|[^\s,;]+/g;
const PUNCTUATION = /^["'“‘(]+|(?:['’](?:s|re|m|ve|d))?["'”’?!.:]*$/g;
const CODE = /^`|[_/#(]|\w\.\w|::|^\p{Lu}?\p{Ll}+\p{Lu}\p{Ll}/u;

const TALK = vocabulary(`
  actually against all any anyone available basic basically big brief briefly code complete current currently deal declare define
  describe detail done each entire every everything exactly exist explain find full general get give go happen handle help
  here high idea implement implemented kind know learn level like list live locate logic look made main manage mechanism
  need new offer overall perform picture place please print provide quick quickly relate responsible run rundown see set
  short show sort source summarise summarize take tell thing through type understand up use walk want way whole work`);
const WHOLE = /^(?:project|repo|repository|codebase|app|application|library|package|program|software|product|tool)$/;
const DETERMINER = /^(?:this|the|our|your|my|whole|entire)$/;
const ARTICLE = /^(?:an?|the|each|every)$/;
const PRONOUN = /^(?:this|it|here|everything|i|we|you|our)$/;
const ALL = /\b(?:all|every|list|main|are there|exist)\b/i;
/** "Log in" and "data source" are one word each. The first may be inflected, and have its object before the second. */
const JOINED =
  /\b(?:(log|sign)(?:s|g?ed|g?ing)?(?: (?:a |the )?(?:users?|people|someone))?[ -](in|on)|(data)[ -](source|base|store|models?)|(end)[ -](points?)|(connection) (strings?))\b/gi;

/** `name` is the repository's own. */
export function wordingOf(question: string, name: string): Wording {
  const text = question.replace(JOINED, (...groups) => groups.slice(1, 9).join(""));
  const words: Word[] = [];
  let [last, previous, isOfTheWhole] = ["", "", false];
  for (const chunk of text.match(CHUNK) ?? []) {
    const written = chunk.replace(PUNCTUATION, "");
    const plain = written.toLowerCase();
    const isWhole = PRONOUN.test(plain) || plain === name.toLowerCase() || (WHOLE.test(plain) && DETERMINER.test(last));
    const position = { previous, hasArticle: ARTICLE.test(last) };
    if (isWhole) isOfTheWhole = true;
    else if (CODE.test(written)) words.push({ written, term: "", isTalk: false, ...position });
    else {
      for (const token of tokensOf(written)) {
        const term = termOf(token);
        if (term) words.push({ written: token, term, isTalk: TALK.has(term), ...position });
      }
    }
    last = plain;
    if (!ARTICLE.test(plain)) previous = plain;
  }
  return { words, isOfTheWhole, isOfAll: ALL.test(text) };
}

export function vocabulary(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/).map(termOf).filter(Boolean));
}

/** The terms of an identifier or a path. */
export function termsIn(text: string): string[] {
  return (text.match(/\p{Lu}+s?(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []).map(termOf).filter(Boolean);
}

function termOf(word: string): string {
  const plain = word.toLowerCase();
  // These share a stem with "route", and ask how requests are matched, not for a list.
  return plain === "routing" || plain === "routed" ? plain : (stemsOf(plain)[0] ?? "");
}
