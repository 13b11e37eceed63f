/**
 * Runs a program on what the source tells of its values: a partial evaluator.
 *
 * Invariant: walking code asks the linker nothing and reads no other file. It only builds values, which are worked out
 * when a rule looks at them. Both ways of an unknown condition are taken.
 */
import { getOrMake } from "../../base/collections.ts";
import {
  ABSENT,
  collection,
  constant,
  type Entry,
  either,
  list,
  text,
  truthOf,
  UNKNOWN,
  Value,
} from "../../frameworks/wiring/value.ts";
import { EXPORTS, isClass, type Op } from "../../syntax/program/program.ts";
import type { SourceFile } from "../source-file.ts";
import { distinctEntries } from "./builtins.ts";
import { applyAnnotation, visitCall } from "./calls.ts";
import type { Frame, Machine } from "./machine.ts";
import { indexValue, memberValue, nameValue, structValue } from "./members.ts";
import { concatenated, operated } from "./operators.ts";
import type { Program } from "./program.ts";
import { resolved, someInstanceOf } from "./resolve.ts";
import { runOf } from "./run.ts";
import { chosen, Scope } from "./scope.ts";

const MAX_ITERATIONS = 500;

export function interpret(machine: Machine, op: Op | undefined, frame: Frame): Value {
  if (!op) return ABSENT;
  machine.steps++;
  const part = (at: number): Value => interpret(machine, op.children[at], frame);
  const parts = (): Value[] => op.children.map((child) => interpret(machine, child, frame));
  switch (op.kind) {
    case "text":
      return new Value({ kind: "text", text: op.text, at: frame.program.siteOf(op), isSymbol: op.children.length > 0 });
    case "constant":
      return constant(op.text === "null" ? null : op.text === "true" || (op.text !== "false" && Number(op.text)));
    case "interpolation":
      return concatenated(parts());
    case "collection": {
      const entries = entriesOf(machine, op.children, frame);
      return op.text === "struct" ? structValue(machine, op, entries, frame) : collection(entries);
    }
    case "name":
      return nameValue(machine, op, frame);
    case "self":
      return frame.self ?? resolved(machine, op, frame);
    case "member":
      return memberValue(machine, op, part(0), frame);
    case "index":
      return indexValue(machine, op, part(0), part(1), frame);
    case "call":
      return visitCall(machine, op, frame);
    case "operation":
      return operated(op.text, parts());
    case "function":
      return closureOf(machine, op, frame);
    case "declaration":
      return visitDeclaration(machine, op, frame);
    case "assign":
      return visitAssignment(machine, op, frame);
    case "loop":
      return visitLoop(machine, op, frame);
    case "if":
      return visitIf(machine, op, frame);
    case "return":
      frame.exit.results.push({ value: op.children.length > 1 ? list(parts()) : part(0), condition: frame.condition });
      if (!frame.condition) frame.exit.hasReturned = true;
      return ABSENT;
    case "block":
      return visitBlock(machine, op, op.text === "scope" ? { ...frame, scope: new Scope(frame.scope) } : frame);
    case "nothing":
      return UNKNOWN;
    default: {
      // It may be a `switch` or a `try`, so a `return` in it need not be reached.
      const inner = op.children.length > 0 ? { ...frame, condition: UNKNOWN } : frame;
      for (const child of op.children) interpret(machine, child, inner);
      return resolved(machine, op, frame);
    }
  }
}

export function entriesOf(machine: Machine, ops: readonly Op[], frame: Frame): Entry[] {
  return ops.map((op) => entryOf(machine, op, frame));
}

/** The top level of a file, which is run once. Nothing for a file that has no program. */
export function moduleFrameOf(machine: Machine, file: SourceFile): Frame | undefined {
  if (machine.modules.has(file)) return machine.modules.get(file);
  const program = machine.surroundings.programOf(file);
  const frame = program && topFrameOf(program, file.path === machine.path);
  machine.modules.set(file, frame);
  if (frame) machine.branches.apart(() => interpret(machine, frame.program.root, frame));
  return frame;
}

