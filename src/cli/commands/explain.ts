import { stripVTControlCharacters } from "node:util";
import { type Command, Option } from "commander";
import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { ExplainInput, ExplainResult } from "../../features/explain/operation.ts";
import { MODES, PAPER_BUDGET, PROFILES } from "../../features/explain/request.ts";
import type { CalleeRecord, DroppedCallee, DropReason, QuotedCode } from "../../features/explain/result.ts";
import { addModelOptions, invokeWithModel, shareOfBudget } from "../answer.ts";
import { selectionWithin } from "../budget.ts";
import { invoke } from "../invoke.ts";
import { damageLines, placeOf, placesOf, table } from "../listing.ts";
import { TARGET_HELP, wholeNumber } from "../options.ts";
import { colors, note, warn } from "../output.ts";

const MAX_ROWS = 12;
const MAX_WARNINGS = 5;
const WHY: Readonly<Record<DropReason, string>> = {
  unreachable: "its class is over two edges away, or it has none",
  duplicate: "gave way to",
  collapsed: "shown as",
  degenerate: "its body is empty",
  budget: "no room",
  cap: "more than this mode shows",
};

export function addExplainCommand(program: Command): void {
  const explain = program
    .command("explain")
    .description("Explain a symbol or a range of lines, with the callees that matter to it")
    .argument("<target>", TARGET_HELP)
    .addOption(new Option("--mode <name>", "how much to show of callees (default: bodies)").choices(MODES))
    .addOption(new Option("--profile <name>", "paper prunes as published (default: improved)").choices(PROFILES))
    .option(
      "--budget <tokens>",
      `for the whole prompt (default: the budget setting); under paper, for callees alone (default: ${PAPER_BUDGET})`,
      wholeNumber,
    )
    .addOption(
      new Option("--compare", "print what each mode costs, and call no model").conflicts(["promptOnly", "model"]),
    );
  addModelOptions(explain).action(async (target: string, options: Omit<ExplainInput, "target">, command: Command) => {
    const { explainFlow } = await import("../../features/explain/operation.ts");
    const input = { ...options, target };
    const result = input.compare
      ? await invoke(command, explainFlow, input, formatComparison)
      : await invokeWithModel(command, explainFlow, input, { context: formatContext, rest: summaryOf });
    if (!input.compare) noteCuts(result);
    warnOfAdvisories(result);
  });
}

function formatContext(result: ExplainResult): string {
  const { selection, callees, dropped, unresolved } = result;
  const leftOut = dropped.filter(({ why, inFavourOf }) => why !== "duplicate" || inFavourOf);
  const byName = [...groupBy(unresolved.sites ?? [], ({ name }) => name)];
  const code = [
    ...selection.map((part) => [`${colors.bold(nameOf(part))}  ${placeOfCode(part)}`, ...numbered(part)]),
    ...callees.map((callee) => [...headingOf(callee), ...callee.excerpts.flatMap(numbered)]),
  ];
  const lists = [
    listOf(
      "Left out:",
      leftOut.map((each) => droppedRow(each, result)),
    ),
    listOf(
      "Unresolved calls:",
      byName.map(([name, sites]) => [name, placesOf(sites)]),
    ),
  ];
  const account = [...spaced(lists), summaryOf(result), ...damageLines(unresolved.damagedFiles)];
  // The paper's budget is for the callees alone.
  return selectionWithin(result.profile === "paper" ? Infinity : result.budget, spaced(code), account);
}

function spaced(blocks: readonly (readonly string[])[]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? [...lines, ""] : []));
}

function headingOf(callee: CalleeRecord): string[] {
  const { number, fqn, distance, score, mode, tokens, reason } = callee;
  const facts = [
    distance === null ? "call only" : `distance ${distance}`,
    `score ${Number(score.toFixed(2))}`,
    mode === "FULL_BODY" ? "body" : callee.shortened ? "cut to its signature" : "signature",
    count(tokens, "token"),
  ];
  return [
    `[${number}] ${colors.bold(fqn)}  ${placeOfCode(callee)}`,
    `    ${reason.text}  ${colors.dim(`(${facts.join(", ")})`)}`,
  ];
}

