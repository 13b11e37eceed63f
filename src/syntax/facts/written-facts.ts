/**
 * Keeps the syntax of a file's declarations, annotations and calls, and reads their facts once the walk is over.
 * By then every expression has been lowered, and every annotation seen.
 */
import { appendTo } from "../../base/collections.ts";
import { isCallableKind } from "../../graph/model.ts";
import type { SyntaxNode } from "../parse/node.ts";
import type { Extent } from "../parse/position.ts";
import { type Call, type Expression, rootOf, UNKNOWN } from "./expressions.ts";
import type { Declaration } from "./facts.ts";
import { LiteralReader } from "./literal-reader.ts";
import type { Annotation, Arguments, Entry, Initializer, Literal } from "./literals.ts";
import { blockOf, initialValueOf, modifiersOf, type Syntax } from "./syntax.ts";

export interface WrittenAnnotation {
  /** The name, which may be qualified. */
  readonly name: Pick<SyntaxNode, "text"> | undefined;
  readonly type: Expression;
  /** A pair is a name and its value, where the grammar has no node for both. */
  readonly args?: readonly (SyntaxNode | readonly [SyntaxNode, SyntaxNode])[];
}

interface Noted<Written> {
  readonly written: Written;
  /** The declaration that was being visited. */
  readonly within: Declaration;
}

/** Type arguments may follow it. */
const LAST_WORD = /([\p{L}\p{N}_$]*)(?:<.*>)?$/u;
const NONE: readonly never[] = [];

export class WrittenFacts {
  readonly literals: LiteralReader;
  readonly extents = new Map<Declaration, Noted<Extent>>();
  /** By the node that they mark. */
  readonly annotations = new Map<SyntaxNode, Noted<WrittenAnnotation>[]>();
  private readonly calls: [Call, readonly SyntaxNode[]][] = [];
  private readonly syntax: Syntax;

  constructor(syntax: Syntax) {
    this.syntax = syntax;
    this.literals = new LiteralReader(syntax);
  }

  noteArguments(call: Call, nodes: readonly SyntaxNode[]): void {
    if (nodes.length !== call.args.length || nodes.some((node) => this.literals.mayBeLiteral(node)))
      this.calls.push([call, nodes]);
  }

  /** Also completes each declaration. What lies inside a function is `local`, and no other file's concern. */
  read(): { annotations: Annotation[]; local: Annotation[]; initializers: Initializer[]; calls: Arguments[] } {
    const own = this.annotationsByDeclaration();
    const [annotations, local, initializers]: [Annotation[], Annotation[], Initializer[]] = [[], [], []];
    for (const [declaration, { written, within }] of this.extents) {
      if (declaration.hidden) continue;
      const marks = own.get(declaration) ?? NONE;
      this.complete(declaration, written, marks);
      const isLocal = declaration.local || isInFunction(within);
      (isLocal ? local : annotations).push(...marks);
      const value = isLocal ? undefined : this.initialValue(declaration, written);
      if (value) initializers.push({ of: declaration, value });
    }
    const calls = this.calls.map(([of, nodes]) => {
      const holder = of.callee.kind === "name" || of.callee.kind === "member" ? of.callee.name : "";
      return { of, args: this.literals.entries(nodes, holder) };
    });
    const saysMore = ({ of, args }: Arguments): boolean =>
      args.length !== of.args.length || args.some(({ value }) => value.kind !== "hole");
    return { annotations, local, initializers, calls: calls.filter(saysMore) };
  }

  private complete(declaration: Declaration, extent: Extent, annotations: readonly Annotation[]): void {
    const { node, nameNode, body, doc } = extent;
    const written = { node, nameNode, body, doc, declaration, annotations, modifiers: modifiersOf(node) };
    const { position } = declaration;
    declaration.visibility = this.syntax.visibilityOf(written);
    declaration.test ??= this.syntax.testMarkOf(written);
    if (written.modifiers.includes("override") || annotations.some(({ name }) => name.toLowerCase() === "override"))
      declaration.overrides = true;
    position.bodyKind = this.syntax.bodyKindOf(written);
    const block = blockOf(extent);
    if (block?.line === position.signatureEndLine) position.bodyColumn = block.column;
  }

  private annotationsByDeclaration(): Map<Declaration, Annotation[]> {
    const owners = new Map<SyntaxNode, Declaration[]>();
    for (const [declaration, { written }] of this.extents) {
      if (!declaration.hidden && this.annotations.has(written.node)) appendTo(owners, written.node, declaration);
    }
    const found = new Map<Declaration, Annotation[]>();
    for (const [node, noted] of this.annotations) {
      const parameter = parameterNameOf(node);
      for (const { written, within } of noted) {
        const name = LAST_WORD.exec(written.name?.text.slice(-100) ?? "")?.[1] ?? "";
        const rest = { name, type: written.type, args: this.argumentsOf(written, name) };
        for (const on of owners.get(node) ?? NONE) appendTo(found, on, { on, ...rest });
        if (parameter !== undefined) appendTo(found, within, { on: within, parameter, ...rest });
      }
    }
    return found;
  }

  private argumentsOf({ args = NONE }: WrittenAnnotation, holder: string): Entry[] {
    return args.flatMap((argument) => {
      if (!Array.isArray(argument)) return this.literals.entries([argument as SyntaxNode], holder);
      const [{ text: name }, value] = argument;
      return { name, value: this.literals.named(name, value) };
    });
  }

  private initialValue({ kind, name }: Declaration, extent: Extent): Literal | undefined {
    const node = kind === "field" || kind === "variable" ? initialValueOf(extent) : undefined;
    const value = node && withNamedHoles(this.literals.named(name, node));
    return value?.kind === "hole" && value.value === UNKNOWN ? undefined : value;
  }
}

function isInFunction(place: Declaration | undefined): boolean {
  if (!place) return false;
  return isCallableKind(place.kind) || place.local === true || place.wrapsCode === true || isInFunction(place.parent);
}

function parameterNameOf(node: SyntaxNode): string | undefined {
  if (!node.type.endsWith("parameter")) return undefined;
  const name = node.field("name") ?? node.field("pattern") ?? node.child("identifier");
  return name?.text.replace(/^\$/, "") ?? "";
}

/** Any hole but a name could hold a function's body, which must stay out of the interface. */
function withNamedHoles(literal: Literal): Literal {
  switch (literal.kind) {
    case "hole":
      return ["name", "self", "typeOf"].includes(rootOf(literal.value).kind) ? literal : { ...literal, value: UNKNOWN };
    case "concatenation":
      return { ...literal, parts: literal.parts.map(withNamedHoles) };
    case "collection":
      return {
        ...literal,
        entries: literal.entries.map(({ name, value }) => ({ name, value: withNamedHoles(value) })),
      };
    default:
      return literal;
  }
}
