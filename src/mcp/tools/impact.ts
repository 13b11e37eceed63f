import { groupBy, unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { count } from "../../base/plural.ts";
import { impactOperation } from "../../features/impact/operation.ts";
import type { AffectedSymbol, Change, ImpactResult } from "../../features/impact/result.ts";
import { describeChain, describeStatus, REACHES, scopeOf, shortName, VERBS } from "../../features/impact/wording.ts";
import { chained } from "../../graph/commands.ts";
import { describeUnresolved } from "../../query/wording.ts";
import { remark, type Section } from "../../report/layout.ts";
import { enclosingWorkTree } from "../../scan/git.ts";
import { damageSection, listed, nodeRow, placeOf, userName } from "../rows.ts";
import { targetOf, sectionsTool as tool } from "./tool.ts";

/** A wide change reaches thousands of symbols, of which only the nearest are worth reading. */
const TOKENS_PER_ROW = 160;
const LEAST_ROWS = 3;
const MOST_COMPONENTS = 12;

export const impactTool = tool("impact", async ({ targets, since = "HEAD", budget }, session) => {
  for (const text of targets ?? []) targetOf(session, text);
  if (!targets && !enclosingWorkTree(session.root))
    throw new PortolanError("this folder is not in git, so there is no revision to compare with; give targets");
  const result = await impactOperation.run(targets ? { targets } : { since }, session);
  const { partial = [], changes, cosmetic, components, unresolved } = result;
  const gaps = partial.map((gap) => remark(`Partial: ${gap}.`));
  if (changes.length + cosmetic.length === 0) {
    const advice = "Give targets to ask about a change that you plan.";
    return [remark(`Nothing has changed since ${since}${scopeOf(partial)}. ${advice}`), ...gaps];
  }
  const sections = [
    ...gaps,
    listed(targets ? "If these change" : `Changed since ${since}`, changes.map(changeRow)),
    listed("Only comments or blank lines changed in", cosmetic),
    ...(changes.length > 0 ? testSections(result) : []),
    ...symbolSections(result.symbols),
    remark(components.length > 0 && rebuildLine(components.map(({ node }) => node.name))),
    remark(unresolved.count > 0 && `${describeUnresolved(unresolved)}; trace {to} lists them.`),
    damageSection(unresolved.damagedFiles),
  ];
  const most = Math.max(LEAST_ROWS, Math.floor(budget / TOKENS_PER_ROW));
  return sections.map((section) => ({ ...section, most }));
});

function rebuildLine(names: readonly string[]): string {
  const more = names.length > MOST_COMPONENTS ? ", …" : "";
  return `Rebuild ${count(names.length, "component")}, in order: ${names.slice(0, MOST_COMPONENTS).join(", ")}${more}`;
}

function changeRow(change: Change): string {
  return change.status === "named" ? nodeRow(change.node) : `${nodeRow(change.node)} (${describeStatus(change)})`;
}

function testSections({ tests, suiteSize, commandLines, withoutCommand }: ImpactResult): Section[] {
  const selected = tests.filter((test) => test.selected);
  const others = groupBy(
    tests.filter((test) => !test.selected),
    ({ reach }) => reach,
  );
  const leftOut = [...others].map(([reach, { length }]) => `${length} reached ${REACHES[reach]}`);
  return [
    remark(
      `Run ${selected.length} of ${count(suiteSize, "test")}.${leftOut.length > 0 ? ` Not selected: ${leftOut.join(", ")}.` : ""}`,
    ),
    {
      rows: chained(commandLines).map((line, index) => `${index === 0 ? "$" : " "} ${line}`),
      weight: 8,
      rest: () => 'raise budget, or run the whole suite as overview {build: "*"} says',
    },
    remark(withoutCommand.length > 0 && `No command is known for ${withoutCommand.length} of them.`),
    ...[...groupBy(selected, ({ reach }) => reach)].map(([reach, group]) =>
      listed(
        `Tests reached ${REACHES[reach]}`,
        group.map(({ name, chain }) => `${name} ${describeChain(chain)}`),
      ),
    ),
  ];
}

function symbolSections(symbols: readonly AffectedSymbol[]): Section[] {
  if (symbols.length === 0) return [remark("No other code outside tests is affected.")];
  return [...groupBy(symbols, ({ reach }) => reach)].map(([reach, group]) => {
    const files = unique(group.map(({ node }) => node.path));
    const title = `Affects ${count(group.length, "symbol")} in ${count(files.length, "file")} ${REACHES[reach]}`;
    if (reach === "possible") return remark(`${title}.`);
    const rows = group.map(
      ({ node, step }) => `${placeOf(step.evidence)} ${userName(node)} ${VERBS[step.kind]} ${shortName(step.to)}`,
    );
    return { title: `${title}, nearest first:`, rows, weight: reach === "direct" ? 2 : 0.5 };
  });
}
