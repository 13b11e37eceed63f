/** Joins the declarations that stand for one thing: the parts of an open type, a prototype and its definition. */

import { preferring } from "../base/collections.ts";
import { baseName, nearest } from "../base/paths.ts";
import { areSiblings, checkoutsIn } from "../builds/siblings/providers.ts";
import { isCallableKind, isTypeKind } from "../graph/model.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { evaluate, evaluateType } from "./evaluate.ts";
import { includedBy } from "./modules.ts";
import { allPublished, sees } from "./namespaces.ts";
import { extensionKey, nameKey } from "./publications.ts";
import { reaches } from "./siblings.ts";
import { CONSTRUCTORS, fileOf, qualifiedNameOf, type SourceFile } from "./source-file.ts";
import { isSame, isSameErased, UNKNOWN } from "./values.ts";

/** The part that is the node comes first. */
export function partsOf(binder: Binder, declaration: Declaration): readonly Declaration[] {
  if (!declaration.open) return [declaration];
  return binder.memo.get(binder.parts, declaration, [declaration], () => {
    const shared = sharedPartsOf(binder, declaration);
    const parts = shared.includes(declaration)
      ? shared
      : partsAmong(binder, declaration, namesakesOf(binder, declaration));
    return parts.includes(declaration) ? parts : [declaration];
  });
}

/** Every file of a gem opens its module anew. Where all files see the same, one list serves all the parts. */
function sharedPartsOf(binder: Binder, declaration: Declaration): readonly Declaration[] {
  const { rules, language, isLibrary } = fileOf(declaration);
  if (rules.sees || checkoutsIn(binder.workspace).length > 0) return [];
  const key = `${language.name} ${isLibrary} ${declaration.typeParameters?.length} ${qualifiedNameOf(declaration)}`;
  return isPublished(declaration)
    ? binder.memo.get(binder.parts, key, [], () => partsAmong(binder, declaration, publishedAs(binder, declaration)))
    : [];
}

function partsAmong(binder: Binder, declaration: Declaration, namesakes: readonly Declaration[]): Declaration[] {
  const parts = namesakes.filter((part) => isPartOf(binder, declaration, part));
  const named = preferring(parts, (part) => letters(baseName(fileOf(part).path).split(".")[0]) === letters(part.name));
  const main = preferring(
    preferring(named, ({ kind }) => kind === "class"),
    (part) => part.supertypes?.length,
  )[0];
  return main ? [main, ...parts.filter((part) => part !== main)] : parts;
}

export function mainPartOf(binder: Binder, declaration: Declaration): Declaration {
  return declaration.open ? (partsOf(binder, declaration)[0] ?? declaration) : declaration;
}

/** The library's type that one of the repository's only adds to. */
export function reopenedBy(binder: Binder, declaration: Declaration): Declaration | undefined {
  const { rules, isLibrary } = fileOf(declaration);
  if (!rules.reopens || !declaration.open || isLibrary) return undefined;
  const original = namesakesOf(binder, declaration).find((namesake) => fileOf(namesake).isLibrary);
  const onlyAdds = (part: Declaration): boolean =>
    !part.supertypes?.some(({ relation }) => relation === "inherits") &&
    rules.reopens?.(fileOf(part).path, qualifiedNameOf(part)) === true;
  return original && partsOf(binder, declaration).every(onlyAdds) ? original : undefined;
}

/** What a use in `from` runs: several when each platform has its own, the prototype itself when none is known. */
export function definitionsOf(binder: Binder, prototype: Declaration, from: SourceFile): readonly Declaration[] {
  if (!prototype.prototype) return [prototype];
  const home = fileOf(prototype);
  const linkable = (definition: Declaration): boolean =>
    !definition.prototype &&
    isTypeKind(definition.kind) === isTypeKind(prototype.kind) &&
    isCallableKind(definition.kind) === isCallableKind(prototype.kind) &&
    definition.kind !== "macro" &&
    [home, from].some(({ path }) => !areSiblings(binder.workspace, path, fileOf(definition).path)) &&
    (fileOf(definition) === home || fileOf(definition) === from || !(definition.fileLocal || prototype.fileLocal));
  const namesakes = [...namesakesOf(binder, prototype), ...outOfLineMembers(binder, prototype)].filter(linkable);
  let definitions = withSameParameters(binder, prototype, namesakes);
  definitions = preferring(definitions, (definition) => fileOf(definition) === from);
  definitions = inSameProgram(binder, definitions, from);
  definitions = preferring(definitions, ({ inactive }) => !inactive);
  definitions = preferring(definitions, (definition) => includedBy(binder, fileOf(definition)).has(home.path));
  definitions = nearest(from.path, definitions, (definition) => fileOf(definition).path);
  return definitions.length > 0 ? definitions : [prototype];
}

