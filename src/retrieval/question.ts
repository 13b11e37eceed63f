/** Reads a question, an issue or a stack trace into what is searched for. Nothing in it is ever query syntax. */
import type { FileRole } from "../graph/model.ts";
import { stemsOf, termsOf, tokensOf, wholeTermOf, wordsOf } from "../syntax/text/words.ts";

export interface Question {
  /** The first line, which says what the rest is about. */
  readonly title: string;
  readonly terms: readonly Term[];
  /** Every word and identifier as written, and how often. */
  readonly tokens: ReadonlyMap<string, number>;
  /** The tokens that are written as code is: `in_snake_case`, `called()`, `in.a.chain` or between backticks. */
  readonly identifiers: ReadonlySet<string>;
  /** The stems of what a commit's title is filed under: `fix(router): …` or `router: …`. */
  readonly scope: ReadonlySet<string>;
  /** How far it is of each kind. They add up to 1. */
  readonly blend: Blend;
  /** The roles besides source that the title asks for. */
  readonly roles: ReadonlySet<FileRole>;
}

/** One number for each kind of question: a short request for a change, a long report, and a question about the code. */
export type Blend = readonly [change: number, report: number, question: number];

export interface Term {
  readonly stem: string;
  /** As the question has it, for reasons. */
  readonly written: string;
  readonly inTitle: boolean;
  /** Grows slowly with repeats. */
  readonly emphasis: number;
  /** Whether it stands anywhere but in a listing. */
  readonly inProse: boolean;
  /** Made of several words, which are terms too. */
  readonly isCompound: boolean;
  /** The stems that directly follow this one somewhere in the question. */
  readonly followers: ReadonlySet<string>;
}

/** Bounds the work that a pasted log can cause. The earliest terms are kept. */
const MOST_TERMS = 600;
/** A text turns into a report by degrees, so that one more word never changes an answer much. */
const REPORT_TERMS = { least: 15, full: 120 };

