/**
 * Collects the facts of one file while a language's extractor walks its syntax tree.
 *
 * `name`, `member` and `call` record a use, which becomes an edge. Their namesakes in `expressions.ts` do not.
 */

import { appendTo } from "../../base/collections.ts";
import { type Diagnostic, isTypeKind } from "../../graph/model.ts";
import type { SyntaxNode } from "../parse/node.ts";
import { type Extent, positionOf } from "../parse/position.ts";
import {
  type Call,
  type CallDetails,
  declared,
  type Expression,
  type Member,
  type ModuleRequest,
  type Name,
  namesInType,
  rootOf,
  type Space,
  type TypeParameter,
  UNKNOWN,
  type Variable,
} from "./expressions.ts";
import type { Declaration, DeclarationKind, DeclarationTraits, FileFacts, Import, Reach, Use } from "./facts.ts";
import { type BindingOrder, Scope } from "./scopes.ts";
import type { Syntax } from "./syntax.ts";
import { type WrittenAnnotation, WrittenFacts } from "./written-facts.ts";

export interface DeclarationSpec extends Extent, DeclarationTraits {
  readonly kind: DeclarationKind;
  readonly name: string;
  /** By default, the declaration being visited. */
  readonly parent?: Declaration;
}

/** A syntax node serves as one. */
export interface Word {
  readonly text: string;
  readonly line: number;
}

export class FactsBuilder {
  /** Stands for the file itself. */
  readonly file: Declaration;
  /** The declaration being visited. */
  current: Declaration;
  /** The innermost scope. Keep it to bind a name there from a block further in. */
  scope = new Scope(undefined, "hoisted");
  packageName: string | undefined;
  readonly written = new WrittenFacts();
  /** What each node was lowered to. Set it before the walk when a program is to be read after it. */
  expressions: Map<SyntaxNode, Expression> | undefined;
  readonly accounted = { words: [] as Word[], locals: [] as { name: string; within: Declaration }[] };

  private readonly declarations: [Declaration, ...Declaration[]];
  private readonly modules = new Map<string, ModuleRequest>();
  private readonly imports: Import[] = [];
  private readonly uses = new Map<Use["expression"], Declaration>();
  private readonly names: { readonly name: Name; readonly scope: Scope; readonly order: number }[] = [];
  private readonly diagnostics: Diagnostic[] = [];
  protected readonly syntax: Syntax;
  private order = 0;

  constructor(syntax: Syntax) {
    const position = { line: 1, startLine: 1, signatureEndLine: 1, endLine: 1, bodyKind: "none" } as const;
    this.syntax = syntax;
    this.file = { kind: "file", name: "", position };
    this.current = this.file;
    this.declarations = [this.file];
  }

  /** The innermost type or extension around the code being visited. */
  get enclosingType(): Declaration | undefined {
    let owner: Declaration | undefined = this.current;
    while (owner && !isTypeKind(owner.kind) && owner.kind !== "extension") owner = owner.parent;
    return owner;
  }

  /** A named `local` declaration is also bound in the innermost scope. */
  declare(spec: DeclarationSpec): Declaration {
    const { node, firstNode, nameNode, body, doc, parent = this.current, ...rest } = spec;
    const extent = { node, firstNode, nameNode, body, doc };
    const declaration = { ...rest, parent, position: positionOf(extent) };
    this.written.extents.set(declaration, extent);
    this.declarations.push(declaration);
    if (nameNode) this.accountFor(nameNode);
    if (spec.local && spec.name) this.bind(spec.name, declared(declaration));
    return declaration;
  }

  extentOf(declaration: Declaration): Extent | undefined {
    return this.written.extents.get(declaration);
  }

  /** `node` is that of a declaration, which may be declared later, or a parameter of the one being visited. */
  annotate(node: SyntaxNode | undefined, annotation: WrittenAnnotation): void {
    if (node) appendTo(this.written.annotations, node, { written: annotation, within: this.current });
  }

  /** Every expression passes through here, so that a program can point to it. */
  lowered(node: SyntaxNode, expression: Expression): Expression {
    if (expression !== UNKNOWN) this.expressions?.set(node, expression);
    return expression;
  }

  /** Visits the inside of a declaration, in a scope of its own. */
  within<T>(declaration: Declaration, visit: () => T, bindingOrder: BindingOrder = "ordered"): T {
    const outer = this.current;
    this.current = declaration;
    const result = this.block(visit, bindingOrder);
    this.current = outer;
    return result;
  }

  block<T>(visit: () => T, bindingOrder: BindingOrder = "ordered"): T {
    const outer = this.scope;
    this.scope = new Scope(outer, bindingOrder);
    const result = visit();
    this.scope = outer;
    return result;
  }

  /** Binds a local or parameter. Binding a name again, on assignment or narrowing, affects later uses only. */
  variable(name: string, known: Omit<Variable, "kind"> = {}, scope = this.scope): Variable {
    const variable: Variable = { kind: "variable", type: known.type, value: known.value };
    this.bind(name, variable, scope);
    return variable;
  }

