/** An impact in words: what changed, its endpoints, its direct users and its tests. The rest is only counted. */

import { firstOfEach, groupBy, unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { count, someOf } from "../../base/plural.ts";
import { nameOf, shortCommit, shortName } from "../../query/wording.ts";
import { damageCaveat, partialCaveats, unresolvedCaveat } from "../../report/caveats.ts";
import {
  advice,
  faint,
  forAgentOnly,
  joined,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
} from "../../report/model.ts";
import { roleOf } from "../../scan/roles.ts";
import { isAside } from "./file-purposes.ts";
import type { AffectedComponent, AffectedEndpoint, AffectedSymbol, Change, ImpactResult } from "./result.ts";
import { reasonOf, testSections } from "./tests-report.ts";
import { type ImpactWording, REACHES } from "./wording.ts";

const MOST_COMPONENTS_NAMED = 8;
const MOST_CLIENTS_NAMED = 2;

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

/** The product's symbols come first, then its other files, then one row for each test file, then documentation. */
function changeRows(changes: readonly Change[]): Row[] {
  const ranked = [...groupBy(changes, ({ node }) => node.path as RepoPath)].flatMap(([path, own]) => {
    const isTest = roleOf(path, "") === "test" && own.every(({ status }) => status !== "named");
    if (isTest && own.length > 1) return { rank: 2, row: row(faint("changed file"), path) };
    // An import mostly comes with the code that needs it.
    const shown = own.length > 1 ? own.filter(({ note }) => note !== "imports") : own;
    return shown.map((change) => ({
      rank: isTest ? 2 : isAside(path) ? 3 : change.node.kind === "file" ? 1 : 0,
      row: changeRow(change),
    }));
  });
  return ranked.sort((left, right) => left.rank - right.rank).map((each) => each.row);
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

function nearestAffected({ symbols, endpoints, changes }: ImpactResult): Report {
  const likely = endpoints.filter(({ reach }) => reach !== "possible");
  // Where calls pass through interfaces, no endpoint is direct.
  const listed = likely.filter(({ reach }) => reach === likely[0]?.reach);
  // A file runs its classes' bodies, so it uses on the same line what they do.
  const users = firstOfEach(
    symbols.filter(isDirectUser).toSorted((left, right) => isFile(left) - isFile(right)),
    ({ step }) => `${step.evidence.line} ${step.evidence.path}`,
  );
  const further = symbols.filter((each) => each.reach === "direct" && !isDirectUser(each));
  const counts = [
    further.length > 0 && `${tallyOf(further)} by calls and uses`,
    likely.length > listed.length && `perhaps ${count(likely.length - listed.length, "more endpoint")}`,
  ];
  const how = advice({ terminal: "; --all lists them", agent: "; trace {to} follows them" });
  const isUnused = changes.length > 0 && symbols.length + endpoints.length === 0;
  return [
    endpointTable(listed),
    { title: `Used directly by ${tallyOf(users)}:`, rows: users.map(symbolRow), weight: 2 },
    remark(counts.some(Boolean) && faint(["Further off: ", joined(counts, ", and "), how, "."])),
    remark(isUnused && forAgentOnly("No other code outside tests is seen to use it.")),
  ];
}

/** A member is affected by its changed type, but is no user of it. */
function isDirectUser({ node, reach, depth, step }: AffectedSymbol): boolean {
  if (depth > 1 || node.id.startsWith(`${step.to}.`)) return false;
  return reach === "direct" || (reach === "indirect" && step.kind === "dispatches");
}

function isFile({ node }: AffectedSymbol): number {
  return Number(node.kind === "file");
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
  const reach = endpoints[0]?.reach ?? "direct";
  const rows = endpoints.map(({ node, step, requestedBy }) => {
    const clients = unique(requestedBy.map(({ id }) => shortName(id)));
    const note = clients.length > 0 && `requested by ${someOf(clients, MOST_CLIENTS_NAMED)}`;
    return { ...row(node.name, ...reasonOf(step)), note };
  });
  const how = reach === "direct" ? "" : ` ${REACHES[reach]}`;
  return { title: `Reaches ${count(rows.length, "endpoint")}${how}:`, rows };
}

function symbolRow({ node, step }: AffectedSymbol): Row {
  return row(node.kind === "file" ? faint("(top level)") : shortName(node.id), ...reasonOf(step));
}

function tallyOf(symbols: readonly AffectedSymbol[]): string {
  const files = unique(symbols.map(({ node }) => node.path));
  return `${count(symbols.length, "symbol")} in ${count(files.length, "file")}`;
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
