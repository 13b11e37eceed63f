/** What a requirement's version and marker admit, as PEP 440, PEP 508 and Poetry write them. */
import { satisfies, valid, validRange } from "@renovatebot/pep440";

/** Poetry takes a bare version for an exact one. */
export function pinOf(specifier: string | undefined): string | undefined {
  if (specifier?.includes("|")) return undefined;
  return /(?:^|(?:^|,)===?v?)(\d[\w.!+-]*)(?:,|$)/.exec(specifier ?? "")?.[1];
}

/** What cannot be read contradicts nothing. */
export function admits(specifier: string | undefined, version: string | undefined): boolean {
  if (!specifier || !version || valid(version) === null) return true;
  return specifier.split(/\|\|?/).some((alternative) => {
    const clauses = alternative.replace(/(?<=[<>=!~^])\s+/g, "").split(/[\s,]+/);
    const range = clauses.filter(Boolean).map(standardClause).join(",");
    return !validRange(range) || satisfies(version, range, { prereleases: true });
  });
}

/** Whether the marker holds only for a Python older than any that the project runs on. Lockfiles leave those out. */
export function isForOlderPython(marker: string | undefined, requiresPython: string | undefined): boolean {
  const oldest = /^(?:>=|\^|~=?|==)?\s*(\d+\.\d+)/.exec(requiresPython ?? "")?.[1];
  if (!marker || !oldest || /\bor\b/.test(marker)) return false;
  return [...marker.matchAll(/python(?:_full)?_version\s*(<=?|==)\s*["']([\d.]+)["']/g)].some(
    ([, operator, bound]) => !admits(`${operator === "<" ? "<" : "<="}${bound}`, oldest),
  );
}

/** Poetry's `^1.2`, `~1.2` and `1.2`. */
function standardClause(clause: string): string {
  const [, operator, version, release = ""] = /^(\^|~|=?)v?((\d+(?:\.\d+)*).*)$/.exec(clause) ?? [];
  if (version === undefined) return clause === "*" ? ">=0" : clause;
  if (operator !== "^" && operator !== "~") return `==${version}`;
  const parts = release.split(".").map(Number);
  const firstNonZero = parts.findIndex((part) => part > 0);
  const fixed = operator === "~" ? 2 : firstNonZero + 1 || parts.length;
  return `>=${version},==${parts.slice(0, fixed).join(".")}.*`;
}
