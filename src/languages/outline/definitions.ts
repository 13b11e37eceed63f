/** Finds the declarations among sibling nodes, with their clauses, attributes and documentation. */
import { derived } from "../../base/derived.ts";
import { lastSegment, withoutLastSegment } from "../../graph/ids.ts";
import { isTypeKind, type SymbolKind } from "../../graph/model.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";
import { holds, select, selectAll } from "./select.ts";
import type { DeclarationRule, OutlineTable } from "./table.ts";

export interface Definition {
  readonly rule: DeclarationRule;
  readonly clauses: [SyntaxNode, ...SyntaxNode[]];
  readonly attributes: SyntaxNode[];
  /** One, unless it declares several variables. */
  readonly names: readonly SyntaxNode[];
}

const IN_TYPE = new Map<SymbolKind, SymbolKind>([
  ["function", "method"],
  ["variable", "field"],
]);

const nextSiblings = derived(({ parts }: SyntaxNode) => new Map(parts.map((part, at) => [part, parts[at + 1]])));

/** In source order, with the nodes that are part of none. */
export function definitionsAmong(table: OutlineTable, siblings: readonly SyntaxNode[]): (Definition | SyntaxNode)[] {
  const items: (Definition | SyntaxNode)[] = [];
  let attributes: SyntaxNode[] = [];
  for (const node of siblings) {
    const definition = definitionAt(table, node);
    if (!definition && holds(node, table.attributes?.any)) {
      attributes.push(node);
      continue;
    }
    const last = items.at(-1);
    if (definition && last && "rule" in last && isClauseOf(last, definition)) {
      last.clauses.push(node);
      last.attributes.push(...attributes);
    } else if (definition) items.push({ ...definition, attributes });
    else {
      for (const attribute of attributes) items.push(attribute);
      items.push(node);
    }
    if (attributes.length > 0) attributes = [];
  }
  return attributes.length > 0 ? items.concat(attributes) : items;
}

export function specOf(
  table: OutlineTable,
  { rule, clauses, attributes }: Definition,
  nameNode: SyntaxNode,
  owner: Declaration,
): DeclarationSpec & Pick<Declaration, "parameters"> {
  const { open, prototype, tag, test, wrapsCode, parameters } = rule;
  const [first] = clauses;
  const title = rule.title?.(first);
  const name = title === undefined ? (table.spell?.(nameNode.text) ?? nameNode.text) : lastSegment(title);
  const leading = attributes.filter(({ start }) => start < first.start);
  const doc = leading.find((attribute) => holds(attribute, table.attributes?.doc));
  const start = (doc === leading[0] ? leading[1] : leading[0]) ?? first;
  const firstNode = clauses.length === 1 && start === first ? outermostOf(first) : start;
  const last = clauses.at(-1) ?? first;
  const docAfter = table.trailingDoc && commentAfter(last, table.trailingDoc);
  return {
    kind: (isTypeKind(owner.kind) && IN_TYPE.get(rule.kind)) || rule.kind,
    // The name of a test is a string, which may run over lines.
    name: name.replace(/\s+/g, " "),
    qualifier: (title && withoutLastSegment(title)) || undefined,
    node: docAfter ?? last,
    firstNode,
    nameNode,
    body: clauses.map((clause) => select(clause, rule.body ?? "body")).find(Boolean) ?? docAfter,
    doc: docAfter ?? doc ?? select(first, rule.doc) ?? swallowedCommentBefore(firstNode),
    fileLocal: table.isPrivate?.(first, name) || undefined,
    open,
    prototype,
    tag,
    test,
    wrapsCode,
    parameters:
      parameters &&
      selectAll(first, parameters.each).map((each) => ({
        name: "",
        optional: holds(each, parameters.optional) || undefined,
        variadic: holds(each, parameters.variadic) || undefined,
      })),
  };
}

export function definitionAt(table: OutlineTable, node: SyntaxNode): Definition | undefined {
  const rules = table.declarations[node.type];
  for (const rule of rules && node.children.length > 0 ? [rules].flat() : []) {
    if (rule.where !== undefined && !holds(node, rule.where)) continue;
    // The parser puts an empty node where it missed one.
    const names = selectAll(node, rule.name ?? "name").filter(({ start, end }) => end > start);
    const own = rule.kind === "variable" || rule.kind === "field" ? names : names.slice(0, 1);
    if (own.length > 0) return { rule, clauses: [node], attributes: [], names: own };
  }
  return undefined;
}

function isClauseOf(earlier: Definition, later: Definition): boolean {
  const keyOf = ({ rule, clauses, names }: Definition): string =>
    `${rule.kind} ${selectAll(clauses[0], rule.parameters?.each).length} ${names[0]?.text}`;
  return earlier.rule.hasClauses === true && later.rule.hasClauses === true && keyOf(earlier) === keyOf(later);
}

/** With the keyword that a grammar keeps in a node around it, since comments come before that. */
function outermostOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  const isWrapper = parent?.parent && parent.line === node.line && parent.children[0] === node;
  return isWrapper && parent.parts[0] !== node && !parent.parts[0]?.isNamed && /^\w/.test(parent.parts[0]?.type ?? "")
    ? parent
    : node;
}

function commentAfter(node: SyntaxNode, pattern: RegExp): SyntaxNode | undefined {
  const next =
    nextSiblings(node.parent ?? node).get(node) ??
    (node.parent && nextSiblings(node.parent.parent ?? node).get(node.parent));
  return next && isCommentType(next.type) && next.line <= node.endLine + 1 && pattern.test(next.text)
    ? next
    : undefined;
}

/** Where layout ends a construct, the comment on the next one may be put into it. */
function swallowedCommentBefore(node: SyntaxNode): SyntaxNode | undefined {
  let before = node.previous ?? node.parent?.previous;
  if (!before || isCommentType(before.type)) return undefined;
  while (before.parts.length > 0 && !isCommentType(before.type)) before = before.parts.at(-1) ?? before;
  const isAbove = isCommentType(before.type) && before.endLine === node.line - 1;
  return isAbove && before.column === node.column ? before : undefined;
}
