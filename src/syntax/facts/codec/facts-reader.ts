/**
 * Reads what `FactsWriter` wrote. Each field is read where it is listed, so the order of fields here is the format.
 *
 * Every object of a kind gets all of that kind's fields, so the linker meets few layouts and runs fast.
 */
import { BODY_KINDS } from "../../../graph/model.ts";
import type { Op } from "../../program/program.ts";
import {
  type Call,
  type Expression,
  type Member,
  type ModuleRequest,
  type Name,
  NULL,
  type Parameter,
  type RecordMember,
  type Signature,
  type TypeParameter,
  UNKNOWN,
  type Variable,
} from "../expressions.ts";
import type { Alias, Body, Declaration, Import, Outline, Supertype, Use, Wildcard } from "../facts.ts";
import { KINDS } from "./kinds.ts";
import { SectionReader } from "./section.ts";

/** Makes it an error to forget an optional field. */
type Whole<T> = Record<keyof T, unknown> & T;

/** Has room for what the linker asks of it most often, which is much quicker to reach there than in a table. */
export interface UnpackedDeclaration<File = unknown> extends Declaration {
  /** Its place in the outline. */
  readonly index: number;
  file: File | undefined;
  members: Map<string, Declaration[]> | undefined;
  qualifiedName: string | undefined;
}

const NONE: readonly never[] = [];

export class FactsReader {
  private readonly input: SectionReader;
  private readonly declarations: Declaration[];
  private readonly expressions: Expression[];
  private readonly unfinished: (Name | Call | Variable | TypeParameter)[] = [];

  /** The lists hold what earlier sections gave, and gain what this one does. */
  constructor(section: Uint8Array, declarations: Declaration[], expressions: Expression[]) {
    this.input = new SectionReader(section);
    this.declarations = declarations;
    this.expressions = expressions;
  }

  outline(): Outline {
    const { input, declarations } = this;
    for (let left = input.count(); left > 0; left--) declarations.push(this.head());
    for (const declaration of declarations) this.details(declaration);
    const outline = {
      packageName: input.string(),
      declarations,
      modules: this.list<ModuleRequest>() ?? NONE,
      hasDamagedNames: input.flag(),
    };
    this.finish();
    return outline as Outline & typeof outline;
  }

  body(): Body {
    const { input } = this;
    const body = {
      imports: this.many((): Import => ({ target: this.expression(), line: input.line() })) ?? NONE,
      uses: this.many((): Use => ({ expression: this.expression(), from: this.declaration() })) ?? NONE,
      diagnostics: this.many(() => ({ line: input.line(), message: input.string() })) ?? NONE,
    };
    this.finish();
    return body;
  }

  program(): Op {
    const root = this.op();
    this.finish();
    return root;
  }

  private head(): Whole<UnpackedDeclaration> {
    const { input } = this;
    return {
      kind: input.string(),
      name: input.string(),
      parent: this.declaration(),
      index: this.declarations.length,
      file: undefined,
      members: undefined,
      qualifiedName: undefined,
      position: {
        line: input.line(),
        startLine: input.line(),
        signatureEndLine: input.line(),
        endLine: input.line(),
        docStartLine: input.line() || undefined,
        docEndLine: input.line() || undefined,
        bodyKind: BODY_KINDS[input.line()] ?? "none",
        bodyColumn: input.line() || undefined,
      },
      visibility: input.string(),
      test: input.string(),
      fixture: input.string(),
      tag: input.string(),
      qualifier: input.string(),
      hidden: input.flag(),
      local: input.flag(),
      fileLocal: input.flag(),
      overrides: input.flag(),
      static: input.flag(),
      abstract: input.flag(),
      sealed: input.flag(),
      prototype: input.flag(),
      bodiless: input.flag(),
      open: input.flag(),
      readOnly: input.flag(),
      converts: input.flag(),
      accessor: input.flag(),
      wrapsCode: input.flag(),
      forwards: input.flag(),
      inactive: input.flag(),
      privateNames: this.many(this.string),
      typeParameters: undefined,
      parameters: undefined,
      type: undefined,
      value: undefined,
      receiver: undefined,
      storedAs: undefined,
      standsFor: undefined,
      supertypes: undefined,
      aliases: undefined,
      wildcards: undefined,
    };
  }

  private details(declaration: Declaration): void {
    declaration.typeParameters = this.list();
    declaration.parameters = this.many(this.parameter);
    declaration.type = this.expression();
    declaration.value = this.expression();
    declaration.receiver = this.expression();
    declaration.storedAs = this.expression();
    declaration.standsFor = this.declaration();
    declaration.supertypes = this.many(this.supertype);
    declaration.aliases = this.many(this.alias);
    declaration.wildcards = this.many(this.wildcard);
  }

  /** The caller knows what was written here, and whether it may be absent. */
  private expression<Written extends Expression | undefined = Expression>(): Written {
    const { expressions } = this;
    const code = this.input.count();
    if (code >= KINDS.length) return expressions[expressions.length + KINDS.length - code] as Written;
    const kind = KINDS[code];
    const expression = kind && this.fields(kind);
    if (expression) expressions.push(expression);
    return expression as Written;
  }

