/** Known advisories in a repository's dependencies. Only the flow uses the network, and only without `db`. */
import { statSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import type { Inventory } from "../../builds/lockfiles/resolution.ts";
import type { Release } from "../../builds/lockfiles/routes.ts";
import { pathsMeant } from "../../query/targets.ts";
import { nameInput } from "../../session/inputs.ts";
import { type Flow, type Host, remember, type Session } from "../../session/operation.ts";
import { SETTINGS } from "../../session/user-settings.ts";
import { besideIndex } from "../../store/location.ts";
import { buildMapOf } from "../build/build-map.ts";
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

const NEVER_LOOKED_UP: CachedFindings = { lookedUp: false, findings: [] };

/** Known advisories in the dependencies, with the lines that use them and the upgrades that fix them. */
export const vulnsFlow: Flow<VulnsInput, VulnsResult> = {
  input: z
    .strictObject({
      db: nameInput.optional(),
      osvUrl: z.string().refine(SETTINGS.osvUrl.accepts, `must be ${SETTINGS.osvUrl.form}`).optional(),
      ignore: z.array(nameInput).optional(),
      failOn: z.enum(THRESHOLDS).optional(),
    })
    .refine(({ db, osvUrl }) => db === undefined || osvUrl === undefined, "give either a database or a URL"),
  async perform(input, host) {
    const [{ dependenciesIn }, { saveLookUp }] = await Promise.all([
      import("../../builds/lockfiles/routes.ts"),
      import("./cache.ts"),
    ]);
    const ignored = new IgnoreList(input.ignore, (entry) => pathsMeant(entry, host));
    const { resolutions } = ignored.narrow(await host.withSession(inventoryOf));
    const releases = dependenciesIn(resolutions).filter((release) => !ignored.hasPackage(release));
    const lookUp = await lookUpAll(releases, input, host);
    const result = await host.withSession(async (session) => {
      await saveLookUp(lookUpFile(session), lookUp);
      return assessIn(session, lookUp, ignored);
    });
    for (const entry of ignored.unmatched()) host.onNotice?.(`There is no ${entry} to ignore.`);
    return input.failOn ? { ...result, passed: passes(result, input.failOn) } : result;
  },
};

/** What the last look-up says of the repository as it is now. It never uses the network. */
export async function cachedFindings(session: Session): Promise<CachedFindings> {
  const file = lookUpFile(session);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return NEVER_LOOKED_UP;
  return remember(session, `vulns ${stats.ino} ${stats.mtimeMs}`, async (): Promise<CachedFindings> => {
    const { readLookUp } = await import("./cache.ts");
    const lookUp = await readLookUp(file);
    return lookUp ? { lookedUp: true, ...(await assessIn(session, lookUp)) } : NEVER_LOOKED_UP;
  });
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

async function assessIn(session: Session, lookUp: LookUp, ignored = new IgnoreList()): Promise<VulnsResult> {
  const { assess } = await import("./assessment.ts");
  const inventory = ignored.narrow(await inventoryOf(session));
  return assess({ inventory, graph: session.graph, buildMap: () => buildMapOf(session) }, lookUp, ignored);
}

function inventoryOf(session: Session): Promise<Inventory> {
  return remember(session, "inventory", async () => {
    const { currentInventory } = await import("../../builds/lockfiles/kept-inventory.ts");
    return currentInventory(session.store, session.snapshot, session.graph);
  });
}

function lookUpFile({ store }: Session): string {
  return besideIndex(store.location, "advisories.json");
}
