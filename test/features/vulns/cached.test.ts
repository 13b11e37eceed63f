import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { currentInventory } from "../../../src/builds/lockfiles/kept-inventory.ts";
import { write } from "../../scan/folder.ts";
import { chart } from "../../support/chart.ts";
import { advisory, osvDatabase, osvServer } from "../../support/osv-server.ts";
import { checkout, idsOf, pinned, reasonsOf } from "./scan.ts";

const FLAW = advisory({ id: "SEA-1", name: "rope", fixed: "2.0.0" });
const FILES = { ...pinned({ rope: "1.0.0" }), "a.js": 'import "rope";' };

test("never looked up differs from clean, and a damaged cache is the former", async () => {
  const { vulns, cached, cache } = checkout(pinned({ rope: "2.0.0" }));
  expect(await cached()).toEqual({ lookedUp: false, findings: [] });
  await vulns({ db: osvDatabase([FLAW]) });
  expect(await cached()).toMatchObject({ lookedUp: true, findings: [], unknown: [], checked: 1 });
  const file = readdirSync(cache).find((name) => name.endsWith("advisories.json"));
  writeFileSync(join(cache, file), "{");
  expect((await cached()).lookedUp).toBe(false);
});

test("cached findings follow edits without the network, and a bumped version is unknown", async () => {
  const server = await osvServer([FLAW]);
  const { root, vulns, cached } = checkout(FILES);
  const { findings } = await vulns({ osvUrl: server.url });
  expect((await cached()).findings).toEqual(findings);

  write(root, { "a.js": '\n\nimport "rope";' });
  expect((await cached()).findings[0].usedAt).toMatchObject([{ path: "a.js", line: 3 }]);
  write(root, pinned({ rope: "1.5.0" }));
  const bumped = await cached();
  expect(idsOf(bumped)).toEqual([]);
  expect(reasonsOf(bumped)).toEqual(["rope: it has come in since the last look-up"]);
  expect(server.requests).toHaveLength(2);
});

test("a failed look-up does not wipe out what an earlier one found", async () => {
  const server = await osvServer([], { intercept: () => ({ status: 403, body: "" }) });
  const { vulns, cached } = checkout(FILES);
  await vulns({ db: osvDatabase([FLAW]) });
  expect(await vulns({ osvUrl: server.url, failOn: "critical" })).toMatchObject({ findings: [], passed: false });
  expect((await cached()).findings).toMatchObject([{ id: "SEA-1", fixed: "2.0.0" }]);
});

test("lockfiles are read again only when a file that was read changes, or one comes or goes", async () => {
  const { snapshot, graph } = await chart(new Map(Object.entries(FILES)));
  const owner = {};
  const withStamps = (stamps) => {
    const entries = Object.entries(stamps).map(([path, stamp]) => ({ path, stamp }));
    return currentInventory(owner, { root: undefined, entries, read: (path) => snapshot.read(path) }, graph);
  };
  const inventories = [];
  for (const stamps of [
    { "a.js": "1", "package.json": "1" },
    { "a.js": "2", "package.json": "1" },
    { "a.js": "2", "package.json": "2" },
    { "b.js": "2", "package.json": "2" },
    { "b.js": "2", "package.json": undefined },
    { "b.js": "2", "package.json": undefined },
  ]) {
    inventories.push(await withStamps(stamps));
  }
  expect(inventories.map((inventory) => inventories.indexOf(inventory))).toEqual([0, 0, 2, 3, 4, 5]);
});
