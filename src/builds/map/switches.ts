/** Finds which features or build tags to set so that a condition holds. */

/** Conditions name a few switches. One that takes more tries than this is given up on. */
const MAX_TRIES = 2000;

/** One of the smallest sets of `names` that passes. */
export function fewestThatPass(
  names: readonly string[],
  passes: (chosen: readonly string[]) => boolean,
): readonly string[] | undefined {
  const tries = [{ chosen: [] as string[], next: 0 }];
  for (const { chosen, next } of tries) {
    if (passes(chosen)) return chosen;
    for (const [offset, name] of names.slice(next, next + MAX_TRIES - tries.length).entries())
      tries.push({ chosen: [...chosen, name], next: next + offset + 1 });
  }
  return undefined;
}
