/**
 * Takes the body out of a function. The walk reads the repository with that text in place of the file, so neither the
 * graph, the search index nor any quotation can know what the body was.
 *
 * Invariant: every line keeps its number.
 */
import { PortolanError } from "../../base/errors.ts";
import { extractorOf } from "../../frameworks/table.ts";
import type { SymbolNode } from "../../graph/model.ts";
import { dialectOf } from "../../languages/table.ts";
import type { IndexView } from "../../retrieval/request.ts";
import { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";
import { parse } from "../../syntax/parse/parser.ts";
import type { Extent } from "../../syntax/parse/position.ts";

/** What marks off a body: braces, a brace that the heading opens, indentation alone, the word `end`, or nothing after an `=`. */
export type BodyForm = "braces" | "block" | "indented" | "end" | "expression";

export interface Stub {
  /** The whole file, unmasked. */
  readonly fileText: string;
  /** From the start of the function's first line to its body, with any docstring. Unmasked. */
  readonly heading: string;
  readonly form: BodyForm;
  /** Other code before the function on its first line, and after it on its last. Unmasked. */
  readonly lead?: string;
  readonly tail?: string;
}

interface Gap {
  readonly start: number;
  readonly end: number;
  readonly form: BodyForm;
  /** What parses in its place, before and after its line breaks. Absent when there is nothing to take out. */
  readonly filler?: readonly [string, string];
}

/** The syntax of code, in a declaration whose extractor names no body. */
const HOLDS_CODE = /^(do_block|block|lambda|func_literal|arrow_function|function_expression)$/;

export async function stubOf(
  target: SymbolNode,
  { graph, quoter }: Pick<IndexView, "graph" | "quoter">,
): Promise<Stub> {
  const text = quoter.unmaskedText(target.path);
  const twins = graph.symbolsIn(target.path).filter(({ name, line }) => name === target.name && line === target.line);
  const { parsed, extents } = await declarationsLike(target, text);
  const extent = extents[twins.findIndex(({ id }) => id === target.id)];
  const gap = extent && gapIn(extent, parsed);
  if (!extent || !gap) throw new PortolanError(`the body of ${target.id} cannot be told from its signature`);

  const [start, end] = [offsetIn(text, parsed, gap.start, "before"), offsetIn(text, parsed, gap.end, "after")];
  const breaks = text.slice(start, end).replace(/[^\n]/g, "");
  const fileText = gap.filler ? text.slice(0, start) + gap.filler.join(breaks) + text.slice(end) : text;
  const headingLines = text.slice(0, start).split("\n");
  const heading = headingLines.slice(target.startLine - 1).join("\n");
  return { fileText, heading, form: gap.form, ...neighboursOf(target, extent, text, parsed) };
}

function neighboursOf(
  target: SymbolNode,
  { node, body }: Extent,
  text: string,
  parsed: string,
): Pick<Stub, "lead" | "tail"> {
  const end = offsetIn(text, parsed, (body?.parent ?? node).end, "after");
  const above = text.slice(0, offsetIn(text, parsed, node.start, "before")).split("\n");
  const lead = above.length === target.signature.startLine ? above.at(-1) : undefined;
  const endsLastLine = text.slice(0, end).split("\n").length === target.endLine;
  return {
    // Words alone, such as `export const`, are part of the function, and the model may write them otherwise.
    lead: lead && /[{};,]/.test(lead) ? lead : undefined,
    tail: endsLastLine ? text.slice(end).split("\n", 1)[0]?.trimEnd() : undefined,
  };
}

/** Taking out a body needs its syntax, which the index does not keep, so the file's extractor is run again. */
async function declarationsLike({ path, name, line }: SymbolNode, text: string) {
  const dialect = dialectOf(path, text);
  const source = dialect?.language.prepare(text, dialect.extension);
  const root = source && !source.lines && (await parse(source.grammar, source.text)).root;
  if (!dialect || !root) return { parsed: text, extents: [] };
  const facts = new FactsBuilder(dialect.language.syntax);
  (await extractorOf(dialect.language))(root, facts, source);
  const like = facts
    .finish()
    .outline.declarations.filter((it) => it.name === name && it.position.line === line && !it.hidden);
  return { parsed: source.text, extents: like.map((it) => facts.extentOf(it)) };
}

function gapIn({ node, body, doc }: Extent, parsed: string): Gap | undefined {
  const holder = body?.parent ?? node;
  const last = holder.parts.at(-1);
  if (last?.type === "end") return { start: endBefore(body ?? last), end: last.start, form: "end", filler: [";", ""] };
  if (body && last?.type === "}") return { start: endBefore(body), end: last.start, form: "block", filler: ["", ""] };
  if (!body) {
    const end = last?.type === ";" ? endBefore(last) : node.end;
    return holdsCode(node) ? undefined : { start: end, end, form: "braces" };
  }
  // A C++ body runs on from its initialisers, and a C# one to its semicolon.
  const { end } = holder;
  if (body.type === "block" && body.previous && parsed[endBefore(body) - 1] === ":") {
    const endOfLine = `${parsed}\n`.indexOf("\n", end);
    return { start: doc?.end ?? endBefore(body), end: endOfLine, form: "indented", filler: [doc ? "" : " 0", ""] };
  }
  const start = body.parts[0]?.type === "=" ? body.parts[0].end : endBefore(body);
  if (parsed[start - 1] === "=") return { start, end, form: "expression", filler: [" 0", ""] };
  return { start, end, form: "braces", filler: [" {", "}"] };
}

/** Comments just before a body belong to it. */
function endBefore(node: SyntaxNode): number {
  let previous = node.previous;
  while (previous && isCommentType(previous.type)) previous = previous.previous;
  return previous?.end ?? node.start;
}

function holdsCode(node: SyntaxNode): boolean {
  return node.children.some(
    (child) => HOLDS_CODE.test(child.type) || (!/parameter/.test(child.type) && holdsCode(child)),
  );
}

/** The parser may have been given a line rewritten. If its columns have moved, the doubt counts as body. */
function offsetIn(written: string, parsed: string, offset: number, lean: "before" | "after"): number {
  const above = parsed.slice(0, offset).split("\n");
  const before = above.pop() ?? "";
  const [after = ""] = parsed.slice(offset).split("\n", 1);
  const lines = written.split("\n", above.length + 1);
  const line = lines.pop() ?? "";
  const lineStart = lines.reduce((sum, { length }) => sum + length + 1, 0);
  if (line.length === before.length + after.length || line.startsWith(before)) return lineStart + before.length;
  if (line.endsWith(after)) return lineStart + line.length - after.length;
  return lineStart + (lean === "after" ? line.length : before.split("").findIndex((unit, at) => unit !== line[at]));
}
