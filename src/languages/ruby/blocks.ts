/** Binds parameters, and visits blocks and lambdas. */
import { type Expression, NULL, type Parameter, UNKNOWN } from "../../syntax/expressions.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { assign } from "./variables.ts";
import { at, blockIn, type Place, type Walk } from "./walk.ts";

const IMPLICIT_PARAMETERS = ["_1", "it"];

/** The first parameter holds `firstValue`. */
export function bindParameters(walk: Walk, list: SyntaxNode | undefined, firstValue = UNKNOWN): Parameter[] {
  return (list?.children ?? []).map((parameter, index) => {
    const name = parameter.field("name");
    const fallback = walk.visit(parameter.field("value"));
    const given = index === 0 && !name ? firstValue : fallback;
    if (name || !parameter.type.endsWith("splat_parameter")) {
      assign(walk, name ?? parameter, given === NULL ? UNKNOWN : given, parameter);
    }
    return {
      name: (name ?? parameter).text,
      optional: parameter.type !== "identifier" || undefined,
      variadic: /splat|forward/.test(parameter.type) || undefined,
    };
  });
}

/** Gives the block's result. It may assign the locals around it, but its own end with it. */
export function visitBlock(
  walk: Walk,
  block: SyntaxNode | undefined,
  yielded = UNKNOWN,
  place: Place = blockIn(walk.place),
): Expression {
  if (!block) return UNKNOWN;
  const { flow } = place;
  const list = block.field("parameters");
  const body = block.type === "lambda" ? block.field("body")?.field("body") : block.field("body");
  let result = UNKNOWN;
  let own = new Set<string>();
  const visitInside = (): void => {
    const parameters = flow.branch(() => {
      bindParameters(walk, list, yielded);
      if (list || yielded === UNKNOWN) return;
      for (const name of IMPLICIT_PARAMETERS) flow.set(name, { kind: "variable", value: yielded });
    });
    own = new Set(parameters.keys());
    flow.join([parameters]);
    result = walk.visit(body);
  };
  const changes = flow.branch(() => at(walk, place, () => walk.facts.block(visitInside, "hoisted")));
  // Outside a class, instance variables carry values from one block to the next, as from `before` to `it`.
  const outlives = (name: string): boolean => !own.has(name) && (name.startsWith("@") || flow.get(name) !== undefined);
  flow.join([new Map(), new Map([...changes].filter(([name]) => outlives(name)))]);
  return result;
}
