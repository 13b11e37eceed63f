/** Says in a few words why a record is in the prompt. Each word costs a token for every record. */
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { Candidate } from "./candidates.ts";
import type { InclusionReason, PathEdge } from "./result.ts";

const MAX_NAMES = 4;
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
    standingOf(graph, candidate),
    kind === "delegate" && replaces.length > 0 ? `stands for ${someOf(replaces)}` : "",
    advisories.length > 0 ? `uses a package with ${someOf(advisories)}` : "",
  ];
  return { kind, node: declaring.id, path, replaces, text: clauses.filter(Boolean).join("; ") };
}

export function someOf(names: readonly string[]): string {
  const more = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function standingOf(graph: Graph, { declaring, distance, path, sites, subclasses, implemented }: Candidate): string {
  const nameOf = (id: string): string => graph.node(id)?.name ?? id;
  if (subclasses) return `parent of ${someOf(subclasses.map(nameOf))}`;
  if (implemented) return `the only named implementation of ${qualifiedNameOf(implemented)}`;
  if (distance === 0) return `also in ${declaring.name}`;
  if (distance === null) return `in ${declaring.name}, called on line ${sites[0]?.line}`;
  return path.map(({ from, to, type }) => `${nameOf(from)} ${VERBS[type]} ${nameOf(to)}`).join(", ");
}
