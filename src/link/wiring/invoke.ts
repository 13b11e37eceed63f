/** Follows a call into a function or a constructor of the repository. */
import type { Call } from "../../frameworks/wiring/call.ts";
import { ABSENT, collection, type Entry, UNKNOWN, Value } from "../../frameworks/wiring/value.ts";
import { isTypeKind } from "../../graph/model.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Op } from "../../syntax/program/program.ts";
import { constructorsOf } from "../callables.ts";
import { ownInstance, selfOf } from "../evaluate.ts";
import { linearizationOf } from "../linearization.ts";
import { nameOfType } from "../members.ts";
import { CONSTRUCTORS, fileOf } from "../source-file.ts";
import { NO_VALUES } from "../values.ts";
import { applyRules } from "./calls.ts";
import { bind, interpret, moduleFrameOf, resultOf } from "./interpret.ts";
import type { Closure, Frame, Machine } from "./machine.ts";
import { functionOf, isRunnable, objectOf, qualified, someInstanceOf } from "./resolve.ts";
import type { Plugin } from "./rulebook.ts";
import { runOf } from "./run.ts";
import { Scope } from "./scope.ts";

const MAX_CALL_DEPTH = 16;

/** Without `args`, nothing is known of them. */
export function invoke(
  machine: Machine,
  callee: Value,
  args: Value | undefined,
  op: Op,
  caller: Frame,
  self?: Value,
): Value {
  const { shape } = callee;
  if (shape.kind !== "function") return UNKNOWN;
  const closure = closureFor(machine, callee);
  if (!closure || machine.isExhausted || caller.callers.length >= MAX_CALL_DEPTH) return UNKNOWN;
  const id = closure.frame.program.idOf(closure.op);
  // A function may be entered twice, as a helper for nested groups is, and no more.
  if (caller.trail.filter((each) => each === id).length > 1) return UNKNOWN;
  if (!closure.op.declaration) closure.wasRun = true;
  return run(machine, closure, args, self ?? shape.self, {
    context: `${caller.context}>${caller.program.idOf(op)}`,
    trail: [...caller.trail, id],
    callers: [...caller.callers, { site: caller.program.siteOf(op), place: caller.place }],
    ambient: caller.ambient,
  });
}

/** Runs a function as its unknown callers would. */
export function runAlone(machine: Machine, closure: Closure): void {
  const { op, frame } = closure;
  const id = frame.program.idOf(op);
  const { context, callers, trail, ambient, program } = frame;
  // A function at the top of a file may have no name, as with `module.exports = () => {}`, and still be called from others.
  const isAtTop = trail.length === 1 && trail[0] === program.idOf(program.root) && context === "" && !ambient;
  const isOwn = isAtTop || (op.declaration !== undefined && !op.declaration.local);
  run(
    machine,
    closure,
    undefined,
    undefined,
    isOwn
      ? { context: "", callers: [], trail: [id], ambient: undefined }
      : { context, callers, trail: [...trail, id], ambient },
  );
}

export function closureFor(machine: Machine, { shape }: Value): Closure | undefined {
  const known = machine.closures.get(shape);
  if (known || shape.kind !== "function" || !shape.declaration || !isRunnable(shape.declaration)) return known;
  const frame = moduleFrameOf(machine, fileOf(shape.declaration));
  const op = frame?.program.functions.get(shape.declaration);
  return frame && op && { op, frame, wasRun: false };
}

export function construct(machine: Machine, declaration: Declaration, call: Call, op: Op, frame: Frame): Value {
  // Such a call only converts its argument.
  if (fileOf(declaration).rules.callingTypes === "converts") return call.arg(0);
  const made = objectOf({ id: frame.program.idOf(op) + frame.context, name: "", declaration });
  const { ancestors } = linearizationOf(machine.binder, ownInstance(declaration), fileOf(declaration));
  for (const { type } of ancestors.slice(1)) {
    const name = qualified(machine, nameOfType(type) ?? "", declaration);
    if (applyRules(machine, machine.rulebook.rulesFor(name), call, op, frame, made)) break;
  }
  build(machine, made, declaration, call.all, op, frame);
  return made;
}

/** Whether a constructor calls another of its class, or one of its superclass. */
export function isDelegation({ children: [callee] }: Op, { place }: Frame): boolean {
  return callee?.kind === "self" && place.kind === "constructor";
}

export function delegate(machine: Machine, call: Call, op: Op, frame: Frame): Value {
  const { self, place } = frame;
  if (!self || !place.parent) return UNKNOWN;
  const { ancestors } = linearizationOf(machine.binder, ownInstance(place.parent), fileOf(place));
  const type = ancestors[op.children[0]?.text === "super" ? 1 : 0]?.type;
  if (type?.kind === "instance" && !fileOf(type.declaration).isLibrary)
    build(machine, self, type.declaration, call.all, op, frame);
  else if (type) {
    const name = qualified(machine, nameOfType(type) ?? "", place);
    applyRules(machine, machine.rulebook.rulesFor(name), call, op, frame, self);
  }
  return self;
}

