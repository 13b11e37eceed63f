/** Parses the Meson language. */

import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import { ScriptError } from "../../../syntax/text/scanner.ts";
import type { Project } from "../../manifests/project.ts";
import { type Token, tokensOf } from "./tokens.ts";

export type Expression =
  | { readonly kind: "literal"; readonly value: string | number | boolean }
  | { readonly kind: "format"; readonly text: string }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "array" | "dictionary"; readonly items: readonly Item[] }
  | CallExpression
  /** Also `not`, a sign, `[]` and `?`. */
  | { readonly kind: "operation"; readonly operator: string; readonly operands: readonly Expression[] };

export interface CallExpression {
  readonly kind: "call";
  readonly receiver?: Expression;
  readonly name: string;
  readonly items: readonly Item[];
  readonly line: number;
}

/** An argument, an element or an entry. */
export interface Item {
  readonly key?: Expression;
  readonly value: Expression;
  readonly line: number;
}

export type Statement =
  | { readonly kind: "expression"; readonly value: Expression }
  | { readonly kind: "assignment"; readonly name: string; readonly value: Expression }
  | { readonly kind: "if"; readonly branches: readonly Branch[] }
  | { readonly kind: "foreach"; readonly names: readonly string[]; readonly over: Expression; readonly body: Block }
  | { readonly kind: "break" | "continue" };

export type Block = readonly Statement[];

export interface Branch {
  readonly condition: Expression;
  readonly body: Block;
}

export interface Script {
  /** Those before the first error. */
  readonly statements: Block;
  readonly diagnostics: readonly Diagnostic[];
}

/** Loosest first. */
const OPERATORS = [["or"], ["and"], ["==", "!=", "<", "<=", ">", ">=", "in", "not"], ["+", "-"], ["*", "/", "%"]];
const BLOCK_ENDS = ["elif", "else", "endif", "endforeach"];
const MAX_DEPTH = 300;

export function readScript(project: Project, path: RepoPath): Script {
  const statements: Statement[] = [];
  try {
    new Parser(project.text(path) ?? "").readFile(statements);
    return { statements, diagnostics: [] };
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return { statements, diagnostics: [{ line: error.line, message: `invalid Meson: ${error.message}` }] };
  }
}

class Parser {
  private readonly tokens: Generator<Token, Token>;
  private token: Token;
  /** Of the tree being built, which the evaluator walks by recursion. */
  private depth = 0;

  constructor(text: string) {
    this.tokens = tokensOf(text);
    this.token = this.tokens.next().value;
  }

  readFile(into: Statement[]): void {
    this.block(into);
    if (this.token.kind !== "end") this.fail("a statement");
  }

  private block(into: Statement[] = []): Block {
    for (;;) {
      while (this.token.kind === "newline") this.advance();
      if (this.token.kind === "end" || BLOCK_ENDS.some((word) => this.sees(word))) return into;
      const depth = this.deepen();
      into.push(this.statement());
      this.depth = depth;
      if (!["newline", "end"].includes(this.token.kind)) this.fail("the end of the line");
    }
  }

  private statement(): Statement {
    const { line } = this.token;
    if (this.take("break")) return { kind: "break" };
    if (this.take("continue")) return { kind: "continue" };
    if (this.take("if")) {
      const branches: Branch[] = [];
      do branches.push({ condition: this.expression(), body: this.block() });
      while (this.take("elif"));
      if (this.take("else")) branches.push({ condition: { kind: "literal", value: true }, body: this.block() });
      this.close("if", "endif", line);
      return { kind: "if", branches };
    }
    if (this.take("foreach")) {
      const names = [this.word(), ...(this.take(",") ? [this.word()] : [])];
      this.expect(":");
      const loop = { kind: "foreach", names, over: this.expression(), body: this.block() } as const;
      this.close("foreach", "endforeach", line);
      return loop;
    }
    const left = this.expression();
    if (left.kind !== "name") return { kind: "expression", value: left };
    const { name } = left;
    if (this.take("+=")) return { kind: "assignment", name, value: operation("+", left, this.expression()) };
    return { kind: "assignment", name, value: this.take("=") ? this.expression() : left };
  }

