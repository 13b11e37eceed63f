/** An explanation in words: the code that was selected and why, what was left out, and what to beware of. */
import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { describeUnresolved } from "../../query/wording.ts";
import { damageCaveat, warningCaveats } from "../../report/caveats.ts";
import {
  advice,
  caveat,
  code,
  faint,
  heading,
  joined,
  place,
  placesOf,
  type Report,
  remark,
  row,
  type Section,
  strong,
  type Text,
} from "../../report/model.ts";
import { type PromptReport, shareOfBudget } from "../../report/prompt.ts";
import { plain } from "../../report/text.ts";
import { ratingOf } from "../vulns/wording.ts";
import type { ExplainResult } from "./operation.ts";
import type { CalleeRecord, DroppedCallee, DropReason, Explanation, InclusionReason, QuotedCode } from "./result.ts";
import { describeOutline, describeRoutes } from "./wording.ts";

const MAX_ROWS = 12;
const MAX_ADVISORIES = 5;
const NO_MODEL =
  "No model is set, so this is the code that one would be given. `portolan config set model PROVIDER/NAME` sets one.";
const WHY: Readonly<Record<DropReason, string>> = {
  unreachable: "its class is over two edges away, or it has none",
  duplicate: "gave way to",
  collapsed: "shown as",
  degenerate: "its body is empty",
  budget: "no room",
  cap: "more than this mode shows",
};

export function promptReport(explanation: Explanation): PromptReport {
  const { selection, outline, routes, callees, dropped, unresolved, profile, budget } = explanation;
  const list = (title: string, rows: Section["rows"]): Section => ({
    title,
    rows,
    most: MAX_ROWS,
    rest: "--json lists them",
  });
  const leftOut = dropped
    .filter((callee) => !isSelected(callee))
    .map((callee) =>
      row(callee.fqn, describeDrop(callee, explanation), place({ path: callee.file, line: callee.line })),
    );
  const byName = [...groupBy(unresolved.sites ?? [], ({ name }) => name)];
  return {
    code: [
      ...(outline
        ? outlineSections(selection)
        : selection.map((part) => ({ ...numbered(part), title: [strong(nameOf(part)), "  ", startOf(part)] }))),
      ...describeRoutes(routes).map((line) => remark(line)),
      ...callees.flatMap(calleeSections),
    ],
    account: [
      list("Left out:", leftOut),
      list(
        "Unresolved calls:",
        byName.map(([name, sites]) => row(name, joined(placesOf(sites), "; "))),
      ),
      ...tallyReport(explanation),
      damageCaveat(unresolved.damagedFiles),
    ],
    // The paper's budget is for the callees alone.
    budget: profile === "paper" ? Infinity : budget,
  };
}

/** For an editor: the answer, and the callees that it may cite. */
export function pageReport(title: string, result: ExplainResult): Report {
  const { answer, callees } = result;
  const sources = Object.fromEntries(
    result.sources.map(({ number, path, startLine }) => [number, place({ path, line: startLine })]),
  );
  return [
    heading(title),
    caveat(answer?.partial && [strong("This answer is partial:"), ` ${answer.partial.message}`]),
    remark({ markdown: answer?.text ?? NO_MODEL, sources }),
    ...caveatsOf(result),
    heading(callees.length > 0 && (callees.every(({ reason }) => isCallee(reason)) ? "What it calls" : "Sources")),
    ...callees.map((callee) => ({
      ...code(callee.fragment.split("\n")),
      title: [strong(callee.fqn), " at ", startOf(callee), `: ${callee.reason.text}`],
    })),
  ];
}

export function tallyReport({ callees, dropped, unresolved, tokens, budget, mode, profile }: Explanation): Report {
  const selected = dropped.filter(isSelected).length;
  const fragmentTokens = callees.reduce((sum, callee) => sum + callee.tokens, 0);
  const others = callees.filter(({ reason }) => !isCallee(reason)).length;
  const tally = [
    `${count(callees.length - others, "callee")}${others > 0 ? ` and ${count(others, "other fragment")}` : ""} shown`,
    `${dropped.length - selected} left out`,
    ...(selected > 0 ? [`${selected} in the selection`] : []),
    `${count(unresolved.count, "call")} unresolved`,
  ];
  const size =
    profile === "paper"
      ? `${count(tokens, "token")}, its fragments ${shareOfBudget(fragmentTokens, budget)}`
      : shareOfBudget(tokens, budget);
  return [remark(faint(`${tally.join(", ")}. The prompt takes ${size} (${mode}, ${profile}).`))];
}

