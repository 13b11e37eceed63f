/** Known advisories in a repository's dependencies. Only the flow uses the network, and only without `db`. */
import { statSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import type { Inventory, Remark } from "../../builds/lockfiles/resolution.ts";
import type { Release } from "../../builds/lockfiles/routes.ts";
import { pathsMeant } from "../../query/targets.ts";
import { nameInput } from "../../session/inputs.ts";
import { type Flow, type Host, remember, type Session } from "../../session/operation.ts";
import { SETTINGS } from "../../session/user-settings.ts";
import { besideIndex } from "../../store/location.ts";
import { buildMapOf, DEFAULT_TIME_LIMIT, timeLimitInput } from "../build/build-map.ts";
import { IgnoreList } from "./ignore-list.ts";
import type { LookUp } from "./look-up.ts";
import type { CachedFindings, VulnsResult } from "./result.ts";
import { passes, THRESHOLDS, type Threshold } from "./severity.ts";

export interface VulnsInput {
  /** A folder of OSV records or `all.zip` archives, to use in place of the network. */
  readonly db?: string;
  /** The base URL of an OSV service, in place of the `osvUrl` setting. */
  readonly osvUrl?: string;
  /** What to leave out: advisories by any of their ids, packages by name, unreadable files by path, and `folders/`. */
  readonly ignore?: readonly string[];
  /** Sets `passed` in the result. */
  readonly failOn?: Threshold;
}

export interface ResolveInput {
  /** Run Maven and Gradle, and with them the repository's own code, to resolve its dependency trees. */
  readonly configure?: boolean;
  /** In seconds, for each run of a tool. */
  readonly timeLimit?: number;
}

const NEVER_LOOKED_UP: CachedFindings = { lookedUp: false, findings: [] };

const vulnsInput = z
  .strictObject({
    db: nameInput.optional(),
    osvUrl: z.string().refine(SETTINGS.osvUrl.accepts, `must be ${SETTINGS.osvUrl.form}`).optional(),
    ignore: z.array(nameInput).optional(),
    failOn: z.enum(THRESHOLDS).optional(),
  })
  .refine(({ db, osvUrl }) => db === undefined || osvUrl === undefined, "give either a database or a URL");

/** Known advisories in the dependencies, with the lines that use them and the upgrades that fix them. */
export const vulnsFlow: Flow<VulnsInput, VulnsResult> = { input: vulnsInput, perform: findAdvisories };

/** The same, for the command line and the library alone, so that no request to a server can run a repository's code. */
export const vulnsFlowWithTools: Flow<VulnsInput & ResolveInput, VulnsResult> = {
  input: vulnsInput.safeExtend({ configure: z.boolean().optional(), timeLimit: timeLimitInput }),
  perform: findAdvisories,
};

/** What the last look-up says of the repository as it is now. It never uses the network. */
export async function cachedFindings(session: Session): Promise<CachedFindings> {
  const file = lookUpFile(session);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return NEVER_LOOKED_UP;
  return remember(
    session,
    `vulns ${stats.ino} ${stats.mtimeMs} ${await treeStampOf(session)}`,
    async (): Promise<CachedFindings> => {
      const { readLookUp } = await import("./cache.ts");
      const lookUp = await readLookUp(file);
      return lookUp ? { lookedUp: true, ...(await assessIn(session, lookUp)) } : NEVER_LOOKED_UP;
    },
  );
}

async function findAdvisories(input: VulnsInput & ResolveInput, host: Host): Promise<VulnsResult> {
  const [{ dependenciesIn }, { saveLookUp }] = await Promise.all([
    import("../../builds/lockfiles/routes.ts"),
    import("./cache.ts"),
  ]);
  const ignored = new IgnoreList(input.ignore, (entry) => pathsMeant(entry, host));
  const failures = input.configure ? await resolveBuilds(input, host, ignored) : [];
  const { resolutions } = ignored.narrow(await host.withSession(inventoryOf));
  const releases = dependenciesIn(resolutions).filter((release) => !ignored.hasPackage(release));
  const lookUp = await lookUpAll(releases, input, host);
  const result = await host.withSession(async (session) => {
    await saveLookUp(lookUpFile(session), lookUp);
    return assessIn(session, lookUp, ignored, failures);
  });
  for (const entry of ignored.unmatched()) host.onNotice?.(`There is no ${entry} to ignore.`);
  return input.failOn ? { ...result, passed: passes(result, input.failOn) } : result;
}

/** Returns the runs that failed. The tools run outside a session, which an edit would start again. */
async function resolveBuilds(
  { timeLimit = DEFAULT_TIME_LIMIT }: ResolveInput,
  host: Host,
  ignored: IgnoreList,
): Promise<Remark[]> {
  const { planOf, resolveTrees } = await import("../../builds/lockfiles/resolved/configure.ts");
  const { plan, cache } = await host.withSession(async (session) => ({
    plan: planOf(ignored.narrow(await inventoryOf(session)).builds, session.snapshot),
    cache: treeCacheOf(session),
  }));
  const { root, signal, onNotice } = host;
  if (plan.builds.length > 0) return resolveTrees(plan, { root, cache, signal, onNotice, timeLimitSeconds: timeLimit });
  onNotice?.("There is no Maven or Gradle build to run.");
  return [];
}

async function lookUpAll(releases: readonly Release[], { db, osvUrl }: VulnsInput, host: Host): Promise<LookUp> {
  if (db !== undefined) {
    const { lookUpOffline } = await import("./offline.ts");
    return lookUpOffline(releases, resolve(host.root, host.workingFolder, db), host.signal);
  }
  const [{ lookUpOnline }, { OsvService }, { RecordCache }] = await Promise.all([
    import("./online.ts"),
    import("./requests.ts"),
    import("./cache.ts"),
  ]);
  const service = new OsvService(osvUrl ?? host.settings.osvUrl, host);
  return lookUpOnline(releases, service, new RecordCache(host.cacheFolder, service.url));
}

async function assessIn(
  session: Session,
  lookUp: LookUp,
  ignored = new IgnoreList(),
  failures: readonly Remark[] = [],
): Promise<VulnsResult> {
  const { assess } = await import("./assessment.ts");
  const whole = await inventoryOf(session);
  const inventory = ignored.narrow({ ...whole, unread: [...failures, ...whole.unread] });
  return assess({ inventory, graph: session.graph, buildMap: () => buildMapOf(session) }, lookUp, ignored);
}

export async function inventoryOf(session: Session): Promise<Inventory> {
  return remember(session, `inventory ${await treeStampOf(session)}`, async () => {
    const { currentInventory } = await import("../../builds/lockfiles/kept-inventory.ts");
    return currentInventory(session.store, session.snapshot, session.graph, treeCacheOf(session));
  });
}

/** Another process may resolve trees while the files stay the same. */
async function treeStampOf(session: Session): Promise<string> {
  const { stampOfTrees } = await import("../../builds/lockfiles/resolved/kept.ts");
  return stampOfTrees(treeCacheOf(session));
}

function treeCacheOf({ store }: Session): string {
  return besideIndex(store.location, "dependency-trees");
}

function lookUpFile({ store }: Session): string {
  return besideIndex(store.location, "advisories.json");
}
