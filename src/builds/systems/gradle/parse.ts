/** Parses a build script. Only unbalanced brackets, quotes and comments are errors: the rest is read or passed over. */

import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import { ScriptError } from "../../../syntax/text/scanner.ts";
import type { Project } from "../../manifests/project.ts";
import { Cursor } from "./cursor.ts";
import { type Argument, type Block, block, call, constant, reference, type Syntax, UNKNOWN } from "./syntax.ts";
import { type Token, tokenize } from "./tokens.ts";

const MODIFIERS = ["private", "internal", "public", "static", "final", "const", "inline", "abstract", "open", "data"];
/** The loosest first. */
const OPERATORS = ["||", "&&", "== != === !== =~ ==~", "< > in is instanceof", "?:", "to <<", "+ -", "* / %"];
const LEVELS = new Map(
  OPERATORS.flatMap((list, level) => list.split(" ").map((operator) => [operator, level] as const)),
);
const CONSTANTS = new Map([true, false, null].map((value) => [String(value), value]));
/** Kotlin's `val main by getting {…}` names an element of a container by the variable. */
const ELEMENT_DELEGATES = ["getting", "creating", "registering", "existing"];

export function parseScript(project: Project, path: RepoPath): Block | Diagnostic {
  const text = project.text(path);
  if (text === undefined) return { line: 1, message: "the file cannot be read as text" };
  const dialect = /\.kts?$/.test(path) ? "kotlin" : "groovy";
  try {
    return block(statements(new Cursor(tokenize(text, dialect), dialect)));
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return { line: error.line, message: `invalid Gradle script: ${error.message}` };
  }
}

function statements(cursor: Cursor): Syntax[] {
  const all: Syntax[] = [];
  while (cursor.peek()) if (!cursor.take(";")) all.push(statement(cursor));
  return all;
}

function statement(cursor: Cursor): Syntax {
  while (cursor.onLine(1)?.kind === "word" && cursor.take(...MODIFIERS));
  const line = cursor.line;
  const isNamed = cursor.onLine(1)?.kind === "word";
  if (isNamed && cursor.take("import", "package", "class", "interface", "enum")) {
    cursor.skipTo();
    return UNKNOWN;
  }
  if (cursor.take("return", "continue")) {
    if (cursor.take("@")) cursor.next();
    return { kind: "return", value: cursor.onLine() ? expression(cursor) : UNKNOWN };
  }
  if (cursor.take("for")) {
    const header = cursor.inside(cursor.next());
    header.skipTo("in", cursor.dialect === "groovy" ? ":" : "in");
    const variable = header.peek(-1)?.text ?? "";
    const items = header.next() ? expression(header) : UNKNOWN;
    return call(reference("forEach", items), [block([branch(cursor)], [variable])], line);
  }
  if (cursor.take("fun")) return functionDeclaration(cursor);
  if (isNamed && cursor.take("object")) {
    const name = cursor.next()?.text ?? "";
    cursor.skipTo("{");
    return { kind: "declaration", name, value: { kind: "object", body: closure(cursor.inside(cursor.take("{"))) } };
  }
  if (isNamed && isDeclaration(cursor)) return declaration(cursor);
  const target = expression(cursor);
  if (target.kind !== "reference") return target;
  const operator = cursor.take("=", "+=")?.text;
  if (operator) {
    const right = expression(cursor);
    const value: Syntax = operator === "=" ? right : { kind: "operation", operator, left: target, right };
    return { kind: "assignment", target, value, line };
  }
  const next = cursor.onLine();
  if (cursor.dialect === "kotlin" || !next || next.kind === "symbol") return target;
  return infixCalls(cursor, { kind: "call", callee: target, args: argumentList(cursor), line });
}

/** In Groovy a type may stand in place of `def`. */
function isDeclaration(cursor: Cursor): boolean {
  const first = cursor.peek()?.text ?? "";
  if (cursor.dialect === "kotlin") return first === "val" || first === "var";
  return /^(def|var|void|boolean|[A-Z]\w*)$/.test(first) || cursor.peek(2)?.text === "=";
}

