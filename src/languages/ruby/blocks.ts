/** Binds parameters, and visits blocks and lambdas. */
import { type Expression, type Parameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { holding, sampleOf } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Slot } from "./arguments.ts";
import { assign } from "./variables.ts";
import { at, blockIn, type Place, type Walk } from "./walk.ts";

const IMPLICIT_PARAMETERS = ["_1", "it"];

/** `given` tells what is known of the value of each. */
export function bindParameters(
  walk: Walk,
  list: SyntaxNode | undefined,
  given: (name: string, slot: Slot) => Expression,
): Parameter[] {
  return (list?.children ?? []).map((parameter, index) => {
    const target = parameter.field("name") ?? parameter;
    const variadic = /splat|forward/.test(parameter.type) || undefined;
    const fallback = walk.visit(parameter.field("value"));
    const slot = parameter.type === "keyword_parameter" ? target.text : index;
    assign(walk, target, variadic ? UNKNOWN : sampleOf([given(target.text, slot), fallback]), parameter);
    return { name: target.text, optional: parameter.type !== "identifier" || undefined, variadic };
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
      bindParameters(walk, list, (_, slot) => (slot === 0 ? yielded : UNKNOWN));
      if (list || yielded === UNKNOWN) return;
      for (const name of IMPLICIT_PARAMETERS) flow.set(name, holding(yielded));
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
