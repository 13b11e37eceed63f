/**
 * Parses the expressions of templates, which are alike enough for one parser. It passes over what it does not know,
 * and gives operators no precedence, since only names, calls and strings matter.
 *
 * The nodes, with their children: `name`, `string`, `constant`, `member` [receiver, name], `index` [receiver, key],
 * `call` [callee, arguments], `filter` [name, input, arguments], `assignment` and `pair` [name, value], `list` [items],
 * and `sum` or `operation` [operands].
 */
import { Scanner } from "../../syntax/text/scanner.ts";
import { type Draft, draft, type Span } from "./tree.ts";

export interface ExpressionSyntax {
  /** What a `|` takes as its input: the operand before it, or all of the expression. */
  readonly filters: "operand" | "expression";
  /** Sticky. */
  readonly wordOperators: RegExp;
}

const MAX_DEPTH = 100;
const NAME = /[\p{ID_Start}_$#@][\p{ID_Continue}$]*/uy;
const STRING = /"(?:[^"\\]|\\[\s\S]){0,20000}"?|'(?:[^'\\]|\\[\s\S]){0,20000}'?|`[^`]*`?/y;
const CONSTANT = /\d[\w]*(?:\.\d+)?|(?:[tT]rue|[fF]alse|[nN]one|null|undefined)(?![\p{ID_Continue}$])/uy;
const OPERATOR = /[=!]==?|[<>]=?|&&|\|\||\?[?:]?|\*\*?|\/\/?|[-+%~]/y;
const PREFIX = /[-+!*]|\.\.\./y;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** All that stand in a part of the text, whatever lies between them. */
export function expressionsIn(text: string, { start, end }: Span, syntax: ExpressionSyntax): Draft[] {
  return new Parser(text.slice(start, end), start, syntax).items();
}

class Parser extends Scanner {
  private readonly offset: number;
  private readonly syntax: ExpressionSyntax;
  private depth = 0;

  constructor(text: string, offset: number, syntax: ExpressionSyntax) {
    super(text);
    this.offset = offset;
    this.syntax = syntax;
  }

  items(closer?: string): Draft[] {
    const items: Draft[] = [];
    if (++this.depth > MAX_DEPTH) this.at = this.text.length;
    while (this.skip(/\s*/y) && !this.isDone) {
      const item = this.item(closer);
      if (item) items.push(item);
      else if (this.text.charAt(this.at++) === closer) break;
    }
    this.at = Math.min(this.at, this.text.length);
    this.depth--;
    return items;
  }

  private item(closer: string | undefined): Draft | undefined {
    const left = this.expression();
    const sign = left && this.next(closer === "}" ? /:/y : /=(?!>)/y);
    const right = sign ? this.expression() : undefined;
    return left && right ? this.from(left, sign === ":" ? "pair" : "assignment", [left, right]) : left;
  }

  private expression(): Draft | undefined {
    const operation = this.operation();
    return operation && this.syntax.filters === "expression" ? this.filtered(operation) : operation;
  }

  private operation(): Draft | undefined {
    const first = this.operand();
    if (!first) return undefined;
    const operands = [first];
    let [isSum, openConditions] = [true, 0];
    for (;;) {
      const colon = openConditions > 0 ? this.next(/:/y) : undefined;
      const operator = colon ?? this.next(OPERATOR) ?? this.next(this.syntax.wordOperators);
      const operand = operator && this.operand();
      if (!operand) return operands.length === 1 ? first : this.from(first, isSum ? "sum" : "operation", operands);
      operands.push(operand);
      openConditions += operator === "?" ? 1 : colon ? -1 : 0;
      isSum &&= operator === "+" || operator === "~";
    }
  }

  private operand(): Draft | undefined {
    while (this.next(PREFIX) ?? this.next(this.syntax.wordOperators));
    const chain = this.chain();
    return chain && this.syntax.filters === "operand" ? this.filtered(chain) : chain;
  }

  private filtered(input: Draft): Draft {
    let value = input;
    while (this.next(/\|(?!\|)/y)) {
      const name = this.leaf("name", NAME);
      if (!name) break;
      const args = this.skip(/\(/y) ? this.items(")") : [];
      const isLoose = this.syntax.filters === "expression";
      while (isLoose ? this.next(/:/y) : this.skip(/:/y)) {
        const argument = isLoose ? this.operation() : this.chain();
        if (argument) args.push(argument);
      }
      value = this.from(value, "filter", [name, value, ...args]);
    }
    return value;
  }

  private chain(): Draft | undefined {
    let value = this.primary();
    while (value) {
      if (this.skip(/!(?!=)/y)) continue;
      if (this.skip(/(?:\?\.)?\(/y)) value = this.from(value, "call", [value, ...this.items(")")]);
      else if (this.skip(/(?:\?\.|\.[?!^$])?\[/y)) value = this.from(value, "index", [value, ...this.items("]")]);
      else if (this.next(/\??\.(?!\.)/y)) {
        const name = this.leaf("name", NAME);
        if (!name) this.skip(/\d+/y);
        value = name ? this.from(value, "member", [value, name]) : this.from(value, "index", [value]);
      } else break;
    }
    return value;
  }

  private primary(): Draft | undefined {
    const leaf = this.leaf("string", STRING) ?? this.leaf("constant", CONSTANT) ?? this.leaf("name", NAME);
    const open = leaf ? undefined : this.next(/[([{]/y);
    if (!open) return leaf;
    const start = this.offset + this.at - 1;
    const items = this.items(CLOSERS[open]);
    return open === "(" && items.length === 1 ? items[0] : this.from({ start }, "list", items);
  }

  private leaf(type: string, pattern: RegExp): Draft | undefined {
    const text = this.next(pattern);
    return text === undefined ? undefined : this.from({ start: this.offset + this.at - text.length }, type, []);
  }

  /** Takes a token after any white space. Without one, the space stays, since `f (x)` is no call. */
  private next(pattern: RegExp): string | undefined {
    const { at } = this;
    this.skip(/\s*/y);
    const token = this.take(pattern);
    if (token === undefined) this.at = at;
    return token;
  }

  private from({ start }: Pick<Span, "start">, type: string, children: readonly Draft[]): Draft {
    return draft(type, { start, end: this.offset + this.at }, children);
  }
}