export function comparisonReport({ comparison = [], profile, budget, unresolved }: Explanation): Report {
  const baseline = comparison.find(({ mode }) => mode === "legacy")?.tokens ?? 1;
  const change = (tokens: number): string =>
    `${tokens > baseline ? "+" : ""}${((tokens / baseline - 1) * 100).toFixed(1)}%`;
  const rows = comparison.map(({ mode, tokens, fragmentTokens, kept, callees, records, bodies }) =>
    row(
      mode,
      `${tokens}`,
      mode !== "legacy" && change(tokens),
      `${fragmentTokens}`,
      `${kept} of ${callees}`,
      `${records}`,
      `${bodies}`,
    ),
  );
  const header = ["Mode", "Tokens", "Against legacy", "In fragments", "Callees kept", "Fragments", "Bodies"];
  return [
    { rows: [row(...header.map(strong)), ...rows] },
    remark(faint(`Profile ${profile}, budget ${budget}; ${count(unresolved.count, "call")} unresolved.`)),
  ];
}

/** The command line gives the same, in its account and on stderr. */
export function caveatsOf(explanation: Explanation): Report {
  const { unresolved } = explanation;
  return [
    ...warningCaveats(advisoryWarnings(explanation)),
    caveat(unresolved.count > 0 && `${describeUnresolved(unresolved)}.`),
    damageCaveat(unresolved.damagedFiles),
    caveat(describeCuts(explanation)),
  ];
}

export function describeCuts({ callees, dropped, outline }: Explanation): Text {
  const how = advice({ terminal: "; raise --budget to include more", agent: "; raise budget" });
  if (outline) return [describeOutline(outline), how, "."];
  const missing = dropped.filter(({ why }) => why === "budget").length;
  const shortened = callees.filter((callee) => callee.shortened).length;
  const cuts = [missing > 0 && count(missing, "callee"), shortened > 0 && count(shortened, "body", "bodies")].filter(
    Boolean,
  );
  return cuts.length > 0 && [`The budget has no room for ${cuts.join(" and ")}`, how, "."];
}

export function advisoryWarnings({ advisories }: Explanation): string[] {
  const warnings = advisories
    .slice(0, MAX_ADVISORIES)
    .map(({ id, severity, package: name, version, fixed, usedAt }) => {
      const remedy = fixed === null ? "no fix is known" : `fixed in ${fixed}`;
      return `${name} ${version}, used at ${plain(joined(placesOf(usedAt), "; "))}, has the advisory ${id} (${ratingOf(severity)}; ${remedy})`;
    });
  const more = advisories.length - warnings.length;
  return more > 0 ? [...warnings, `${more} more like these; \`portolan vulns\` lists them`] : warnings;
}

export function describeDrop(callee: DroppedCallee, explanation: Explanation): string {
  return `${isSelected(callee) ? "" : `${callee.why}: `}${whyDropped(callee, explanation)}`;
}

/** In words alone, without the name of the rule. */
export function whyDropped(callee: DroppedCallee, { callees, dropped }: Explanation): string {
  const { why, inFavourOf } = callee;
  if (isSelected(callee)) return "part of the selection";
  const kept = callees.find(({ node }) => node === inFavourOf);
  const other = kept ? `[${kept.number}]` : dropped.find(({ node }) => node === inFavourOf)?.fqn;
  return `${WHY[why]}${inFavourOf ? ` ${other ?? inFavourOf}` : ""}`;
}

export function isCallee({ kind }: InclusionReason): boolean {
  return kind !== "parameter" && kind !== "guard" && kind !== "member";
}

function outlineSections(entries: readonly QuotedCode[]): Report {
  return [...groupBy(entries, ({ file }) => file)].map(([file, own]) => ({
    title: [strong("Outline"), "  ", file],
    rows: own.flatMap(({ startLine, text }) =>
      text.split("\n").map((line, at) => row(faint(`${startLine + at}`), line)),
    ),
  }));
}

function isSelected({ why, inFavourOf }: DroppedCallee): boolean {
  return why === "duplicate" && !inFavourOf;
}

function calleeSections(callee: CalleeRecord): Report {
  const { number, fqn, distance, score, mode, tokens, reason, excerpts } = callee;
  const facts = [
    ...(isCallee(reason)
      ? [distance === null ? "call only" : `distance ${distance}`, `score ${Number(score.toFixed(2))}`]
      : []),
    mode === "FULL_BODY" ? "body" : callee.shortened ? "cut to its signature" : "signature",
    count(tokens, "token"),
  ];
  return [
    {
      title: [`[${number}] `, strong(fqn), "  ", startOf(callee)],
      rows: [{ ...row(reason.text, faint(`(${facts.join(", ")})`)), depth: 1 }],
    },
    ...excerpts.map((part) => ({ ...numbered(part), attached: true })),
  ];
}

function numbered({ text, startLine }: QuotedCode): Section {
  return code(text.split("\n"), startLine);
}

/** The node may be declared in another file than the part, as a Go type is from its methods. */
function nameOf({ node, file }: QuotedCode): string {
  return node.startsWith(`${file}#`) ? node.slice(file.length + 1) : node === file ? "Selection" : node;
}

function startOf({ file, startLine }: Pick<CalleeRecord, "file" | "startLine">): Text {
  return place({ path: file, line: startLine });
}