  private expression(): Expression {
    const depth = this.deepen();
    let result = this.binary(0);
    if (this.take("?")) {
      const whenTrue = this.expression();
      this.expect(":");
      result = operation("?", result, whenTrue, this.expression());
    }
    this.depth = depth;
    return result;
  }

  private binary(level: number): Expression {
    const operators = OPERATORS[level];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    for (;;) {
      const operator = operators.find((candidate) => this.take(candidate));
      if (!operator) return left;
      this.deepen();
      if (operator === "not") this.expect("in");
      const right = this.binary(level + 1);
      left = operator === "not" ? operation("not", operation("in", left, right)) : operation(operator, left, right);
    }
  }

  private unary(): Expression {
    if (this.take("not")) return operation("not", this.postfix());
    return this.take("-") ? operation("-", { kind: "literal", value: 0 }, this.postfix()) : this.postfix();
  }

  private postfix(): Expression {
    for (let result = this.primary(); ; this.deepen()) {
      const { line } = this.token;
      if (this.take("[")) {
        result = operation("[]", result, this.expression());
        this.expect("]");
      } else if (this.take(".")) {
        const name = this.word();
        this.expect("(");
        result = { kind: "call", receiver: result, name, items: this.items("(", ")", line), line };
      } else return result;
    }
  }

  private primary(): Expression {
    const { kind, text, line } = this.token;
    if (this.take("[")) return { kind: "array", items: this.items("[", "]", line) };
    if (this.take("{")) return { kind: "dictionary", items: this.items("{", "}", line) };
    if (this.take("(")) {
      const inner = this.expression();
      this.close("(", ")", line);
      return inner;
    }
    if (kind === "symbol" || kind === "newline" || kind === "end") this.fail("a value");
    this.advance();
    if (kind === "format") return { kind, text };
    if (kind !== "word") return { kind: "literal", value: kind === "number" ? Number(text) : text };
    if (text === "true" || text === "false") return { kind: "literal", value: text === "true" };
    if (!this.take("(")) return { kind: "name", name: text };
    return { kind: "call", name: text, items: this.items("(", ")", line), line };
  }

  private items(opener: string, closer: string, start: number): Item[] {
    const items: Item[] = [];
    while (!this.sees(closer) && this.token.kind !== "end") {
      const { line } = this.token;
      const first = this.expression();
      items.push(this.take(":") ? { key: first, value: this.expression(), line } : { value: first, line });
      if (!this.take(",")) break;
    }
    this.close(opener, closer, start);
    return items;
  }

  private word(): string {
    const { kind, text } = this.token;
    if (kind !== "word") this.fail("a name");
    this.advance();
    return text;
  }

  /** Gives the depth before. */
  private deepen(): number {
    if (this.depth > MAX_DEPTH) throw new ScriptError(this.token.line, `nested more than ${MAX_DEPTH} levels deep`);
    return this.depth++;
  }

  private sees(text: string): boolean {
    return this.token.text === text && (this.token.kind === "word" || this.token.kind === "symbol");
  }

  private take(text: string): boolean {
    const found = this.sees(text);
    if (found) this.advance();
    return found;
  }

  private expect(text: string): void {
    if (!this.take(text)) this.fail(text);
  }

  private close(opener: string, closer: string, line: number): void {
    if (this.token.kind === "end") throw new ScriptError(line, `${opener} has no ${closer}`);
    this.expect(closer);
  }

  private advance(): void {
    if (this.token.kind !== "end") this.token = this.tokens.next().value;
  }

  private fail(expected: string): never {
    throw new ScriptError(this.token.line, `expected ${expected}, not ${this.token.text}`);
  }
}

function operation(operator: string, ...operands: Expression[]): Expression {
  return { kind: "operation", operator, operands };
}
