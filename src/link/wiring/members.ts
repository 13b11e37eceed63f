/** Reads names, members and elements: from the value at hand where that is known, and else through the linker. */
import { getOrMake } from "../../base/collections.ts";
import {
  ABSENT,
  collection,
  constant,
  type Entry,
  either,
  type ObjectShape,
  UNKNOWN,
  Value,
} from "../../frameworks/wiring/value.ts";
import { isTypeKind } from "../../graph/model.ts";
import type { Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Op } from "../../syntax/program/program.ts";
import { selectCall } from "../calls.ts";
import { ownInstance } from "../evaluate.ts";
import { memberOf } from "../members.ts";
import { isFunction, meaningsOf } from "../read.ts";
import { fileOf } from "../source-file.ts";
import { type Value as Meaning, NO_VALUES } from "../values.ts";
import { build, invoke } from "./invoke.ts";
import type { Frame, Machine } from "./machine.ts";
import { originOf } from "./origins.ts";
import { fromMeaning, functionOf, initialValueOf, isRunnable, meaningOf, objectOf, typed, useOf } from "./resolve.ts";
import { runOf } from "./run.ts";

export function nameValue(machine: Machine, op: Op, frame: Frame): Value {
  const local = frame.scope.get(op.text);
  const source = {
    label: op.text,
    typed: () => typed(machine, op, frame),
    origin: () => originOf(machine.binder, op.expression, frame.program.file),
  };
  if (local) return new Value(() => local, source);
  return new Value(() => {
    const { self } = frame;
    const meaning = meaningOf(machine, op, frame);
    const declaration = declarationIn(meaning);
    const owner = declaration?.parent;
    const isOwn = owner && isTypeKind(owner.kind) && !isTypeKind(declaration.kind) && !declaration.static;
    const object = self?.peek();
    if (self && object?.kind === "object") {
      const isOfBlock = object.isMade && machine.rulebook.rulesFor(`${object.name}.${op.text}`).length > 0;
      if (isOfBlock || (isOwn && !isFunction(declaration)) || (!declaration && object.fields.has(op.text)))
        return member(machine, self, op.text, frame);
    }
    return fromMeaning(machine, meaning, useOf(op, frame, isOwn ? self : undefined));
  }, source);
}

/** `call` is that of which the member is the callee. */
export function memberValue(machine: Machine, op: Op, receiver: Value, frame: Frame, call?: Expression): Value {
  // A function that the linker has bound needs no look at its receiver, which may be costly.
  const bound = (): Value | undefined => {
    const meaning = meaningOf(machine, op, frame);
    const first = declarationIn(meaning);
    // Extension functions of one name may lie in a library and in the repository.
    const isRival = first?.receiver && call?.kind === "call";
    const declaration = (isRival && selectCall(machine.binder, call, frame.program.file).targets[0]) || first;
    const isUp = op.children[0]?.kind === "self" && op.children[0].text === "super";
    if (isUp && !declaration?.accessor) return fromMeaning(machine, meaning, useOf(op, frame, receiver));
    if (!declaration || !isRunnable(declaration)) return undefined;
    if (isUp) return invoke(machine, functionOf(declaration, receiver), collection([]), op, frame);
    const shape = receiver.peek();
    const mayOverride =
      shape?.kind === "collection" || (shape?.kind === "object" && shape.declaration && !declaration.receiver);
    return mayOverride || declaration.accessor ? undefined : functionOf(declaration, receiver);
  };
  const compute = (): Value => bound() ?? member(machine, receiver, op.text, frame, op);
  return new Value(() => byReadRule(machine, compute(), receiver, op.text, op, frame), {
    label: op.text,
    receiver,
    origin: () => originOf(machine.binder, op.expression, frame.program.file),
    isCheap: () => receiver.peek() !== undefined || isRunnableIn(meaningOf(machine, op, frame)),
    typed: () => fromMeaning(machine, meaningOf(machine, op, frame), useOf(op, frame, receiver)),
  });
}

export function indexValue(machine: Machine, op: Op, receiver: Value, key: Value, frame: Frame): Value {
  const compute = (): Value => {
    const { shape } = key;
    if (shape.kind === "text" && key.literal !== undefined)
      return byReadRule(machine, member(machine, receiver, shape.text, frame), receiver, shape.text, op, frame);
    if (shape.kind !== "constant" || typeof shape.value !== "number") return UNKNOWN;
    if (receiver.isCollection)
      return either(receiver.options().flatMap((each) => each.entries().at(shape.value as number)?.value ?? []));
    // A function that also gives an error is known by its first result.
    return shape.value === 0 && op.kind !== "index" ? receiver : UNKNOWN;
  };
  const isCheap = (): boolean => receiver.peek() !== undefined && key.peek() !== undefined;
  // What a store of settings starts with may be a mere placeholder. A path is taken for a default.
  const unlessReplaced = (): Value => {
    const value = compute();
    const shape =
      op.kind === "index" && frame.program.stores.has(op.children[0]?.text ?? "") ? value.peek() : undefined;
    const isInitial =
      shape?.kind === "text" && shape.at !== undefined && receiver.step()?.source.variable !== undefined;
    return isInitial && !shape.text.includes("/") ? UNKNOWN : value;
  };
  return new Value(unlessReplaced, { label: op.text, isCheap, typed: () => typed(machine, op, frame) });
}

