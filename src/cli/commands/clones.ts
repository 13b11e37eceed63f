import { type Command, Option } from "commander";
import type { ExplainCloneInput } from "../../features/clones/explain-operation.ts";
import type { ClonesInput } from "../../features/clones/operations.ts";
import { addModelOptions, invokeWithModel } from "../answer.ts";
import { type CommonOptions, invoke } from "../invoke.ts";
import { addFormatOption, wholeNumber } from "../options.ts";
import { note, warn } from "../output.ts";

interface Options extends ClonesInput {
  readonly format?: "text" | "sarif";
  readonly failOn?: keyof typeof LOOSEST_TYPES;
}

const DEFAULT_LIMIT = 10;
const PIPED_WIDTH = 180;
const LOOSEST_TYPES = { "type-1": 1, "type-2": 2, "type-3": 3, any: 3 };
/** The parser takes them after a subcommand too, where a check that does nothing would seem to pass. */
const FOR_THE_LIST = new Set(["since", "fail-on", "format"]);
const ID_HELP = "the id of a group, as `portolan clones` lists it";

export function addClonesCommand(program: Command): void {
  const failOn = new Option("--fail-on <type>", "exit with 1 if there is a clone of this type or a closer one");
  const clones = program
    .command("clones")
    .description("Duplicated functions, and what to do about them")
    .argument("[paths...]", "list only the groups with a member in these files or folders")
    .option("--since <revision>", "list only the groups that have gained a copy since a git revision")
    .option("--include-tests", "compare the functions of tests too")
    .option("--include-generated", "compare the functions of generated and vendored files too")
    .option(
      "--limit <number>",
      `how many groups, or pairs, to show (default: ${DEFAULT_LIMIT} groups in text)`,
      wholeNumber,
    )
    .addOption(failOn.choices(Object.keys(LOOSEST_TYPES)));
  addFormatOption(clones).action(listClones);
  clones.hook("preSubcommand", (_, subcommand) => {
    const stray = clones.options.find(
      (option) => FOR_THE_LIST.has(option.name()) && clones.opts()[option.attributeName()],
    );
    if (stray) clones.error(`error: ${stray.long} does not apply to \`clones ${subcommand.name()}\``, { exitCode: 2 });
  });

  clones
    .command("show")
    .description("The members of a group, side by side")
    .argument("<id>", ID_HELP)
    .option("--against <member>", "the name or path:line of the member for the left side (default: the first)")
    .action(async (id: string, { against }: { against?: string }, command: Command) => {
      const [{ cloneComparisonOperation }, { comparisonReport }] = await load();
      await invoke(command, cloneComparisonOperation, { id, against, limit: clones.opts().limit }, (result) =>
        comparisonReport(result, process.stdout.columns || PIPED_WIDTH),
      );
    });

  const explain = clones
    .command("explain")
    .description("Ask a model how the members of a group differ, and how to merge them")
    .argument("<id>", ID_HELP)
    .option("--budget <tokens>", "the most tokens in the prompt (default: the budget setting)", wholeNumber);
  addModelOptions(explain).action(async (id: string, options: Omit<ExplainCloneInput, "id">, command: Command) => {
    const [{ explainCloneFlow }, { groupReport }] = await Promise.all([
      import("../../features/clones/explain-operation.ts"),
      import("../../features/clones/report.ts"),
    ]);
    await invokeWithModel(
      command,
      explainCloneFlow,
      { id, ...options },
      { context: ({ group }) => groupReport(group) },
    );
  });
}

async function listClones(paths: string[], { format, failOn, ...input }: Options, command: Command): Promise<void> {
  const [{ clonesOperation }, { clonesReport }] = await load();
  const isText = format !== "sarif" && !command.optsWithGlobals<CommonOptions>().json;
  const limit = input.limit ?? (isText ? DEFAULT_LIMIT : undefined);
  const show = format === "sarif" ? (await import("../../features/clones/sarif.ts")).clonesAsSarif : clonesReport;
  const { total, partial = [] } = await invoke(command, clonesOperation, { ...input, paths, limit }, show);
  for (const message of partial) warn(message);
  const { closestType } = total;
  if (!failOn || closestType === null || closestType > LOOSEST_TYPES[failOn]) return;
  note(`--fail-on ${failOn}: there are type-${closestType} clones.`);
  process.exitCode = 1;
}

function load() {
  return Promise.all([import("../../features/clones/operations.ts"), import("../../features/clones/report.ts")]);
}