/** Runs the nearest constructor. Where there is none, the arguments become fields. */
export function build(
  machine: Machine,
  self: Value,
  type: Declaration,
  args: Value | undefined,
  op: Op,
  frame: Frame,
): void {
  const { binder } = machine;
  const file = fileOf(type);
  const own = constructorsOf(binder, { kind: "owner", declaration: type, args: NO_VALUES }, file).flatMap(
    ({ shape }) => (shape.kind === "signature" ? [] : shape),
  );
  const inherited = linearizationOf(binder, ownInstance(type), file).layers.flatMap(({ declaration }) =>
    fileOf(declaration).membersNamed(declaration, CONSTRUCTORS),
  );
  const candidates = (own.length > 0 ? own : inherited).filter((each) => !fileOf(each).isLibrary);
  const entries = args?.entries() ?? [];
  const chosen = candidates.find(({ parameters }) => parameters?.length === entries.length) ?? candidates[0];
  for (const [at, { name, value }] of entries.entries()) {
    const field = name ?? (chosen ? chosen.parameters : fieldsOf(machine, type))?.[at]?.name;
    // A parameter may also declare a field.
    const isField =
      field &&
      (!chosen ||
        fileOf(chosen)
          .membersNamed(chosen.parent ?? type, field)
          .some(
            ({ position }) =>
              position.line <= chosen.position.signatureEndLine && position.line >= chosen.position.startLine,
          ));
    if (isField) self.object?.fields.set(field, value);
  }
  if (!chosen) return;
  const closure = args ? undefined : closureFor(machine, functionOf(chosen));
  if (closure) runAlone(machine, { ...closure, frame: { ...closure.frame, self } });
  else invoke(machine, functionOf(chosen), args, op, frame, self);
}

/** In the order in which a record takes them: those of its bases come first. */
function fieldsOf({ binder }: Machine, type: Declaration): Declaration[] {
  const { layers } = linearizationOf(binder, ownInstance(type), fileOf(type));
  return layers
    .toReversed()
    .flatMap(({ declaration }) => [...(fileOf(declaration).memberTable(declaration)?.values() ?? [])].flat())
    .filter((each) => each.kind === "field" && !fileOf(each).isLibrary);
}

function run(
  machine: Machine,
  { op, frame: outer }: Closure,
  args: Value | undefined,
  self: Value | undefined,
  call: Pick<Frame, "context" | "trail" | "callers" | "ambient">,
): Value {
  const scope = new Scope(outer.scope);
  const {
    declaration,
    children: [body, ...parameters],
  } = op;
  // A static extension function has its receiver only as a parameter, and may be called through its class.
  const isExtension = declaration?.receiver && declaration.static;
  const receiver = isExtension && self?.peek()?.kind !== "class" ? self : undefined;
  const frame: Frame = {
    ...call,
    program: outer.program,
    scope,
    locals: scope,
    self:
      (isExtension ? undefined : self) ??
      (declaration && !declaration.local ? receiverOf(machine, declaration, outer.self) : outer.self),
    place: declaration ?? outer.place,
    isEager: true,
    exit: { results: [], hasReturned: false },
  };
  const entries = args?.entries() ?? [];
  const positional = entries.filter(({ name }) => name === undefined);
  const named = entries.filter(({ name }) => name !== undefined);
  const isOpen = !args || entries.some(({ isSpread }) => isSpread);
  for (const parameter of parameters) {
    const [target] = parameter.children;
    if (parameter.text === "self" && (receiver || !isExtension))
      bind(machine, target, receiver ?? frame.self ?? UNKNOWN, "let", frame);
    else if (!args) bind(machine, target, injected(machine, parameter, frame, declaration), "let", frame);
    else if (parameter.text === "*") bind(machine, target, collection(positional.splice(0)), "let", frame);
    else if (parameter.text === "**") bind(machine, target, collection(named), "let", frame);
    else {
      // A sigil is no part of a name. A parameter that is only a sigil, such as a block, is passed by that alone.
      const word = target?.text.replace(/^\$/, "");
      const value =
        taken(named, ({ name }) => name === word || name === target?.text) ??
        (word === "&" ? undefined : taken(positional, ({ isSpread }) => !isSpread));
      bind(machine, value || !isOpen ? parameter : target, value ?? (isOpen ? UNKNOWN : ABSENT), "let", frame);
    }
  }
  return resultOf(frame, interpret(machine, body, frame));
}

/** What a framework passes for a parameter. It is worked out only for a rule, since that runs other code. */
function injected(machine: Machine, parameter: Op, frame: Frame, callable: Declaration | undefined): Value {
  const name = parameter.children[0]?.text;
  const plugins = machine.isTest ? machine.rulebook.plugins.filter(({ rules }) => rules.argumentOf) : [];
  if (!name || !callable || plugins.length === 0) return UNKNOWN;
  const ask = ({ name: via, rules }: Plugin): Value | [] =>
    rules.argumentOf?.(name, callable, runOf(machine, via, parameter, frame)) ?? [];
  return new Value(() => machine.branches.apart(() => plugins.flatMap(ask)[0] ?? UNKNOWN), { isCheap: () => false });
}

function taken(entries: Entry[], test: (entry: Entry) => boolean): Value | undefined {
  const at = entries.findIndex(test);
  return at < 0 ? undefined : entries.splice(at, 1)[0]?.value;
}

/** What `self` is in a method whose caller is not known. */
function receiverOf(
  machine: Machine,
  { parent, receiver, static: isStatic }: Declaration,
  around: Value | undefined,
): Value | undefined {
  if (!parent || receiver || (!isTypeKind(parent.kind) && parent.kind !== "extension")) return undefined;
  if (around?.peek()?.kind === "object" && !isStatic) return around;
  const type = selfOf(machine.binder, parent);
  if (type.kind !== "instance") return undefined;
  return isStatic
    ? new Value({ kind: "class", declaration: type.declaration })
    : someInstanceOf(machine, type.declaration);
}
