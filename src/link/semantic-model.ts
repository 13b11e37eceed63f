/** Answers what the graph does not keep, such as what a name would mean elsewhere, in terms of declarations and names. */
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Member, Name, TypeParameter } from "../syntax/facts/expressions.ts";
import type { Declaration, Use } from "../syntax/facts/facts.ts";
import { Binder } from "./binder.ts";
import { selectCall } from "./calls.ts";
import { boundsOf, evaluate, evaluateType, locate, ownInstance, selfOf } from "./evaluate.ts";
import { linearizationOf, upcast } from "./linearization.ts";
import { inheritedMember, memberOf, nameOfType } from "./members.ts";
import { lookUpFrom } from "./names.ts";
import { definitionsOf } from "./parts.ts";
import { meaningsOf } from "./read.ts";
import { type SourceFile, fileOf as sourceFileOf } from "./source-file.ts";
import { partsOfUnion, UNKNOWN, type Value } from "./values.ts";
import type { Corpus } from "./workspace.ts";

/** A declaration, or the qualified name of something outside the repository. */
export type Meaning = Declaration | string;

/** A type and all its supertypes, nearest first. One that has no name is `undefined`. */
export type Supertypes = readonly (string | undefined)[];

export type DeclaringFile = Pick<SourceFile, "path" | "language" | "rules" | "root" | "namespace" | "isLibrary">;

export const fileOf: (declaration: Declaration) => DeclaringFile = sourceFileOf;

export class SemanticModel {
  private readonly binder: Binder;
  private readonly uses = new Map<SourceFile, readonly Use[]>();

  constructor(corpus: Corpus) {
    this.binder = new Binder(corpus);
  }

  /** Every question is asked within this. An answer that met a cycle or a limit is dropped when it ends. */
  inRound<T>(ask: () => T): T {
    return this.binder.memo.inRound(ask).result;
  }

  declarationsIn(path: RepoPath): readonly Declaration[] {
    return this.binder.workspace.sourceFile(path)?.outline.declarations ?? [];
  }

  usesInFileOf(declaration: Declaration): readonly Use[] {
    const file = sourceFileOf(declaration);
    return getOrMake(this.uses, file, () => {
      const body = this.binder.corpus.body(file.path);
      return body ? file.unpackBody(body).uses : [];
    });
  }

  /**
   * `named` is what the use, which stands in `user`, names or calls. Nothing when it is unresolved: linking takes a
   * name that is declared nowhere to be external, but this does not.
   */
  meaningsOfUse(use: Use["expression"], named: Name | Member, user: Declaration): Meaning[] | undefined {
    const [{ binder }, file] = [this, sourceFileOf(user)];
    const located = locate(binder, named, file);
    if (located?.kind === "path" && named.kind === "name" && !named.bound) {
      if (!lookUpFrom(binder, named.scope, { name: named.name, space: named.space, from: file })) return undefined;
    }
    if (use.kind !== "call") return meaningsOfValue(located, meaningsOf);
    const { outcome, targets, externalName } = selectCall(binder, use, file);
    if (outcome === "unresolved") return undefined;
    return targets.length > 0
      ? [...targets]
      : (meaningsOfValue(located, meaningsOf) ?? (externalName ? [externalName] : undefined));
  }

  /** All that a name could mean if `method` were a member of `type`. Nothing when it would not be in scope. */
  meaningsIfMoved({ name, space }: Name, method: Declaration, type: Declaration): Meaning[] | undefined {
    const { binder } = this;
    const value = lookUpFrom(binder, { ...method, parent: type }, { name, space, from: sourceFileOf(type) });
    if (!value) return undefined;
    return (meaningsOfValue(value) ?? []).flatMap((meaning): readonly Meaning[] =>
      typeof meaning === "object" ? [meaning, ...definitionsOf(binder, meaning, sourceFileOf(method))] : [meaning],
    );
  }

  /** What `this.name` means within a type, and whether that is a member whose declaration is known. */
  ownMember(type: Declaration, { name, space }: Name | Member): { isDeclared: boolean; meanings: Meaning[] } {
    const value = memberOf(this.binder, selfOf(this.binder, type), name, space, sourceFileOf(type));
    return { isDeclared: value?.kind === "found", meanings: meaningsOfValue(value) ?? [] };
  }

  /** Whether the member, named within a type, is taken from that type's `this`. */
  isOnSelf(member: Member, type: Declaration): boolean {
    const receiver = evaluate(this.binder, member.of, sourceFileOf(type));
    return receiver.kind === "instance" && receiver.selfOf === type;
  }

  /** Its own, or those that it inherits. */
  membersNamed(type: Declaration, name: string): Declaration[] {
    const member = inheritedMember(this.binder, ownInstance(type), name, "value", sourceFileOf(type));
    return member?.kind === "found" ? member.found.map(({ declaration }) => declaration) : [];
  }

  /** The type, its other parts and all that it inherits from. */
  layersOf(type: Declaration): Set<Declaration> {
    const { layers } = linearizationOf(this.binder, ownInstance(type), sourceFileOf(type));
    return new Set(layers.map(({ declaration }) => declaration));
  }

  /** Those that the declaration says it inherits from, with a name and a declaration where these are known. */
  directSupertypesOf(type: Declaration): { name?: string; declaration?: Declaration }[] {
    return (type.supertypes ?? [])
      .filter(({ relation }) => relation === "inherits")
      .map((written) => evaluateType(this.binder, written.type, sourceFileOf(type)))
      .map((value) => ({
        name: nameOfType(value),
        declaration: value.kind === "instance" ? value.declaration : undefined,
      }));
  }

  supertypesOf(type: Declaration): Supertypes {
    return this.supertypesOfValue(ownInstance(type), sourceFileOf(type));
  }

  /** Those of each bound of a type parameter of `type`. */
  supertypesOfBounds(type: Declaration, parameter: TypeParameter): Supertypes {
    const file = sourceFileOf(type);
    const bounds = boundsOf(this.binder, { kind: "variable", parameter, file });
    return bounds.flatMap((bound) => this.supertypesOfValue(bound, file));
  }

  /** Those of the type argument that `subtype` gives to `type`, if it gives one. */
  supertypesOfArgument(subtype: Declaration, type: Declaration, index: number): Supertypes | undefined {
    const file = sourceFileOf(type);
    const view = upcast(this.binder, ownInstance(subtype), ownInstance(type), file)?.type;
    const argument = view && "args" in view ? view.args[index] : undefined;
    return argument && this.supertypesOfValue(argument, file);
  }

  private supertypesOfValue(type: Value, from: SourceFile): Supertypes {
    if (type.kind !== "instance" && type.kind !== "foreign") return [nameOfType(type)];
    return linearizationOf(this.binder, type, from).ancestors.map((ancestor) => nameOfType(ancestor.type));
  }
}

function meaningsOfValue(value: Value | undefined, narrow: typeof meaningsOf = (all) => all): Meaning[] | undefined {
  const meanings = partsOfUnion(value ?? UNKNOWN).flatMap((part): (Meaning | undefined)[] => {
    if (part.kind === "found" || part.kind === "functions") return narrow(part.found).map((one) => one.declaration);
    if (part.kind === "owner") return [part.declaration];
    return [part.kind === "path" ? part.name : part.kind === "package" ? part.module.name : nameOfType(part)];
  });
  return meanings.every((meaning) => meaning !== undefined) ? meanings : undefined;
}