/** A literal of a named type, whose entries are its fields. */
export function structValue(machine: Machine, op: Op, entries: Entry[], frame: Frame): Value {
  return new Value(() => {
    const type = typed(machine, op, frame).object;
    const isPositional = entries.length > 0 && entries.every(({ name }) => name === undefined);
    const declared = isPositional && type?.declaration?.kind === "class" ? fieldNamesOf(type.declaration) : [];
    if (!type || (isPositional && declared.length !== entries.length)) return collection(entries);
    const fields = new Map(
      entries.flatMap(({ name: written, value }, at) => {
        const name = written ?? declared[at];
        return name ? [[name, value] as const] : [];
      }),
    );
    return objectOf(
      { id: frame.program.idOf(op) + frame.context, name: type.name, declaration: type.declaration },
      fields,
    );
  });
}

function fieldNamesOf(type: Declaration): string[] {
  const members = [...(fileOf(type).memberTable(type)?.values() ?? [])].flat();
  return members.flatMap(({ kind, name }) => (kind === "field" ? name : []));
}

/** `op` is where an accessor would be called from. */
export function member(machine: Machine, receiver: Value, name: string, frame: Frame, op = frame.program.root): Value {
  const memberOfOption = (option: Value): Value => {
    const { shape } = option;
    switch (shape.kind) {
      case "collection": {
        const value = option.field(name);
        if (value !== ABSENT) return value;
        const entries = option.entries();
        if (entries.some(({ isSpread }) => isSpread)) return UNKNOWN;
        return name === "length" ? constant(entries.length) : ABSENT;
      }
      case "module":
        return shape.member(name);
      case "class": {
        const assigned = machine.statics.get(shape.declaration)?.get(name);
        if (assigned) return assigned;
        const owner: Meaning = { kind: "owner", declaration: shape.declaration, args: NO_VALUES };
        return declaredMember(machine, option, owner, shape.declaration, name, op, frame);
      }
      case "object":
        return shape.fields.get(name) ?? objectMember(machine, option, shape, name, op, frame);
      default:
        return UNKNOWN;
    }
  };
  const members = receiver.options().map(memberOfOption);
  return either(members.length > 1 ? members.filter((each) => each !== UNKNOWN) : members);
}

/** `found` is the member as the source alone tells it. */
function byReadRule(machine: Machine, found: Value, owner: Value, name: string, op: Op, frame: Frame): Value {
  // A value that has a source was assigned or declared by the repository.
  const shape = found.source.label || found.source.call || found.source.typed ? undefined : found.peek();
  const read = shape?.kind === "object" ? machine.rulebook.readRuleFor(shape.name) : undefined;
  return read?.rule(owner, name, runOf(machine, read.via, op, frame)) ?? found;
}

function objectMember(machine: Machine, self: Value, shape: ObjectShape, name: string, op: Op, frame: Frame): Value {
  const { declaration, fields, id } = shape;
  if (!declaration) {
    const own = `${id} ${shape.name}.${name}`;
    const { rulebook } = machine;
    const path = `${shape.name}.${name}`;
    // The linker knows the type of a member that a stub declares.
    if (!rulebook.knows(path) && rulebook.rulesFor(path).length === 0 && op.kind === "member") {
      const declared = declarationIn(meaningOf(machine, op, frame));
      if (declared) return UNKNOWN;
    }
    return getOrMake(machine.outside, own, () => objectOf({ id: own, name: path, owner: self }));
  }
  const meaning = ownInstance(declaration);
  const field = declarationIn(memberOf(machine.binder, meaning, name, "value", fileOf(declaration)));
  if (field?.kind !== "field" && field?.kind !== "variable")
    return declaredMember(machine, self, meaning, declaration, name, op, frame);
  const compute = (): Value => {
    if (machine.unbuilt.delete(shape))
      machine.branches.apart(() => build(machine, self, declaration, undefined, op, frame));
    const assigned = fields.get(name);
    if (assigned && assigned !== value) return assigned;
    const initial = fileOf(field).isLibrary ? undefined : initialValueOf(machine, field, self, `@${id}`);
    return initial ?? declaredMember(machine, self, meaning, declaration, name, op, frame);
  };
  const isCheap = (): boolean => machine.surroundings.isWired(fileOf(field).path);
  const value: Value = new Value(compute, { variable: field, label: name, isCheap });
  fields.set(name, value);
  return value;
}

function declaredMember(
  machine: Machine,
  self: Value,
  type: Meaning,
  place: Declaration,
  name: string,
  op: Op,
  frame: Frame,
): Value {
  const meaning = memberOf(machine.binder, type, name, "value", fileOf(place));
  const declaration = declarationIn(meaning);
  if (declaration?.accessor && isRunnable(declaration)) {
    const isCheap = (): boolean => machine.surroundings.isWired(fileOf(declaration).path);
    return new Value(() => invoke(machine, functionOf(declaration, self), collection([]), op, frame), { isCheap });
  }
  return fromMeaning(machine, meaning, { place, self, id: `${self.object?.id} ${name}` });
}

export function declarationIn(meaning: Meaning | undefined): Declaration | undefined {
  return meaning?.kind === "found" || meaning?.kind === "functions"
    ? meaningsOf(meaning.found)[0]?.declaration
    : undefined;
}

function isRunnableIn(meaning: Meaning | undefined): boolean {
  const declaration = declarationIn(meaning);
  return declaration !== undefined && isFunction(declaration) && isRunnable(declaration);
}
