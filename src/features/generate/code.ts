/** Makes of a model's reply a function that can be pasted over the old one: out of its fence, and indented as the file is. */

import { fencedBlocksIn } from "../../packing/prompt.ts";
import { columnOf } from "../../syntax/text/words.ts";
import { marginOf, reindented, shallowest, unitOf, widthOf } from "./indentation.ts";
import { linesInLiterals } from "./literals.ts";
import type { Stub } from "./stub.ts";

export interface Placement extends Stub {
  readonly name: string;
}

export interface Proposal {
  /** The function, indented to stand in place of the target's lines. */
  readonly code: string;
  /** Other code that came with it, such as imports or a helper. */
  readonly aside?: string;
}

const COMMENT = /^\s*(\/\/|\/?\*|#|"""|''')/;
const DEFINITION = /^\s*(async )?(def|fun|fn|func|function) /;
const STATEMENT = /^\s*(if|elif|else|for|while|with|switch|match|case|return|await|yield|throw|raise|unless|until)\b/;
const AT_HEADING_LEVEL = /^\s*([{})\]]|(end|rescue|ensure|where)\b)/;
const ENDS_SIGNATURE = /^\s*[)\]].*:\s*(#.*)?$/;
const CLOSERS = { braces: ["}"], block: ["}"], end: ["end"], indented: [], expression: [] };

export function proposalIn(reply: string, placement: Placement): Proposal {
  const text = reply.replace(/\r\n?/g, "\n");
  const blocks = fencedBlocksIn(text).map(linesOf);
  const candidates = blocks.length > 0 ? blocks : [linesOf(text)];
  const lines = candidates.find((block) => nameLineIn(block, placement) >= 0) ?? candidates[0] ?? [];
  const at = nameLineIn(lines, placement);
  const proposal = at >= 0 ? fromFunction(lines, at, placement) : fromBody(lines, placement);
  return { ...proposal, code: withTail(withLead(proposal.code, placement), placement) };
}

/** The code stands for whole lines, so it takes along what else they hold, but for what the reply has repeated. */
function withLead(code: string, { lead = "" }: Placement): string {
  const own = code.trimStart();
  let length = 0;
  while (length < lead.length && !own.startsWith(lead.slice(length))) length++;
  return lead === "" ? code : lead.slice(0, length) + own;
}

function withTail(code: string, { tail = "", form }: Placement): string {
  const lastLine = withoutSpace(code.slice(code.lastIndexOf("\n") + 1));
  const isRepeated = (start: string): boolean => lastLine.endsWith(CLOSERS[form].join("") + withoutSpace(start));
  let length = tail.length;
  while (length > 0 && !(tail[length - 1]?.trim() && isRepeated(tail.slice(0, length)))) length--;
  return code + tail.slice(length);
}

function fromFunction(lines: readonly string[], at: number, { heading, form, fileText }: Placement): Proposal {
  const [margin, unit] = [marginOf(heading), unitOf(fileText)];
  const [start, rest] = [startOf(lines, at, heading.split("\n")), restOf(lines, at)];
  const opening = lines.slice(start, at + 1).map((line) => margin + line.trimStart());
  const staysLevel = shallowest(rest).some((line) =>
    form === "indented" ? ENDS_SIGNATURE.test(line) && !lines[at]?.endsWith(":") : AT_HEADING_LEVEL.test(line),
  );
  const code = [...opening, ...reindented(rest, staysLevel ? margin : margin + unit, unit)].join("\n");
  const others = lines.toSpliced(start, opening.length + rest.length).join("\n");
  return { code, aside: linesOf(others).join("\n") || undefined };
}

function fromBody(lines: readonly string[], { heading, form, fileText }: Placement): Proposal {
  const [margin, unit] = [marginOf(heading), unitOf(fileText)];
  const isWrapped = form === "braces" && lines[0]?.trim() === "{" && lines.at(-1)?.trim() === "}";
  const body = reindented(isWrapped ? lines.slice(1, -1) : lines, margin + unit, unit);
  const closers = CLOSERS[form].map((closer) => margin + closer);
  return { code: [heading + (form === "braces" ? " {" : ""), ...body, ...closers].join("\n") };
}

/** Where the reply declares the function, as opposed to calling it. -1 when it gives only a body. */
function nameLineIn(lines: readonly string[], { name, heading, lead = "" }: Placement): number {
  const alone = heading.slice(lead.replace(/[^{};,]*$/, "").length);
  const own = `${heading}\n${alone}`
    .split("\n")
    .flatMap((line) => (columnOf(name, line) === undefined ? [] : withoutSpace(line)));
  return lines.findIndex((line) => {
    const column = columnOf(name, line);
    const isCall = /;\s*$/.test(line) && !/\{|=>/.test(line);
    if (column === undefined || isCall || COMMENT.test(line) || STATEMENT.test(line)) return false;
    const opensBlock = !/[(=.]/.test(line.slice(0, column)) && /[{:]\s*$/.test(line);
    return opensBlock || DEFINITION.test(line) || own.some((written) => withoutSpace(line).startsWith(written));
  });
}

/** Decorators and modifiers above the name belong to the function. Imports, comments and a class around it do not. */
function startOf(lines: readonly string[], at: number, heading: readonly string[]): number {
  const own = new Set(heading.map(withoutSpace));
  const belongs = (line: string): boolean =>
    /^\s*(@|#?\[)/.test(line) || (line.trim() !== "" && own.has(withoutSpace(line)));
  return lines.slice(0, at).findLastIndex((line) => !belongs(line)) + 1;
}

/** What follows the name's line. Inside a class, the function ends where the next member or the class's end comes. */
function restOf(lines: readonly string[], at: number): readonly string[] {
  const [rest, level] = [lines.slice(at + 1), widthOf(lines[at] ?? "")];
  if (level === 0) return rest;
  const literal = linesInLiterals(rest);
  const end = rest.findIndex((line, index) => {
    if (line.trim() === "" || literal.has(index) || line.startsWith("#")) return false;
    return widthOf(line) < level || (widthOf(line) === level && !AT_HEADING_LEVEL.test(line));
  });
  return end > 0 ? rest.slice(0, end).join("\n").trimEnd().split("\n") : rest;
}

function linesOf(text: string): string[] {
  return text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
}

function withoutSpace(text: string): string {
  return text.replace(/\s/g, "");
}
