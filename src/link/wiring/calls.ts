/**
 * Decides which calls are run, and runs them: by a framework's rule, as a builtin, or by following them into the repository.
 *
 * A call is run for its effects only if a rule may match it, or if it hands a router or a path to the repository's own code.
 */
import { getOrMake } from "../../base/collections.ts";
import { Call } from "../../frameworks/wiring/call.ts";
import { ABSENT, collection, either, list, type Shape, UNKNOWN, Value } from "../../frameworks/wiring/value.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Op } from "../../syntax/program/program.ts";
import { selectCall } from "../calls.ts";
import { externalNameOf, fileOf } from "../source-file.ts";
import { type Apply, addedBy, BUILTINS, calledOn, isLoop } from "./builtins.ts";
import { entriesOf, interpret } from "./interpret.ts";
import { construct, delegate, invoke, isDelegation } from "./invoke.ts";
import type { Frame, Machine } from "./machine.ts";
import { memberValue } from "./members.ts";
import { functionOf, isRunnable, objectOf, typeArgumentsOf, typed } from "./resolve.ts";
import type { NamedRule } from "./rulebook.ts";
import { runOf } from "./run.ts";

const LOOKS_LIKE_PATH = /^(?:\{\?\w*\})?\/[^/\s]*(?:\/|$)|^https?:\/\/\S*$|^\{\?@|^(?:api|v\d)\//;
/** How deep in an argument a router or a path is sought. */
const MAX_NESTING = 4;
/** How often a function is followed on the strength of a type alone, while it declares nothing. */
const MAX_TRIES = 2;

/** A router is known by its value if a rule made it. By its type, it is only likely. */
type Proof = "value" | "type";

export function visitCall(machine: Machine, op: Op, frame: Frame): Value {
  const call = callOf(machine, op, frame);
  const added =
    op.children[0]?.kind === "member" && addedBy(call.word, (call.all.shape as Shape & { kind: "collection" }).entries);
  const receiver = added ? call.receiver.peek() : undefined;
  if (added && receiver?.kind === "collection") {
    receiver.entries.push(...added);
    return call.receiver;
  }
  let isWorthIt: boolean | undefined;
  const isWorthRunning = (): boolean => (isWorthIt ??= mayMatter(machine, call, op, frame));
  // A rule for any call of a name mostly finds no proof, and the call is then followed no more than another.
  let byAnyRule: { result: Value | undefined } | undefined;
  const ruled = (): Value | undefined => {
    const rules = machine.rulesForAny(call.word);
    if (rules.length > 0)
      byAnyRule ??= { result: machine.branches.apart(() => applyRules(machine, rules, call, op, frame)) };
    return byAnyRule?.result;
  };
  const result = new Value(() => ruled() ?? machine.branches.apart(() => perform(machine, call, op, frame)), {
    call,
    label: call.word,
    isCheap() {
      if (ruled() !== undefined || isWorthRunning()) return true;
      // A peek that finds nothing is not remembered, so a second one would double the work at each link of a chain.
      const callee = call.callee.peek();
      return callee !== undefined && (mayGiveRouter(machine, callee) || isBuiltin(machine, callee, call.receiver));
    },
    typed: () => typed(machine, op, frame),
  });
  if (frame.isEager && (ruled() || isWorthRunning())) result.step();
  return result;
}

export function callOf(machine: Machine, op: Op, frame: Frame, target?: Declaration): Call {
  const [called, ...args] = op.children;
  const receiver = called?.kind === "member" ? interpret(machine, called.children[0], frame) : undefined;
  const callee =
    called && receiver
      ? memberValue(machine, called, receiver, frame, op.expression)
      : interpret(machine, called, frame);
  const entries = entriesOf(machine, args, frame);
  const call = new Call({
    callee,
    word: called?.kind === "member" || called?.kind === "name" ? called.text : "",
    receiver: receiver ?? new Value(() => callee.object?.owner ?? frame.self ?? ABSENT),
    hasReceiver: receiver !== undefined,
    all: collection(entries),
    typeArguments: new Value(() => typeArgumentsOf(machine, op, frame)),
    site: frame.program.siteOf(op),
    target,
    parameter: op.text || undefined,
  });
  for (const { value } of entries) if (value.source.call) value.source.call.outer = call;
  return call;
}

export function applyAnnotation(machine: Machine, op: Op, target: Declaration, frame: Frame): void {
  const inner = { ...frame, place: target };
  const call = callOf(machine, op, inner, target);
  if (!machine.rulebook.hasWord(call.word) && !call.callee.peek()) return;
  for (const option of call.callee.options())
    applyRules(machine, machine.rulebook.rulesFor(option.name), call, op, inner);
}

/** The first result counts. `made` is the instance of a subclass, which takes the place of what a rule makes. */
export function applyRules(
  machine: Machine,
  rules: readonly NamedRule[],
  call: Call,
  op: Op,
  frame: Frame,
  made?: Value,
): Value | undefined {
  return rules
    .map(({ via, rule }) => rule(call, runOf(machine, via, op, frame, made)) ?? undefined)
    .find((value) => value);
}

export function perform(machine: Machine, call: Call, op: Op, frame: Frame): Value {
  if (isDelegation(op, frame)) return delegate(machine, call, op, frame);
  const apply: Apply = (callee, args, turn) =>
    callValue(machine, callee, list(args), op, { ...frame, context: `${frame.context}[${turn}]` });
  if (op.children[0]?.kind === "member" && call.callee.peek()?.kind !== "function") {
    const result = calledOn(call.receiver, call.word, call.all, apply);
    if (result) return result;
    if (call.word === "bind" && call.receiver.shape.kind === "function") return call.receiver;
  }
  const options = call.callee.options().map((callee) => {
    const { shape } = callee;
    if (shape.kind === "class") return construct(machine, shape.declaration, call, op, frame);
    if (shape.kind === "function") return invoke(machine, overloadOf(machine, callee, op, frame), call.all, op, frame);
    if (shape.kind !== "object" || shape.declaration) return UNKNOWN;
    const name = shape.origin || shape.isMade ? `${shape.name}()` : shape.name;
    const own =
      call.callee.shape === shape ? call : new Call({ ...call, callee, receiver: shape.owner ?? call.receiver });
    const builtin = machine.rulebook.builtins.get(name);
    const rules = machine.rulebook.rulesFor(name);
    return (
      (builtin && BUILTINS[builtin](own, apply)) ??
      applyRules(machine, rules, own, op, frame) ??
      resultOutside(machine, own, shape.name, op, frame)
    );
  });
  return either(options);
}

/** Calls a value that was passed around, such as a callback. */
export function callValue(machine: Machine, callee: Value, all: Value, op: Op, frame: Frame, self?: Value): Value {
  if (callee.shape.kind === "function") return invoke(machine, callee, all, op, frame, self);
  const call = new Call({
    callee,
    word: "",
    receiver: callee.object?.owner ?? ABSENT,
    all,
    site: frame.program.siteOf(op),
  });
  return perform(machine, call, { ...op, children: [], expression: undefined }, frame);
}

/** It goes by the type that the linker gives it, unless the rules know it by the way to it. */
function resultOutside(machine: Machine, origin: Call, name: string, op: Op, frame: Frame): Value {
  const byType = machine.rulebook.hasMembersOf(name) ? undefined : typed(machine, op, frame);
  if (byType?.declaration) return byType;
  return objectOf({ id: frame.program.idOf(op) + frame.context, name: byType?.name || name, origin });
}

function overloadOf({ binder }: Machine, callee: Value, { expression }: Op, { program }: Frame): Value {
  const { shape } = callee;
  if (expression?.kind !== "call" || shape.kind !== "function" || program.file.rules.overloads !== "best-fit")
    return callee;
  const [target] = selectCall(binder, expression, program.file).targets;
  return target && target !== shape.declaration && target.parent === shape.declaration?.parent
    ? functionOf(target, shape.self)
    : callee;
}

function mayMatter(machine: Machine, call: Call, op: Op, frame: Frame): boolean {
  const { rulebook, binder } = machine;
  const { word } = call;
  if (isDelegation(op, frame)) return frame.callers.length > 0;
  if (isLoop(word) && op.children[0]?.kind === "member")
    return call.receiver.peek() !== undefined && call.receiver.isCollection;
  if (rulebook.hasWord(word)) {
    const targets = op.expression?.kind === "call" ? selectCall(binder, op.expression, frame.program.file).targets : [];
    const isOfLibrary = (target: Declaration): boolean =>
      fileOf(target).isLibrary && rulebook.rulesFor(externalNameOf(target)).length === 0;
    if (targets.length > 0 && targets.every(isOfLibrary) && !call.receiver.peek()) return false;
  } else if (!call.callee.peek() && !startsWithPath(op)) return false;
  return call.callee.options().some(({ shape }) => {
    if (shape.kind === "object")
      return rulebook.rulesFor(shape.origin || shape.isMade ? `${shape.name}()` : shape.name).length > 0;
    if (shape.kind !== "function" && shape.kind !== "class") return false;
    const { declaration } = shape;
    if (shape.kind === "function" && declaration && !isRunnable(declaration)) return false;
    // A test's own helpers make its requests, often to addresses that their defaults complete.
    if (machine.isTest && shape.kind === "function" && declaration && shape.site.path === machine.path) return true;
    const self = shape.kind === "function" ? shape.self : undefined;
    const isHanded = (proof: Proof): boolean => [self, call.all].some((each) => each && carries(machine, each, proof));
    const isText = (value: Value): boolean => value.peek()?.kind === "text";
    if (frame.ambient || isHanded("value")) return true;
    if (rulebook.hasWord(word) && op.children.length > 1 && isText(call.arg(0))) return true;
    return isHanded("type") && (!declaration || mayTryAgain(machine, declaration, self?.peek()));
  });
}

/** An application passes its server everywhere, so following every such call would run all its code, many times over. */
function mayTryAgain({ declaring, tries }: Machine, callee: Declaration, self: Shape | undefined): boolean {
  const byClass = getOrMake(tries, callee, () => new Map());
  const type = self?.kind === "object" ? self.declaration : undefined;
  const count = (byClass.get(type) ?? 0) + 1;
  byClass.set(type, count);
  return count <= MAX_TRIES || declaring.has(callee);
}

/** Whether a value is or holds a router, a client or a path. */
function carries(machine: Machine, value: Value, proof: Proof, depth = 0): boolean {
  const shape = depth > MAX_NESTING ? undefined : (value.peek() ?? value.source.typed?.().peek());
  const isCarried = (inner: Value): boolean => carries(machine, inner, proof, depth + 1);
  switch (shape?.kind) {
    case "text":
      return LOOKS_LIKE_PATH.test(shape.text);
    case "collection":
      return shape.entries.some((entry) => isCarried(entry.value));
    case "either":
      return shape.options.some(isCarried);
    case "object":
      if (shape.isMade || proof === "value") return shape.isMade === true;
      if (!shape.declaration)
        return shape.id !== shape.name && !shape.owner && machine.rulebook.hasMembersOf(shape.name);
      // A test declares no routes, and following each use of its fixtures takes very long.
      return !machine.isTest && machine.surroundings.holdsRouters(fileOf(shape.declaration).path);
    default:
      return false;
  }
}

function mayGiveRouter({ surroundings }: Machine, callee: Shape): boolean {
  const declaration = callee.kind === "function" || callee.kind === "class" ? callee.declaration : undefined;
  return declaration !== undefined && surroundings.holdsRouters(fileOf(declaration).path);
}

function isBuiltin({ rulebook }: Machine, callee: Shape, receiver: Value): boolean {
  if (callee.kind === "object" && rulebook.builtins.has(callee.name)) return true;
  const kind = callee.kind === "function" ? undefined : receiver.peek()?.kind;
  return kind === "text" || kind === "collection";
}

/** Whether a path is written out as the first argument, which makes even a costly callee worth a look. */
function startsWithPath({ children: [, first] }: Op): boolean {
  const start = first?.kind === "interpolation" ? first.children[0] : first;
  return start?.kind === "text" && /^\/\w/.test(start.text);
}