export function topFrameOf(program: Program, isEager: boolean): Frame {
  const scope = new Scope();
  scope.variables.set(EXPORTS, collection([]));
  return {
    program,
    scope,
    locals: scope,
    self: undefined,
    place: program.file.root,
    context: "",
    trail: [program.idOf(program.root)],
    callers: [],
    isEager,
    ambient: undefined,
    exit: { results: [], hasReturned: false },
  };
}

/** Gives a value to a target, which may take it apart. `let` declares the names in it. */
export function bind(machine: Machine, target: Op | undefined, value: Value, operator: string, frame: Frame): void {
  const [inner, fallback] = target?.children ?? [];
  switch (target?.kind) {
    case "name": {
      const holder = operator === "let" ? frame.scope : frame.scope.holderOf(target.text);
      // Where members are in scope, a name that is no variable is a field.
      const hasImplicitSelf = frame.program.file.rules.implicitMembers === "all" || target.text.startsWith("@");
      const object = holder || !hasImplicitSelf ? undefined : frame.self?.peek();
      const variables = object?.kind === "object" ? object.fields : (holder ?? frame.locals).variables;
      const held = target.declaration ? new Value(() => value, { variable: target.declaration }) : value;
      machine.branches.set(variables, target.text, held);
      break;
    }
    case "member":
    case "index": {
      const owner = interpret(machine, inner, frame).peek();
      const key = target.kind === "index" ? interpret(machine, fallback, frame).peek() : undefined;
      const name = target.kind === "member" ? target.text : key?.kind === "text" ? key.text : undefined;
      // The new value may be made from the old one, which must be read before it is replaced.
      if (owner?.kind === "object" && name && owner.fields.has(name)) value.peek();
      if (owner?.kind === "collection") owner.entries.push({ name, value });
      else if (owner?.kind === "object" && name) machine.branches.set(owner.fields, name, value);
      else if (owner?.kind === "class" && name && frame.callers.length > 0)
        machine.branches.set(
          getOrMake(machine.statics, owner.declaration, () => new Map()),
          name,
          value,
        );
      break;
    }
    case "parameter": {
      const given =
        fallback && fallback.kind !== "nothing" ? withDefault(value, interpret(machine, fallback, frame)) : value;
      bind(machine, inner, given, operator, frame);
      break;
    }
    case "collection":
      for (const [at, part] of target.children.entries()) {
        const key = part.kind === "entry" ? text(part.text) : constant(at);
        const taken = part.kind === "spread" ? value : indexValue(machine, part, value, key, frame);
        bind(
          machine,
          part.kind === "entry" || part.kind === "spread" ? part.children[0] : part,
          taken,
          operator,
          frame,
        );
      }
      break;
    case "declaration":
      bind(machine, inner, value, operator, frame);
      break;
    default:
  }
}

export function closureOf(machine: Machine, op: Op, frame: Frame): Value {
  const { declaration } = op;
  const value = new Value({ kind: "function", declaration, site: frame.program.siteOf(op) });
  const closure = { op, frame, wasRun: false };
  machine.closures.set(value.shape, closure);
  if (frame.isEager) machine.pending.push(closure);
  if (declaration?.local && declaration.name) frame.scope.variables.set(declaration.name, value);
  return value;
}

function entryOf(machine: Machine, op: Op, frame: Frame): Entry {
  if (op.kind !== "entry" && op.kind !== "spread") return { value: interpret(machine, op, frame) };
  const [value, key] = op.children.map((child) => interpret(machine, child, frame));
  if (op.kind === "spread") return { value: value ?? UNKNOWN, isSpread: true };
  return {
    value: value ?? UNKNOWN,
    key,
    get name() {
      return key ? key.text : op.text;
    },
  };
}

function withDefault(value: Value, fallback: Value): Value {
  const isCheap = (): boolean => value.peek() !== undefined;
  return new Value(() => (value.isGiven && value.shape.kind !== "unknown" ? value : fallback), { isCheap });
}

function visitBlock(machine: Machine, op: Op, frame: Frame): Value {
  let value = ABSENT;
  for (const statement of op.children) {
    // Functions are declared even after a `return`.
    if (!frame.exit.hasReturned || statement.kind === "function") value = interpret(machine, statement, frame);
  }
  return value;
}

