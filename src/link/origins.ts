/**
 * Tells which calls on values of unknown type are external all the same.
 *
 * Invariant: coming from a package proves nothing by itself, since packages hand back what the repository gave them.
 * A call is external only if, besides, nothing in the repository bears the name that is called.
 */
import { lastSegment, qualify } from "../graph/ids.ts";
import type { Call, Expression, Member, Name } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { selectCall } from "./calls.ts";
import { evaluate, locate } from "./evaluate.ts";
import { nameOfType } from "./members.ts";
import { declaredKey } from "./publications.ts";
import { fileOf, type SourceFile } from "./source-file.ts";

/** Also ends a variable that is defined by itself. */
const MAX_STEPS = 80;

/** For an unresolved call: the way from the package to the method, such as `zod.string().min`. */
export function tracedName(binder: Binder, { callee }: Call, file: SourceFile): string | undefined {
  const method = callee.kind === "name" ? callee.bound : callee;
  if (!file.rules.tracesOrigins || method?.kind !== "member" || file.isDamaged(method.name)) return undefined;
  const name = new Tracer(binder).nameOf(method, file);
  return name && binder.workspace.publishersOf(declaredKey(file.rules, method.name)).length === 0 ? name : undefined;
}

class Tracer {
  private readonly binder: Binder;
  private stepsLeft = MAX_STEPS;

  constructor(binder: Binder) {
    this.binder = binder;
  }

  /** A member that nothing declares. One that the language uses implicitly has no line, and is left out of the name. */
  nameOf({ of, name, line }: Member, file: SourceFile): string | undefined {
    const receiver = evaluate(this.binder, of, file);
    const isStubbed = line > 0 && receiver.kind === "instance" && fileOf(receiver.declaration).isLibrary;
    const origin = isStubbed ? nameOfType(receiver) : this.originOf(of, file);
    return origin && line > 0 ? qualify(origin, name) : origin;
  }

  private originOf(expression: Expression | undefined, file: SourceFile): string | undefined {
    if (!expression || --this.stepsLeft < 0) return undefined;
    const value = evaluate(this.binder, expression, file);
    // A member of either would have been known, so what is being traced lies within it.
    if (value.kind === "path" || value.kind === "foreign") return `${value.name}[]`;
    switch (expression.kind) {
      case "name":
        return expression.bound ? this.originOf(expression.bound, file) : this.originOfNamed(expression, file);
      case "member":
        return this.originOfNamed(expression, file);
      case "call":
        return this.originOfResult(expression, file);
      case "expected":
        return this.ownTargetOf(expression.call, file) ? undefined : this.originOfResult(expression.call, file);
      case "variable":
        return this.originOf(expression.value, file);
      case "parameter":
        // A method is only guessed to override one of a supertype outside.
        return expression.of.kind === "member" && expression.of.of.kind === "super"
          ? undefined
          : this.originOf(expression.of, file);
      case "item":
      case "typeArgument":
      case "without":
        return this.originOf(expression.of, file);
      case "first":
        return expression.parts.reduce<string | undefined>(
          (name, part) => name ?? this.originOf(part, file),
          undefined,
        );
      case "union": {
        const origins = expression.parts.map((part) => this.originOf(part, file));
        return origins.includes(undefined) ? undefined : origins[0];
      }
      default:
        return undefined;
    }
  }

  private originOfNamed(use: Name | Member, file: SourceFile): string | undefined {
    const located = locate(this.binder, use, file);
    const declaration = located?.kind === "found" ? located.found[0]?.declaration : undefined;
    if (declaration && !fileOf(declaration).isLibrary) return this.originOf(declaration.value, fileOf(declaration));
    if (use.kind === "name") return undefined;
    const owner = evaluate(this.binder, use.of, file);
    const entry = owner.kind === "record" ? owner.shape.findLast(({ name }) => name === use.name) : undefined;
    if (entry && "file" in owner && !owner.file.isLibrary) return this.originOf(entry.value, owner.file);
    return declaration || entry ? this.originOf(use.of, file) : this.nameOf(use, file);
  }

  private originOfResult(call: Call, file: SourceFile): string | undefined {
    const { outcome, externalName, callables } = selectCall(this.binder, call, file);
    if (outcome === "external" && externalName) return resultName(externalName);
    const own = this.ownTargetOf(call, file);
    if (own) return this.originOf(own.value, fileOf(own));
    const { callee, args, line } = call;
    // A stub makes its result of its receiver or its argument.
    if (callables.length > 0)
      return (callee.kind === "member" ? this.originOf(callee.of, file) : undefined) ?? this.originOf(args[0], file);
    const origin = this.originOf(callee, file);
    return origin && line > 0 ? `${origin}()` : origin;
  }

  private ownTargetOf(call: Call, file: SourceFile): Declaration | undefined {
    const { outcome, targets } = selectCall(this.binder, call, file);
    return outcome === "bound" ? targets.find((target) => !fileOf(target).isLibrary) : undefined;
  }
}

/** What a class makes goes by the name of the class, as it does where that is written as a type. */
function resultName(callee: string): string {
  return /^\p{Lu}/u.test(lastSegment(callee)) ? callee : `${callee}()`;
}
