/** Checks that a method would keep its types in the parent, and would change nothing for the classes that gain it. */
import { fileOf, type Supertypes } from "../../link/index.ts";
import { namesInType } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Move, Moved } from "./move-plan.ts";
import { isHiddenFromSubclasses } from "./parents.ts";
import type { CloneBlocker } from "./result.ts";
import { bodyWords } from "./units.ts";

/** Superclasses from outside that give no methods. */
const MARKER_CLASS = /^(abc\.ABC|typing\.(Generic|Protocol)|(builtins\.)?object)$/;

/** `reached` holds every declaration that the copies use. */
export function hierarchyBlockers(move: Move, reached: ReadonlySet<Declaration>): CloneBlocker[] {
  const inParent = move.methods.slice(0, 1).flatMap((moved) => namesakesIn(move, move.parent, moved));
  return [
    ...move.methods.flatMap((moved) => [...ownBlockers(move, moved, inParent)]),
    ...clashes(move, inParent),
    ...lostTypes(move, [...reached, ...inParent]),
  ];
}

function* ownBlockers(move: Move, moved: Moved, inParent: readonly Declaration[]): Generator<CloneBlocker> {
  const { method, owner, file, wording } = moved;
  const { parent } = move;
  const words = new Set([...wording.head.words, ...bodyWords(wording)].map(({ text }) => text));
  if (words.has("super")) yield { kind: "super-call", message: "it calls up, which would skip a class" };
  for (const { name } of owner.typeParameters ?? []) {
    if (words.has(name)) yield { kind: "unavailable", message: `\`${name}\` is a type parameter of a subclass` };
  }
  if (owner.local && owner.parent !== parent.parent)
    yield { kind: "unavailable", message: `${owner.name} is a local class, and may use the variables around it` };
  if (method.overrides && inParent.length === 0)
    yield { kind: "signature", message: `it is marked as an override, but would be none in ${parent.name}` };

  if (isHiddenFromSubclasses(method, moved.language))
    yield { kind: "access", message: "it is private, and would have to be protected" };
  if (method.visibility === "package" && file.namespace !== fileOf(parent).namespace)
    yield { kind: "access", message: `it would be hidden in the package of ${parent.name}` };
}

function* clashes(move: Move, inParent: readonly Declaration[]): Generator<CloneBlocker> {
  const { model, parent, others } = move;
  const [moved] = move.methods;
  if (!moved) return;
  const clash = (message: string): CloneBlocker => ({ kind: "clash", message });
  const { name } = moved.method;
  const concrete = inParent.find(({ abstract }) => !abstract);
  if (concrete) yield clash(`${parent.name} already has a \`${name}\`, from ${concrete.parent?.name}`);

  const layers = model.layersOf(parent);
  for (const other of concrete ? [] : others) {
    const own = namesakesIn(move, other, moved).find((namesake) => namesake.parent && !layers.has(namesake.parent));
    // Where the parent leaves the method abstract, a class that supplies it goes on overriding it.
    const isOverride = inParent.length > 0 && own?.parent?.kind === "class" && !own.abstract;
    if (own && !isOverride) yield clash(`${other.name} has another \`${name}\`, from ${own.parent?.name}`);
  }

  const named = new Set<string>();
  for (const type of [parent, ...others]) {
    for (const outside of outsideSuperclasses(move, type).filter((each) => !named.has(each) && named.add(each)))
      yield { kind: "unresolved", message: `${type.name} inherits from ${outside}, which may have a \`${name}\`` };
  }
}

/** What the method would override or hide, or be overridden by. Overloads count unless their arity differs. */
function namesakesIn({ model }: Move, type: Declaration, { method, file }: Moved): Declaration[] {
  const namesakes = model.membersNamed(type, method.name);
  if (file.rules.overloads !== "best-fit") return namesakes;
  return namesakes.filter(({ parameters }) => !parameters || parameters.length === method.parameters?.length);
}

/** Those whose members are not all known, which is so for the standard library too. */
function outsideSuperclasses({ model }: Move, type: Declaration): string[] {
  const { topType } = fileOf(type).rules;
  const layers = [...model.layersOf(type)].filter((layer) => layer.kind === "class" && !fileOf(layer).isLibrary);
  return layers
    .flatMap((layer) => model.directSupertypesOf(layer))
    .filter(({ declaration }) => !declaration || (declaration.kind !== "interface" && fileOf(declaration).isLibrary))
    .map(({ name = "an unresolved class" }) => name)
    .filter((name) => name !== topType && !MARKER_CLASS.test(name));
}

/**
 * In the parent, `this` is only the parent and a type argument is only its bound. The copies are alike, so they can
 * rely only on what their types have in common: nothing is lost unless that is more than the parent knows.
 */
function* lostTypes(move: Move, used: readonly Declaration[]): Generator<CloneBlocker> {
  const { model, parent, methods } = move;
  const { topType } = fileOf(parent).rules;
  const selves = methods.map(({ owner }) => model.supertypesOf(owner));
  const lostSelf = methods.some(passesThis) ? sharedBeyond(selves, model.supertypesOf(parent), topType) : undefined;
  if (lostSelf)
    yield { kind: "unavailable", message: `\`this\` may be needed as a ${lostSelf}, which ${parent.name} is not` };

  const layers = model.layersOf(parent);
  if (!used.some((member) => member.parent && layers.has(member.parent) && mayBeGeneric(member))) return;
  for (const [at, parameter] of parent.typeParameters?.entries() ?? []) {
    const args = methods
      .map(({ owner }) => model.supertypesOfArgument(owner, parent, at))
      .filter((each) => each !== undefined);
    const lost = sharedBeyond(args, model.supertypesOfBounds(parent, parameter), topType);
    if (lost)
      yield {
        kind: "unavailable",
        message: `\`${parameter.name}\` may be needed as a ${lost}, which ${parent.name} does not ask for`,
      };
  }
}

/** The name of a supertype that all of `types` have, and that is not `known`. */
function sharedBeyond(
  [first = [], ...rest]: readonly Supertypes[],
  known: Supertypes,
  topType: string | undefined,
): string | undefined {
  const isShared = (name: string | undefined): boolean => rest.every((names) => names.includes(name));
  const lost = first.filter((name) => isShared(name) && !known.includes(name) && !(name && name === topType));
  return lost.length > 0 ? (lost[0] ?? "narrower type") : undefined;
}

/** Whether it has `this` other than before a member. */
function passesThis({ wording, uses }: Moved): boolean {
  const members = uses.map((use) => (use.kind === "call" ? use.callee : use));
  const selections = members.filter((use) => use.kind === "member" && use.of.kind === "self").length;
  return bodyWords(wording).filter(({ text }) => text === "this").length > selections;
}

function mayBeGeneric({ type, parameters = [], value }: Declaration): boolean {
  const names = [type, ...parameters.map((parameter) => parameter.type)].flatMap(namesInType);
  return (
    (!type && value !== undefined) || names.some((name) => name.kind === "name" && name.bound?.kind === "typeParameter")
  );
}
