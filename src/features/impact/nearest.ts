/** The part of an impact that every front end lists: its endpoints and direct users. The rest is only counted. */
import { firstOfEach, unique } from "../../base/collections.ts";
import { count, someOf } from "../../base/plural.ts";
import { shortName } from "../../query/wording.ts";
import type { AffectedEndpoint, AffectedSymbol, ImpactResult } from "./result.ts";
import { REACHES } from "./wording.ts";

export interface Nearest {
  /** All are of one reach. */
  readonly endpoints: readonly AffectedEndpoint[];
  readonly users: readonly AffectedSymbol[];
  /** Such as `3 symbols in 2 files by calls and uses`; empty if there is nothing to count. */
  readonly further: string;
}

const MOST_CLIENTS_NAMED = 2;

export function nearestOf({ symbols, endpoints }: ImpactResult): Nearest {
  const likely = endpoints.filter(({ reach }) => reach !== "possible");
  // Where calls pass through interfaces, no endpoint is direct.
  const listed = likely.filter(({ reach }) => reach === likely[0]?.reach);
  // A file runs its classes' bodies, so it uses on the same line what they do.
  const users = firstOfEach(
    symbols.filter(isDirectUser).toSorted((left, right) => isFile(left) - isFile(right)),
    ({ step }) => `${step.evidence.line} ${step.evidence.path}`,
  );
  const further = symbols.filter((each) => each.reach === "direct" && !isDirectUser(each));
  const counts = [
    further.length > 0 && `${tallyOf(further)} by calls and uses`,
    likely.length > listed.length && `perhaps ${count(likely.length - listed.length, "more endpoint")}`,
  ];
  return { endpoints: listed, users, further: counts.filter(Boolean).join(", and ") };
}

/** Takes endpoints of one reach. */
export function describeEndpoints(endpoints: readonly AffectedEndpoint[]): string {
  const reach = endpoints[0]?.reach ?? "direct";
  return `Reaches ${count(endpoints.length, "endpoint")}${reach === "direct" ? "" : ` ${REACHES[reach]}`}`;
}

export function describeUsers(users: readonly AffectedSymbol[]): string {
  return `Used directly by ${tallyOf(users)}`;
}

export function describeClients({ requestedBy }: AffectedEndpoint): string | false {
  const clients = unique(requestedBy.map(({ id }) => shortName(id)));
  return clients.length > 0 && `requested by ${someOf(clients, MOST_CLIENTS_NAMED)}`;
}

export function tallyOf(symbols: readonly AffectedSymbol[]): string {
  const files = unique(symbols.map(({ node }) => node.path));
  return `${count(symbols.length, "symbol")} in ${count(files.length, "file")}`;
}

/** A member is affected by its changed type, but is no user of it. */
function isDirectUser({ node, reach, depth, step }: AffectedSymbol): boolean {
  if (depth > 1 || node.id.startsWith(`${step.to}.`)) return false;
  return reach === "direct" || (reach === "indirect" && step.kind === "dispatches");
}

function isFile({ node }: AffectedSymbol): number {
  return Number(node.kind === "file");
}