  /** Set the bounds afterwards, since they may mention the parameter itself. */
  typeParameter(name: string): TypeParameter {
    const parameter: TypeParameter = { kind: "typeParameter", name, bounds: [] };
    this.bind(name, parameter);
    return parameter;
  }

  /** Makes a name another spelling of a value, as an import inside a function does. Its uses give edges. */
  bind(name: string, value: Expression, scope = this.scope): void {
    scope.add(name, value, this.order++);
    this.accounted.locals.push({ name, within: this.current });
  }

  /** Hides outer locals of this name and leaves it to the linker, as a field of a local class does. */
  unbind(name: string): void {
    this.scope.add(name, undefined, this.order++);
  }

  /** What binds the name among the locals seen so far. */
  localNamed(name: string, space: Space = "value"): Expression | undefined {
    return this.scope.resolve({ name, space }, this.order);
  }

  /** For a word that gives no fact, though its meaning is known. Any other is listed as a possible use of its namesakes. */
  accountFor(word: Word): void {
    this.accounted.words.push(word);
  }

  name(word: Word, space: Space = "value"): Name {
    const name = this.silentName(word, space);
    this.uses.set(name, this.current);
    return name;
  }

  /** A use of what the file declares under this name, whichever locals hide it. */
  topLevelName({ text, line }: Word, space: Space): void {
    this.uses.set({ kind: "name", name: text, space, line, scope: this.file, bound: undefined }, this.current);
  }

  /** A name that gives no edge by itself. */
  silentName(word: Word, space: Space = "value"): Name {
    const name: Name = { kind: "name", name: word.text, space, line: word.line, scope: this.current, bound: undefined };
    this.accountFor(word);
    this.names.push({ name, scope: this.scope, order: this.order++ });
    return name;
  }

  member(of: Expression, word: Word, space: Space = "value"): Member {
    const member: Member = { kind: "member", of, name: word.text, space, line: word.line, scope: this.current };
    this.accountFor(word);
    this.uses.set(member, this.current);
    return member;
  }

  /**
   * `visitArgument` is given a value of the type that the callee expects there, which types a lambda's parameters.
   * The call lies on the line of the called name; `site` gives the line when the callee has no name.
   */
  call(
    callee: Expression,
    site: Pick<Word, "line">,
    args: readonly SyntaxNode[],
    visitArgument: (node: SyntaxNode, expected: Expression) => Expression,
    details?: CallDetails,
  ): Call {
    const called = callee.kind === "generic" ? callee.base : callee;
    const named = called.kind === "name" || called.kind === "member" ? called : undefined;
    if (named) this.uses.delete(named);
    const call: Call = { kind: "call", callee, args: [], line: named?.line || site.line, ...details };
    this.uses.set(call, this.current);
    call.args = args.map((node, index) => visitArgument(node, { kind: "expected", call, index }));
    return call;
  }

  module(specifier: string, style?: string): ModuleRequest {
    const key = `${style} ${specifier}`;
    const request = this.modules.get(key) ?? { kind: "module", specifier, style };
    this.modules.set(key, request);
    return request;
  }

  import(target: Expression, site: Pick<Word, "line">): void {
    this.imports.push({ target, line: site.line });
  }

  alias(name: string, value: Expression, reach: Reach, owner = this.current): void {
    owner.aliases ??= [];
    owner.aliases.push({ name, value, reach });
  }

  wildcard(value: Expression, reach: Reach, owner = this.current): void {
    owner.wildcards ??= [];
    owner.wildcards.push({ value, reach });
  }

  report(diagnostic: Diagnostic): void {
    this.diagnostics.push(diagnostic);
  }

  finish(): FileFacts {
    for (const { name, scope, order } of this.names) name.bound ??= scope.resolve(name, order);
    this.declarations.forEach(markDefiningNames);
    const uses: Use[] = [];
    for (const [expression, from] of this.uses) if (!namesLocal(expression)) uses.push({ expression, from });
    this.written.complete(this.syntax);
    const { packageName, declarations, imports, diagnostics } = this;
    return {
      outline: { packageName, declarations, modules: [...this.modules.values()] },
      body: { imports, uses, diagnostics },
    };
  }
}

function markDefiningNames(scope: Declaration): void {
  const mark = (expression: Expression, wildcardsSeen: number): void => {
    const root = rootOf(expression);
    if (root.kind === "name" && root.scope === scope) root.wildcardsSeen = wildcardsSeen;
  };
  const header = (scope.supertypes ?? []).map(({ type }) => type);
  if (scope.kind === "extension" && scope.type) header.push(scope.type);
  for (const name of header.flatMap(namesInType)) mark(name, 0);
  for (const [index, { value }] of scope.wildcards?.entries() ?? []) mark(value, index);
  for (const { value } of scope.aliases ?? []) mark(value, scope.wildcards?.length ?? 0);
}

function namesLocal(expression: Expression): boolean {
  const bound = expression.kind === "name" ? expression.bound : undefined;
  return bound?.kind === "variable" || bound?.kind === "typeParameter";
}
