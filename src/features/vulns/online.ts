/**
 * Looks versions up at an OSV service: batches of queries for ids, then each record once.
 *
 * Invariant: nothing is sent but ecosystems, names, versions and ids. Whatever goes wrong is the failure of an answer.
 */
import type { Release } from "../../builds/lockfiles/routes.ts";
import { listAt, stringAt, valueAt } from "../../builds/manifests/manifest.ts";
import type { RecordCache } from "./cache.ts";
import type { Answer, LookUp } from "./look-up.ts";
import { type Advisory, isAdvisoryId, isRecord, readRecord } from "./record.ts";
import type { OsvService } from "./requests.ts";
import { ORDERS, VERSION_SHAPE } from "./versions.ts";

/** One version, and what has been learnt of it so far. */
interface Query {
  readonly release: Release;
  /** When each record was modified, by id. */
  readonly found: Map<string, string>;
  /** Those of the pages after the first. */
  readonly tokens: string[];
  failure?: string;
}

const BATCH_SIZE = 1000;
const MAX_PAGES = 100;
const PARALLEL_FETCHES = 8;
/** Finding one bad query in a full batch takes 11. A service that rejects everything would take 2,000. */
const MAX_REJECTIONS = 200;
const NAME_SHAPE = /^[\w@][\w@./:~+!*'()-]{0,499}$/;

export async function lookUpOnline(
  releases: readonly Release[],
  service: OsvService,
  cache: RecordCache,
): Promise<LookUp> {
  const queries = releases.map((release): Query => {
    const isSound = NAME_SHAPE.test(release.name) && VERSION_SHAPE.test(release.version);
    return { release, found: new Map(), tokens: [], failure: isSound ? undefined : "its name or version is malformed" };
  });
  const allowance = { rejections: MAX_REJECTIONS };
  const variants = new Map(queries.map((query) => [query, variantsOf(query)]));
  // Those that have another page join the end.
  const waiting = [...queries, ...[...variants.values()].flat()].filter(({ failure }) => !failure);
  while (waiting.length > 0) waiting.push(...(await ask(service, waiting.splice(0, BATCH_SIZE), allowance)));
  for (const [query, others] of variants) query.failure ??= others.find(({ failure }) => failure)?.failure;

  const records = new Map<string, Advisory | string>();
  const wanted = new Map(queries.flatMap(({ found }) => [...found])).entries();
  const fetchInTurn = async (): Promise<void> => {
    for (const [id, modified] of wanted) records.set(id, await fetchRecord(service, cache, id, modified));
  };
  await Promise.all(Array.from({ length: PARALLEL_FETCHES }, fetchInTurn));
  return {
    source: { kind: "service", location: service.url },
    answers: queries.map((query) => answerTo(query, records)),
    advisories: [...records.values()].filter((record) => typeof record !== "string"),
  };
}

/** The service minds case and a URL's ends, where NuGet and Swift do not. What these find counts for the query. */
function variantsOf(query: Query): Query[] {
  const { ecosystem, name } = query.release;
  const capitalised = /^[a-z\d]+(\.[a-z\d]+)+$/.test(name)
    ? name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
    : name;
  const names =
    ecosystem === "SwiftURL" ? [name.toLowerCase(), `https://${name}.git`] : ecosystem === "NuGet" ? [capitalised] : [];
  return names
    .filter((other) => other !== name)
    .map((other) => ({ ...query, release: { ...query.release, name: other }, tokens: [] }));
}

/** Returns the queries that have another page. */
async function ask(service: OsvService, batch: readonly Query[], allowance: { rejections: number }): Promise<Query[]> {
  const queries = batch.map(({ release: { ecosystem, name, version }, tokens }) => ({
    package: { ecosystem, name },
    version,
    page_token: tokens.at(-1),
  }));
  const reply = await service.request("/v1/querybatch", { queries });
  // One bad query fails its whole batch, and only the wording of the message tells which, so halves are tried.
  if ("failure" in reply && reply.status === 400 && allowance.rejections-- > 0 && batch.length > 1) {
    const middle = batch.length >> 1;
    const first = await ask(service, batch.slice(0, middle), allowance);
    return [...first, ...(await ask(service, batch.slice(middle), allowance))];
  }
  const results = "body" in reply ? valueAt(reply.body, "results") : undefined;
  if (Array.isArray(results) && results.length === batch.length) {
    return batch.filter((query, index) => takePage(query, results[index]));
  }
  const failure = "failure" in reply ? reply.failure : "the service's answer does not match the queries";
  for (const query of batch) query.failure = failure;
  return [];
}

/** Tells whether there is another page to ask for. */
function takePage(query: Query, result: unknown): boolean {
  const malformed = "the service's answer is malformed";
  if (typeof result !== "object" || result === null) query.failure = malformed;
  for (const match of listAt(result, "vulns")) {
    const id = stringAt(match, "id");
    if (isAdvisoryId(id)) query.found.set(id, stringAt(match, "modified") ?? "");
    else query.failure = malformed;
  }
  const token = stringAt(result, "next_page_token");
  if (!token) return false;
  if (query.tokens.includes(token) || query.tokens.length + 1 >= MAX_PAGES) {
    query.failure = "the service's pages do not end";
    return false;
  }
  query.tokens.push(token);
  return true;
}

/** The record, or why it could not be had. */
async function fetchRecord(
  service: OsvService,
  cache: RecordCache,
  id: string,
  modified: string,
): Promise<Advisory | string> {
  const kept = modified ? await cache.get(id, modified) : undefined;
  if (kept) return kept;
  const reply = await service.request(`/v1/vulns/${encodeURIComponent(id)}`);
  if ("failure" in reply) return `the record ${id} could not be fetched: ${reply.failure}`;
  if (!isRecord(reply.body) || reply.body.id !== id) return `the record ${id} is malformed`;
  const advisory = readRecord(reply.body);
  await cache.set(advisory, modified);
  return advisory;
}

function answerTo({ release, found, failure }: Query, records: ReadonlyMap<string, Advisory | string>): Answer {
  const { ecosystem, name, version } = release;
  const ids = [...found.keys()];
  const unfetched = ids.map((id) => records.get(id)).find((record) => typeof record === "string");
  // The service can match such a version against lists, but not against ranges.
  const unordered = ORDERS[ecosystem].isValid(version) ? undefined : `its version is not one of ${ecosystem}`;
  return { ecosystem, name, version, ids, failure: failure ?? unfetched ?? unordered };
}
