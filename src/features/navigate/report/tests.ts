/** Folds the uses that lie in tests into one line, since they often outnumber the others and are seldom what is asked. */
import { groupBy } from "../../../base/collections.ts";
import { count, someOf } from "../../../base/plural.ts";
import type { Evidence } from "../../../graph/model.ts";
import { advice, remark, type Section } from "../../../report/model.ts";
import type { CallStep, CallTree } from "../calls.ts";
import type { NameUses } from "../name-uses.ts";

export interface Uses extends Pick<NameUses, "possibleUses"> {
  readonly targets: readonly CallTree[];
}

/** So few take no more room than the line that would stand for them. */
const MOST_UNFOLDED = 2;
const MOST_FILES = 3;

export function withTestsFolded(uses: Uses, mostFiles = MOST_FILES): { readonly shown: Uses; readonly tests: Section } {
  const { targets, possibleUses } = uses;
  const [sure, possible]: [Evidence[], Evidence[]] = [[], []];
  const shown = {
    targets: targets.map(({ calls, references = [], ...tree }) => {
      const folded = new Set<string>();
      const isShown = ({ node, sites, inTest, parent = "" }: Pick<CallStep, "node" | "sites"> & Partial<CallStep>) => {
        if (!inTest && !folded.has(parent)) return true;
        folded.add(node.id);
        // What is reached only by way of a test is folded with it, but is no test.
        for (const site of inTest ? sites : []) sure.push(site);
        return false;
      };
      return { ...tree, calls: calls.filter(isShown), references: references.filter(isShown) };
    }),
    possibleUses: possibleUses.filter((use) => !use.inTest || use.unlikely || !possible.push(use)),
  };
  if (targets.some(({ inTest }) => inTest) || sure.length + possible.length <= MOST_UNFOLDED)
    return { shown: uses, tests: remark(false) };

  const files = [...groupBy([...sure, ...possible], ({ path }) => path)]
    .sort(([, left], [, right]) => right.length - left.length)
    .map(([path, { length }]) => `${path} (${length})`);
  const tally = [sure.length > 0 && count(sure.length, "use"), possible.length > 0 && `${possible.length} possible`];
  const where = mostFiles > 0 ? `: ${someOf(files, mostFiles)}` : ` in ${count(files.length, "file")}`;
  const how = advice({ terminal: "--tests lists them", agent: "trace with all lists them" });
  return {
    shown,
    tests: remark([`Tests, ${tally.filter(Boolean).join(" and ")}${where}; `, how, "."]),
  };
}
