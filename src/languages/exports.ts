/** What the languages' rules for a file's exported names have in common. */
import type { Declaration, DeclarationKind, Outline } from "../syntax/facts/facts.ts";

/** For a language that exports whatever a file does not keep to itself. */
export function sharedNames(outline: Outline): string[] {
  return namesOf(declaredWithin(outline, "namespace"));
}

/** What has a name in the source, and lies in nothing but the file and owners of this kind. */
export function declaredWithin({ declarations }: Outline, ownerKind: DeclarationKind): Declaration[] {
  const isOpen = (owner: Declaration | undefined): boolean =>
    owner?.kind === "file" || (owner?.kind === ownerKind && isOpen(owner.parent));
  return declarations.filter(
    ({ kind, name, local, hidden, parent }) =>
      name && !local && !hidden && kind !== "namespace" && kind !== "extension" && isOpen(parent),
  );
}

/** Without those that the file keeps to itself. */
export function namesOf(declarations: readonly Declaration[]): string[] {
  return declarations.filter(({ fileLocal }) => !fileLocal).map(({ name }) => name);
}

export function isPublic({ visibility }: Declaration): boolean {
  return visibility === "public";
}