/** What an issue form adds: comments, links, headings. */
const BOILERPLATE = /<!--[\s\S]{0,2000}?-->|https?:\/\/\S+|(?<=\n)(?:#+ .*|\*\*[^*\n]+\*\*:?[ \t]*)(?=\n)/g;
/** What `show_versions` or `pip list` prints. One or two such lines may be sentences. */
const VERSIONS =
  /(?:\n[ \t>*-]{0,8}\w[\w.()/-]{0,30}(?: [\w.()/-]{1,30}){0,3}[ \t:=]{1,40}(?:v?\d+\.\d[\w.+-]{0,40}|None)[ \t]*(?=\n|$)){3,}/g;
/** The type of a conventional commit, or a label. */
const TITLE_LABEL = /^\W{0,3}(?:fix|feat|chore|refactor|perf|bug)(?=[(:!\]])/i;
const CODE_SPAN = /`([^`\n]+)`|\b(\w+)\(|\w(?:\.|::|->)(?=(\w+))/g;
const SCOPE = /^\W?(?:\(([^)]{1,40})\)|([\w/.,-]{1,40})[:\]] )/;
const ASKING = /^(?:how|where|what|which|when|why|who|is|are|does|do(?! not)|can|explain|show me|find)\b|\?$/i;
const LISTING = /```[\s\S]*?```/g;
/** A word that stands only in a listing, such as a log or a program to reproduce a fault, is mostly incidental. */
const LISTING_EMPHASIS = 0.7;
const HYPHENATED = /\b[a-z]+(?:-[a-z]+)+/gi;

/** A role's name alone is not enough: in a test runner, every question is about tests. */
const ROLE_REQUESTS: readonly (readonly [FileRole, RegExp])[] = [
  ["test", /\b(?:(?:which|what|any|are the|unit|integration) tests?|tests? (?:for|of|that|cover\w*)|tested)\b/i],
  [
    "doc",
    /\b(?:docs|documentation|documented|readme|changelog|guide|tutorial|examples? (?:of|for)|how (?:do|can) I)\b/i,
  ],
  [
    "config",
    /\b(?:CI|[Mm]akefile|[Dd]ockerfile|(?:build|release) (?:script|workflow)s?|(?:which|what) dependenc\w+)\b/,
  ],
];

export function readQuestion(asked: string): Question {
  const text = asked
    .trim()
    .replace(/\r\n?/g, "\n")
    .replace(BOILERPLATE, " ")
    .replace(VERSIONS, "")
    .trim()
    .replace(TITLE_LABEL, "");
  const lines = text.split("\n");
  const title = lines[0] ?? "";
  const tokens = new Map<string, number>();
  for (const token of tokensOf(text)) tokens.set(token, (tokens.get(token) ?? 0) + 1);
  const terms = termsIn(title, lines.slice(1).join("\n"));
  const length = Math.log(terms.length / REPORT_TERMS.least) / Math.log(REPORT_TERMS.full / REPORT_TERMS.least);
  const report = Math.min(1, Math.max(0, length));
  return {
    title,
    terms,
    blend: lines.length <= 2 && ASKING.test(title) ? [0, 0, 1] : [1 - report, report, 0],
    tokens,
    identifiers: identifiersIn(text, tokens.keys()),
    scope: new Set(tokensOf(SCOPE.exec(title)?.[0] ?? "").flatMap(stemsOf)),
    roles: new Set(ROLE_REQUESTS.filter(([, request]) => request.test(title)).map(([role]) => role)),
  };
}

function termsIn(title: string, body: string): Term[] {
  const counted = new Map<string, Omit<Term, "emphasis" | "followers" | "inProse"> & { count: number }>();
  const add = (stem: string, written: string, traits: Pick<Term, "inTitle" | "isCompound">, count: number): void => {
    const known = counted.get(stem);
    if (known) known.count += count;
    else if (counted.size < MOST_TERMS) counted.set(stem, { stem, written, ...traits, count: 1 });
  };
  for (const [text, inTitle] of [
    [title, true],
    [body, false],
  ] as const) {
    const tokens = tokensOf(text);
    for (const token of tokens) {
      const words = wordsOf(token);
      for (const [at, stem] of termsOf(token).entries()) {
        add(stem, words[at] ?? token, { inTitle, isCompound: at === words.length }, 1);
      }
    }
    // Prose writes apart what code runs together: "keep-alive" and "line buffer" are `keepAlive` and `line_buffer`.
    for (const phrase of [...(text.match(HYPHENATED) ?? []), ...(inTitle ? neighbouringWords(tokens) : [])]) {
      add(wholeTermOf(phrase), phrase, { inTitle, isCompound: true }, 0);
    }
  }
  const inProse = new Set(tokensOf(`${title}\n${body.replace(LISTING, " ")}`).flatMap(stemsOf));
  const followers = followersIn([title, ...body.split("\n")]);
  return [...counted.values()].map(({ count, ...term }) => ({
    ...term,
    inProse: inProse.has(term.stem),
    emphasis: (1 + Math.log(count)) * (inProse.has(term.stem) || term.isCompound ? 1 : LISTING_EMPHASIS),
    followers: followers.get(term.stem) ?? new Set(),
  }));
}

function neighbouringWords(tokens: readonly string[]): string[] {
  return tokens.slice(1).flatMap((second, at) => {
    const pair = [tokens[at] ?? "", second];
    return pair.every((token) => stemsOf(token).length > 0) ? pair.join(" ") : [];
  });
}

function identifiersIn(text: string, tokens: Iterable<string>): Set<string> {
  const spans = [...text.matchAll(CODE_SPAN)].flatMap((match) => tokensOf(match[1] ?? match[2] ?? match[3] ?? ""));
  return new Set([...spans, ...[...tokens].filter((token) => /_|\p{Ll}\p{Lu}/u.test(token))]);
}

function followersIn(lines: readonly string[]): Map<string, Set<string>> {
  const pairs = new Map<string, Set<string>>();
  for (const line of lines) {
    let previous: string | undefined;
    for (const stem of tokensOf(line).flatMap(stemsOf)) {
      if (previous !== undefined) pairs.set(previous, (pairs.get(previous) ?? new Set()).add(stem));
      previous = stem;
    }
  }
  return pairs;
}
