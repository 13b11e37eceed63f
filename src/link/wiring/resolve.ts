/** Turns what the linker knows of a name into a value: a function, a class, what a variable holds, or some instance of a type. */
import { getOrMake } from "../../base/collections.ts";
import { ABSENT, either, list, type ObjectShape, type Site, UNKNOWN, Value } from "../../frameworks/wiring/value.ts";
import { isCallableKind } from "../../graph/model.ts";
import { type Declaration, WHOLE_MODULE } from "../../syntax/facts/facts.ts";
import { EXPORTS, isHolder, type Op } from "../../syntax/program/program.ts";
import { evaluate, evaluateType, locate } from "../evaluate.ts";
import { memberOf, nameOfType, wholeModule } from "../members.ts";
import { openSources } from "../names.ts";
import { keyOf } from "../nodes.ts";
import { isFunction, meaningsOf, read } from "../read.ts";
import { externalNameOf, fileOf, type SourceFile } from "../source-file.ts";
import { foundOf, type Value as Meaning } from "../values.ts";
import { interpret, moduleFrameOf } from "./interpret.ts";
import type { Frame, Machine } from "./machine.ts";
import { Scope } from "./scope.ts";

/** Where a name is used. `id` is for an object of which only the type is known. */
export interface Use {
  readonly place: Declaration;
  readonly id: string;
  readonly self?: Value;
}

export function resolved(machine: Machine, op: Op, frame: Frame): Value {
  if (!op.expression) return UNKNOWN;
  return new Value(() => fromMeaning(machine, meaningOf(machine, op, frame), useOf(op, frame)));
}

/** Some value of the type of an expression. */
export function typed(machine: Machine, op: Op, frame: Frame): Value {
  const meaning = op.expression && evaluate(machine.binder, op.expression, frame.program.file);
  return fromMeaning(machine, meaning, useOf(op, frame));
}

/** Some value of each type that a call or an annotation is given. */
export function typeArgumentsOf(machine: Machine, op: Op, frame: Frame): Value {
  const [own, callee] = [op.expression, op.children[0]?.expression];
  const written = (own?.kind === "call" && own.typeArguments) || (callee?.kind === "generic" ? callee.args : []);
  return list(
    written.map((type) =>
      fromMeaning(machine, evaluateType(machine.binder, type, frame.program.file), useOf(op, frame)),
    ),
  );
}

export function meaningOf({ binder }: Machine, { expression }: Op, { program }: Frame): Meaning | undefined {
  return expression && locate(binder, expression, program.file);
}

export function useOf(op: Op, { place, trail, context, program }: Frame, self?: Value): Use {
  const isNamed = op.kind === "name" || op.kind === "member";
  return { place, self, id: `${isNamed ? `${trail.at(-1)} ${op.text}` : program.idOf(op)}${context}` };
}

export function fromMeaning(machine: Machine, meaning: Meaning | undefined, use: Use): Value {
  switch (meaning?.kind) {
    case "found":
    case "functions": {
      const declaration = meaningsOf(meaning.found)[0]?.declaration;
      if (!declaration) return UNKNOWN;
      if (fileOf(declaration).isLibrary && (isFunction(declaration) || declaration.kind === "variable"))
        return outside(machine, externalNameOf(declaration), use);
      if (isFunction(declaration)) return functionOf(declaration, use.self);
      const byType = (): Value => fromMeaning(machine, read(machine.binder, meaning), use);
      if (!isHolder(declaration)) return byType();
      return new Value(() => variableOf(machine, declaration), { typed: byType });
    }
    case "owner": {
      const { declaration } = meaning;
      if (declaration.kind === "file") return moduleOf(machine, meaning, use);
      if (fileOf(declaration).isLibrary) return outside(machine, externalNameOf(declaration), use);
      return new Value({ kind: "class", declaration });
    }
    case "instance":
    case "foreign":
      if (meaning.kind === "instance" && !fileOf(meaning.declaration).isLibrary)
        return someInstanceOf(machine, meaning.declaration);
      return objectOf({ id: use.id, name: qualified(machine, nameOfType(meaning) ?? "", use.place) });
    case "path":
      return outside(machine, meaning.name, use);
    case "package":
    case "record":
      return namespaceOf(machine, meaning, use);
    case "super":
      return fromMeaning(machine, meaning.of, use);
    case "union":
    case "intersection":
      return either(meaning.parts.map((part) => fromMeaning(machine, part, use)));
    default:
      return UNKNOWN;
  }
}

export function objectOf(shape: Omit<ObjectShape, "kind" | "fields">, fields = new Map<string, Value>()): Value {
  return new Value({ kind: "object", fields, ...shape });
}

export function functionOf(declaration: Declaration, self?: Value): Value {
  return new Value({ kind: "function", declaration, self, site: siteOf(declaration) });
}

export function siteOf(declaration: Declaration): Site {
  const { line, endLine } = declaration.position;
  return { path: fileOf(declaration).path, line, endLine };
}

