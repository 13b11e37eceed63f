/** A proposed body in words, with the walk and the pieces that its prompt was made from. */
import type { RepoPath } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { code, faint, place, type Report, remark, row, type Section, strong } from "../../report/model.ts";
import { type PromptReport, shareOfBudget } from "../../report/prompt.ts";
import type { GenerateResult } from "./operation.ts";
import type { Walk } from "./walk/trail.ts";

export function proposalReport(result: GenerateResult): Report {
  const { path, startLine, endLine } = result.target;
  return [
    remark(["Proposed for ", place({ path, line: startLine }, endLine)]),
    remark(result.code),
    remark(result.aside && `The model also wrote\n\n${result.aside}`),
    ...accountOf(result),
  ];
}

export function promptReport(result: GenerateResult): PromptReport {
  return {
    code: result.pieces.map(({ number, node, text }) => ({
      ...code(text.split("\n")),
      title: strong(`[${number}] ${node}`),
    })),
    account: [remark(["Selected for ", strong(result.target.id)]), ...accountOf(result)],
    budget: result.budget,
  };
}

/** Each visit with its reason, and those that were kept in bold. */
export function trailSection(walk: Walk): Section {
  if (walk.trail.length === 0) return remark("No function matches, so there is no trail.");
  const rows = walk.trail.map(({ hop, fn, path, line, reason }) => {
    const name = fn.slice(path.length + 1);
    return row(`${hop}.`, walk.related.includes(fn) ? strong(name) : name, place({ path, line }), faint(reason));
  });
  return { title: `Trail (${guidanceOf(walk)})`, rows };
}

function accountOf({ walk, pieces, tokens, budget }: GenerateResult): Report {
  const rows = pieces.map(({ number, node, path, startLine, reason }) =>
    row(
      `[${number}]`,
      qualifiedNameOf({ id: node, path: path as RepoPath }),
      place({ path, line: startLine }),
      faint(reason),
    ),
  );
  return [trailSection(walk), { title: `In the prompt (${shareOfBudget(tokens, budget)})`, rows }];
}

function guidanceOf({ mode, modelCalls, fallbacks }: Walk): string {
  const calls = count(modelCalls, "model call");
  if (mode !== "heuristic") return mode === "model" ? calls : `${calls}; ${count(fallbacks.length, "step")} heuristic`;
  return `heuristic: chosen by words and calls${modelCalls > 0 ? `, after ${calls} with no usable reply` : ""}`;
}
