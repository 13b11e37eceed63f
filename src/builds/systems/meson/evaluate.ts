/**
 * Evaluates Meson files as a default setup on Linux would, without running anything. Evaluation always ends.
 *
 * What needs a compiler or a program is unknown. All branches of an unknown condition are read, and what they declare
 * is doubtful: it counts only once Meson has confirmed it.
 */
import { folderOf, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import { malformed, missingFolder } from "../../map/parts.ts";
import type { Site } from "../native/model.ts";
import { repoPath } from "../native/script-paths.ts";
import { FUNCTIONS } from "./functions.ts";
import { callMethod } from "./methods.ts";
import type { Context, Setup, State } from "./state.ts";
import { type Block, type Branch, type CallExpression, type Expression, readScript, type Statement } from "./syntax.ts";
import { TARGET_FUNCTIONS } from "./target-functions.ts";
import { type Call, interpolate, isDictionary, isList, MAX_LENGTH, operate, thingsIn, type Value } from "./values.ts";

/** How a block ended, when not at its last statement. */
type Jump = "break" | "continue" | "done" | undefined;

export const BUILD_FILE = "meson.build";
export const OPTION_FILES = ["meson.options", "meson_options.txt"];
/** In expressions, and the sizes of their values. */
const MAX_WORK = 5_000_000;
const BUILT_IN_OPTIONS = Object.entries({ buildtype: "debug", debug: true, default_library: "shared" });

export function evaluateProject(site: Site, setup?: Setup): State {
  const machines = ["host", "build", "target"].map((name) => [`${name}_machine`, { kind: "machine" }] as const);
  const state: State = {
    site,
    variables: new Map<string, Value>([["meson", { kind: "meson" }], ...machines]),
    options: new Map<string, Value>(BUILT_IN_OPTIONS),
    setup,
    targets: new Map(),
    tests: [],
    problems: [],
    inputs: new Set(),
    project: new Map(),
    workLeft: MAX_WORK,
  };
  for (const name of [...OPTION_FILES, BUILD_FILE]) {
    const file = pathIn(site.folder, name);
    if (site.project.hasFile(file)) runFile({ state, isDoubtful: false }, file);
  }
  if (state.workLeft < 0) {
    const message = `evaluation was stopped after ${MAX_WORK} steps`;
    state.problems.push(...malformed(pathIn(site.folder, BUILD_FILE), [{ line: 1, message }]));
  }
  return state;
}

function runFile({ state, isDoubtful }: Pick<Context, "state" | "isDoubtful">, file: RepoPath): void {
  if (state.inputs.has(file)) return;
  state.inputs.add(file);
  const { statements, diagnostics } = state.site.project.cached(readScript, file);
  state.problems.push(...malformed(file, diagnostics));
  runBlock({ state, file, folder: folderOf(file), isDoubtful }, statements);
}

function runBlock(context: Context, block: Block): Jump {
  for (const statement of block) {
    const jump = context.state.workLeft < 0 ? "done" : runStatement(context, statement);
    if (jump) return jump;
  }
  return undefined;
}

function runStatement(context: Context, statement: Statement): Jump {
  switch (statement.kind) {
    case "expression":
      evaluate(context, statement.value);
      return statement.value.kind === "call" && statement.value.name === "subdir_done" ? "done" : undefined;
    case "assignment":
      context.state.variables.set(statement.name, evaluate(context, statement.value));
      return undefined;
    case "if":
      return runIf(context, statement.branches);
    case "foreach":
      return runLoop(context, statement);
    default:
      return statement.kind;
  }
}

function runIf(context: Context, branches: readonly Branch[]): Jump {
  let isSettled = true;
  for (const { condition, body } of branches) {
    const holds = evaluate(context, condition);
    if (holds === false) continue;
    if (holds === true && isSettled) return runBlock(context, body);
    isSettled = false;
    runDoubtful(context, body);
    if (holds === true) break;
  }
  return undefined;
}

/** Afterwards a list keeps what it was sure to hold, a changed plain value is unknown, and a new variable stays. */
function runDoubtful(context: Context, block: Block): void {
  const { state } = context;
  const before = new Map(state.variables);
  state.workLeft -= before.size >> 2;
  runBlock({ ...context, isDoubtful: true }, block);
  for (const [name, value] of before) {
    if (state.variables.get(name) !== value) state.variables.set(name, typeof value === "object" ? value : undefined);
  }
}

function runLoop(context: Context, { names, over, body }: Extract<Statement, { kind: "foreach" }>): Jump {
  const whole = evaluate(context, over);
  const rows = isDictionary(whole) ? [...whole] : isList(whole) ? whole.map((item) => [item]) : [];
  context.state.workLeft -= rows.length;
  for (const row of rows) {
    for (const [index, name] of names.entries()) context.state.variables.set(name, row[index]);
    const jump = runBlock(context, body);
    if (jump === "done") return jump;
    if (jump === "break") break;
  }
  return undefined;
}

function evaluate(context: Context, expression: Expression): Value {
  const value = context.state.workLeft-- < 0 ? undefined : compute(context, expression);
  const length = typeof value === "string" || isList(value) ? value.length : isDictionary(value) ? value.size : 0;
  context.state.workLeft -= length >> 4;
  return length > MAX_LENGTH ? undefined : value;
}

function compute(context: Context, expression: Expression): Value {
  const { variables } = context.state;
  switch (expression.kind) {
    case "literal":
      return expression.value;
    case "format":
      return interpolate(expression.text, (name) => variables.get(name));
    case "name":
      return variables.get(expression.name);
    case "array":
      return expression.items.map(({ value }) => evaluate(context, value));
    case "dictionary":
      return new Map(
        expression.items.flatMap(({ key, value }) => {
          const name = key && evaluate(context, key);
          return typeof name === "string" ? [[name, evaluate(context, value)] as const] : [];
        }),
      );
    case "call":
      return runCall(context, expression);
    default:
      return runOperation(context, expression.operator, expression.operands);
  }
}

function runOperation(context: Context, operator: string, operands: readonly Expression[]): Value {
  const operand = (index: number): Value => operands[index] && evaluate(context, operands[index]);
  const left = operand(0);
  if (operator === "not") return typeof left === "boolean" ? !left : undefined;
  if (operator === "?") return typeof left === "boolean" ? operand(left ? 1 : 2) : undefined;
  if (operator !== "and" && operator !== "or") return operate(operator, left, operand(1));
  const decisive = operator === "or";
  if (left === decisive) return decisive;
  const right = operand(1);
  return right === decisive || left === !decisive ? right : undefined;
}

function runCall(context: Context, expression: CallExpression): Value {
  const { receiver, name } = expression;
  const self = receiver && evaluate(context, receiver);
  const call = argumentsOf(context, expression);
  // A disabler switches off whatever it is given to.
  const [disabler] = thingsIn([self, call.args, [...call.keywords.values()]], "disabler");
  if (disabler && !/_variable$|^is_disabler$/.test(name)) return name === "found" ? false : disabler;
  if (receiver) return callMethod(context, self, name, call);
  if (name !== "subdir") return (FUNCTIONS.get(name) ?? TARGET_FUNCTIONS.get(name))?.(context, call);
  enterFolder(context, call);
  return undefined;
}

function argumentsOf(context: Context, { items, line }: CallExpression): Call {
  const args: Value[] = [];
  const keywords = new Map<string, Value>();
  const lines = new Map<string, number>();
  for (const item of items) {
    const value = evaluate(context, item.value);
    if (item.key?.kind !== "name") args.push(value);
    else {
      const { name } = item.key;
      for (const [keyword, each] of name === "kwargs" && isDictionary(value) ? value : [[name, value] as const]) {
        keywords.set(keyword, each);
        lines.set(keyword, item.line);
      }
    }
  }
  return { at: { path: context.file, line }, args, keywords, lines };
}

function enterFolder(context: Context, { at, args: [written], keywords }: Call): void {
  const { state, isDoubtful } = context;
  if (typeof written !== "string") return;
  if (thingsIn(keywords.get("if_found"), "dependency").some(({ isFound }) => !isFound)) return;
  const folder = repoPath(context.folder, written);
  const file = folder === undefined ? undefined : joinPath(folder, BUILD_FILE);
  if (file && state.site.project.hasFile(file)) runFile(context, file);
  else if (!isDoubtful) state.problems.push(missingFolder(at, written, folder, BUILD_FILE));
}
