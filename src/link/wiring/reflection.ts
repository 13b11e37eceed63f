/** Answers a rule's questions about declarations. */
import type { Parameter, Reflection } from "../../frameworks/wiring/rules.ts";
import { ABSENT, UNKNOWN, Value } from "../../frameworks/wiring/value.ts";
import { global } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Op } from "../../syntax/program/program.ts";
import { evaluateType, locate, ownInstance } from "../evaluate.ts";
import { linearizationOf } from "../linearization.ts";
import { nameOfType } from "../members.ts";
import { valueOfModule } from "../modules.ts";
import { declaredValue } from "../read.ts";
import { CONSTRUCTORS, fileOf, qualifiedNameOf } from "../source-file.ts";
import { innerValues, type Value as Meaning } from "../values.ts";
import { callOf } from "./calls.ts";
import { interpret, moduleFrameOf } from "./interpret.ts";
import { closureFor } from "./invoke.ts";
import type { Frame, Machine } from "./machine.ts";
import { member } from "./members.ts";
import { originOf } from "./origins.ts";
import { fromMeaning, functionOf, qualified, siteOf, someInstanceOf, valueOfDeclaration } from "./resolve.ts";

export function reflectionOf(machine: Machine, op: Op, frame: Frame): Reflection {
  const { binder } = machine;
  const { file } = frame.program;
  const valueOfMeaning = (meaning: Meaning | undefined, place = frame.place): Value =>
    fromMeaning(machine, meaning, { place, id: frame.program.idOf(op) });
  const lineUp = (type: Declaration) => linearizationOf(binder, ownInstance(type), fileOf(type));
  const callsOf = (declaration: Declaration, pick: (op: Op) => readonly Op[], self?: Value) => {
    const module = fileOf(declaration).isLibrary ? undefined : moduleFrameOf(machine, fileOf(declaration));
    const declared = module?.program.declarations.get(declaration);
    if (!module || !declared) return [];
    const quiet = { ...module, place: declaration, isEager: false, self };
    return pick(declared).map((each) => callOf(machine, each, quiet, declaration));
  };
  return {
    path: file.path,
    place: frame.place,
    project: binder.workspace,
    member: (of, name) => member(machine, of, name, frame, { ...op, kind: "other" }),
    valueOf: (declaration) => valueOfDeclaration(machine, declaration),
    instanceOf: (type) => someInstanceOf(machine, type),
    typeOf: (of) =>
      of instanceof Value ? (of.source.typed?.() ?? of) : valueOfMeaning(declaredValue(binder, of, fileOf(of)), of),
    moduleAt: (path) => valueOfMeaning(valueOfModule(binder, { kind: "file", path }, file)),
    moduleNamed(specifier) {
      const target = file.rules.resolveModule?.({ kind: "module", specifier }, file.path, binder.workspace);
      return target ? valueOfMeaning(valueOfModule(binder, target, file)) : UNKNOWN;
    },
    // The expression is new each time, so the linker's answer to it is not kept for long.
    global: (name) => valueOfMeaning(locate(binder, global(name), file, "type") ?? locate(binder, global(name), file)),
    declarationsIn: (path) => binder.workspace.sourceFile(path)?.outline.declarations ?? [],
    siteOf(declaration) {
      // An edit that moves the declaration leaves its file's interface as it was.
      binder.workspace.noteText(fileOf(declaration).path);
      return siteOf(declaration);
    },
    qualifiedNameOf,
    membersOf: (type) =>
      lineUp(type).layers.flatMap(({ declaration }) => {
        const table = fileOf(declaration).isLibrary ? undefined : fileOf(declaration).memberTable(declaration);
        return [
          ...new Set(
            [...(table ?? [])].flatMap(([name, members]) =>
              members.filter(({ kind }) => (kind === "constructor") === (name === CONSTRUCTORS)),
            ),
          ),
        ];
      }),
    originsOfSupertypes: (type) =>
      (type.supertypes ?? []).flatMap((each) => originOf(binder, each.type, fileOf(type)) ?? []),
    supertypesOf(type) {
      const { ancestors, layers } = lineUp(type);
      return ancestors.slice(1).map(({ type: ancestor }) => {
        const declaration =
          ancestor.kind === "instance" && !fileOf(ancestor.declaration).isLibrary ? ancestor.declaration : undefined;
        const written = nameOfType(ancestor) ?? "";
        const places = declaration ? [] : layers.filter((layer) => !fileOf(layer.declaration).isLibrary);
        const name = places
          .map((layer) => qualified(machine, written, layer.declaration))
          .find((each) => each !== written);
        return {
          name: name ?? written,
          declaration,
          args: innerValues(ancestor).map((each) => new Value(() => valueOfMeaning(each, type))),
        };
      });
    },
    annotationsOf(declaration) {
      const name = declaration.open && qualifiedNameOf(declaration);
      const layers = name ? lineUp(declaration).layers.map((layer) => layer.declaration) : [];
      const parts = layers.filter((part) => qualifiedNameOf(part) === name && part.tag === declaration.tag);
      return (name ? parts : [declaration]).flatMap((part) => callsOf(part, ({ children }) => children.slice(1)));
    },
    callsInBodyOf(code) {
      const direct = ({ children: [body] }: Op): Op[] => (body ? callsAmong(body) : []);
      if (!(code instanceof Value)) return callsOf(code, direct, new Value({ kind: "class", declaration: code }));
      const closure = closureFor(machine, code);
      return closure
        ? direct(closure.op).map((each) => callOf(machine, each, { ...closure.frame, isEager: false }))
        : [];
    },
    parametersOf: (callable) => parametersOf(machine, callable instanceof Value ? callable : functionOf(callable)),
  };
}

function callsAmong(op: Op): Op[] {
  if (op.kind === "call") return [op];
  if (op.kind === "return") return op.children.flatMap(callsAmong);
  return op.kind === "block" || op.kind === "if" ? op.children.slice(op.kind === "if" ? 1 : 0).flatMap(callsAmong) : [];
}

function parametersOf(machine: Machine, callable: Value): Parameter[] {
  const { declaration } = callable;
  const closure = closureFor(machine, callable);
  const ops = closure?.op.children.slice(1).filter(({ text }) => text !== "self");
  const written = (op: Op | undefined): Value =>
    closure && op && op.kind !== "nothing" ? interpret(machine, op, { ...closure.frame, isEager: false }) : ABSENT;
  const names =
    ops?.map(({ children }) => children[0]?.text.replace(/^\$/, "") ?? "") ??
    declaration?.parameters?.map(({ name }) => name);
  return (names ?? []).map((name, at) => {
    const type = declaration?.parameters?.find((each) => each.name === name)?.type;
    const typed = new Value(() =>
      declaration && type
        ? fromMeaning(machine, evaluateType(machine.binder, type, fileOf(declaration)), {
            place: declaration,
            id: name,
          })
        : UNKNOWN,
    );
    return { name, value: written(ops?.[at]?.children[1]), written: written(ops?.[at]?.children[2]), typed };
  });
}
