/** Lowers an Angular template: a name is one of its own variables, or else a member of its component. */
import { wordSet } from "../../languages/conventions.ts";
import { endOfBrackets } from "../../languages/embedding.ts";
import { type ExpressionSyntax, expressionsIn } from "../../languages/markup/expressions.ts";
import { calledAs, lower, type Meanings } from "../../languages/markup/lowering.ts";
import { type Attribute, readAttributes, VOID_ELEMENT } from "../../languages/markup/tags.ts";
import { draft, type Span, treeOf } from "../../languages/markup/tree.ts";
import { elementOf, indexed } from "../../languages/typescript/values.ts";
import { type Expression, global, instance, member, typeArgument, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import { Scope } from "../../syntax/facts/scopes.ts";
import type { SourceText, SyntaxNode } from "../../syntax/parse/node.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { pipeName, selectorName } from "./views.ts";

const SYNTAX: ExpressionSyntax = { filters: "expression", wordOperators: /(?:typeof|void|in|instanceof)(?![\w$])/y };
const MARK =
  /<!--[\s\S]*?(?:-->|$)|\{\{|<\/?[A-Za-z][\w:.-]*|@let\s|@(?:if|else(?: if)?|for|empty|switch|case|default|defer|placeholder|loading|error)\b|[{}]/g;
const BOUND = /^(?:[[(]|bind(?:on)?-|on-)/;
const REFERENCE = /\s(?:#|ref-)([\w$]+)/g;
/** In a block's head or a `*directive`, these are followed by an expression. */
const KEYWORDS = wordSet("track trackBy else then when context");
const BUILT_IN_PIPES = wordSet(`currency date i18nPlural i18nSelect json keyvalue lowercase number percent slice
  titlecase uppercase`);
/** Elements that are never closed would otherwise make each look-up longer than the last. */
const MAX_OPEN = 200;

export class Template implements Meanings {
  readonly facts: FactsBuilder;
  private readonly source: SourceText;
  private readonly component: Expression;
  private readonly view: Expression;
  private readonly scanner: Scanner;
  /** The elements and braces that are open, with the scope around each. */
  private readonly open: { readonly name: string; readonly outer: Scope }[] = [];

  constructor(facts: FactsBuilder, source: SourceText, component: Expression, view: Expression) {
    this.facts = facts;
    this.source = source;
    this.component = component;
    this.view = view;
    this.scanner = new Scanner(source.text);
  }

  visit(): void {
    const { facts, scanner } = this;
    facts.block(() => {
      for (const [, name = ""] of scanner.text.matchAll(REFERENCE)) facts.variable(name);
      for (let mark = scanner.take(MARK); mark; mark = scanner.take(MARK)) {
        if (mark === "{{") this.evaluate(this.spanUntil(/\}\}/g));
        else if (mark === "{") this.enter("{");
        else if (mark === "}") this.leave("{");
        else if (mark.startsWith("@let")) this.visitLet();
        else if (mark.startsWith("@")) this.visitBlock();
        else if (mark.startsWith("</")) this.leave(mark.slice(2));
        else if (!mark.startsWith("<!")) this.visitElement(mark.slice(1));
      }
    });
  }

  /** For text that is all code, as a host binding is. */
  visitCode(): void {
    this.evaluate({ start: 0, end: this.source.text.length });
  }

  special(node: SyntaxNode): Expression | undefined {
    const [head, ...rest] = node.children;
    const awaits = node.type === "filter" && head?.text === "async";
    if (awaits) return typeArgument(lower(this, rest[0]), 0);
    if (node.type !== "index" && node.type !== "assignment" && head?.text !== "$any") return undefined;
    const [value = UNKNOWN] = node.children.map((child) => lower(this, child));
    return node.type === "index" ? indexed(value) : UNKNOWN;
  }

  name(name: Word): Expression {
    if (name.text === "this") return this.component;
    if (/^\$(?:any|event|index|count|first|last|even|odd)$/.test(name.text)) return UNKNOWN;
    return this.facts.localNamed(name.text) ? this.facts.name(name) : this.facts.member(this.component, name);
  }

  callee(name: Word): Expression {
    return this.name(name);
  }

  property(of: Expression, name: Word): Expression {
    return this.facts.member(of, name);
  }

  filter(name: Word): Expression {
    const builtIn = BUILT_IN_PIPES.has(name.text) ? global(name.text) : UNKNOWN;
    return calledAs(name, [member(this.view, pipeName(name.text)), builtIn]);
  }

  private visitElement(tag: string): void {
    const { facts, scanner } = this;
    const match = (selector: string, offset: number): Expression =>
      facts.member(this.view, { text: selectorName(selector), line: this.source.lineAt(offset) });
    const child = tag.includes("-") ? instance(match(tag, scanner.at)) : UNKNOWN;
    const { attributes, isSelfClosing } = readAttributes(scanner);
    const outer = facts.scope;
    this.enter(tag);
    // Its variables are in scope in the element's other attributes, wherever those stand.
    for (const { name, value } of attributes) if (name.startsWith("*")) this.visitMicrosyntax(value);
    for (const attribute of attributes) {
      const { name, value, start } = attribute;
      if (name.startsWith("#") && value.start === value.end) facts.variable(name.slice(1), { value: child }, outer);
      else this.visitAttribute(attribute);
      const bare = /^[[(*]*([\w-]+)[\])]*$/.exec(name)?.[1];
      for (const selector of bare ? [`[${bare}]`, `${tag}[${bare}]`] : []) match(selector, start);
    }
    if (tag === "script" || tag === "style") this.spanUntil(/(?=<\/(?:script|style))/g);
    if (attributes.some(({ name }) => name === "ngNonBindable") && !isSelfClosing) this.spanUntil(/(?=<\/)/g);
    if (isSelfClosing || VOID_ELEMENT.test(tag)) this.leave(tag);
  }

  private visitAttribute({ name, value }: Attribute): void {
    if (name.startsWith("let-")) this.facts.variable(name.slice("let-".length));
    else if (BOUND.test(name)) this.evaluate(value);
    else {
      const text = this.source.text.slice(value.start, value.end);
      for (const { index, 0: code } of text.matchAll(/(?<=\{\{)[\s\S]*?(?=\}\}|$)/g))
        this.evaluate({ start: value.start + index, end: value.start + index + code.length });
    }
  }

  private visitBlock(): void {
    const { scanner } = this;
    this.enter("{");
    if (scanner.skip(/\s*(?=\()/y)) {
      const start = scanner.at + 1;
      scanner.at = endOfBrackets(scanner.text, scanner.at);
      this.visitMicrosyntax({ start, end: scanner.at - 1 });
    }
    if (!scanner.skip(/\s*\{/y)) this.leave("{");
  }

  private visitLet(): void {
    const [name, value] = this.parse(this.spanUntil(/;/g))[0]?.children ?? [];
    if (name) this.facts.variable(name.text, { value: lower(this, value) });
  }

  /** `let item of items; index as i; trackBy: key`, `item of items; track item.id` or `user$ | async as user`. */
  private visitMicrosyntax(span: Span): void {
    const nodes = this.parse(span);
    let last = UNKNOWN;
    for (const [index, node] of nodes.entries()) {
      const [before, after] = [nodes[index - 1]?.text, nodes[index + 1]?.text];
      if (node.type === "assignment") this.facts.variable(node.children[0]?.text ?? "");
      else if (before === "as") this.facts.variable(node.text, { value: last });
      else if (before === "of") {
        last = lower(this, node);
        this.facts.variable(nodes[index - 2]?.text ?? "", { value: elementOf(last) });
      } else if (after === "of" || /^(?:let|of|as)$/.test(node.text) || (index > 0 && KEYWORDS.has(node.text)))
        continue;
      else if (before === "let") this.facts.variable(node.text);
      // Later in a list, `index as i` names something of the directive's, and `key:` one of its inputs.
      else if (index > 0 && (after === "as" || this.source.text.charAt(node.end) === ":")) last = UNKNOWN;
      else last = lower(this, node);
    }
  }

  private evaluate(span: Span): void {
    for (const node of this.parse(span)) lower(this, node);
  }

  private parse(span: Span): readonly SyntaxNode[] {
    return treeOf(this.source, draft("code", span, expressionsIn(this.source.text, span, SYNTAX))).children;
  }

  private spanUntil(closer: RegExp): Span {
    const { scanner } = this;
    const start = scanner.at;
    const end = scanner.match(closer)?.index;
    if (end === undefined) scanner.at = scanner.text.length;
    return { start, end: end ?? scanner.at };
  }

  private enter(name: string): void {
    if (this.open.length === MAX_OPEN) return;
    this.open.push({ name, outer: this.facts.scope });
    this.facts.scope = new Scope(this.facts.scope, "ordered");
  }

  private leave(name: string): void {
    const index = this.open.findLastIndex((each) => each.name === name);
    if (index >= 0) this.facts.scope = this.open.splice(index)[0]?.outer ?? this.facts.scope;
  }
}
