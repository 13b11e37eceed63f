import { count } from "../../base/plural.ts";
import { clonesOperation } from "../../features/clones/operations.ts";
import type { CloneGroup } from "../../features/clones/result.ts";
import { remark, type Section } from "../../report/layout.ts";
import { damageSection } from "../rows.ts";
import { refuseOutside, sectionsTool as tool } from "./tool.ts";

const TOKENS_PER_GROUP = 160;
const MOST_ROWS_PER_GROUP = 10;
const LIKENESS = { 1: "exact copies", 2: "copies with other names or literals", 3: "near copies" } as const;

export const clonesTool = tool("clones", async ({ in: place, since, tests, budget }, session) => {
  if (place !== undefined) refuseOutside(session, place);
  const limit = Math.ceil(budget / TOKENS_PER_GROUP);
  const input = { paths: place === undefined ? [] : [place], since, includeTests: tests, limit };
  const { groups, total, compared, leftOut, damagedFiles, partial = [] } = await clonesOperation.run(input, session);
  const facts = [
    `${count(total.groups, "group")}${since ? ` with new copies since ${since}` : ""}`,
    count(total.duplicatedLines, "duplicated line"),
    `${count(compared, "function")} compared`,
    leftOut.tests > 0 && `${count(leftOut.tests, "test file")} left out`,
  ];
  const more =
    total.groups > groups.length ? ` The largest ${groups.length} follow; raise budget or narrow with in.` : "";
  return [
    remark(`${facts.filter(Boolean).join(", ")}.${more}`),
    damageSection(damagedFiles),
    ...partial.map((gap) => remark(`Partial: ${gap}.`)),
    ...groups.map(groupSection),
  ];
});

function groupSection({ type, similarity, members, suggestion }: CloneGroup): Section {
  const share = type === 3 ? `, ${Math.floor(similarity * 100)}% alike` : "";
  return {
    title: `# ${members.length} ${LIKENESS[type]}${share}. ${suggestion.summary}`,
    rows: [
      ...members.map(
        ({ file, startLine, endLine, fqn, isNew }) => `${file}:${startLine}-${endLine} ${fqn}${isNew ? " (new)" : ""}`,
      ),
      ...suggestion.blockers.map(({ message }) => `In the way: ${message}`),
    ],
    most: MOST_ROWS_PER_GROUP,
    rest: () => "narrow with in",
  };
}
