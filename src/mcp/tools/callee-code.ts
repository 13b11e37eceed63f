/** A selection with the code that it calls: what is needed to understand it, chosen as `explain` chooses. */
import { PortolanError } from "../../base/errors.ts";
import { explanationIn } from "../../features/explain/operation.ts";
import { describeUnresolved } from "../../query/wording.ts";
import { remark, type Section } from "../../report/layout.ts";
import type { Session } from "../../session/operation.ts";
import { damageSection, linesOf, listed } from "../rows.ts";
import { numbered } from "./source.ts";

/** The rest goes to line numbers, which a prompt does not have. */
const SHARE_FOR_CODE = 0.8;

/** Nothing when the selection is blank, or alone takes the budget. */
export async function withCalleeCode(session: Session, target: string, budget: number): Promise<Section[] | undefined> {
  const input = { target, budget: Math.floor(budget * SHARE_FOR_CODE) };
  const explanation = await explanationIn(session, input).catch((error) => {
    if (!(error instanceof PortolanError)) throw error;
  });
  if (!explanation) return undefined;
  const { selection, callees, dropped, unresolved, advisories } = explanation;
  const unquoted = dropped.filter(({ why }) => why !== "duplicate");
  return [
    ...selection.map(({ file, startLine, text }) => ({
      ...numbered(file, startLine, text.split("\n")),
      title: `# ${file}:${startLine}`,
      weight: Infinity,
    })),
    ...callees.map(({ file, startLine, fqn, mode, calledAt, excerpts }) => ({
      title: `## ${file}:${startLine} ${fqn}, called at ${linesOf(calledAt)}${mode === "FULL_BODY" ? "" : " (signature only)"}`,
      rows: excerpts.flatMap((part) => numbered(part.file, part.startLine, part.text.split("\n")).rows),
    })),
    listed(
      "Also called, and not quoted",
      unquoted.map(({ file, line, fqn }) => `${file}:${line} ${fqn}`),
    ),
    remark(unresolved.count > 0 && `${describeUnresolved(unresolved)}.`),
    damageSection(unresolved.damagedFiles),
    listed(
      "Known advisories in packages that this uses",
      advisories.map(({ id, severity, package: name, version }) => `${severity} ${id} in ${name} ${version}`),
    ),
  ];
}
