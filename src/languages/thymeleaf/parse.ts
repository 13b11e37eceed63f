/**
 * Parses a template to the parts that do something: `variable` and `selection` [expressions] for `${…}` and `*{…}`,
 * `link` and `submission` [text and holes] for `@{…}`, and `fragment` for the name of another template.
 * Those in a condition stand under a `condition`, and a submission ends with the `method` of its form, if it has one.
 */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { endOfBrackets } from "../embedding.ts";
import { type ExpressionSyntax, expressionsIn } from "../markup/expressions.ts";
import { type Attribute, readAttributes } from "../markup/tags.ts";
import { type Draft, draft, type Span, sourceOf, treeOf } from "../markup/tree.ts";

const SYNTAX: ExpressionSyntax = {
  filters: "operand",
  wordOperators: /(?:and|or|not|eq|ne|lt|gt|le|ge|div|mod|new|instanceof|matches)\b/y,
};
/** A comment, unless it is one that the engine opens; a tag; or an inlined expression. */
const MARK = /<!--(?!\/\*\/)[\s\S]*?(?:-->|$)|<[A-Za-z][\w:-]*|\[[[(](?=[$*#@~]\{)/g;
const PROCESSED = /^(?:th:|data-th-|layout:|data-layout-|sec:)/;
const INSERTS = /^(?:insert|replace|include|decorate|decorator)$/;
const TEMPLATE_NAME = /^([\s']*)([\w/-][\w./-]*)'?\s*(?:::|\(|\}|$)/;
const LINK_PART = /(?:__)?[$*]?\{[^{}]{0,500}\}(?:__)?|((?:(?!__[$*])[^\s'|+${}(?#])+)|[(?#]/g;

export function parse(text: string): SyntaxNode {
  const scanner = new Scanner(text);
  const nodes: Draft[][] = [];
  for (let mark = scanner.take(MARK); mark; mark = scanner.take(MARK)) {
    if (mark.startsWith("[")) {
      const start = scanner.at;
      scanner.at = endOfBrackets(text, start);
      nodes.push(partsIn(text, { start, end: scanner.at }));
    } else if (!mark.startsWith("<!")) {
      const { attributes } = readAttributes(scanner);
      const method = attributes.findLast(({ name }) => name.replace(PROCESSED, "") === "method");
      for (const attribute of attributes)
        if (PROCESSED.test(attribute.name)) nodes.push(partsOfAttribute(text, attribute, method));
    }
  }
  return treeOf(sourceOf(text), draft("template", { start: 0, end: text.length }, nodes.flat()));
}

function partsOfAttribute(text: string, { name, value }: Attribute, method: Attribute | undefined): Draft[] {
  const processor = name.replace(PROCESSED, "");
  const parts = partsIn(text, value);
  if (INSERTS.test(processor)) return [...fragmentAt(text, value), ...parts];
  if (processor === "if" || processor === "unless") return [draft("condition", value, parts)];
  if (processor !== "action") return parts;
  const verb = method ? [draft("method", method.value)] : [];
  return parts.map((part) => (part.type === "link" ? draft("submission", part, [...part.children, ...verb]) : part));
}

function partsIn(text: string, span: Span): Draft[] {
  const value = text.slice(span.start, span.end);
  const scanner = new Scanner(value);
  const parts: Draft[] = [];
  let endOfLink = 0;
  for (let mark = scanner.take(/[$*@~]\{/g); mark; mark = scanner.take(/[$*@~]\{/g)) {
    const start = span.start + scanner.at;
    if (mark === "~{") parts.push(...fragmentAt(text, { start, end: span.end }));
    if (mark === "~{" || (mark === "@{" && scanner.at < endOfLink)) continue;
    const end = endOfBrackets(value, scanner.at - 1);
    const inside = { start, end: span.start + end - 1 };
    if (mark === "@{") {
      endOfLink = end;
      parts.push(draft("link", inside, partsOfLink(text, inside)));
      continue;
    }
    scanner.at = end;
    const part = draft(mark === "${" ? "variable" : "selection", inside, expressionsIn(text, inside, SYNTAX));
    parts.push(/^\s*\?(?!:)/.test(value.slice(end, end + 20)) ? draft("condition", inside, [part]) : part);
  }
  return parts;
}

/** The path, up to its parameters. */
function partsOfLink(text: string, { start, end }: Span): Draft[] {
  const parts: Draft[] = [];
  for (const { 0: part, 1: literal, index } of text.slice(start, end).matchAll(LINK_PART)) {
    if (!literal && part.length === 1) break;
    parts.push(draft(literal ? "text" : "hole", { start: start + index, end: start + index + part.length }));
  }
  return parts;
}

function fragmentAt(text: string, { start, end }: Span): Draft[] {
  const [, before = "", name] = TEMPLATE_NAME.exec(text.slice(start, Math.min(end, start + 300))) ?? [];
  const from = start + before.length;
  return name && name !== "this" ? [draft("fragment", { start: from, end: from + name.length })] : [];
}
