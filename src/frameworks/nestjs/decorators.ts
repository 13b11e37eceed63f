/** Reads Nest's decorators, through those that the repository composes of them. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "../wiring/call.ts";
import type { Run } from "../wiring/rules.ts";
import type { Site, Value } from "../wiring/value.ts";

export interface Decorator {
  /** Without the package. */
  readonly name: string;
  readonly call: Call;
  /** Where the declaration is marked. */
  readonly site: Site;
}

const PACKAGE = /^@nestjs\/common(?:\/[\w/.-]+)?\.(?=\w+$)/;
const MAX_NESTING = 8;

/** In the order in which they are applied, which is from the bottom up. */
export function decoratorsOf(run: Run, declaration: Declaration): Decorator[] {
  const marks = run.annotationsOf(declaration).filter(({ parameter }) => parameter === undefined);
  return marks.toReversed().flatMap((mark) => {
    const { callee, args, site } = mark;
    const made = callee.shape.kind === "function" ? run.invoke(callee, args) : callee;
    const calls = made === callee && !callee.object?.origin ? [mark] : callsThatMade(made);
    return calls
      .flatMap((call) => composed(call, MAX_NESTING))
      .flatMap((call) => (PACKAGE.test(call.name) ? { name: call.name.replace(PACKAGE, ""), call, site } : []));
  });
}

export function named(decorators: readonly Decorator[], name: string): Call[] {
  return decorators.flatMap((each) => (each.name === name ? each.call : []));
}

function composed(call: Call, depth: number): Call[] {
  if (call.name !== "@nestjs/common.applyDecorators") return [call];
  return depth === 0 ? [] : call.args.flatMap(callsThatMade).flatMap((inner) => composed(inner, depth - 1));
}

function callsThatMade(value: Value): Call[] {
  return value.options().flatMap(({ object }) => object?.origin ?? []);
}
