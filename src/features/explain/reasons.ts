/** Says in a few words why a record is in the prompt. Each word costs a token for every record. */
import { someOf } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { Candidate } from "./candidates.ts";
import type { InclusionReason, PathEdge } from "./result.ts";

export const MAX_NAMES = 4;
const VERBS: Readonly<Record<PathEdge["type"], string>> = {
  inheritance: "extends",
  interface: "implements",
  field: "holds",
  parameter: "takes",
  return: "returns",
  call: "calls",
};

export function reasonOf(graph: Graph, candidate: Candidate): InclusionReason {
  const { kind, declaring, path, advisories } = candidate;
  const replaces = candidate.replaces.map(qualifiedNameOf);
  const clauses = [
    candidate.note ?? standingOf(graph, candidate),
    kind === "delegate" && replaces.length > 0 ? `stands for ${someOf(replaces, MAX_NAMES)}` : "",
    advisories.length > 0 ? `uses a package with ${someOf(advisories, MAX_NAMES)}` : "",
  ];
  return { kind, node: declaring.id, path, replaces, text: clauses.filter(Boolean).join("; ") };
}

function standingOf(graph: Graph, { declaring, distance, path, sites, subclasses, implemented }: Candidate): string {
  const nameOf = (id: string): string => graph.node(id)?.name ?? id;
  if (subclasses) return `parent of ${someOf(subclasses.map(nameOf), MAX_NAMES)}`;
  if (implemented) return `the only named implementation of ${qualifiedNameOf(implemented)}`;
  if (distance === 0) return `also in ${declaring.name}`;
  if (distance === null) return `in ${declaring.name}, called on line ${sites[0]?.line}`;
  return path.map(({ from, to, type }) => `${nameOf(from)} ${VERBS[type]} ${nameOf(to)}`).join(", ");
}
