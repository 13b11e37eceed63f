/** The advisories in an editor's open files. They come from the last look-up, so this never uses the network. */
import { firstOfEach } from "../../base/collections.ts";
import type { Evidence } from "../../graph/model.ts";
import type { Session } from "../../session/operation.ts";
import { Places, type Problem } from "../../session/places.ts";
import { cachedFindings } from "./operation.ts";
import type { Finding, Unknown } from "./result.ts";
import { describeFix, ratingOf } from "./wording.ts";

export async function advisoryProblems(paths: readonly string[], session: Session): Promise<Problem[]> {
  const known = await cachedFindings(session);
  if (!known.lookedUp) return [];
  const places = new Places(session);
  const isOpen = ({ path }: Evidence): boolean => paths.includes(path);
  return [
    ...known.findings.flatMap((finding) =>
      sitesOf(finding)
        .filter(isOpen)
        .map((site) => asAdvisory(site, finding, places)),
    ),
    ...known.unknown.filter(isOpen).map((each) => asUnknown(each, places)),
  ];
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
  const { id, package: name, version, severity, summary, url, chains } = finding;
  const [{ packages = [] } = {}] = chains;
  const route = packages.length > 1 ? `, through ${packages[0]},` : "";
  const call = site.affected ? `This ${site.affected === "yes" ? "calls" : "may call"} an affected function. ` : "";
  return {
    path: site.path,
    range: places.wholeLine(site),
    level: severity === "critical" || severity === "high" ? "error" : "warning",
    code: id,
    message: `${call}${name} ${version}${route} has an advisory (${ratingOf(severity)}): ${summary.replace(/\.$/, "")}. ${describeFix(finding)}.`,
    url,
    related: [],
  };
}
