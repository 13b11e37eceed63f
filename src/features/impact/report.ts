/** An impact in words: what changed, its endpoints, its direct users and its tests. The rest is only counted. */

import { groupBy, unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { count, someOf } from "../../base/plural.ts";
import { nameOf, shortCommit, shortName } from "../../query/wording.ts";
import { damageCaveat, partialCaveats, unresolvedCaveat } from "../../report/caveats.ts";
import {
  advice,
  faint,
  forAgentOnly,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
} from "../../report/model.ts";
import { roleOf } from "../../scan/roles.ts";
import { isAside } from "./file-purposes.ts";
import { describeClients, describeEndpoints, describeUsers, nearestOf, tallyOf } from "./nearest.ts";
import type { AffectedComponent, AffectedEndpoint, AffectedSymbol, Change, ImpactResult } from "./result.ts";
import { reasonOf, testSections } from "./tests-report.ts";
import { type ImpactWording, REACHES } from "./wording.ts";

/** One change, or all those of a test file. */
export type ChangeGroup = readonly [Change, ...Change[]];

const MOST_COMPONENTS_NAMED = 8;

export function impactReport(result: ImpactResult, wording: ImpactWording = {}): Report {
  const { since, partial = [], changes, cosmetic, components, unresolved } = result;
  const when = since ? ` since ${wording.revision ?? shortCommit(since)}` : "";
  if (changes.length + cosmetic.length === 0) {
    const scope = partial.length > 0 ? " in this part of the work tree" : "";
    const otherWay = forAgentOnly(" Give targets to ask about a change that you plan.");
    return [remark([`Nothing has changed${when}${scope}.`, otherWay]), ...partialCaveats(partial)];
  }
  return [
    ...leading([
      {
        title: since
          ? `Changed${when}:`
          : advice({ terminal: "Changed:", agent: "If these change:", page: "Changed:" }),
        rows: wording.all ? changes.map(changeRow) : changeRows(changes),
      },
      { title: "Only comments or blank lines changed in:", rows: cosmetic.map((path) => row(path)) },
    ]),
    ...(wording.all ? everyAffected(result) : nearestAffected(result)),
    ...(changes.length > 0 ? testSections(result, wording) : []),
    wording.all ? rebuildTable(components) : rebuildLine(components),
    unresolvedCaveat(unresolved),
    damageCaveat(unresolved.damagedFiles),
    ...leading(partialCaveats(partial)),
  ];
}

function leading(sections: Report): Report {
  return sections.map((section) => ({ ...section, leads: true }));
}

/** The product's symbols come first, then its other files, then one list for each test file, then documentation. */
export function rankedChanges(changes: readonly Change[]): ChangeGroup[] {
  const ranked = [...groupBy(changes, ({ node }) => node.path as RepoPath)].flatMap<{
    rank: number;
    group: ChangeGroup;
  }>(([path, own]) => {
    const isTest = roleOf(path, "") === "test" && own.every(({ status }) => status !== "named");
    if (isTest) return { rank: 2, group: own as [Change, ...Change[]] };
    // An import mostly comes with the code that needs it.
    const shown = own.length > 1 ? own.filter(({ note }) => note !== "imports") : own;
    return shown.map((change) => ({
      rank: isAside(path) ? 3 : change.node.kind === "file" ? 1 : 0,
      group: [change],
    }));
  });
  return ranked.sort((left, right) => left.rank - right.rank).map(({ group }) => group);
}

function changeRows(changes: readonly Change[]): Row[] {
  return rankedChanges(changes).map(([first, ...rest]) =>
    rest.length > 0 ? row(faint("changed file"), first.node.path) : changeRow(first),
  );
}

function changeRow({ node, status, lines, note }: Change): Row {
  const endLine = lines && lines.endLine > lines.startLine ? lines.endLine : undefined;
  const where = place({ ...node, line: lines?.startLine ?? node.line }, endLine);
  // Parameters tell an overload that came from one that went.
  const what =
    node.kind !== "file"
      ? [status === "changed" ? shortName(node.id) : nameOf(node), where]
      : [lines && status !== "added" ? where : node.path];
  const details = note ? [faint(`(${note})`)] : [];
  return row(faint(status === "named" ? node.kind : `${status} ${node.kind}`), ...what, ...details);
}

function nearestAffected(result: ImpactResult): Report {
  const { endpoints, users, further } = nearestOf(result);
  const how = advice({ terminal: "; --all lists them", agent: "; trace {to} follows them" });
  const isUnused = result.changes.length > 0 && result.symbols.length + result.endpoints.length === 0;
  return [
    endpointTable(endpoints),
    { title: `${describeUsers(users)}:`, rows: users.map(symbolRow), weight: 2 },
    remark(further !== "" && faint([`Further off: ${further}`, how, "."])),
    remark(isUnused && forAgentOnly("No other code outside tests is seen to use it.")),
  ];
}

function everyAffected({ symbols, endpoints }: ImpactResult): Report {
  return [
    ...[...groupBy(endpoints, ({ reach }) => reach).values()].map(endpointTable),
    ...[...groupBy(symbols, ({ reach }) => reach)].map(([reach, group]) => ({
      title: `Affects ${tallyOf(group)} ${REACHES[reach]}:`,
      rows: group.map(symbolRow),
    })),
  ];
}

/** All are of one reach. */
function endpointTable(endpoints: readonly AffectedEndpoint[]): Section {
  const rows = endpoints.map((each) => ({
    ...row(each.node.name, ...reasonOf(each.step)),
    note: describeClients(each),
  }));
  return { title: `${describeEndpoints(endpoints)}:`, rows };
}

function symbolRow({ node, step }: AffectedSymbol): Row {
  return row(node.kind === "file" ? faint("(top level)") : shortName(node.id), ...reasonOf(step));
}

/** One component has no order. */
function rebuildLine(components: readonly AffectedComponent[]): Section {
  const names = unique(components.map(({ node }) => node.name));
  return remark(names.length > 1 && faint(`${rebuildTitle(components)} ${someOf(names, MOST_COMPONENTS_NAMED)}.`));
}

function rebuildTable(components: readonly AffectedComponent[]): Section {
  const rows = components.map(({ node, stage, chain }) => row(`${stage}.`, node.name, ...reasonOf(chain[0])));
  return { title: rebuildTitle(components), rows };
}

function rebuildTitle({ length }: readonly AffectedComponent[]): string {
  return `Rebuild ${count(length, "component")}, in this order:`;
}