  private fields(kind: Expression["kind"]): Expression {
    const { input } = this;
    switch (kind) {
      case "name":
        return this.toFinish<Name>({
          kind,
          name: input.string(),
          space: input.string(),
          line: input.line(),
          scope: this.declaration(),
          receivers: this.list(),
          wildcardsSeen: input.optionalCount(),
          arity: input.optionalCount(),
          bound: undefined,
        });
      case "member":
        return {
          kind,
          of: this.expression(),
          name: input.string(),
          space: input.string(),
          line: input.line(),
          scope: this.declaration(),
          receivers: this.list(),
          target: this.expression(),
          arity: input.optionalCount(),
        } satisfies Whole<Member>;
      case "call":
        return this.toFinish<Call>({
          kind,
          callee: this.expression(),
          line: input.line(),
          typeArguments: this.list(),
          labels: this.many(this.string),
          spread: input.flag(),
          readOnly: input.flag(),
          local: this.expression(),
          key: input.string(),
          args: NONE,
        });
      case "variable":
        return this.toFinish<Variable>({ kind, type: undefined, value: undefined });
      case "expected":
        return { kind, call: this.expression(), index: input.integer() };
      case "instance":
        return { kind, type: this.expression() };
      case "global":
        return { kind, name: input.string() };
      case "declared":
        return { kind, declaration: this.declaration() };
      case "self":
      case "super":
        return { kind, owner: this.declaration() };
      case "unknown":
        return UNKNOWN;
      case "null":
        return NULL;
      case "module":
        return { kind, specifier: input.string(), style: input.string() } satisfies Whole<ModuleRequest>;
      case "typeParameter":
        return this.toFinish<TypeParameter>({
          kind,
          name: input.string(),
          bounds: NONE,
          default: undefined,
          entryOf: undefined,
        });
      case "signature":
        return {
          kind,
          receiver: this.expression(),
          typeParameters: this.list(),
          parameters: this.many(this.parameter) ?? NONE,
          type: this.expression(),
          value: this.expression(),
          givesValue: input.flag(),
          needsContext: input.flag(),
        } satisfies Whole<Signature>;
      case "typeOf":
        return { kind, value: this.expression() };
      case "generic":
        return { kind, base: this.expression(), args: this.list() ?? NONE };
      case "union":
      case "intersection":
      case "tuple":
      case "first":
        return { kind, parts: this.list() ?? NONE };
      case "record":
        return { kind, members: this.many(this.recordMember) ?? NONE };
      case "item":
      case "parameter":
        return { kind, of: this.expression(), index: input.integer() };
      case "without":
        return { kind, of: this.expression(), type: this.expression() };
      case "typeArgument":
        return { kind, of: this.expression(), index: input.integer(), as: this.expression() };
    }
  }

  private toFinish<T extends FactsReader["unfinished"][number]>(expression: Whole<T>): T {
    this.unfinished.push(expression);
    return expression;
  }

  private finish(): void {
    for (const expression of this.unfinished) {
      if (expression.kind === "name") expression.bound = this.expression();
      else if (expression.kind === "call") expression.args = this.list() ?? NONE;
      else if (expression.kind === "variable") {
        expression.type = this.expression();
        expression.value = this.expression();
      } else {
        expression.bounds = this.list() ?? NONE;
        expression.default = this.expression();
        expression.entryOf = this.expression();
      }
    }
  }

  private declaration(): Declaration {
    const index = this.input.optionalCount();
    return (index === undefined ? undefined : this.declarations[index]) as Declaration;
  }

  private parameter(): Whole<Parameter> {
    const { input } = this;
    return {
      name: input.string(),
      type: this.expression(),
      optional: input.flag(),
      variadic: input.flag(),
      collection: this.expression(),
      keys: this.many(this.string),
    };
  }

  private supertype(): Whole<Supertype> {
    const { input } = this;
    return {
      relation: input.string(),
      type: this.expression(),
      isGuess: input.flag(),
      static: input.flag(),
      prepended: input.flag(),
    };
  }

  private alias(): Whole<Alias> {
    return { name: this.input.string(), value: this.expression(), reach: this.input.string() };
  }

  private wildcard(): Whole<Wildcard> {
    return { value: this.expression(), reach: this.input.string() };
  }

  private op(): Whole<Op> {
    const { input } = this;
    return {
      kind: input.string(),
      text: input.string(),
      line: input.line(),
      endLine: input.line(),
      expression: this.expression(),
      declaration: this.declaration(),
      children: this.many(this.op) ?? NONE,
    };
  }

  private recordMember(): Whole<RecordMember> {
    return { name: this.input.string(), value: this.expression() };
  }

  private string(): string {
    return this.input.string();
  }

  private list<Written extends Expression = Expression>(): Written[] | undefined {
    return this.many(this.expression<Written>);
  }

  private many<T>(read: (this: FactsReader) => T): T[] | undefined {
    const length = this.input.optionalCount();
    if (length === undefined) return undefined;
    const items = new Array<T>(length);
    for (let at = 0; at < length; at++) items[at] = read.call(this);
    return items;
  }
}
