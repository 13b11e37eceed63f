/** What the side panel says of routes: the list of them, and the flow of one. */
import * as z from "zod";
import { groupBy } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import type { LineRange, UnboundReference } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { possibleRequestsTo, routeOf } from "../../query/routes.ts";
import { type Caveat, caveatsIn } from "../../report/text.ts";
import { wholeNumberInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { codeOf } from "../navigate/calls.ts";
import { callsBetweenPrograms } from "../overview/application.ts";
import type { ProgramCall } from "../overview/result.ts";
import { listRoutes, type RoutesInput, type RoutesResult, routesOperation } from "../routes/operation.ts";
import { routesReport } from "../routes/report.ts";
import { type Entry, entryOf, type Relation, relationOf } from "./details.ts";
import { type Site, sitesOf } from "./evidence.ts";
import { flowOf, type Member, type Stage } from "./flow.ts";
import { edgeFilterOf } from "./hops.ts";
import { idInput, withoutInput } from "./map-operations.ts";
import { type LinkKind, MAX_FOCUS_DEPTH, routeGroupId } from "./model.ts";
import { requestsBetweenPrograms } from "./programs.ts";
import { groupRoutes, type RouteGroup } from "./route-groups.ts";

export interface RouteList extends Omit<RoutesResult, "routes"> {
  /** `cards` are the ids of the groups on the map that it lies in. */
  readonly groups: readonly (Pick<RouteGroup, "program" | "prefix" | "routes"> & {
    readonly cards: readonly string[];
  })[];
  readonly caveats: readonly Caveat[];
}

export interface FlowInput {
  readonly id: string;
  readonly depth: number;
  readonly without?: readonly LinkKind[];
}

export interface FlowDetails extends Readonly<Record<Stage, readonly Relation[]>> {
  /** Outermost first. */
  readonly guards: readonly { readonly name: string; readonly entry?: Entry }[];
  /** The lines of its first handler, or of its declaration if that is inline. */
  readonly code?: LineRange & { readonly path: string };
  /** Requests that match no route, but may be for this one. */
  readonly unmatched: readonly Site[];
  /** Calls in the flow that no rule could bind, behind which it may go on. */
  readonly unresolved: readonly Site[];
}

/** The routes that `portolan routes` lists for a filter, by the start of their path. */
export const routeListOperation: Operation<RoutesInput, RouteList> = {
  input: routesOperation.input,
  run({ filter = "" }, { graph }) {
    const result = listRoutes(graph, filter);
    const { routes, ...rest } = result;
    // A heading over each lone route would double the list.
    const headingOf = ({ base, prefix, routes }: RouteGroup): string => (routes.length > 1 ? prefix : base);
    const headed = groupBy(groupRoutes(graph, routes), (each) => routeGroupId(each.program, headingOf(each)));
    const groups = [...headed].flatMap(([id, own]) =>
      own.slice(0, 1).map((first) => ({
        program: first.program,
        prefix: headingOf(first),
        routes: own.flatMap((each) => each.routes),
        cards: [routeGroupId(first.program), routeGroupId(first.program, first.base), id],
      })),
    );
    return { ...rest, groups, caveats: caveatsIn(routesReport(result)) };
  },
};

/** Which programs request the routes of which others. */
export const programCallsOperation: Operation<Record<string, never>, ProgramCall[]> = {
  input: z.strictObject({}),
  run: (_, { graph }) => callsBetweenPrograms(requestsBetweenPrograms(graph)),
};

/** All that takes part in serving a route, with the lines that prove it. */
export const flowOperation: Operation<FlowInput, FlowDetails> = {
  input: z.strictObject({
    id: idInput,
    depth: wholeNumberInput(1, MAX_FOCUS_DEPTH),
    without: withoutInput,
  }),
  run({ id, depth, without }, { graph }) {
    const route = routeOf(graph, { id, kind: "route" });
    if (!route) throw new PortolanError(`${id} is no route; it may have been changed or removed`);
    const flow = flowOf(graph, route, depth, edgeFilterOf({ without }));
    const relations = (members: readonly Member[]): Relation[] =>
      members.map(({ node, uses }) => relationOf(entryOf(graph, node), sitesOf(graph, uses), false));
    const code = [
      route.node,
      ...flow.handlers.flatMap(({ node }) => codeOf(graph, node)),
      ...flow.calls.map(({ node }) => node),
    ];
    const unbound = code.flatMap((node) => graph.unboundReferencesFrom(node.id));
    const [first = route.node] = flow.handlers.map(({ node }) => node);
    return {
      code:
        first.kind === "file"
          ? undefined
          : { path: first.path, startLine: first.signature.startLine, endLine: first.endLine },
      clients: relations(flow.clients),
      // Their classes' names are long and alike.
      tests: flow.tests.map(({ node, uses }) =>
        relationOf({ ...entryOf(graph, node), label: node.name }, sitesOf(graph, uses), true),
      ),
      guards: flow.guards.map(({ name, node }) => ({ name, entry: node && entryOf(graph, node) })),
      handlers: relations(flow.handlers),
      calls: relations(flow.calls),
      templates: relations(flow.templates),
      requests: relations(flow.requests),
      models: relations(flow.models),
      unmatched: sitesIn(possibleRequestsTo(graph, [route])),
      unresolved: sitesIn(unbound.filter(({ kind, outcome }) => kind === "calls" && outcome === "unresolved")),
    };
  },
};

function sitesIn(references: readonly UnboundReference[]): Site[] {
  return references
    .flatMap(({ kind, from, name, evidence }) => evidence.map((at) => ({ ...at, kind, from, to: name })))
    .sort(compareEvidence);
}
