/** A ranked answer as an agent reads it: with numbered lines, so that it can cite and edit them without another call. */
import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { span, verdictOf } from "../../packing/markdown.ts";
import type { ContextFile, ContextResult } from "../../packing/result.ts";
import { code, type Report, remark, row, type Section } from "../../report/model.ts";
import { numberedSource } from "../../report/source.ts";

const MOST_FILES_LISTED = 4;
const MOST_OMISSIONS_NAMED = 6;
const MOST_REASONS = 2;

export function contextReport(result: ContextResult, summary?: string): Report {
  const { files, omitted, unknownWords, confidence } = result;
  const unquoted = files.filter(({ excerpts }) => excerpts.length === 0);
  const names = omitted.slice(0, MOST_OMISSIONS_NAMED).join(", ");
  return [
    remark(verdictOf(result, unknownWords)),
    ...(summary ? [code(summary.split("\n"))] : []),
    ...files.flatMap(quotationsOf),
    {
      title: confidence === "low" ? "Nearest files:" : "Also relevant:",
      rows: unquoted.map(({ path, reasons }) => row(`${path}:`, reasons[0])),
      most: MOST_FILES_LISTED,
      rest: "they matter less",
    },
    remark(
      omitted.length > 0 &&
        confidence !== "low" &&
        `Not quoted: ${count(omitted.length, "more match", "more matches")}, led by ${names}. Use show, or raise budget.`,
    ),
  ];
}

function quotationsOf({ path, excerpts }: ContextFile): Section[] {
  return [...groupBy(excerpts, ({ node }) => node)].flatMap(([node, parts]) => {
    const [first] = parts;
    const label = [node.slice(path.length + 1), first?.extent !== "whole" && `(${first?.extent})`].filter(Boolean);
    const reasons = [...new Set(parts.flatMap((part) => part.reasons))].slice(0, MOST_REASONS);
    const title = `# ${[`${path}:${parts.map(span).join(",")}`, ...label].join(" ")}${reasons.length > 0 ? `: ${reasons.join("; ")}` : ""}`;
    return parts.map(({ startLine, text }, at) => ({
      ...numberedSource(path, startLine, text.split("\n")),
      title: at === 0 && title,
    }));
  });
}
