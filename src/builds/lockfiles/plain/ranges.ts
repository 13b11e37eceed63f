/**
 * The ranges of Composer, Hex, Pub, Cabal, Paket and opam, whose operators differ but never clash.
 *
 * Invariant: what cannot be read admits any version, so that no lockfile is wrongly called out of date.
 */
import { isVersion, type Order } from "../version-orders.ts";

const CLAUSE = /(\^>=|~>|[<>!=]=|<>|[<>=^~]|) ?([^ ,&<>=!^~][^ ,&<>=!^]*)/g;

const HOLDS: Readonly<Record<string, (order: number) => boolean>> = {
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  "!=": (order) => order !== 0,
  "<>": (order) => order !== 0,
};

export function admits(range: string, version: string, order: Order): boolean {
  if (!isVersion(version, order) || /[({]/.test(range)) return true;
  return range
    .replace(/\s+/g, " ")
    .split(/\|\|?|\bor\b/)
    .some((alternative) => {
      // The end of `1.0 - 2.0` takes in all that starts with it.
      const [, from, to] = /^(\S+) +- +(\S+)$/.exec(alternative.trim()) ?? [];
      if (from && to)
        return (
          holds(">=", from, version, order) && (holds("<=", to, version, order) || holds("", `${to}.*`, version, order))
        );
      return [...alternative.matchAll(CLAUSE)].every(([, operator = "", bound = ""]) =>
        holds(operator, bound, version, order),
      );
    });
}

/** The one version that a range admits. */
export function pinOf(range: string | undefined, order: Order): string | undefined {
  const version = range?.trim().replace(/^==?\s*/, "");
  return version && /^v?\d/i.test(version) && !/[.-](x|dev)\b/i.test(version) && isVersion(version, order)
    ? version
    : undefined;
}

function holds(operator: string, bound: string, version: string, order: Order): boolean {
  const [numbers, own] = [numbersOf(bound), numbersOf(version)];
  const shares = (count: number): boolean => numbers.slice(0, count).every((number, at) => number === (own[at] ?? 0));
  if (/^v?[\d.]+\.[*x]$/i.test(bound)) return !/^=*$/.test(operator) || shares(numbers.length);
  // No release is one of Composer's branches.
  if (bound.startsWith("dev-")) return false;
  if (!/\d/.test(bound) || !isVersion(bound, order)) return true;
  const position = order.compare(version, bound);
  if (/^=*$/.test(operator)) return position === 0;
  const compared = HOLDS[operator]?.(position);
  if (compared !== undefined) return compared;
  // Composer lets the pre-releases of a lower bound in.
  if (position < 0 && !(/^v?[\d.]+$/.test(bound) && shares(Math.max(numbers.length, own.length)))) return false;
  if (operator === "^") return shares(numbers.findIndex((number) => number > 0) + 1 || numbers.length);
  if (operator === "^>=") return shares(2);
  return operator === ">=" || shares(Math.max(1, numbers.length - 1));
}

function numbersOf(version: string): number[] {
  return (/\d+(\.\d+)*/.exec(version)?.[0] ?? "").split(".").map(Number);
}
