/** A selection with the code that it calls, for an agent: what `explain` chooses, with line numbers and no prompt. */
import { unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { heading, place, type Report, row } from "../../report/model.ts";
import { numberedSource } from "../../report/source.ts";
import { lineList } from "../../report/text.ts";
import type { Session } from "../../session/operation.ts";
import { explanationIn } from "./operation.ts";
import { caveatsOf, isCallee } from "./report.ts";

/** The rest goes to line numbers, which a prompt does not have. */
const SHARE_FOR_CODE = 0.8;

/** Nothing when the selection is blank, or alone takes the budget. */
export async function withCalleeCode(session: Session, target: string, budget: number): Promise<Report | undefined> {
  const input = { target, budget: Math.floor(budget * SHARE_FOR_CODE) };
  const explanation = await explanationIn(session, input).catch((error) => {
    if (!(error instanceof PortolanError)) throw error;
  });
  if (!explanation || explanation.outline) return undefined;
  const { selection, callees, dropped } = explanation;
  const unquoted = dropped.filter(({ why }) => why !== "duplicate");
  return [
    ...selection.flatMap(({ file, startLine, text }) => [
      heading(`${file}:${startLine}`),
      { ...numberedSource(file, startLine, text.split("\n")), weight: Infinity },
    ]),
    ...callees.flatMap(({ file, startLine, fqn, mode, calledAt, reason, excerpts }) => {
      const lines = lineList(unique(calledAt.map(({ line }) => line)), "agent");
      const why = isCallee(reason) ? `called at ${lines}` : reason.text;
      const title = `## ${file}:${startLine} ${fqn}, ${why}${mode === "FULL_BODY" ? "" : " (signature only)"}`;
      return excerpts.map((part, at) => ({
        ...numberedSource(part.file, part.startLine, part.text.split("\n")),
        title: at === 0 && title,
        weight: 1,
      }));
    }),
    {
      title: "Also called, and not quoted:",
      rows: unquoted.map(({ file, line, fqn }) => row(place({ path: file, line }), fqn)),
    },
    ...caveatsOf(explanation),
  ];
}
