/** Questions about the build map. Every answer says so when the map is partial or part of it could not be read. */
import * as z from "zod";
import { unique } from "../../base/collections.ts";
import { ROOT } from "../../base/paths.ts";
import { type BuildProblem, COMPONENT_TYPES } from "../../graph/build-map.ts";
import { resolveFolder } from "../../query/targets.ts";
import { nameInput } from "../../session/inputs.ts";
import { type Operation, type Session, siblingWarningsOf } from "../../session/operation.ts";
import { buildMapOf } from "./build-map.ts";
import { BuildGraph, type BuildNodeSummary, type ExternalPackage, packagesOf, summariseNode } from "./graph.ts";
import { leafComponents, listNodes, rootComponents } from "./list.ts";
import { type BuildNodeDetails, dependenciesOf, dependentsOf, detailsOf } from "./relations.ts";
import { LIST_KINDS, LIST_ORDERS, type ListFilter, SEVERITIES, type Severity } from "./request.ts";
import { buildOrder, complexityOf, crossLanguageEdges, longestChain } from "./structure.ts";
import { type BuildSummary, type Caveats, caveatsOf, summariseBuild } from "./summary.ts";
import { resolveNode, resolveNodeOrPackage } from "./targets.ts";
import { type Finding, validate } from "./validate.ts";

export interface BuildListInput extends ListFilter {
  /** Only the nodes in this folder and below it. */
  readonly folder?: string;
}

export interface BuildNodeInput {
  /** A name, an id, a folder, a source file or a built file. */
  readonly node: string;
}

export interface BuildWalkInput extends BuildNodeInput {
  /** Follow the edges all the way. */
  readonly transitive?: boolean;
}

export interface BuildValidateInput {
  /** The least severity that fails the check. Without it, nothing does. */
  readonly failOn?: Severity;
}

export interface BuildValidation {
  readonly passed: boolean;
  /** The most severe first. */
  readonly findings: readonly Finding[];
}

export type ShownNodeOrPackage = BuildNodeDetails | { readonly package: ExternalPackage };

/** What an agent is told of the whole build, or of one node or package. */
export interface BuildBriefing {
  readonly subject: WholeBuild | ShownNodeOrPackage;
  /** The systems whose map is partial. It leaves out how to complete them, since only a person may have a tool run. */
  readonly partialSystems: readonly string[];
  readonly problems: readonly BuildProblem[];
}

export interface WholeBuild {
  readonly summary: BuildSummary;
  /** For each of its components, the names of what it needs. */
  readonly needs: readonly (readonly string[])[];
  /** Runners and aggregators. */
  readonly otherTargets: readonly BuildNodeSummary[];
  readonly packages: readonly ExternalPackage[];
}

const noInput: z.ZodType<object> = z.strictObject({});
const nodeInput: z.ZodType<BuildNodeInput> = z.strictObject({ node: nameInput });
const optionalNodeInput: z.ZodType<Partial<BuildNodeInput>> = z.strictObject({ node: nameInput.optional() });
const walkInput: z.ZodType<BuildWalkInput> = z.strictObject({ node: nameInput, transitive: z.boolean().optional() });
const listInput: z.ZodType<BuildListInput> = z.strictObject({
  kind: z.enum(LIST_KINDS).optional(),
  type: z.enum([...COMPONENT_TYPES, "UNKNOWN"]).optional(),
  language: nameInput.optional(),
  system: nameInput.optional(),
  framework: nameInput.optional(),
  name: nameInput.optional(),
  folder: nameInput.optional(),
  uses: nameInput.optional(),
  untested: z.boolean().optional(),
  sort: z.enum(LIST_ORDERS).optional(),
});

/** What is built, and the commands that build and test it. */
export const summaryOperation = question(noInput, summariseBuild);

/** Components, tests or outside packages that pass some filters. */
export const listOperation = question(listInput, (graph, { folder, ...filter }, session) =>
  listNodes(graph, filter, folder === undefined ? ROOT : resolveFolder(session.graph, folder, session)),
);

/** All that is known of one build node or outside package. */
export const showOperation = question(nodeInput, (graph, { node }, session) => shown(graph, node, session));

/** The whole build, or one node or outside package, for an agent. */
export const briefingOperation: Operation<Partial<BuildNodeInput>, BuildBriefing> = {
  input: optionalNodeInput,
  async run({ node }, session) {
    const map = await buildMapOf(session);
    const graph = new BuildGraph(map, session.workingFolder);
    return {
      subject: node === undefined ? wholeBuild(graph) : shown(graph, node, session),
      partialSystems: unique(map.roots.filter(({ partial }) => partial).map(({ system }) => system)),
      problems: map.problems,
    };
  },
};

/** What a build node needs. */
export const depsOperation = question(walkInput, (graph, { node, transitive }, session) =>
  dependenciesOf(graph, resolveNode(graph, node, session), transitive ? Infinity : 1),
);

/** What needs a build node or outside package. */
export const dependentsOperation = question(walkInput, (graph, { node, transitive }, session) =>
  dependentsOf(graph, resolveNodeOrPackage(graph, node, session), transitive ? Infinity : 1),
);

/** Components that no other needs. */
export const rootsOperation = question(noInput, rootComponents);

/** Components that need no other. */
export const leavesOperation = question(noInput, leafComponents);

/** The build order, in stages that can run in parallel. */
export const orderOperation = question(optionalNodeInput, (graph, { node }, session) =>
  buildOrder(graph, node === undefined ? undefined : resolveNode(graph, node, session)),
);

/** The longest chain of dependencies. */
export const chainOperation = question(noInput, longestChain);

/** Dependencies between components in different languages. */
export const crossLanguageOperation = question(noInput, crossLanguageEdges);

/** A score of how complex the build is. */
export const complexityOperation = question(noInput, complexityOf);

/** What is wrong with the build, each finding with its place and a suggestion. */
export const validateOperation: Operation<BuildValidateInput, BuildValidation> = {
  input: z.strictObject({ failOn: z.enum(SEVERITIES).optional() }),
  async run({ failOn }, session) {
    const files = new Set(session.snapshot.entries.map(({ path }) => path));
    const map = await buildMapOf(session);
    const problems = [...map.problems, ...(await siblingWarningsOf(session))];
    const findings = validate(new BuildGraph({ ...map, problems }), files);
    const failing = failOn ? SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1) : [];
    return { passed: !findings.some(({ severity }) => failing.includes(severity)), findings };
  },
};

function shown(graph: BuildGraph, name: string, session: Session): ShownNodeOrPackage {
  const target = resolveNodeOrPackage(graph, name, session);
  return "kind" in target ? detailsOf(graph, target) : { package: target };
}

function wholeBuild(graph: BuildGraph): WholeBuild {
  const summary = summariseBuild(graph);
  return {
    summary,
    needs: summary.components.map(({ id }) => graph.dependencies(id).map(({ to }) => to.name)),
    otherTargets: graph.nodes.filter(({ kind }) => kind === "runner" || kind === "aggregator").map(summariseNode),
    packages: packagesOf(graph.nodes),
  };
}

function question<Input, Answer>(
  input: z.ZodType<Input>,
  answer: (graph: BuildGraph, input: Input, session: Session) => Answer,
): Operation<Input, Answer & Caveats> {
  return {
    input,
    async run(request, session) {
      const map = await buildMapOf(session);
      return { ...answer(new BuildGraph(map, session.workingFolder), request, session), ...caveatsOf(map) };
    },
  };
}
