/** The text of `show`. Line numbers, headings and lists come out of the same budget as the source. */
import { count } from "../base/plural.ts";
import type { Shown, ShowResult } from "../features/navigate/show-operation.ts";
import type { Section } from "../report/layout.ts";
import { textWithin } from "./budget.ts";
import { doubtsOf, heading, nameOf, nodeRows, placeOf, section } from "./listing.ts";
import { colors } from "./output.ts";

const SOURCE_WEIGHT = 4;

export function formatShown({ nodes, budget }: ShowResult): string {
  const sections = nodes.flatMap((node, at) => [sourceOf(node, at === 0 ? [] : [""]), ...relationsOf(node)]);
  return textWithin(budget, sections);
}

function sourceOf(node: Shown, gap: readonly string[]): Section {
  const { source, startLine, endLine, callerCount, calleeCount } = node;
  const calls =
    node.kind !== "file" && callerCount + calleeCount > 0
      ? `  ${count(callerCount, "caller")}, ${count(calleeCount, "callee")}`
      : "";
  const title = [...gap, heading(node) + calls, ""];
  const numbered = (line: string, index: number): string =>
    `${colors.dim(String(startLine + index).padStart(String(endLine).length))}  ${line}`.trimEnd();
  const lines = source?.text.split("\n").map(numbered) ?? [];
  const total = endLine - startLine + 1;
  const note = (shown: number): string => noteOnCut(`${count(total - shown, "more line")}, to line ${endLine}`);
  const rows = (source?.endLine ?? startLine - 1) < endLine ? [...lines, note(lines.length)] : lines;
  return rows.length > 0 ? { title, rows, note, weight: SOURCE_WEIGHT } : { rows: title };
}

function relationsOf(node: Shown): Section[] {
  const lists = [
    section("Supertypes:", [
      ...nodeRows(node.supertypes),
      ...node.otherSupertypes.map((name) => ["", name, colors.dim("not in the index")]),
    ]),
    section("Subtypes:", nodeRows(node.subtypes)),
    section("Overrides:", nodeRows(node.overrides)),
    section("Overridden by:", nodeRows(node.overriddenBy)),
    section(
      "Members:",
      node.members.map((member) => [
        colors.dim(member.kind),
        nameOf(member).replace(`${nameOf(node)}.`, ""),
        member.path === node.path ? colors.dim(`line ${member.line}`) : placeOf(member),
      ]),
    ),
    doubtsOf(node.unresolved),
  ];
  // Each starts with a blank line and its title.
  return lists.map((lines) => {
    const [title, rows] = [lines.slice(0, 2), lines.slice(2)];
    const note = (shown: number): string => noteOnCut(`${rows.length - shown} more`);
    return rows.length > 0 ? { title, rows, note } : { rows: title, weight: Infinity };
  });
}

function noteOnCut(what: string): string {
  return colors.dim(`… ${what}; a larger --budget shows them`);
}