/** Stands for any instance whose making was not seen, such as one that a container injects. */
export function someInstanceOf(machine: Machine, declaration: Declaration): Value {
  return getOrMake(machine.instances, declaration, () => {
    const value = objectOf({ id: `${keyOf(machine.binder, declaration)}`, name: "", declaration });
    machine.unbuilt.add(value.shape);
    return value;
  });
}

/** What a variable of a module holds once the module has run, or what a field is declared with. */
export function variableOf(machine: Machine, declaration: Declaration): Value {
  const file = fileOf(declaration);
  if (file.isLibrary) return UNKNOWN;
  return getOrMake(machine.variables, declaration, () => {
    const isCheap = (): boolean => machine.surroundings.isWired(file.path);
    const compute = (): Value => {
      const isTopLevel = declaration.parent?.kind === "file";
      const held = isTopLevel ? moduleFrameOf(machine, file)?.scope.get(declaration.name) : undefined;
      const owner =
        declaration.parent && !isTopLevel ? new Value({ kind: "class", declaration: declaration.parent }) : undefined;
      return held ?? initialValueOf(machine, declaration, owner, "") ?? UNKNOWN;
    };
    return new Value(compute, { isCheap, variable: declaration, label: declaration.name });
  });
}

export function initialValueOf(
  machine: Machine,
  field: Declaration,
  self: Value | undefined,
  context: string,
): Value | undefined {
  const module = moduleFrameOf(machine, fileOf(field));
  const initializer = module?.program.initializers.get(field);
  if (!module || !initializer) return undefined;
  const scope = new Scope(module.scope);
  const assigner = module.program.assigners.get(field);
  if (assigner && self) scope.variables.set(assigner.receiver, self);
  const place = assigner?.method ?? field.parent ?? field;
  const value = interpret(machine, initializer, {
    ...module,
    scope,
    locals: scope,
    self,
    context,
    place,
    isEager: false,
  });
  // To a test, an empty default only holds a place: the record that a URL is made from has a value there.
  const mayHoldPlace = machine.isTest && field.kind === "field" && fileOf(field).path !== machine.path;
  return mayHoldPlace && value.isTrue === false ? UNKNOWN : value;
}

/** A name outside the repository that a wildcard import supplies has no package in it. The rules tell which is meant. */
export function qualified({ binder, rulebook }: Machine, name: string, place: Declaration): string {
  if (name === "" || rulebook.knows(name)) return name;
  const [head = ""] = name.split(".");
  if (!rulebook.hasSegment(head)) return name;
  const sources = openSources(binder, place, fileOf(place)).flatMap((source) =>
    source.kind === "path" ? source.name : [],
  );
  const source = sources.find((each) => each !== "" && rulebook.knows(`${each}.${head}`));
  return source ? `${source}.${name}` : name;
}

export function isRunnable(declaration: Declaration): boolean {
  const { kind, abstract, prototype } = declaration;
  return isCallableKind(kind) && !abstract && !prototype && !fileOf(declaration).isLibrary;
}

function outside(machine: Machine, written: string, { place, self }: Use): Value {
  const name = qualified(machine, written, place);
  return self
    ? objectOf({ id: name, name, owner: self })
    : getOrMake(machine.outside, name, () => objectOf({ id: name, name }));
}

function moduleOf(machine: Machine, meaning: Meaning & { kind: "owner" }, use: Use): Value {
  const file = fileOf(meaning.declaration);
  if (!file.root.aliases?.some(({ name }) => name === WHOLE_MODULE)) return namespaceOf(machine, meaning, use, file);
  const whole = wholeModule(machine.binder, meaning);
  if (whole?.kind === "found" || whole?.kind === "path") return fromMeaning(machine, whole, use);
  return new Value(() => exportsOf(machine, file), { isCheap: () => machine.surroundings.isWired(file.path) });
}

function namespaceOf(machine: Machine, meaning: Meaning, use: Use, file?: SourceFile): Value {
  const member = (name: string): Value => {
    const found = memberOf(machine.binder, meaning, name, "value", file ?? fileOf(use.place));
    const declared = (): Value => fromMeaning(machine, found, { ...use, self: undefined });
    if (!file || (found && ["found", "owner", "package", "path"].includes(found.kind))) return declared();
    if (!found && !file.rules.defaultExport) return ABSENT;
    const assigned = (): Value => {
      const value = exportsOf(machine, file).field(name);
      return value === ABSENT ? UNKNOWN : value;
    };
    return new Value(assigned, { isCheap: () => machine.surroundings.isWired(file.path), typed: declared });
  };
  return new Value({ kind: "module", member });
}

function exportsOf(machine: Machine, file: SourceFile): Value {
  return moduleFrameOf(machine, file)?.scope.get(EXPORTS) ?? UNKNOWN;
}

export function valueOfDeclaration(machine: Machine, declaration: Declaration): Value {
  const use = { place: declaration, id: `${keyOf(machine.binder, declaration)}` };
  return fromMeaning(machine, foundOf([declaration]), use);
}
