import type { VulnsResult } from "./result.ts";

/** What every front end says when nothing was found. It is an all-clear only if nothing went unchecked. */
export function withoutFindings({ checked, unknown, gaps }: VulnsResult): string {
  if (unknown.length + gaps.length === 0) return checked > 0 ? "No known advisories" : "No dependencies were found";
  return checked > 0 ? "No known advisories in what could be checked" : "Nothing could be checked";
}