function declaration(cursor: Cursor): Syntax {
  const line = cursor.line;
  cursor.next();
  if (cursor.peek(1)?.text === "(") return functionDeclaration(cursor);
  const name = cursor.next()?.text ?? "";
  cursor.skipTo("=", "by");
  const link = cursor.take("=", "by")?.text;
  const value = link ? expression(cursor) : UNKNOWN;
  return { kind: "declaration", name, value: link === "by" ? delegated(name, value, line) : value };
}

function delegated(name: string, delegate: Syntax, line: number): Syntax {
  const { callee, args } = delegate.kind === "call" ? delegate : { callee: delegate, args: [] };
  if (callee.kind !== "reference" || callee.name.kind !== "constant") return UNKNOWN;
  const [word, values] = [String(callee.name.value), args.map(({ value }) => value)];
  if (ELEMENT_DELEGATES.includes(word))
    return call(reference("named", callee.owner), [constant(name), ...values], line);
  if (word === "lazy") return call(reference("run"), values, line);
  if (word === "extra" && values[0])
    return { kind: "assignment", target: reference(name, callee), value: values[0], line };
  return call(reference("findProperty", callee.owner), [constant(name)], line);
}

function functionDeclaration(cursor: Cursor): Syntax {
  cursor.skipTo("(");
  const name = cursor.peek(-1)?.text ?? "";
  const parameters = parameterNames(cursor.inside(cursor.take("(")));
  cursor.skipTo("{", "=");
  const body = cursor.take("=") ? [expression(cursor)] : statements(cursor.inside(cursor.take("{")));
  return { kind: "declaration", name, value: block(body, parameters) };
}

/** Of each parameter, the word before its Kotlin type, its default value or its end. */
function parameterNames(cursor: Cursor): string[] {
  const names: string[] = [];
  while (cursor.peek() && !cursor.take("->")) {
    cursor.next();
    cursor.skipTo(":", "=", ",", "->");
    names.push(cursor.peek(-1)?.text ?? "");
    cursor.skipTo(",", "->");
    cursor.take(",");
  }
  return names;
}

