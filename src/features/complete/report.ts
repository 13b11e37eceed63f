/** What was selected for a completion, in words. */
import { count } from "../../base/plural.ts";
import { code, faint, joined, remark, type Section, strong } from "../../report/model.ts";
import { type PromptReport, shareOfBudget } from "../../report/prompt.ts";
import type { CompleteResult } from "./operation.ts";

type Piece = CompleteResult["snippets" | "definitions"][number];

export function promptReport(result: CompleteResult): PromptReport {
  const { snippets, definitions, definitionsLeftOut, code: around, cursor, tokens, budget } = result;
  const shown = snippets.filter(({ inPrompt }) => inPrompt);
  const leftOut = [
    shown.length < snippets.length && count(snippets.length - shown.length, "snippet"),
    definitionsLeftOut > 0 && count(definitionsLeftOut, "definition"),
  ];
  const held = `${count(shown.length, "snippet")}, ${count(definitions.length, "definition")}`;
  const summary = [
    `The prompt takes ${shareOfBudget(tokens, budget)}: ${held}, and ${cursor.path}:${around.startLine}-${around.endLine}.`,
    leftOut.some(Boolean) && [" Left out: ", joined(leftOut, " and "), "; a larger --budget shows more."],
  ];
  return { code: [...definitions, ...shown].map(pieceSection), account: [remark(faint(summary))], budget };
}

/** How many candidates each stage kept, and the scores of the snippets. */
export function describeStages({ stages, similarity, snippets }: CompleteResult): string[] {
  const scores = snippets.map(({ score, path, line, textSim, alignment, cosine, structure }) => {
    const measures = Object.entries({ text: textSim, alignment, cosine, structure }).flatMap(([name, value]) =>
      value === null ? [] : `${name} ${value.toFixed(3)}`,
    );
    return `${score.toFixed(3)}  ${path}:${line}  (${measures.join(", ")})`;
  });
  return [
    `candidates: ${stages.map(({ stage, size }) => `${stage} ${size}`).join(", ")} (similarity: ${similarity})`,
    ...scores,
  ];
}

function pieceSection({ node, path, startLine, endLine, reason, text }: Piece): Section {
  const name = node !== path && node.slice(node.indexOf("#", path.length) + 1);
  const title = joined([strong(`${path}:${startLine}-${endLine}`), name, faint(`(${reason})`)], "  ");
  return { ...code(text.split("\n").map((line) => `  ${line}`)), title };
}
