/** The order of the rows of a walk. */
import { groupBy } from "../base/collections.ts";

export interface Step {
  readonly node: { readonly id: string };
  readonly parent: string;
  readonly depth: number;
}

/** Each step after the one that it was reached from. A node's own steps are given only the first time. */
export function inTreeOrder<Each extends Step>(steps: readonly Each[]): Each[] {
  const children = groupBy(
    steps.filter(({ depth }) => depth > 1),
    ({ parent, depth }) => `${depth} ${parent}`,
  );
  const pending = steps.filter(({ depth }) => depth === 1).reverse();
  const ordered = [];
  for (let step = pending.pop(); step; step = pending.pop()) {
    const key = `${step.depth + 1} ${step.node.id}`;
    ordered.push(step);
    for (const child of (children.get(key) ?? []).reverse()) pending.push(child);
    children.delete(key);
  }
  return ordered;
}
