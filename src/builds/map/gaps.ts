import { groupBy, unique } from "../../base/collections.ts";
import { someOf } from "../../base/plural.ts";
import type { Evidence } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";

/** A place where the manifests alone do not tell what the build does. */
export interface Gap {
  /** What that means for the map, such as "computed dependencies are left out". */
  readonly what: string;
  readonly evidence: Evidence;
}

/** The text of `BuildRoot.partial`: each kind of gap with its first place, and the command that shows the rest. */
export function describeGaps(gaps: readonly Gap[], command: string): string | undefined {
  if (gaps.length === 0) return undefined;
  const kinds = [...groupBy(gaps, ({ what }) => what)].map(([what, group]) => {
    const places = group.map(({ evidence }) => evidence).sort(compareEvidence);
    return `${what} (${someOf(unique(places.map(({ path, line }) => `${path}:${line}`)), 1)})`;
  });
  return `${kinds.join("; ")}. \`${command}\` shows what the build tool makes of them.`;
}
