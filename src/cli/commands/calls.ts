import type { Command } from "commander";
import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { CallStep, CallsResult, CallTree } from "../../features/navigate/calls.ts";
import { invoke } from "../invoke.ts";
import { asTree, doubtsOf, heading, nameOf, nodeRows, placeOf, placesOf, section, table } from "../listing.ts";
import { addWalkCommand, type WalkOptions } from "../options.ts";
import { colors } from "../output.ts";

const MAX_OVERRIDES_SHOWN = 4;

export function addCallsCommands(program: Command): void {
  addWalkCommand(program, "callers", "What calls a function or constructs a type").action(
    async (target: string, options: WalkOptions, command: Command) => {
      const { callersOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, callersOperation, { target, ...options }, (result) => formatCalls(result, callerLines));
    },
  );
  addWalkCommand(program, "callees", "What a function, type or file calls").action(
    async (target: string, options: WalkOptions, command: Command) => {
      const { calleesOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, calleesOperation, { target, ...options }, (result) => formatCalls(result, calleeLines));
    },
  );
}

function formatCalls({ targets, unresolved }: CallsResult, linesOf: (tree: CallTree) => string[]): string {
  return [targets.map((tree) => linesOf(tree).join("\n")).join("\n\n"), ...doubtsOf(unresolved)].join("\n");
}

function callerLines({ node, calls, references = [] }: CallTree): string[] {
  return [
    `${heading(node)}  ${tally(calls, "caller")}`,
    ...table(
      asTree(calls).map(({ step, indent }) => [indent + callerName(step), placesOf(step.sites) + dispatchOf(step)]),
    ),
    ...section(
      "Used without a call by:",
      references.map((use) => [callerName(use), placesOf(use.sites)]),
    ),
  ];
}

function calleeLines({ node, calls, external = [], nested = [] }: CallTree): string[] {
  const calledAt = ({ sites }: Pick<CallStep, "sites">): string =>
    colors.dim(
      `line ${sites
        .map(({ line }) => line)
        .slice(0, 4)
        .join(", ")}${sites.length > 4 ? ", …" : ""}`,
    );
  const overriding = groupBy(calls, ({ parent, through }) => `${parent} ${through}`);
  const overridesOf = (parent: string, id: string): number => overriding.get(`${parent} ${id}`)?.length ?? 0;
  const isCrowded = (parent: string, id: string): boolean => overridesOf(parent, id) > MAX_OVERRIDES_SHOWN;
  const rowOf = ({ step, indent }: { step: CallStep; indent: string }): string[] => {
    const { parent, node: callee } = step;
    const crowd = colors.dim(`  or any of ${overridesOf(parent, callee.id)} overrides, which \`show\` lists`);
    return [
      indent + nameOf(callee),
      calledAt(step),
      placeOf(callee) + (isCrowded(parent, callee.id) ? crowd : dispatchOf(step)),
    ];
  };
  return [
    `${heading(node)}  ${tally(calls, "callee")}`,
    ...table(
      asTree(calls.filter((step) => step.through === undefined || !isCrowded(step.parent, step.through))).map(rowOf),
    ),
    ...section(
      "Outside the repository:",
      external.map((call) => [call.name, calledAt(call)]),
    ),
    ...section("Declared inside it, with callees of their own:", nodeRows(nested)),
  ];
}

function callerName({ node }: Pick<CallStep, "node">): string {
  return node.kind === "file" ? colors.dim("(top level)") : nameOf(node);
}

function dispatchOf({ through }: CallStep): string {
  return through ? colors.dim(`  through ${through.slice(through.indexOf("#") + 1)}`) : "";
}

function tally(calls: readonly CallStep[], noun: string): string {
  const idsOf = (steps: readonly CallStep[]): Set<string> => new Set(steps.map(({ node }) => node.id));
  const near = calls.filter(({ depth }) => depth === 1);
  const direct = idsOf(near.filter(({ through }) => !through)).size;
  const [dispatched, further] = [idsOf(near).size - direct, idsOf(calls).size - idsOf(near).size];
  return [count(direct, noun), dispatched && `${dispatched} more by dispatch`, further && `${further} further on`]
    .filter(Boolean)
    .join(", ");
}
