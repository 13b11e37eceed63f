/**
 * Writes facts field by field, in the order in which `FactsReader` reads them.
 *
 * Every cycle runs through a field that an extractor sets later, so those fields are written later too.
 */

import { BODY_KINDS } from "../../../graph/model.ts";
import type { Op } from "../../program/program.ts";
import type { Parameter } from "../expressions.ts";
import { type Call, type Expression, type Name, type TypeParameter, UNKNOWN, type Variable } from "../expressions.ts";
import type { Body, Declaration, Outline } from "../facts.ts";
import { codeOf, KINDS } from "./kinds.ts";
import { SectionWriter } from "./section.ts";

/** Far deeper than the linker follows an expression, and well within the stack. */
const MAX_DEPTH = 1000;

export class FactsWriter {
  /** Those that were written, declared or used. */
  readonly names = new Set<string>();
  private out = new SectionWriter();
  private depth = 0;
  private written = 0;
  private readonly declarations = new Map<Declaration | undefined, number>();
  private readonly expressions = new Map<Expression, number>();
  private readonly unfinished: (Name | Call | Variable | TypeParameter)[] = [];

  outline({ packageName, declarations, modules, hasDamagedNames }: Outline): Uint8Array {
    this.out.count(declarations.length);
    for (const declaration of declarations) this.head(declaration);
    for (const declaration of declarations) this.details(declaration);
    this.out.string(packageName);
    this.list(modules);
    this.out.flag(hasDamagedNames);
    return this.finish();
  }

  /** Only after the outline. */
  body({ imports, uses, diagnostics }: Body): Uint8Array {
    const { out } = this;
    out.optionalCount(imports.length);
    for (const { target, line } of imports) {
      this.expression(target);
      out.line(line);
    }
    out.optionalCount(uses.length);
    for (const { expression, from } of uses) {
      this.expression(expression);
      this.declaration(from);
    }
    out.optionalCount(diagnostics.length);
    for (const { line, message } of diagnostics) {
      out.line(line);
      out.string(message);
    }
    return this.finish();
  }

  /** Only after the outline, and in place of the body. */
  program(root: Op): Uint8Array {
    this.op(root);
    return this.finish();
  }

  private head(declaration: Declaration): void {
    const { out } = this;
    const { position } = declaration;
    out.string(declaration.kind);
    this.name(declaration.name);
    this.declaration(declaration.parent);
    out.line(position.line);
    out.line(position.startLine);
    out.line(position.signatureEndLine);
    out.line(position.endLine);
    out.line(position.docStartLine);
    out.line(position.docEndLine);
    out.line(BODY_KINDS.indexOf(position.bodyKind));
    out.line(position.bodyColumn);
    out.string(declaration.visibility);
    out.string(declaration.test);
    out.string(declaration.fixture);
    out.string(declaration.tag);
    out.string(declaration.qualifier);
    out.flag(declaration.hidden);
    out.flag(declaration.local);
    out.flag(declaration.fileLocal);
    out.flag(declaration.overrides);
    out.flag(declaration.static);
    out.flag(declaration.abstract);
    out.flag(declaration.sealed);
    out.flag(declaration.prototype);
    out.flag(declaration.bodiless);
    out.flag(declaration.open);
    out.flag(declaration.readOnly);
    out.flag(declaration.converts);
    out.flag(declaration.accessor);
    out.flag(declaration.wrapsCode);
    out.flag(declaration.forwards);
    out.flag(declaration.inactive);
    this.strings(declaration.privateNames);
    this.declarations.set(declaration, this.declarations.size);
  }

  private details(declaration: Declaration): void {
    const { out } = this;
    const { supertypes, aliases, wildcards } = declaration;
    this.list(declaration.typeParameters);
    this.parameters(declaration.parameters);
    this.expression(declaration.type);
    this.expression(declaration.value);
    this.expression(declaration.receiver);
    this.expression(declaration.storedAs);
    this.declaration(declaration.standsFor);
    out.optionalCount(supertypes?.length);
    for (const supertype of supertypes ?? []) {
      out.string(supertype.relation);
      this.expression(supertype.type);
      out.flag(supertype.isGuess);
      out.flag(supertype.static);
      out.flag(supertype.prepended);
    }
    out.optionalCount(aliases?.length);
    for (const { name, value, reach } of aliases ?? []) {
      out.string(name);
      this.expression(value);
      out.string(reach);
    }
    out.optionalCount(wildcards?.length);
    for (const { value, reach } of wildcards ?? []) {
      this.expression(value);
      out.string(reach);
    }
  }

  private expression(given: Expression | undefined): void {
    const { out, expressions } = this;
    const expression = given && this.depth > MAX_DEPTH ? UNKNOWN : given;
    const seen = expression && expressions.get(expression);
    if (!expression) out.count(0);
    else if (seen !== undefined) out.count(KINDS.length + this.written - seen);
    else {
      out.count(codeOf(expression.kind));
      this.depth++;
      this.fields(expression);
      this.depth--;
      expressions.set(expression, this.written++);
    }
  }

