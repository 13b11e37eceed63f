/** Turns what `prepare` took out of a file into facts: includes, macros and their uses. */
import { lineFinder } from "../../scan/text.ts";
import { declared, type Expression, global, type Parameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { Scope } from "../../syntax/facts/scopes.ts";
import { type SourceText, SyntaxNode } from "../../syntax/parse/node.ts";
import type { Macro } from "./prepare/directives.ts";
import type { PreparedSource } from "./prepare/index.ts";
import type { Token } from "./prepare/tokens.ts";
import { isKeyword, looksLikeMacro } from "./prepare/words.ts";

/** After these, a word is a member, or is pasted or quoted. */
const NOT_BEFORE_NAME = new Set([".", "->", "#", "##", "::", "~"]);
const BEFORE_EXPRESSION = new Set(["return", "else", "do", "new", "throw"]);

const MAX_ARGUMENT_TOKENS = 500;
const ANY_ARGUMENTS: readonly Parameter[] = [{ name: "", variadic: true }];

export class Notes {
  private readonly facts: FactsBuilder;
  private readonly source: PreparedSource;
  private readonly original: SourceText;
  private readonly fileScope: Scope;
  /** Macros that the file defines more than once, so that a use means the latest definition. */
  private readonly redefined = new Set<string>();
  private macrosDone = 0;
  private usesDone = 0;

  constructor(facts: FactsBuilder, source: PreparedSource) {
    this.facts = facts;
    this.source = source;
    this.original = { text: source.original, lineAt: lineFinder(source.original) };
    this.fileScope = facts.scope;
    const defined = new Set<string>();
    for (const { name, directive } of source.macros) {
      if (!this.isInactive(directive.line)) (defined.has(name) ? this.redefined : defined).add(name);
    }
    for (const include of source.includes) facts.import(facts.module(include.path, include.style), include);
  }

  /** Records what lies above a line, as part of the declaration being visited. */
  catchUp(line: number): void {
    const { facts, source } = this;
    for (let macro = source.macros[this.macrosDone]; macro && macro.directive.line < line; ) {
      this.declareMacro(macro);
      macro = source.macros[++this.macrosDone];
    }
    for (let use = source.macroUses[this.usesDone]; use && use.line < line; ) {
      facts.name(use, "macro");
      use = source.macroUses[++this.usesDone];
    }
  }

  /** True in a branch of a conditional that is not its likeliest. */
  isInactive(line: number): true | undefined {
    const ranges = this.source.inactive;
    let [low, high] = [0, ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ranges[middle]?.endLine ?? 0) < line) low = middle + 1;
      else high = middle;
    }
    return (ranges[low]?.startLine ?? line) < line || undefined;
  }

  private declareMacro(macro: Macro): void {
    const { name, directive, doc, body } = macro;
    const inactive = this.isInactive(directive.line);
    const declaration = this.facts.declare({
      kind: "macro",
      name,
      parent: this.facts.file,
      node: this.nodeOver([directive]),
      doc: doc.length > 0 ? this.nodeOver(doc) : undefined,
      body: body.length > 0 ? this.nodeOver([directive]) : undefined,
      inactive,
    });
    // Another platform's `#define snprintf _snprintf` must not capture every call of the real function.
    if (inactive && !looksLikeMacro(name)) declaration.local = true;
    declaration.parameters = ANY_ARGUMENTS;
    if (!inactive && this.redefined.has(name)) this.facts.bind(name, declared(declaration), this.fileScope);
    this.facts.within(declaration, () => this.readBody(macro));
    this.aliasOpenedNamespace(macro);
  }

  /**
   * Other files cannot know that `LIB_BEGIN_NAMESPACE` opens `namespace lib {`, so what follows it is declared globally.
   * The file that defines the macro makes those declarations members of `lib` too.
   */
  private aliasOpenedNamespace({ body, parameters = [], directive }: Macro): void {
    const [keyword, name, brace] = body;
    if (keyword?.text !== "namespace" || !name || brace?.text !== "{" || body.some(({ text }) => text === "}")) return;
    if (parameters.includes(name.text) || looksLikeMacro(name.text)) return;
    const { facts } = this;
    const node = this.nodeOver([directive]);
    facts.wildcard(global(""), "both", facts.declare({ kind: "namespace", name: name.text, node, parent: facts.file }));
  }

  /** A body need not be valid syntax, so only calls by name and mentions of other macros are read from it. */
  private readBody({ name, parameters = [], body }: Macro): void {
    for (const [index, token] of body.entries()) {
      const previous = body[index - 1];
      if (token.kind !== "word" || isKeyword(token.text) || token.text === name) continue;
      if (parameters.includes(token.text) || NOT_BEFORE_NAME.has(previous?.text ?? "")) continue;
      let last = index;
      while (body[last + 1]?.text === "::" && body[last + 2]?.kind === "word") last += 2;
      const next = body[last + 1]?.text;
      const isDeclared = previous?.kind === "word" && !BEFORE_EXPRESSION.has(previous.text);
      if (next === "(" && (!isDeclared || looksLikeMacro(token.text)))
        this.call(this.path(body.slice(index, last + 1)), argumentsAt(body, last + 1));
      else if (body.length === 1) this.facts.name(token);
      else if (next !== "##" && looksLikeMacro(token.text)) this.facts.name(token, "macro");
    }
  }

  private path(tokens: readonly Token[]): Expression {
    const words = tokens.filter(({ kind }) => kind === "word");
    return words.reduce((owner: Expression, word, index) => {
      const space = index < words.length - 1 ? "type" : "value";
      return index === 0 ? this.facts.name(word, space) : this.facts.member(owner, word, space);
    }, UNKNOWN);
  }

  private call(callee: Expression, args: readonly Token[]): void {
    const spread = args.some(({ text }) => text === "__VA_ARGS__" || text === "##") || undefined;
    const nodes = args.map((token) => this.nodeOver([token]));
    this.facts.call(callee, { line: 0 }, nodes, () => UNKNOWN, { spread });
  }

  private nodeOver(tokens: readonly Token[]): SyntaxNode {
    const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
    return new SyntaxNode(this.original, "directive", true, undefined, start, end, undefined, undefined);
  }
}

/** The first token of each argument. */
function argumentsAt(tokens: readonly Token[], open: number): Token[] {
  const args: Token[] = [];
  let depth = 0;
  for (const [index, { text }] of tokens.slice(open, open + MAX_ARGUMENT_TOKENS).entries()) {
    if ("([{".includes(text)) depth++;
    if (")]}".includes(text) && --depth === 0) break;
    const next = tokens[open + index + 1];
    if (depth === 1 && (index === 0 || text === ",") && next && next.text !== ")") args.push(next);
  }
  return args;
}