function visitAssignment(machine: Machine, { text: operator, children: [target, source] }: Op, frame: Frame): Value {
  const place = target?.declaration?.wrapsCode ? target.declaration : undefined;
  const value = interpret(machine, source, place ? { ...frame, place } : frame);
  if (operator !== "+=") {
    // Members are read on demand, so `a.url = base + a.url` must read the old one now.
    if (target?.kind === "member" && source?.kind !== "member" && reads(source, target.text)) value.texts();
    bind(machine, target, value, operator, frame);
    return value;
  }
  const before = interpret(machine, target, frame);
  const shape = before.peek();
  if (shape?.kind === "collection") shape.entries.push({ value, isSpread: true });
  else bind(machine, target, operated("+", [before, value]), "=", frame);
  return before;
}

function reads(op: Op | undefined, member: string): boolean {
  if (op?.kind === "member") return op.text === member;
  return (op?.kind === "operation" || op?.kind === "interpolation") && op.children.some((each) => reads(each, member));
}

function visitDeclaration(machine: Machine, op: Op, frame: Frame): Value {
  const {
    declaration,
    children: [inner, ...annotations],
  } = op;
  if (!declaration) return UNKNOWN;
  const isType = isClass(declaration);
  const value = isType ? new Value({ kind: "class", declaration }) : interpret(machine, inner, frame);
  if (!frame.isEager) return value;
  if (isType) {
    // Its fields are found through the linker, so they are bound where no method sees them.
    const scope = new Scope(frame.scope);
    const self = inner?.text === "class" ? value : someInstanceOf(machine, declaration);
    const exit = { results: [], hasReturned: false };
    interpret(machine, inner, { ...frame, scope, locals: scope, self, place: declaration, exit });
    scope.variables.clear();
  }
  for (const annotation of annotations) applyAnnotation(machine, annotation, declaration, frame);
  for (const { name, rules } of isType ? machine.rulebook.plugins : [])
    rules.onType?.(declaration, runOf(machine, name, op, { ...frame, place: declaration }));
  return value;
}

function visitIf(machine: Machine, { children: [test, ...ways] }: Op, frame: Frame): Value {
  const condition = interpret(machine, test, frame);
  // What a caller passes decides. A setting does not, since the code that it turns off is still there to be turned on.
  const truth = frame.callers.length > 0 && frame.ambient === undefined ? truthOf(condition.peek()) : undefined;
  if (truth !== undefined) return interpret(machine, ways[truth ? 0 : 1], frame);
  const way = (at: number, holds: Value) => () =>
    interpret(machine, ways[at], { ...frame, condition: frame.condition ? UNKNOWN : holds });
  return machine.branches.both(condition, way(0, condition), way(1, operated("!", [condition])));
}

function visitLoop(machine: Machine, op: Op, frame: Frame): Value {
  const [body, target, source] = op.children;
  const iterated = interpret(machine, source, frame);
  const iterate = (value: Value, turn: string): Entry => {
    const inner = { ...frame, scope: new Scope(frame.scope), context: frame.context + turn, condition: UNKNOWN };
    bind(machine, target, value, "let", inner);
    return body ? entryOf(machine, body, inner) : { value: UNKNOWN };
  };
  const elements = (): Value[] =>
    distinctEntries(iterated).map(({ name, value, isSpread }, at) => {
      machine.steps++;
      if (isSpread) return UNKNOWN;
      return op.text === "pairs" ? list([name === undefined ? constant(at) : text(name), value]) : value;
    });
  const known = iterated.peek() && !machine.isExhausted ? elements() : [];
  if (known.length > 0 && known.length <= MAX_ITERATIONS)
    return collection(known.map((element, at) => iterate(element, `[${at}]`)));
  // One turn stands for all.
  return collection([
    iterate(new Value(() => either(elements()), { isCheap: () => iterated.peek() !== undefined }), ""),
  ]);
}

/** What a function gives, from the `return`s that were passed and the value of its body. */
export function resultOf({ exit }: Frame, last: Value): Value {
  const [final, ...earlier] = [...exit.results, ...(exit.hasReturned ? [] : [{ value: last }])].reverse();
  return earlier.reduce(
    (rest, { value, condition }) => chosen(condition ?? UNKNOWN, value, rest),
    final?.value ?? UNKNOWN,
  );
}