function closure(cursor: Cursor): Block {
  let ahead = 0;
  while (/^([\w$]+|[,:.<>?(])$/.test((ahead ? cursor.onLine(ahead) : cursor.peek())?.text ?? "")) ahead++;
  const parameters = cursor.peek(ahead)?.text === "->" ? parameterNames(cursor) : [];
  return block(statements(cursor), parameters);
}

function branch(cursor: Cursor): Syntax {
  const group = cursor.take("{");
  const steps = cursor.nested(() => (group ? statements(cursor.inside(group)) : [statement(cursor)]));
  return { kind: "sequence", steps };
}

function expression(cursor: Cursor): Syntax {
  return cursor.nested(() => {
    const line = cursor.line;
    const condition = infixCalls(cursor, operation(cursor, 0));
    if (cursor.dialect === "kotlin" || !cursor.take("?")) return condition;
    const whenTrue = expression(cursor);
    return {
      kind: "conditional",
      condition,
      branches: [whenTrue, cursor.take(":") ? expression(cursor) : UNKNOWN],
      line,
    };
  });
}

/** Such as `id("x") version "1" apply false`. */
function infixCalls(cursor: Cursor, first: Syntax): Syntax {
  let left = first;
  while (left.kind === "call" && cursor.onLine()?.kind === "word" && cursor.onLine()?.text !== "else") {
    const line = cursor.line;
    const callee = reference(cursor.next()?.text ?? "", left);
    left = call(callee, cursor.onLine() ? [operation(cursor, 0)] : [], line);
  }
  return left;
}

function operation(cursor: Cursor, minimum: number): Syntax {
  let left = operand(cursor);
  for (;;) {
    const isNegated = cursor.peek()?.text === "!" && /^i[ns]$/.test(cursor.peek(1)?.text ?? "");
    const token = cursor.peek(isNegated ? 1 : 0);
    const level = LEVELS.get(token?.text ?? "");
    if (!token || level === undefined || level < minimum) return left;
    if (token.before === "newline" && !["||", "&&", "?:"].includes(token.text)) return left;
    cursor.at += isNegated ? 2 : 1;
    if (level === LEVELS.get("<")) cursor.take("=");
    left = { kind: "operation", operator: token.text, left, right: operation(cursor, level + 1) };
    if (isNegated) left = negation(left);
  }
}

function negation(left: Syntax): Syntax {
  return { kind: "operation", operator: "!", left, right: UNKNOWN };
}

function operand(cursor: Cursor): Syntax {
  if (cursor.take("!")) return negation(cursor.nested(() => operand(cursor)));
  cursor.take("new", "*");
  const line = cursor.line;
  let value = primary(cursor);
  for (;;) {
    const type = value.kind === "reference" ? typeArguments(cursor) : undefined;
    const next = cursor.onLine();
    if (cursor.take(".", "?.", "*.", "::")) value = { kind: "reference", owner: value, name: memberName(cursor) };
    else if (next?.text === "[" && next.before === "nothing") {
      value = { kind: "reference", owner: value, name: expression(cursor.inside(cursor.next())) };
    } else if (next?.text === "(" || (next?.text === "{" && value.kind !== "block")) {
      const group = cursor.take("(");
      const args = argumentList(cursor.inside(group));
      if (cursor.onLine()?.text === "{") args.push({ line: cursor.line, value: closure(cursor.inside(cursor.next())) });
      const callee = value.kind === "reference" ? value : { kind: "reference" as const, name: value };
      value = { kind: "call", callee, type, args, line };
    } else if (next?.text === "as") {
      cursor.next();
      cursor.take("?");
      cursor.next();
      typeArguments(cursor);
      if (cursor.peek()?.before === "nothing") cursor.take("?");
    } else if (!cursor.take("!!")) return value;
  }
}

function memberName(cursor: Cursor): Syntax {
  return cursor.peek()?.kind === "string" ? primary(cursor) : constant(cursor.next()?.text ?? "");
}

function typeArguments(cursor: Cursor): string | undefined {
  if (cursor.peek()?.text !== "<" || cursor.peek()?.before !== "nothing") return undefined;
  let word: string | undefined;
  for (let ahead = 0, open = 0; ahead < 40; ahead++) {
    const token = cursor.onLine(ahead);
    if (token?.kind === "word") word = token.text;
    else if (!token || !/^[<>,.*?]$/.test(token.text)) break;
    open += Number(token.text === "<") - Number(token.text === ">");
    if (open > 0) continue;
    cursor.at += ahead + 1;
    return word;
  }
  return undefined;
}

function primary(cursor: Cursor): Syntax {
  const token = cursor.next();
  if (!token || token.kind === "symbol") return UNKNOWN;
  if (token.kind === "number") return constant(token.text);
  if (token.kind === "string") return template(cursor, token);
  if (token.text === "(") return expression(cursor.inside(token));
  if (token.text === "[" && token.tokens[0]?.text === ":") return call(reference("mapOf"), [], token.line);
  if (token.text === "[") return { kind: "list", items: argumentList(cursor.inside(token)) };
  if (token.text === "{") return closure(cursor.inside(token));
  const { line } = token;
  if (token.text === "if") {
    const condition = expression(cursor.inside(cursor.next()));
    const whenTrue = branch(cursor);
    return {
      kind: "conditional",
      condition,
      branches: [whenTrue, cursor.take("else") ? branch(cursor) : UNKNOWN],
      line,
    };
  }
  if (token.text === "switch" || token.text === "when") {
    cursor.take("(");
    return { kind: "conditional", condition: UNKNOWN, branches: [branch(cursor), UNKNOWN], line };
  }
  const value = CONSTANTS.get(token.text);
  return value === undefined ? reference(token.text) : constant(value);
}

function template(cursor: Cursor, { tokens }: Token): Syntax {
  const parts = tokens.map((piece) =>
    piece.kind === "group" ? expression(cursor.inside(piece)) : constant(piece.text),
  );
  return { kind: "template", parts };
}

function argumentList(cursor: Cursor): Argument[] {
  const args: Argument[] = [];
  do {
    const first = cursor.peek();
    if (!first) break;
    const isLabelled = cursor.peek(1)?.text === (cursor.dialect === "kotlin" ? "=" : ":");
    if (isLabelled) cursor.at += 2;
    const label = isLabelled ? first.text || first.tokens.map(({ text }) => text).join("") : undefined;
    args.push({ label, line: first.line, value: expression(cursor) });
  } while (cursor.take(","));
  return args;
}
