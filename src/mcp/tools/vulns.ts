import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { cachedFindings, vulnsFlow } from "../../features/vulns/operation.ts";
import type { Finding, Upgrade, VulnsResult } from "../../features/vulns/result.ts";
import { remark, type Section } from "../../report/layout.ts";
import type { Flow } from "../../session/operation.ts";
import { type Arguments, CATALOGUE } from "../catalogue.ts";
import { linesOf, listed, placeOf } from "../rows.ts";
import { textOf } from "./tool.ts";

const NEVER_LOOKED_UP =
  "No advisories have been looked up for this repository, so nothing is known either way. " +
  "vulns {lookUp: true} sends the names and versions of its dependencies to the OSV service.";
const USES = {
  called: "an affected function is called",
  used: "used",
  "not-imported": "not imported by this code",
  unknown: "use unknown",
} as const satisfies Record<Finding["use"], string>;
const MOST_FILES_OF_USE = 3;

/** The service is the one in the user's settings: a call cannot name another. */
export const vulnsTool: Flow<Arguments<"vulns">, string> = {
  name: "vulns",
  ...CATALOGUE.vulns,
  async perform({ lookUp, package: name, budget }, host) {
    const result = lookUp ? await vulnsFlow.perform({}, host) : await host.withSession(cachedFindings);
    return textOf(
      "source" in result ? sectionsOf(result, name) : [remark(NEVER_LOOKED_UP)],
      budget ?? host.settings.budget,
    );
  },
};

function sectionsOf(
  { findings, notices, upgrades, unknown, gaps, checked, source }: VulnsResult,
  name = "",
): Section[] {
  const isAsked = (item: { readonly package?: string }): boolean =>
    (item.package ?? "").toLowerCase().includes(name.toLowerCase());
  const asked = findings.filter(isAsked);
  const age = source.lookedUpAt ? ` Looked up ${source.lookedUpAt.slice(0, 10)}; lookUp: true asks again.` : "";
  const unchecked = unknown.filter((item) => item.package === undefined || isAsked(item));
  // The lists may be cut to fit the budget, and this line never is.
  const doubts = unchecked.length + gaps.length;
  const caveat = doubts > 0 ? ` This is not all: ${count(doubts, "entry", "entries")} unchecked or not covered.` : "";
  return [
    remark(
      `${count(asked.length, "finding")}${name && ` for "${name}"`} among ${count(checked, "package")} checked.${caveat}${age}`,
    ),
    listed(
      "Not checked, so not known to be clean",
      unchecked.map((item) =>
        [placeOf(item), item.package, item.version, `(${item.reason})`].filter(Boolean).join(" "),
      ),
    ),
    listed(
      "Gaps",
      gaps.map((gap) => `${placeOf(gap)} ${gap.reason}`),
    ),
    ...upgrades.filter(isAsked).map((upgrade) => packageSection(upgrade, asked)),
    {
      ...listed(
        "Notices",
        notices.filter(isAsked).map((each) => `${each.package} ${each.version} ${each.id}: ${each.summary}`),
      ),
      weight: 0.3,
    },
  ];
}

function packageSection({ ecosystem, package: name, version, to, leaves }: Upgrade, all: readonly Finding[]): Section {
  const findings = all.filter(
    (each) => each.ecosystem === ecosystem && each.package === name && each.version === version,
  );
  const worst = findings.find(({ use }) => use === "called") ?? findings[0];
  const advice = to
    ? `upgrade to ${to}${leaves.length > 0 ? `, which leaves ${leaves.join(", ")}` : ""}`
    : "no fix is known";
  return {
    title: `# ${name} ${version}: ${advice}`,
    rows: [...(worst ? whereabouts(worst) : []), ...findings.map(findingRow)],
    rest: () => "raise budget or narrow with package",
  };
}

function whereabouts({ declaredAt, chains: [chain], scope, use, usedAt }: Finding): string[] {
  const through = chain && chain.packages.length > 1 ? ` through ${chain.packages.slice(0, -1).join(" → ")}` : "";
  const affected = usedAt.filter((site) => site.affected);
  const files = [...groupBy(affected.length > 0 ? affected : usedAt, ({ path }) => path)];
  const places = files.slice(0, MOST_FILES_OF_USE).map(([path, sites]) => `${path}:${linesOf(sites)}`);
  const more = files.length > places.length ? ` and in ${count(files.length - places.length, "more file")}` : "";
  return [
    `${declaredAt.slice(0, 1).map(placeOf)} brings it in${through}${scope ? ` (${scope})` : ""}; ` +
      `${USES[use]}${places.length > 0 ? ` at ${places.join("; ")}${more}` : ""}`,
  ];
}

function findingRow({ id, severity, summary, fixed, use }: Finding): string {
  return `${severity} ${id}${use === "called" ? " (called)" : ""}: ${summary}${fixed ? `; fixed in ${fixed}` : ""}`;
}