/** A file that the build does not list may be for another platform, so it stays. */
function inSameProgram(binder: Binder, definitions: readonly Declaration[], from: SourceFile): readonly Declaration[] {
  if (definitions.length < 2) return definitions;
  const linked = definitions.map((each) => from.rules.areLinked?.(from.path, fileOf(each).path, binder.workspace));
  return linked.includes(true) ? definitions.filter((_, index) => linked[index] !== false) : definitions;
}

function namesakesOf(binder: Binder, declaration: Declaration): readonly Declaration[] {
  const published = isPublished(declaration) ? publishedAs(binder, declaration) : [];
  return published.length > 0 || !declaration.parent
    ? published
    : fileOf(declaration).membersNamed(declaration.parent, declaration.name);
}

function isPublished(declaration: Declaration): boolean {
  return fileOf(declaration).namespace !== undefined || declaration.parent?.kind === "namespace";
}

function publishedAs(binder: Binder, declaration: Declaration): Declaration[] {
  const file = fileOf(declaration);
  return allPublished(binder, nameKey(file.rules, qualifiedNameOf(declaration)), file);
}

function isPartOf(binder: Binder, declaration: Declaration, part: Declaration): boolean {
  const [ours, theirs] = [fileOf(declaration), fileOf(part)];
  const arity = ({ typeParameters = [] }: Declaration): number => (ours.rules.typeArity ? typeParameters.length : 0);
  if (!part.open || arity(part) !== arity(declaration)) return false;
  if (ours.isLibrary !== theirs.isLibrary || !reaches(binder.workspace, ours, theirs.path)) return false;
  return sees(binder, ours, theirs.path) && sees(binder, theirs, ours.path);
}

/** Definitions written as `Owner::name`, away from the owner's body. */
function outOfLineMembers(binder: Binder, prototype: Declaration): Declaration[] {
  const { parent, kind, name } = prototype;
  if (!parent?.parent) return [];
  const file = fileOf(prototype);
  const extensions = allPublished(binder, extensionKey(file.rules, file.namespace, parent.name), file);
  return extensions.flatMap((extension) => {
    const members = fileOf(extension).membersNamed(extension, kind === "constructor" ? CONSTRUCTORS : name);
    if (members.length === 0 || !extension.type) return [];
    const target = evaluate(binder, extension.type, fileOf(extension));
    const isOurs =
      "declaration" in target
        ? target.declaration === parent
        : "name" in target && target.name === qualifiedNameOf(parent);
    return isOurs ? members : [];
  });
}

function withSameParameters(
  binder: Binder,
  prototype: Declaration,
  rivals: readonly Declaration[],
): readonly Declaration[] {
  if (fileOf(prototype).rules.overloads !== "best-fit" || !prototype.parameters) return rivals;
  const typesOf = (declaration: Declaration) =>
    (declaration.parameters ?? []).map(({ type }) =>
      type ? evaluateType(binder, type, fileOf(declaration)) : UNKNOWN,
    );
  const sameCount = rivals.filter(({ parameters }) => (parameters?.length ?? 0) === prototype.parameters?.length);
  const sameTag = sameCount.filter(({ tag }) => tag === prototype.tag);
  if (sameTag.length > 0) return sameTag;
  const wanted = typesOf(prototype);
  const matches = (rival: Declaration, same: typeof isSame): boolean =>
    typesOf(rival).every(
      (type, index) => [type, wanted[index]].includes(UNKNOWN) || same(type, wanted[index] ?? UNKNOWN),
    );
  return preferring(
    sameCount.filter((rival) => matches(rival, isSameErased)),
    (rival) => matches(rival, isSame),
  );
}

function letters(name = ""): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
