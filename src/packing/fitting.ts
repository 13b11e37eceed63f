/** Cuts a text to a budget by measuring the whole of it, where `packer.ts` adds up the sizes of pieces. */
import { PortolanError } from "../base/errors.ts";
import { count } from "../base/plural.ts";
import type { Sized } from "./packer.ts";
import { countTokensUpTo, isWithinTokens } from "./tokens.ts";

/**
 * The fullest version that fits a budget, by bisection. `versionWith` takes how many of `most` pieces to keep. When
 * nothing fits, the version with none is given, and the caller must look at its size.
 */
export async function fullestWithin<Version extends Sized>(
  budget: number,
  most: number,
  versionWith: (pieces: number) => Version | Promise<Version>,
): Promise<Version> {
  // Each piece takes a token at least. The whole may fit when a part does not, since it needs no note on what is cut.
  const fullest = await versionWith(Math.min(most, budget));
  if (fullest.tokens <= budget) return fullest;
  let best = await versionWith(0);
  for (let low = 1, high = Math.min(most, budget) - 1; low <= high; ) {
    const middle = (low + high) >>> 1;
    const version = await versionWith(middle);
    if (version.tokens > budget) high = middle - 1;
    else [best, low] = [version, middle + 1];
  }
  return best;
}

/** How many of the first lines fit a budget together. */
export function linesWithin(lines: readonly string[], budget: number): number {
  let left = budget;
  const over = lines.findIndex((line) => {
    left -= countTokensUpTo(`${line}\n`, left);
    return left < 0;
  });
  // Lines may take more together than apart, since a token can reach across a line break.
  let kept = over < 0 ? lines.length : over;
  while (kept > 0 && !isWithinTokens(lines.slice(0, kept).join("\n"), budget)) kept = Math.floor(kept * 0.98);
  return kept;
}

/** For a prompt whose least does not fit. `cause` says what takes how many tokens. */
export function budgetTooSmall(budget: number, cause: string, remedy = "raise --budget"): PortolanError {
  return new PortolanError(`the budget is too small at ${count(budget, "token")}: ${cause}; ${remedy}`);
}
