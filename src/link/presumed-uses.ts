/**
 * Traces uses to packages outside the repository, where nothing proves the link. Advisories list them; no edge rests on one.
 *
 * A name that only a wildcard import can supply is written `package.*.Name`, once for each such import. A member of what
 * a function returned is written `package.function().member`.
 */
import { qualify } from "../graph/ids.ts";
import type { Expression, Member, Name } from "../syntax/facts/expressions.ts";
import type { Declaration, Use } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { selectCall } from "./calls.ts";
import type { EdgeSet } from "./edge-set.ts";
import { locate } from "./evaluate.ts";
import { lookUpFrom, outsideWildcardsAt } from "./names.ts";
import { sourceFor } from "./nodes.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { UNKNOWN } from "./values.ts";

/** Also ends a variable that is defined by itself. */
const MAX_STEPS = 12;

export function addPresumedUses(binder: Binder, uses: readonly Use[], file: SourceFile, edges: EdgeSet): void {
  const { presumedUses } = file.rules;
  if (presumedUses !== "all" && !(presumedUses && file.outline.declarations.some(({ wildcards }) => wildcards))) return;
  for (const { expression, from } of uses) {
    const isCall = expression.kind === "call";
    const outcome = isCall ? selectCall(binder, expression, file).outcome : locate(binder, expression, file)?.kind;
    if (outcome !== "external" && outcome !== "unresolved" && outcome !== "path" && outcome !== "unknown") continue;
    for (const name of originsOf(binder, isCall ? expression.callee : expression, file, MAX_STEPS)) {
      if (!name.includes("*") && (outcome === "external" || presumedUses !== "all")) continue;
      const kind = isCall ? "calls" : "references";
      edges.addUnboundReference({ kind, outcome: "presumed", name }, sourceFor(binder, from), expression.line);
    }
  }
}

function originsOf(binder: Binder, expression: Expression | undefined, file: SourceFile, steps: number): string[] {
  if (!expression || steps === 0) return [];
  const follow = (inner: Expression | undefined, home = file): string[] => originsOf(binder, inner, home, steps - 1);
  const heldBy = ({ type, value }: Pick<Declaration, "type" | "value">, home = file): string[] =>
    follow(type ?? value, home);
  switch (expression.kind) {
    case "name":
    case "member": {
      if (expression.kind === "name" && expression.bound) return follow(expression.bound);
      const located = locate(binder, expression, file) ?? UNKNOWN;
      const declaration = located.kind === "found" ? located.found[0]?.declaration : undefined;
      if (declaration) return fileOf(declaration).isLibrary ? [] : heldBy(declaration, fileOf(declaration));
      if (expression.kind === "member") return follow(expression.of).map((owner) => qualify(owner, expression.name));
      return originsOfName(binder, expression, file);
    }
    case "call": {
      const { callee } = expression;
      const origins = follow(callee);
      if (selectCall(binder, expression, file).outcome === "bound") return origins;
      // What a method of an instance returns is too often of another library.
      const isFactory = callee.kind !== "member" || isStatic(binder, callee, file);
      return isFactory ? origins.map((origin) => `${origin}()`) : [];
    }
    case "global": {
      const located = locate(binder, expression, file);
      return located?.kind === "path" ? [located.name] : [];
    }
    case "variable":
      return heldBy(expression);
    case "instance":
      return follow(expression.type);
    case "generic":
      return follow(expression.base);
    case "first":
    case "union":
      return follow(expression.parts[0]);
    default:
      return [];
  }
}

function originsOfName(binder: Binder, use: Name, file: SourceFile): string[] {
  const { name, space, scope } = use;
  const declared = lookUpFrom(binder, scope, { name, space, from: file });
  if (declared) return declared.kind === "path" ? [declared.name] : [];
  if (file.isDamaged(name)) return [];
  return [name, ...outsideWildcardsAt(binder, scope).map((source) => `${source}.*.${name}`)];
}

function isStatic(binder: Binder, { of }: Member, file: SourceFile): boolean {
  return of.kind !== "call" && locate(binder, of, file)?.kind === "path";
}