  private fields(expression: Expression): void {
    const { out } = this;
    switch (expression.kind) {
      case "name":
        this.name(expression.name);
        out.string(expression.space);
        out.line(expression.line);
        this.declaration(expression.scope);
        this.list(expression.receivers);
        out.optionalCount(expression.wildcardsSeen);
        out.optionalCount(expression.arity);
        this.unfinished.push(expression);
        break;
      case "member":
        this.expression(expression.of);
        this.name(expression.name);
        out.string(expression.space);
        out.line(expression.line);
        this.declaration(expression.scope);
        this.list(expression.receivers);
        this.expression(expression.target);
        out.optionalCount(expression.arity);
        break;
      case "call":
        this.expression(expression.callee);
        out.line(expression.line);
        this.list(expression.typeArguments);
        this.strings(expression.labels);
        out.flag(expression.spread);
        out.flag(expression.readOnly);
        this.expression(expression.local);
        out.string(expression.key);
        this.unfinished.push(expression);
        break;
      case "variable":
        this.unfinished.push(expression);
        break;
      case "expected":
        this.expression(expression.call);
        out.integer(expression.index);
        break;
      case "instance":
        this.expression(expression.type);
        break;
      case "global":
        this.name(expression.name);
        for (const segment of expression.name.split(".")) this.names.add(segment);
        break;
      case "declared":
        this.declaration(expression.declaration);
        break;
      case "self":
      case "super":
        this.declaration(expression.owner);
        break;
      case "module":
        out.string(expression.specifier);
        out.string(expression.style);
        break;
      case "typeParameter":
        out.string(expression.name);
        this.unfinished.push(expression);
        break;
      case "signature":
        this.expression(expression.receiver);
        this.list(expression.typeParameters);
        this.parameters(expression.parameters);
        this.expression(expression.type);
        this.expression(expression.value);
        out.flag(expression.givesValue);
        out.flag(expression.needsContext);
        break;
      case "typeOf":
        this.expression(expression.value);
        break;
      case "generic":
        this.expression(expression.base);
        this.list(expression.args);
        break;
      case "union":
      case "intersection":
      case "tuple":
      case "first":
        this.list(expression.parts);
        break;
      case "record":
        out.optionalCount(expression.members.length);
        for (const { name, value } of expression.members) {
          out.string(name);
          this.expression(value);
        }
        break;
      case "item":
      case "parameter":
        this.expression(expression.of);
        out.integer(expression.index);
        break;
      case "without":
        this.expression(expression.of);
        this.expression(expression.type);
        break;
      case "typeArgument":
        this.expression(expression.of);
        out.integer(expression.index);
        this.expression(expression.as);
        break;
      default:
        expression.kind satisfies "unknown" | "null";
    }
  }

  private finish(): Uint8Array {
    for (const expression of this.unfinished) {
      if (expression.kind === "name") this.expression(expression.bound);
      else if (expression.kind === "call") this.list(expression.args);
      else if (expression.kind === "variable") {
        this.expression(expression.type);
        this.expression(expression.value);
      } else {
        this.list(expression.bounds);
        this.expression(expression.default);
        this.expression(expression.entryOf);
      }
    }
    const bytes = this.out.finish();
    this.unfinished.length = 0;
    this.out = new SectionWriter();
    return bytes;
  }

  private name(name: string): void {
    this.names.add(name);
    this.out.string(name);
  }

  private declaration(declaration: Declaration | undefined): void {
    this.out.optionalCount(this.declarations.get(declaration));
  }

  private parameters(parameters: readonly Parameter[] | undefined): void {
    const { out } = this;
    out.optionalCount(parameters?.length);
    for (const parameter of parameters ?? []) {
      out.string(parameter.name);
      this.expression(parameter.type);
      out.flag(parameter.optional);
      out.flag(parameter.variadic);
      this.expression(parameter.collection);
      this.strings(parameter.keys);
    }
  }

  private op({ kind, text, line, endLine, children, expression, declaration }: Op): void {
    const { out } = this;
    out.string(kind);
    out.string(text);
    out.line(line);
    out.line(endLine);
    this.expression(expression);
    this.declaration(declaration);
    out.optionalCount(children.length);
    for (const child of children) this.op(child);
  }

  private list(expressions: readonly Expression[] | undefined): void {
    this.out.optionalCount(expressions?.length);
    if (expressions) for (const expression of expressions) this.expression(expression);
  }

  private strings(strings: readonly string[] | undefined): void {
    this.out.optionalCount(strings?.length);
    if (strings) for (const string of strings) this.out.string(string);
  }
}
