import { count } from "../../../base/plural.ts";
import type { Route } from "../../../graph/model.ts";
import type { FindResult } from "../../../query/find.ts";
import { nameOf, shortName, useCounts } from "../../../query/wording.ts";
import { damageCaveat } from "../../../report/caveats.ts";
import {
  advice,
  faint,
  joined,
  place,
  placesOf,
  type Report,
  remark,
  row,
  type Section,
} from "../../../report/model.ts";
import { numberedSource } from "../../../report/source.ts";
import type { Relations } from "../relations.ts";
import type { Shown, ShowResult } from "../show-operation.ts";
import { possibleUseSection, type Unfolding, unlikelyRemark } from "./name-uses.ts";
import { headingOf, listed, nodeRow } from "./rows.ts";

const NO_MATCH = ["Nothing has such a name.", advice({ terminal: " `portolan context` searches the text too." })];
const MORE_MATCHES = [
  "There are more; ",
  advice({ terminal: "--limit lists them.", agent: "raise budget or narrow with in." }),
];

export function findReport({ matches, hasMore, damagedFiles }: FindResult): Report {
  return [
    matches.length > 0 ? { rows: matches.map(nodeRow) } : remark(NO_MATCH),
    { ...remark(hasMore && faint(MORE_MATCHES)), attached: true },
    damageCaveat(damagedFiles),
  ];
}

export function showReport({ nodes, possibleUses }: ShowResult, unfolding: Unfolding = {}): Report {
  const sections = nodes.flatMap((node) => {
    const { path, source, startLine, endLine } = node;
    return [
      headingOf(node, node.kind !== "file" && node.kind !== "route" && tallyOf(node)),
      { ...numberedSource(path, startLine, source?.text.split("\n") ?? []), total: endLine - startLine + 1 },
      guardSection(node),
      listed(
        "Requested by",
        (node.route?.requestedBy ?? []).map((user) => row(nameOf(user), joined(placesOf(user.sites), "; "))),
      ),
      listed(
        "Handles",
        (node.routes ?? []).map((route) => row(route.name, place(route))),
      ),
      ...hierarchySections(node),
      memberSection(node),
      damageCaveat(node.unresolved.damagedFiles),
    ];
  });
  return [...sections, possibleUseSection(possibleUses, unfolding), unlikelyRemark(possibleUses, unfolding)];
}

function tallyOf({ callerCount, userCount, calleeCount }: Relations): string {
  const counts = [
    callerCount > 0 && count(callerCount, "caller"),
    ...useCounts(userCount, 0),
    calleeCount > 0 && count(calleeCount, "callee"),
  ];
  return counts.filter(Boolean).join(", ");
}

export function guardSection({ route }: { readonly route?: Pick<Route, "guards"> }): Section {
  return remark(
    route && route.guards.length > 0 && `Guards, outermost first: ${route.guards.map(({ name }) => name).join(", ")}`,
  );
}

export function hierarchySections({
  supertypes,
  otherSupertypes,
  subtypes,
  furtherSubtypes,
  overrides,
  overriddenBy,
}: Relations): Section[] {
  const outside = otherSupertypes.map((name) => row("", name, faint("not in the index")));
  const further = furtherSubtypes.map((node) => ({ ...nodeRow(node), note: `through ${shortName(node.supertype)}` }));
  return [
    listed("Supertypes", [...supertypes.map(nodeRow), ...outside]),
    { ...listed("Subtypes", [...subtypes.map(nodeRow), ...further]), sharesPaths: true },
    listed("Overrides", overrides.map(nodeRow)),
    listed("Overridden by", overriddenBy.map(nodeRow)),
  ];
}

function memberSection(node: Shown): Section {
  const rows = node.members.map((member) =>
    row(
      faint(member.kind),
      nameOf(member).replace(`${nameOf(node)}.`, ""),
      member.path === node.path ? faint(`line ${member.line}`) : place(member),
    ),
  );
  return { title: "Members:", rows };
}
