/** Strings and words in nested brackets, which is all that the files of Mix, rebar3 and opam need of their syntax. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { MAX_DATA_DEPTH, TOO_DEEP } from "../../../scan/data-limits.ts";
import { Scanner } from "../../../syntax/text/scanner.ts";
import type { Project } from "../../manifests/project.ts";
import { openText, UnreadableError } from "../formats.ts";

export interface Term {
  readonly kind: "string" | "word" | "[" | "{" | "(";
  /** Without quotes. */
  readonly text: string;
  readonly items: Term[];
  readonly evidence: Evidence;
}

const STRING = /"""(.*?)"""|(?:<<)?"([^"\\]*(?:\\.[^"\\]*)*)"(?:>>)?|'([^'\n]*)'/sy;
const WORD = /[^\s,"[\]{}()]+/y;
const CLOSERS = { "[": "]", "{": "}", "(": ")" } as const;

/** `comment` must be sticky. */
export function openTerms(project: Project, path: RepoPath, comment: RegExp): Term[] {
  const scanner = new Scanner(openText(project, path));
  const top: Term[] = [];
  const open: { readonly closer: string; readonly term: Term }[] = [];
  while (!scanner.isDone) {
    if (scanner.skip(/[\s,]+/y) || scanner.skip(comment)) continue;
    const [evidence, inner] = [{ path, line: scanner.line }, open.at(-1)];
    const add = (kind: Term["kind"], text = ""): Term => {
      const term = { kind, text, items: [], evidence };
      (inner?.term.items ?? top).push(term);
      return term;
    };
    const string = scanner.match(STRING);
    const token = string ? "" : (scanner.take(WORD) ?? scanner.take(/./y) ?? "");
    if (string) add("string", string[1] ?? string[2] ?? string[3]);
    else if (token === "[" || token === "{" || token === "(") open.push({ closer: CLOSERS[token], term: add(token) });
    else if (token === inner?.closer) open.pop();
    else if (/^["\]})]$/.test(token)) throw new UnreadableError(`unexpected ${token}`, evidence.line);
    else add("word", token);
    if (open.length > MAX_DATA_DEPTH) throw new UnreadableError(TOO_DEEP, evidence.line);
  }
  const unclosed = open.at(-1)?.term;
  if (unclosed) throw new UnreadableError(`${unclosed.kind} is never closed`, unclosed.evidence.line);
  return top;
}
