/** An impact in words: what changed, what that affects, and the tests to run. */
import { groupBy, unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { chained } from "../../graph/commands.ts";
import { nameOf, shortName } from "../../query/wording.ts";
import { damageCaveat, partialCaveats, unresolvedCaveat } from "../../report/caveats.ts";
import {
  advice,
  caveat,
  commands,
  faint,
  forAgentOnly,
  inTerminalOnly,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
  type Text,
} from "../../report/model.ts";
import type {
  AffectedComponent,
  AffectedEndpoint,
  AffectedSymbol,
  AffectedTest,
  Change,
  ImpactResult,
  Step,
} from "./result.ts";
import { describeChain, REACHES, VERBS } from "./wording.ts";

export interface ImpactWording {
  /** Show every step from each test to the change. */
  readonly why?: boolean;
  /** What to call the commit that was compared with; by default, the start of its hash. */
  readonly revision?: string;
}

const MOST_COMPONENTS_NAMED = 12;
const MOST_ENDPOINTS_LISTED = 25;
const MOST_CLIENTS_NAMED = 2;

export function impactReport(result: ImpactResult, { why, revision }: ImpactWording = {}): Report {
  const { since, partial = [], changes, cosmetic, symbols, endpoints, components, unresolved } = result;
  const when = since ? ` since ${revision ?? since.slice(0, 10)}` : "";
  if (changes.length + cosmetic.length === 0) {
    const scope = partial.length > 0 ? " in this part of the work tree" : "";
    const otherWay = forAgentOnly(" Give targets to ask about a change that you plan.");
    return [remark([`Nothing has changed${when}${scope}.`, otherWay]), ...partialCaveats(partial)];
  }
  return [
    ...leading([
      {
        title: since ? `Changed${when}:` : advice({ terminal: "Changed:", agent: "If these change:" }),
        rows: changes.map(changeRow),
      },
      { title: "Only comments or blank lines changed in:", rows: cosmetic.map((path) => row(path)) },
    ]),
    ...endpointSections(endpoints),
    ...symbolSections(symbols),
    ...rebuildSections(components),
    ...(changes.length > 0 ? testSections(result, why ? explainedRow : testRow) : []),
    unresolvedCaveat(unresolved),
    damageCaveat(unresolved.damagedFiles),
    ...leading(partialCaveats(partial)),
  ];
}

function leading(sections: Report): Report {
  return sections.map((section) => ({ ...section, leads: true }));
}

function changeRow({ node, status, lines, note }: Change): Row {
  const endLine = lines && lines.endLine > lines.startLine ? lines.endLine : undefined;
  const where = (lines || node.kind !== "file") && place({ ...node, line: lines?.startLine ?? node.line }, endLine);
  const details = [where, note && faint(`(${note})`)].filter(Boolean);
  return row(faint(status === "named" ? node.kind : `${status} ${node.kind}`), nameOf(node), ...details);
}

function endpointSections(endpoints: readonly AffectedEndpoint[]): Report {
  return [...groupBy(endpoints, ({ reach }) => reach)].map(([reach, group]) => {
    const title = `Reaches ${count(group.length, "endpoint")} ${REACHES[reach]}`;
    if (reach === "possible") return remark(faint([title, inTerminalOnly("; --json lists them"), "."]));
    const rows = group.map(({ node, step, requestedBy }) => {
      const clients = requestedBy.slice(0, MOST_CLIENTS_NAMED).map(({ id }) => shortName(id));
      const more = requestedBy.length > clients.length && ` and ${requestedBy.length - clients.length} more`;
      return {
        ...row(node.name, ...reasonOf(step)),
        note: clients.length > 0 && [`requested by ${clients.join(", ")}`, more],
      };
    });
    return {
      title: `${title}:`,
      rows,
      most: MOST_ENDPOINTS_LISTED,
      rest: advice({ terminal: "--json lists them", agent: "routes lists all" }),
    };
  });
}

function symbolSections(symbols: readonly AffectedSymbol[]): Report {
  if (symbols.length === 0) return [remark(forAgentOnly("No other code outside tests is affected."))];
  return [...groupBy(symbols, ({ reach }) => reach)].map(([reach, group]) => {
    const files = unique(group.map(({ node }) => node.path));
    const title = `Affects ${count(group.length, "symbol")} in ${count(files.length, "file")} ${REACHES[reach]}`;
    if (reach === "possible") return remark(faint([title, inTerminalOnly("; --json lists them"), "."]));
    const rows = group.map(({ node, step }) =>
      row(node.kind === "file" ? "(top level)" : nameOf(node), ...reasonOf(step)),
    );
    return { title: `${title}:`, rows, weight: reach === "direct" ? 2 : 0.5 };
  });
}

/** An agent needs only the names. */
function rebuildSections(components: readonly AffectedComponent[]): Report {
  if (components.length === 0) return [];
  const title = `Rebuild ${count(components.length, "component")}, in this order:`;
  const rows = components.map(({ node, stage, chain }) => row(`${stage}.`, node.name, ...reasonOf(chain[0])));
  const names = components.slice(0, MOST_COMPONENTS_NAMED).map(({ node }) => node.name);
  return [
    { title, rows, audiences: ["terminal"] },
    remark(forAgentOnly(`${title} ${names.join(", ")}${names.length < components.length ? ", …" : ""}`)),
  ];
}

function testSections(result: ImpactResult, rowOf: (test: AffectedTest) => Row): Report {
  const { tests, suiteSize, commandLines, withoutCommand } = result;
  const byReach = (isSelected: boolean) => [
    ...groupBy(
      tests.filter(({ selected }) => selected === isSelected),
      ({ reach }) => reach,
    ),
  ];
  const leftOut = byReach(false).map(([reach, { length }], at): Section => {
    const how = inTerminalOnly(reach === "possible" ? "; --possible selects them" : "; --json lists them");
    return {
      ...caveat(faint([`Not selected: ${count(length, "test")} reached ${REACHES[reach]}`, how, "."])),
      attached: at > 0,
    };
  });
  const tally = `Run ${tests.filter(({ selected }) => selected).length} of ${count(suiteSize, "test")}.`;
  const rest = forAgentOnly('raise budget, or run the whole suite as overview {build: "*"} says');
  return [
    ...leading([remark(strong(tally))]),
    ...byReach(true).map(([reach, group]) => ({
      title: [advice({ terminal: "Reached", agent: "Tests reached" }), ` ${REACHES[reach]} (${group.length}):`],
      rows: group.map(rowOf),
    })),
    ...leading([
      { ...commands(chained(commandLines)), weight: 8, rest },
      caveat(withoutCommand.length > 0 && `No command is known for ${count(withoutCommand.length, "selected test")}.`),
      ...leftOut,
    ]),
  ];
}

function testRow({ name, chain }: AffectedTest): Row {
  return row(name, faint(describeChain(chain)));
}

function explainedRow({ name, chain }: AffectedTest): Row {
  const steps = chain.map((step) => row(shortName(step.from), ...reasonOf(step)));
  return { ...row(name), details: steps.length > 0 ? steps : [row("has changed")] };
}

function reasonOf(step: Step | undefined): Text[] {
  return step ? [[faint(VERBS[step.kind]), " ", shortName(step.to)], place(step.evidence)] : [];
}
