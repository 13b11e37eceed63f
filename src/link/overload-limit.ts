/** Bounds the overloads of one name. Each call weighs them all against each other, so thousands would never be done. */
import { getOrMake } from "../base/collections.ts";
import { isCallableKind } from "../graph/model.ts";
import type { Declaration, Outline } from "../syntax/facts/facts.ts";

export const MAX_OVERLOADS = 256;

/** What look-ups can find. One overload more than the limit stays, by which a call knows that it cannot be decided. */
export function withoutSurplusOverloads(outline: Outline): Outline {
  if (outline.declarations.length <= MAX_OVERLOADS) return outline;
  const counts = new Map<Declaration | undefined, Map<string, number>>();
  const isKept = ({ kind, local, name, parent }: Declaration): boolean => {
    if (local || !isCallableKind(kind)) return true;
    const byName = getOrMake(counts, parent, () => new Map<string, number>());
    const earlier = byName.get(name) ?? 0;
    byName.set(name, earlier + 1);
    return earlier <= MAX_OVERLOADS;
  };
  const [root, ...others] = outline.declarations;
  return { ...outline, declarations: [root, ...others.filter(isKept)] };
}
