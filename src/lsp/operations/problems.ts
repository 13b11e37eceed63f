/** Clones and advisories in the open files. Advisories come from the last look-up, so this never uses the network. */
import * as z from "zod";
import { firstOfEach } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { clonesOperation } from "../../features/clones/operations.ts";
import type { CloneGroup, CloneMember } from "../../features/clones/result.ts";
import { cachedFindings } from "../../features/vulns/operation.ts";
import type { Finding, Unknown } from "../../features/vulns/result.ts";
import type { Evidence } from "../../graph/model.ts";
import { nodesOf } from "../../query/summary.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { type Place, Places } from "./places.ts";

export interface Problem extends Place {
  readonly level: "error" | "warning" | "information";
  readonly code: string;
  readonly message: string;
  readonly url?: string;
  readonly related: readonly (Place & { readonly message: string })[];
}

export interface Wanted {
  readonly paths: readonly string[];
  readonly clones: boolean;
  readonly advisories: boolean;
}

const MAX_RELATED = 20;
const MAX_NAMED = 2;
const LIKENESS = { 1: "An exact copy of", 2: "The same, but for names and literals, as", 3: "A near copy of" };

export const problemsIn: Operation<Wanted, Problem[]> = {
  name: "problemsIn",
  description: "The clones and known advisories that touch some files",
  input: z.object({ paths: z.array(z.string()), clones: z.boolean(), advisories: z.boolean() }),
  async run({ paths, clones, advisories }, session) {
    const [open, places] = [new Set(paths), new Places(session)];
    const sources = paths.filter((path) => session.graph.file(path)?.role === "source");
    const { groups = [] } = clones && sources.length > 0 ? await clonesOperation.run({ paths: sources }, session) : {};
    const known = advisories ? await cachedFindings(session) : undefined;
    const { findings = [], unknown = [] } = known?.lookedUp ? known : {};
    return [
      ...groups.flatMap((group) =>
        group.members.filter(({ file }) => open.has(file)).flatMap((member) => asCopy(member, group, session, places)),
      ),
      ...findings.flatMap((finding) =>
        sitesOf(finding)
          .filter(({ path }) => open.has(path))
          .map((site) => asAdvisory(site, finding, places)),
      ),
      ...unknown.filter(({ path }) => open.has(path)).map((each) => asUnknown(each, places)),
    ];
  },
};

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

function asUnknown({ package: name = "This", reason, ...site }: Unknown, places: Places): Problem {
  const message = `${name} was not checked for advisories: ${reason}.`;
  return {
    path: site.path,
    range: places.wholeLine(site),
    level: "information",
    code: "unknown",
    message,
    related: [],
  };
}

/** Not every call of the package, which would bury the file: where it comes in, and calls of what the advisory names. */
function sitesOf({ declaredAt, usedAt }: Finding): (Evidence & { readonly affected?: string })[] {
  const uses = usedAt.filter(({ kind, affected }) => kind === "imports" || affected);
  return firstOfEach([...declaredAt, ...uses], ({ path, line }) => `${path}:${line}`);
}

function asAdvisory(site: Evidence & { readonly affected?: string }, finding: Finding, places: Places): Problem {
  const { id, package: name, version, severity, summary, fixed, url, chains } = finding;
  const [{ packages = [] } = {}] = chains;
  const route = packages.length > 1 ? `, through ${packages[0]},` : "";
  const call = site.affected ? `This ${site.affected === "yes" ? "calls" : "may call"} an affected function. ` : "";
  const remedy = fixed === null ? "No fix is known" : `Fixed in ${fixed}`;
  return {
    path: site.path,
    range: places.wholeLine(site),
    level: severity === "critical" || severity === "high" ? "error" : "warning",
    code: id,
    message: `${call}${name} ${version}${route} has an advisory (${severity}): ${summary.replace(/\.$/, "")}. ${remedy}.`,
    url,
    related: [],
  };
}
