/** Groups of clones for code scanning. */
import { formatSarif, type SarifFinding, type SarifPlace } from "../../report/sarif.ts";
import { firstValues, TYPE_NAMES } from "./report.ts";
import type { CloneMember, ClonesResult } from "./result.ts";

/** A group is one result, on a copy that is new if any is. */
export function clonesAsSarif({ groups }: ClonesResult): string {
  const findings = groups.flatMap(({ id, type, members, suggestion }): SarifFinding[] => {
    const [main] = members.toSorted(
      (a, b) => Number(b.isNew ?? 0) - Number(a.isNew ?? 0) || (a.node < b.node ? -1 : 1),
    );
    if (!main) return [];
    const others = members.filter((member) => member !== main);
    const names = firstValues(others.map(({ fqn }) => fqn)).join(", ");
    const rule = {
      id: `clones/type-${type}`,
      summary: `Duplicated functions: ${TYPE_NAMES[type]}`,
      help: "`portolan clones show ID` sets the copies side by side, with what stands in the way of merging them.",
      tags: ["maintainability", "duplicate-code"],
    };
    const message = `${main.fqn} is duplicated in ${names} (group ${id}). ${suggestion.summary}`;
    const level = type === 3 ? "note" : "warning";
    return [
      { rule, level, message, place: sarifPlaceOf(main), related: others.map(sarifPlaceOf), identity: main.node },
    ];
  });
  return formatSarif("clones", findings);
}

function sarifPlaceOf({ file, startLine, endLine, fqn }: CloneMember): SarifPlace {
  return { path: file, startLine, endLine, message: fqn };
}
