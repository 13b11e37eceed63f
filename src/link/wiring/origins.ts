/**
 * Follows an expression back to where it comes from, also past an import that leads to no file. Code that the build
 * generates or compiles is named so, and the linker knows nothing of it.
 */
import { baseName } from "../../base/paths.ts";
import type { Origin } from "../../frameworks/wiring/value.ts";
import { isTypeKind } from "../../graph/model.ts";
import type { Expression, Name } from "../../syntax/facts/expressions.ts";
import { type Alias, type Declaration, OWN_NAME } from "../../syntax/facts/facts.ts";
import { isHolder } from "../../syntax/program/program.ts";
import type { Binder } from "../binder.ts";
import { locate } from "../evaluate.ts";
import { isFunction, meaningsOf } from "../read.ts";
import { fileOf, qualifiedNameOf, type SourceFile } from "../source-file.ts";

const MAX_STEPS = 60;

export function originOf(binder: Binder, start: Expression | undefined, file: SourceFile): Origin | undefined {
  let steps = 0;
  // A package and the stub of its native module may import from each other. Such a ring ends at the written name.
  const entered = new Set<Declaration | Alias>();
  const inside = (
    what: Declaration | Alias,
    expression: Expression | undefined,
    from: SourceFile,
  ): Origin | undefined => {
    entered.add(what);
    const origin = follow(expression, from);
    entered.delete(what);
    return origin;
  };
  const follow = (expression: Expression | undefined, from: SourceFile): Origin | undefined => {
    if (!expression || steps++ > MAX_STEPS) return undefined;
    const next = (inner: Expression | undefined): Origin | undefined => follow(inner, from);
    switch (expression.kind) {
      case "name":
      case "member":
      case "module":
      case "global":
        return named(expression, from);
      case "variable":
        return next(expression.type) ?? next(expression.value);
      case "call":
        return next(expression.callee);
      case "generic": {
        // A smart pointer or a result of the standard library stands for what it holds.
        const base = next(expression.base);
        return base?.declaration && fileOf(base.declaration).isLibrary ? next(expression.args[0]) : base;
      }
      case "instance":
        return next(expression.type);
      case "item":
      case "without":
      case "typeArgument":
        return next(expression.of);
      case "first":
      case "union":
      case "tuple":
        return expression.parts.reduce((found: Origin | undefined, part) => found ?? next(part), undefined);
      default:
        return undefined;
    }
  };

  const named = (expression: Expression, from: SourceFile): Origin | undefined => {
    if (expression.kind === "name" && expression.bound?.kind === "variable") return follow(expression.bound, from);
    const meaning = locate(binder, expression, from);
    const [found] = meaning?.kind === "found" || meaning?.kind === "functions" ? meaningsOf(meaning.found) : [];
    const declaration = found?.declaration ?? (meaning?.kind === "owner" ? meaning.declaration : undefined);
    const isMethodOfLibrary = declaration && fileOf(declaration).isLibrary && !isTypeKind(declaration.kind);
    if (declaration && declaration.kind !== "file" && !isMethodOfLibrary && !entered.has(declaration)) {
      const { type, value } = declaration;
      const isAlias = isHolder(declaration) && (value?.kind === "name" || value?.kind === "member");
      const gives = isAlias || (expression !== start && (isHolder(declaration) || isFunction(declaration)));
      const held = gives
        ? (inside(declaration, type, fileOf(declaration)) ?? inside(declaration, value, fileOf(declaration)))
        : undefined;
      return held ?? { name: qualifiedNameOf(declaration), declaration, isMissing: declaration.kind === "module" };
    }
    const outside = meaning?.kind === "path" ? { name: meaning.name } : undefined;
    switch (expression.kind) {
      case "member": {
        const module = locate(binder, expression.of, from);
        const passed = module?.kind === "owner" ? passedOn(module.declaration, expression.name) : undefined;
        if (passed) return passed;
        const owner = follow(expression.of, from);
        return owner ? { ...owner, name: `${owner.name}.${expression.name}` } : outside;
      }
      case "module":
        return outside ?? { name: expression.specifier, declaration, isMissing: true };
      case "name":
        return (
          outside ??
          follow(expression.bound ?? aliasFor(expression), from) ?? { name: expression.name, isMissing: true }
        );
      default:
        return outside;
    }
  };

  /** What a module has imported under this name, itself or with its one wildcard that leads nowhere. */
  const passedOn = (module: Declaration, name: string): Origin | undefined => {
    const alias = module.aliases?.find((each) => each.name === name);
    if (alias) return entered.has(alias) ? undefined : inside(alias, alias.value, fileOf(module));
    const sources = (module.wildcards ?? []).flatMap(({ value }) => follow(value, fileOf(module)) ?? []);
    const [source, rival] = sources.filter(({ isMissing, declaration }) => isMissing && !declaration);
    return source && !rival ? { ...source, name: `${source.name}.${name}` } : undefined;
  };
  return follow(start, file);
}

function aliasFor({ name, scope }: Name): Expression | undefined {
  for (let owner: Declaration | undefined = scope; owner; owner = owner.parent) {
    const alias = owner.aliases?.find(
      ({ name: own, value }) =>
        own === name || (own === OWN_NAME && value.kind === "module" && baseName(value.specifier) === name),
    );
    if (alias) return alias.value;
  }
  return undefined;
}
