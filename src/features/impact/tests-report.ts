/** The part of an impact's report that says which tests to run, why, and how. */
import { groupBy, unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { count, someOf } from "../../base/plural.ts";
import { chained } from "../../graph/commands.ts";
import { shortName } from "../../query/wording.ts";
import {
  caveat,
  commands,
  faint,
  forAgentOnly,
  inTerminalOnly,
  place,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
  type Text,
} from "../../report/model.ts";
import { isAside } from "./file-purposes.ts";
import type { AffectedTest, ImpactResult, Step } from "./result.ts";
import { chainText, type ImpactWording, REACHES, VERBS } from "./wording.ts";

const MOST_NAMED = 3;
const MOST_CHAINS_FOR_AGENT = 8;
const OUTSIDE_WAYS: Partial<Record<Step["kind"], string>> = {
  "runs-outside": "may have a framework run",
  launches: "may start a process that runs",
  browses: "may drive a browser to",
};

export function testSections(result: ImpactResult, { why, all }: ImpactWording): Report {
  const { tests, commandLines, withoutCommand } = result;
  const selected = tests.filter((test) => test.selected);
  const edited = selected.filter(({ chain }) => chain.length === 0);
  const foldedEdited = all || why || edited.length <= MOST_NAMED ? [] : edited;
  // What only a component or a folder ties to the change has the same reason, and one line says it.
  const near = all || why ? [] : selected.filter(({ reach }) => reach === "component");
  const folded = new Set([...foldedEdited, ...near]);
  const rows = selected.filter((test) => !folded.has(test)).map(why ? explainedRow : testRow);
  const more = rows.length > 0 ? "more test" : "test";
  const summaries = [
    foldedEdited.length > 0 && `${count(foldedEdited.length, more)} have changed themselves.`,
    ...[...groupBy(near, ({ chain }) => outsideStepOf(chain)?.kind)].map(([, group]) => sharedReasonOf(group, more)),
  ];
  // An agent has the names of the rest in the command.
  const forAgent = withoutCommand.length === 0 ? rows.slice(0, MOST_CHAINS_FOR_AGENT) : rows;
  const leftOut = groupBy(
    tests.filter((test) => !test.selected),
    ({ reach }) => reach,
  );
  const unrun = `No command is known for ${count(withoutCommand.length, "selected test")}`;
  const rest = forAgentOnly('raise budget, or run the whole suite as overview {build: "*"} says');
  return [
    { ...remark(strong(verdictOf(result))), leads: true },
    { rows, attached: true, audiences: ["terminal", "page"] },
    {
      title: "Tests:",
      rows: forAgent,
      total: rows.length,
      rest: forAgent.length < rows.length && "the command runs them",
      audiences: ["agent"],
    },
    ...summaries.map((summary) => ({ ...remark(faint(summary)), attached: true })),
    ...[
      { ...commands(chained(commandLines)), weight: 8, rest },
      caveat(
        withoutCommand.length > 0 &&
          `${unrun}${withoutCommand.length < selected.length ? `: ${someOf(withoutCommand, MOST_NAMED)}` : ""}.`,
      ),
      ...(result.siblings ?? []).map((sentence, at) => ({ ...caveat(`${sentence}.`), attached: at > 0 })),
      ...[...leftOut].map(([reach, { length }], at): Section => {
        const how = inTerminalOnly(reach === "possible" ? "; --possible selects them" : "; --json lists them");
        const words = [`Not selected: ${count(length, "test")} reached ${REACHES[reach]}`, how, "."];
        return { ...caveat(faint(words)), attached: at > 0 };
      }),
    ].map((section) => ({ ...section, leads: true })),
  ];
}

export function reasonOf(step: Step | undefined): Text[] {
  return step ? [[faint(VERBS[step.kind]), " ", shortName(step.to)], place(step.evidence)] : [];
}

/** "Run 0" reads as leave to ship, which only a change to documentation has. */
export function verdictOf({ changes, symbols, tests, suiteSize }: ImpactResult): string {
  const selected = tests.filter((test) => test.selected).length;
  if (suiteSize === 0) return "No tests were found.";
  const isHarmless = symbols.length === 0 && changes.every(({ node }) => isAside(node.path as RepoPath));
  if (selected > 0 || isHarmless) return `Run ${selected} of ${count(suiteSize, "test")}.`;
  return `No test is seen to run this change, of ${suiteSize}. It is untested, or run in a way that is not seen.`;
}

function testRow({ name, chain }: AffectedTest): Row {
  return row(name, chainText(chain));
}

function explainedRow({ name, chain }: AffectedTest): Row {
  const steps = chain.map((step) => row(shortName(step.from), ...reasonOf(step)));
  return { ...row(name), details: steps.length > 0 ? steps : [row(faint("has changed"))] };
}

/** The step at which the chain leaves the code that can be followed. */
function outsideStepOf(chain: readonly Step[]): Step | undefined {
  return chain.find(({ kind }) => kind in OUTSIDE_WAYS);
}

/** All have the same kind of step outside, or none. */
function sharedReasonOf(tests: readonly AffectedTest[], noun: string): string {
  const steps = tests.flatMap(({ chain }) => outsideStepOf(chain) ?? chain.slice(-1));
  const way = (steps[0] && OUTSIDE_WAYS[steps[0].kind]) ?? "may depend on";
  return `${count(tests.length, noun)} ${way} ${someOf(unique(steps.map(({ to }) => shortName(to))), MOST_NAMED)}.`;
}