function droppedRow(
  { fqn, file, line, why, inFavourOf }: DroppedCallee,
  { callees, dropped }: ExplainResult,
): string[] {
  const kept = callees.find(({ node }) => node === inFavourOf);
  const other = kept ? `[${kept.number}]` : dropped.find(({ node }) => node === inFavourOf)?.fqn;
  return [fqn, `${why}: ${WHY[why]}${inFavourOf ? ` ${other ?? inFavourOf}` : ""}`, placeOf({ path: file, line })];
}

function summaryOf({ callees, dropped, unresolved, tokens, budget, mode, profile }: ExplainResult): string {
  const selected = dropped.filter(({ why, inFavourOf }) => why === "duplicate" && !inFavourOf).length;
  const fragmentTokens = callees.reduce((sum, callee) => sum + callee.tokens, 0);
  const tally = [
    `${count(callees.length, "callee")} shown`,
    `${dropped.length - selected} left out`,
    ...(selected > 0 ? [`${selected} in the selection`] : []),
    `${count(unresolved.count, "call")} unresolved`,
  ];
  const size =
    profile === "paper"
      ? `${count(tokens, "token")}, its fragments ${shareOfBudget(fragmentTokens, budget)}`
      : shareOfBudget(tokens, budget);
  return colors.dim(`${tally.join(", ")}. The prompt takes ${size} (${mode}, ${profile}).`);
}

function formatComparison({ comparison = [], profile, budget, unresolved }: ExplainResult): string {
  const baseline = comparison.find(({ mode }) => mode === "legacy")?.tokens ?? 1;
  const change = (tokens: number): string =>
    `${tokens > baseline ? "+" : ""}${((tokens / baseline - 1) * 100).toFixed(1)}%`;
  const rows = comparison.map(({ mode, tokens, fragmentTokens, kept, callees, records, bodies }) => [
    mode,
    `${tokens}`,
    mode === "legacy" ? "" : change(tokens),
    `${fragmentTokens}`,
    `${kept} of ${callees}`,
    `${records}`,
    `${bodies}`,
  ]);
  const header = ["Mode", "Tokens", "Against legacy", "In fragments", "Callees kept", "Fragments", "Bodies"];
  return [
    ...table([header.map(colors.bold), ...rows], ""),
    "",
    colors.dim(`Profile ${profile}, budget ${budget}; ${count(unresolved.count, "call")} unresolved.`),
  ].join("\n");
}

function noteCuts({ callees, dropped }: ExplainResult): void {
  const missing = dropped.filter(({ why }) => why === "budget").length;
  const shortened = callees.filter((callee) => callee.shortened).length;
  const cuts = [
    ...(missing > 0 ? [count(missing, "callee")] : []),
    ...(shortened > 0 ? [count(shortened, "body", "bodies")] : []),
  ];
  if (cuts.length > 0) note(`The budget has no room for ${cuts.join(" and ")}; raise --budget to include more.`);
}

function warnOfAdvisories({ advisories }: ExplainResult): void {
  for (const { id, severity, package: name, version, fixed, usedAt } of advisories.slice(0, MAX_WARNINGS)) {
    const remedy = fixed === null ? "no fix is known" : `fixed in ${fixed}`;
    const rating = severity === "unknown" ? "unrated" : severity;
    const places = stripVTControlCharacters(placesOf(usedAt));
    warn(`${name} ${version}, used at ${places}, has the advisory ${id} (${rating}; ${remedy})`);
  }
  if (advisories.length > MAX_WARNINGS)
    warn(`${advisories.length - MAX_WARNINGS} more like these; \`portolan vulns\` lists them`);
}

function numbered({ text, startLine, endLine }: QuotedCode): string[] {
  const width = Math.max(3, String(endLine).length);
  return text.split("\n").map((line, at) => `${colors.dim(String(startLine + at).padStart(width))}  ${line}`.trimEnd());
}

function listOf(title: string, rows: readonly string[][]): string[] {
  const more = rows.length - MAX_ROWS;
  const rest = more > 0 ? [colors.dim(`  and ${more} more, which --json lists`)] : [];
  return rows.length === 0 ? [] : [title, ...table(rows.slice(0, MAX_ROWS)), ...rest];
}

/** The node may be declared in another file than the part, as a Go type is from its methods. */
function nameOf({ node, file }: QuotedCode): string {
  return node.startsWith(`${file}#`) ? node.slice(file.length + 1) : node === file ? "Selection" : node;
}

function placeOfCode({ file, startLine }: Pick<CalleeRecord, "file" | "startLine">): string {
  return placeOf({ path: file, line: startLine });
}
