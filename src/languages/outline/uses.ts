/** Lowers the names, members and calls of an outline language, each node once. */
import { lastSegment, withoutLastSegment } from "../../graph/ids.ts";
import { type Expression, type Space, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { pathFromScope } from "./imports.ts";
import { holds, select, selectAll } from "./select.ts";
import type { CallRule, OutlineTable } from "./table.ts";

export class Uses {
  /** See `OutlineTable.opaque`. */
  isOpaque = false;
  private readonly table: OutlineTable;
  private readonly facts: FactsBuilder;
  /** Nothing for a node that is no use. */
  private readonly settled = new Map<SyntaxNode, Expression | undefined>();

  constructor(table: OutlineTable, facts: FactsBuilder) {
    this.table = table;
    this.facts = facts;
  }

  /** For the names of declarations and locals. */
  account(nodes: readonly SyntaxNode[]): void {
    this.passOver(nodes);
    for (const node of nodes) this.facts.accountFor(node);
  }

  /** They give no use, and so stay unbound words. */
  passOver(nodes: readonly SyntaxNode[]): void {
    for (const node of nodes) this.settled.set(node, undefined);
  }

  isSettled(node: SyntaxNode): boolean {
    return this.settled.has(node);
  }

  nameOf({ text }: SyntaxNode): string {
    const name = this.table.spell?.(text) ?? text;
    return this.table.rules?.ignoresCase ? name.toLowerCase() : name;
  }

  /** Nothing unless the node is a name or a member. What lies within it is left for the walk to meet. */
  lower(node: SyntaxNode): Expression | undefined {
    if (this.settled.has(node)) return this.settled.get(node);
    const { names, members, calls } = this.table;
    const { type } = node;
    const [space, access, call] = [names[type], members?.[type], calls[type]];
    if (!space && !access && !call) return undefined;
    const member = access && select(node, access[1]);
    const lowered = member ? this.member(select(node, access[0]), member) : space && this.name(node, space);
    this.settled.set(node, lowered);
    if (call && (call.where === undefined || holds(node, call.where))) this.call(node, call);
    return lowered;
  }

  private name(node: SyntaxNode, space: Space | "local"): Expression | undefined {
    const { table, facts } = this;
    if (node.end === node.start) return undefined;
    const word = this.wordOf(node);
    if (space === "local") {
      facts.accountFor(node);
      return void facts.variable(word.text);
    }
    if (table.hasDottedNames && word.text.includes(".")) {
      facts.accountFor(node);
      return this.dottedName(word, space);
    }
    const local = facts.localNamed(word.text, space);
    const isUnseen = table.order === "sequential" && space !== "type" && !local;
    const isUnproved = isUnseen || (this.isOpaque && local?.kind !== "variable");
    return isUnproved ? facts.member(UNKNOWN, word, space) : facts.name(word, space);
  }

  /** Only the whole is used: `Shop.Cart` is no part of `Shop`. */
  private dottedName({ text, line }: Word, space: Space): Expression {
    const owner = this.isOpaque ? UNKNOWN : pathFromScope(this.facts, { text: withoutLastSegment(text), line });
    return this.facts.member(owner, { text: lastSegment(text), line }, space);
  }

  private member(owner: SyntaxNode | undefined, member: SyntaxNode): Expression | undefined {
    if (this.settled.has(member) || member.end === member.start) return undefined;
    // Without an owner it is a plain name that the grammar wraps.
    if (owner === member) return this.lower(member);
    const of = (owner && this.lower(owner)) ?? UNKNOWN;
    const space = this.table.names[member.type];
    const lowered = this.facts.member(of, this.wordOf(member), space === "local" ? "value" : space);
    this.settled.set(member, lowered);
    return lowered;
  }

  private call(node: SyntaxNode, rule: CallRule): void {
    const { facts } = this;
    const callee = select(node, rule.callee);
    const lowered = callee && (rule.isMessage ? this.member(undefined, callee) : this.callee(callee));
    if (lowered) facts.call(lowered, node, selectAll(node, rule.arguments), () => UNKNOWN);
  }

  /** A leaf that is otherwise a local, or no name at all, names a function here. */
  private callee(node: SyntaxNode): Expression | undefined {
    const isFunction = node.children.length === 0 && (this.table.names[node.type] ?? "local") === "local";
    if (isFunction && !this.settled.has(node)) this.settled.set(node, this.name(node, "function"));
    return this.lower(node);
  }

  private wordOf(node: SyntaxNode): Word {
    const text = this.nameOf(node);
    if (text === node.text) return node;
    this.facts.accountFor(node);
    return { text, line: node.line };
  }
}
