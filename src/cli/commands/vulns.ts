import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { ResolveInput, VulnsInput } from "../../features/vulns/operation.ts";
import { THRESHOLDS } from "../../features/vulns/severity.ts";
import { invoke } from "../invoke.ts";
import { addFormatOption, commaSeparated, wholeNumber } from "../options.ts";
import { note, warn } from "../output.ts";

interface Options extends VulnsInput, ResolveInput {
  readonly format?: "text" | "sarif";
  readonly limit?: number;
}

const DEFAULT_LIMIT = 5;

export function addVulnsCommand(program: Command): void {
  const failOn = new Option("--fail-on <severity>", "exit with status 1 on a finding this severe, or anything unknown");
  const vulns = program
    .command("vulns")
    .description(
      "Known advisories in the dependencies. Sends their names and versions to OSV.dev, unless --db is given",
    )
    .option("--db <folder>", "work offline, from OSV's all.zip archives or loose records")
    .option("--osv-url <url>", "the service to ask, in place of the osvUrl setting")
    .option("--ignore <names...>", "advisory ids, packages, unreadable files or folders/ to leave out", commaSeparated)
    .option("--configure", "run Maven or Gradle, and with it the repository's code, to resolve all dependencies")
    .option("--time-limit <seconds>", "how long --configure may run a tool (default: 300)", wholeNumber)
    .addOption(failOn.choices(THRESHOLDS))
    .option(
      "--limit <rows>",
      `how many chains, uses and unknowns each list shows (default: ${DEFAULT_LIMIT})`,
      wholeNumber,
    );
  addFormatOption(vulns).action(async ({ format, limit = DEFAULT_LIMIT, db, ...input }: Options, command: Command) => {
    if (limit === 0) command.error("error: --limit must be at least 1", { exitCode: 2 });
    const [{ vulnsFlowWithTools }, { vulnsReport }, { vulnsAsSarif }, { sourceWarnings }] = await Promise.all([
      import("../../features/vulns/operation.ts"),
      import("../../features/vulns/report.ts"),
      import("../../features/vulns/sarif.ts"),
      import("../../features/vulns/wording.ts"),
    ]);
    const { source, passed } = await invoke(
      command,
      vulnsFlowWithTools,
      { ...input, db: db && resolve(db) },
      (result) => (format === "sarif" ? vulnsAsSarif(result) : vulnsReport(result, limit)),
    );
    for (const message of sourceWarnings(source)) warn(message);
    if (passed !== false) return;
    const severe = input.failOn === "any" ? "advisories" : "advisories of this severity or worse, unrated ones";
    note(`--fail-on ${input.failOn}: there are ${severe}, or packages that could not be checked.`);
    process.exitCode = 1;
  });
}
