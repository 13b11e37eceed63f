import { PortolanError } from "../../base/errors.ts";
import { withCalleeCode } from "../../features/explain/callee-code.ts";
import { lookUpName, lookUpText } from "../../features/navigate/lookup.ts";
import { readTarget, withinFile } from "../../features/navigate/read.ts";
import { traceBetween, traceFrom, traceTo } from "../../features/navigate/trace.ts";
import { heading, type Report, remark, row } from "../../report/model.ts";
import type { Session } from "../../session/operation.ts";
import type { Arguments } from "../catalogue.ts";
import { reworded } from "../outgoing.ts";
import { refuseOutside, targetOf, tool } from "./tool.ts";

const NO_CALLEE_CODE = "No callee code: the selection is blank, or fills the budget; raise budget or select less.";

export const findTool = tool("find", ({ budget, ...request }, session) => find(session, request, budget));

/** A bad target does not cost the agent the good ones. */
export const showTool = tool("show", async ({ targets, calleeCode, find: searches = [], budget }, session) => {
  const share = budget / (targets.length + searches.length);
  const reports: Report[] = [];
  const reading = { constants: new Set<string>(), isAlone: targets.length === 1 };
  const faults: string[] = [];
  const read = async (written: string): Promise<Report> => {
    const text = withinFile(session, written, (text) => targetOf(session, text));
    const target = targetOf(session, text);
    const wantsCallees = calleeCode && target.folder === undefined;
    const explained = wantsCallees ? await withCalleeCode(session, text, share) : undefined;
    return (
      explained ?? [remark(wantsCallees && NO_CALLEE_CODE), ...(await readTarget(session, target, share, reading))]
    );
  };
  const parts = [
    ...targets.map((text) => () => read(text)),
    ...searches.map((search) => async () => [heading(search.regex), ...(await find(session, search, share))]),
  ];
  for (const answer of parts) {
    try {
      reports.push(await answer());
    } catch (error) {
      if (!(error instanceof PortolanError)) throw error;
      faults.push(reworded(error.message));
    }
  }
  if (reports.length === 0) throw new PortolanError(faults.join("\n"));
  return [{ rows: faults.flatMap((fault) => fault.split("\n")).map((line) => row(line)) }, ...reports.flat()];
});

export const traceTool = tool("trace", async ({ from, to, depth = 1, all }, session) => {
  const [start, goal] = [from, to].map((text) => (text === undefined ? undefined : targetOf(session, text)));
  if (start) return goal ? traceBetween(session, start, goal) : traceFrom(session, start, depth);
  return goal ? traceTo(session, goal, depth, all) : [];
});

function find(session: Session, request: Arguments<"find">, budget: number): Promise<Report> {
  const { name, text, regex, in: path, context } = request;
  if (path !== undefined) refuseOutside(session, path);
  const input = {
    pattern: name ?? text ?? regex ?? "",
    regex: regex === undefined ? undefined : true,
    in: path === undefined ? undefined : [path],
    context,
  };
  return (name === undefined ? lookUpText : lookUpName)(session, input, budget);
}
