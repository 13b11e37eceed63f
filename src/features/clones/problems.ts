/** The clones in an editor's open files. */
import { count } from "../../base/plural.ts";
import { nodesOf } from "../../query/summary.ts";
import type { Session } from "../../session/operation.ts";
import { Places, type Problem } from "../../session/places.ts";
import { clonesOperation } from "./operations.ts";
import type { CloneGroup, CloneMember } from "./result.ts";

const MAX_RELATED = 20;
const MAX_NAMED = 2;
const LIKENESS = { 1: "An exact copy of", 2: "The same, but for names and literals, as", 3: "A near copy of" };

export async function cloneProblems(paths: readonly string[], session: Session): Promise<Problem[]> {
  const sources = paths.filter((path) => session.graph.file(path)?.role === "source");
  if (sources.length === 0) return [];
  const { groups } = await clonesOperation.run({ paths: sources }, session);
  const places = new Places(session);
  return groups.flatMap((group) =>
    group.members
      .filter(({ file }) => paths.includes(file))
      .flatMap((member) => asCopy(member, group, session, places)),
  );
}

function asCopy(member: CloneMember, group: CloneGroup, { graph }: Session, places: Places): Problem[] {
  const others = group.members.filter((other) => other !== member);
  const named = others.slice(0, MAX_NAMED).map(({ fqn }) => fqn);
  const rest = others.length > MAX_NAMED ? ` and ${count(others.length - MAX_NAMED, "other")}` : "";
  const ids = others.slice(0, MAX_RELATED).map(({ node }) => node);
  const related = nodesOf(graph, ids)
    .map((node) => places.itemOf(node))
    .map(({ path, range }) => ({ path, range, message: "Another copy" }));
  return nodesOf(graph, [member.node]).map((node) => ({
    path: node.path,
    range: places.itemOf(node).range,
    level: "information",
    code: `clone ${group.id}`,
    message: `${LIKENESS[group.type]} ${named.join(rest ? ", " : " and ")}${rest}. ${group.suggestion.summary}`,
    related,
  }));
}
