import { basename } from "node:path";
import * as z from "zod";
import { budgetInput, nameInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { buildMapOf } from "./build-map.ts";
import { BuildGraph } from "./graph.ts";
import { asRig, sliceOf } from "./rig.ts";
import { rigWithin } from "./rig-budget.ts";
import type { RigDocument } from "./rig-document.ts";
import { resolveNode } from "./targets.ts";

export interface RigInput {
  /** Only this node, its tests, and all that they need. */
  readonly focus?: string;
  /** Tokens that the document may take when indented by two spaces. There is no limit by default. */
  readonly budget?: number;
}

/** The build map as a Repository Intelligence Graph: components, tests and packages, with evidence. */
export const rigOperation: Operation<RigInput, RigDocument> = {
  input: z.strictObject({ focus: nameInput.optional(), budget: budgetInput }),
  async run({ focus, budget }, session) {
    const map = await buildMapOf(session);
    // The format has one test for each target or package, however many runs it takes.
    const nodes = map.nodes.filter((node) => node.kind !== "test" || !node.isVariant);
    const graph = new BuildGraph({ ...map, nodes }, session.workingFolder);
    const slice = sliceOf(graph, focus === undefined ? undefined : resolveNode(graph, focus, session));
    const name = basename(session.root);
    return budget === undefined ? asRig(graph, name, slice) : rigWithin(budget, graph, name, slice);
  },
};
