/** The order of versions in RubyGems. */
import { compareText } from "../../base/order.ts";

/** As `Gem::Version`: a segment of letters comes before any number, and a missing one is 0. */
export function compareGems(left: string, right: string): number {
  const [lefts, rights] = [gemSegments(left), gemSegments(right)];
  for (let index = 0; index < Math.max(lefts.length, rights.length); index++) {
    const [one = 0, other = 0] = [lefts[index], rights[index]];
    if (one === other) continue;
    if (typeof one === "string") return typeof other === "string" ? compareText(one, other) : -1;
    return typeof other === "string" ? 1 : one - other;
  }
  return 0;
}

/** Zeros before the first letter do not count, so that `1.0.a` equals `1.a`. */
function gemSegments(version: string): (number | string)[] {
  const canonical = version.replaceAll("-", ".pre.").replace(/^([\d.]*?\d)(?:\.0+)+(?=\.?[a-z])/i, "$1");
  return (canonical.match(/\d+|[a-z]+/gi) ?? []).map((segment) => (/\d/.test(segment) ? Number(segment) : segment));
}
