import { expect, test } from "vitest";
import { vulnsAsSarif } from "../../../src/features/vulns/sarif.ts";
import { write } from "../../scan/folder.ts";
import { runAsync } from "../../support/model-server.ts";
import { advisory, CRITICAL, osvDatabase, osvServer } from "../../support/osv-server.ts";
import { project } from "../../support/portolan.ts";
import { checkout, idsOf, pinned, reasonsOf, scan } from "./scan.ts";

const FILES = `
//- package.json
{ "name": "app", "dependencies": {
  "mast": "1",
  "rope": "1",
  "flag": "github:sea/flag" } }
//- package-lock.json
{ "packages": {
  "node_modules/mast": { "version": "1.0.0", "dependencies": { "fibre": "1" } },
  "node_modules/fibre": { "version": "1.0.0" },
  "node_modules/rope": { "version": "1.0.0" },
  "node_modules/flag": { "version": "1.0.0", "resolved": "git+https://example.com/flag" } } }
//- a.js
import { cut } from "rope";
cut();
`;

const rated = (severity) => ({ database_specific: { severity } });
const RECORDS = [
  advisory({ id: "GHSA-1", name: "fibre", ...rated("MODERATE"), summary: "\u001b[2JFrays <b>badly</b>" }),
  advisory({ id: "GHSA-2", name: "rope", fixed: "1.2.0", ...rated("LOW") }),
  advisory({
    id: "GHSA-3",
    aliases: ["CVE-2024-1"],
    name: "rope",
    fixed: "1.1.0",
    severity: CRITICAL,
    entry: { ecosystem_specific: { affected_functions: ["rope.cut"] } },
  }),
];

test("the text is worst first, by package, with the upgrade that fixes the most", () => {
  const db = write(osvDatabase(RECORDS), { "bad.json": "{" });
  const { status, stdout, stderr } = project(FILES).run("vulns", "--db", db);
  expect(stdout.replace(db, "DB")).toBe(`rope 1.0.0 (npm): upgrade to 1.2.0, which fixes both
  critical  9.8      CVE-2024-1  fixed in 1.1.0  A flaw in rope  [called]
  low       by GHSA  GHSA-2      fixed in 1.2.0  A flaw in rope
    from        package.json:3  direct
    shipped in  app
    used        a.js:2  calls rope.cut  affected by CVE-2024-1
                a.js:1  imports rope

fibre 1.0.0 (npm): no fixed version is known
  medium  by GHSA  GHSA-1  no fix  Frays ‹b›badly‹/b›
    from        package.json:2  mast@1.0.0 → fibre@1.0.0
    shipped in  app
    used        not imported by the repository's own code, though a dependency or tool may run it

Unknown, so not to be taken for clean (1):
  flag  package-lock.json:5  it comes from git, not from the public registry

3 advisories in 2 packages: 1 critical, 1 medium, 1 low.
Checked 3 packages against DB, whose newest record is of 2024-05-01; 1 unknown.
`);
  expect([status, stderr]).toEqual([0, "warning: skipped bad.json: invalid JSON\n"]);
});

test("SARIF has each finding at its manifest line, and --fail-on sets the status", () => {
  const options = ["--db", osvDatabase(RECORDS), "--format", "sarif", "--fail-on", "high"];
  const { status, stdout } = project(FILES).run("vulns", ...options);
  const [{ results, tool, invocations }] = JSON.parse(stdout).runs;
  const lineOf = ({ physicalLocation: { artifactLocation, region } }) => `${artifactLocation.uri}:${region.startLine}`;
  expect(results.map(({ ruleId, level, locations }) => [ruleId, level, lineOf(locations[0])].join(" "))).toEqual([
    "CVE-2024-1 error package.json:3",
    "GHSA-1 warning package.json:2",
    "GHSA-2 note package.json:3",
    "vulns/unknown warning package-lock.json:5",
  ]);
  expect(results[0].relatedLocations.map(lineOf)).toEqual(["a.js:2", "a.js:1"]);
  expect(tool.driver.rules.map(({ properties }) => properties["security-severity"])).toEqual([
    "9.8",
    "4.0",
    "0.1",
    undefined,
  ]);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain("flag was not checked");
  expect(invocations[0].executionSuccessful).toBe(true);
  expect(status).toBe(1);
});

test("in SARIF a gap is a result, and only a run that the service told nothing has failed", async () => {
  const runOf = (result) => JSON.parse(vulnsAsSarif(result)).runs[0];
  const files = pinned({ rope: "2.0.0", mast: "1.0.0" });
  const partial = runOf(await scan(files, RECORDS));
  expect(partial.results).toMatchObject([{ ruleId: "vulns/not-covered", level: "note" }]);
  expect(partial.invocations[0].executionSuccessful).toBe(true);

  const server = await osvServer([], { intercept: () => ({ status: 403, body: "" }) });
  const { results, invocations } = runOf(await checkout(files).vulns({ osvUrl: server.url }));
  expect(results[0].message.text).toMatch(/^rope 2.0.0, mast 1.0.0 were not checked: /);
  expect(invocations[0].executionSuccessful).toBe(false);
});

test("the service is the user's setting", async () => {
  const server = await osvServer(RECORDS);
  const checkout = project(pinned({ rope: "1.2.0" }));
  write(checkout.config, { "settings.json": JSON.stringify({ osvUrl: server.url }) });
  const { status, stdout } = await runAsync(checkout, "vulns", "--fail-on", "low");
  expect(stdout).toContain(`No known advisories in what could be checked.\nChecked 1 package against ${server.url}.`);
  expect(status).toBe(0);
});

test.each([
  ["a finding below the threshold", { rope: "1.1.0" }, { failOn: "medium" }, true],
  ["a finding at it", { rope: "1.1.0" }, { failOn: "low" }, false],
  ["an unrated finding", { plain: "1.0.0" }, { failOn: "critical" }, false],
  ["a range", { rope: "^2.0.0" }, { failOn: "critical" }, false],
  ["an ignored range and alias", { x: "*", rope: "1.0.0" }, { failOn: "high", ignore: ["x", "GHSA-3"] }, true],
])("whether %s passes", async (_, dependencies, input, passed) => {
  const records = [...RECORDS, advisory({ id: "SEA-1", name: "plain" })];
  expect((await scan(pinned(dependencies), records, input)).passed).toBe(passed);
});

test("a database and a URL do not go together, and a URL must be one", async () => {
  const files = pinned({});
  await expect(scan(files, [], { osvUrl: "http://127.0.0.1" })).rejects.toThrow("either a database or a URL");
  await expect(scan(files, [], { osvUrl: "nonsense" })).rejects.toThrow("osvUrl: must be an http");
});

test("credentials in a manifest's URLs reach no reason", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const files = {
    ...pinned({ flag: `git+https://x:${token}@example.com/flag`, sail: "https://bob:short@example.com/sail.tgz" }),
    "requirements.txt": `-r https://x:${token}@example.com/more.txt\n`,
  };
  expect(reasonsOf(await scan(files, RECORDS))).toEqual([
    "flag: it comes from git, not from the public registry",
    "sail: it comes from an archive, not from the public registry",
    `requirements.txt: https://x:${"*".repeat(token.length)}@example.com/more.txt is not in the repository`,
  ]);
});

test("what is ignored may be spelt as people write it, and a slip is named", async () => {
  const files = { ...pinned({ rope: "1.0.0" }), "requirements.txt": "Own_Kit==1.0\n", "tool/Cargo.lock": "[" };
  const [server, notices] = [await osvServer(RECORDS), []];
  const ignore = ["Own_Kit", "cve-2024-1", ".\\tool\\Cargo.lock", "Rope"];
  const result = await checkout(files).vulns(
    { osvUrl: server.url, ignore },
    { onNotice: (text) => notices.push(text) },
  );
  expect(result).toMatchObject({ checked: 1, unknown: [] });
  expect(idsOf(result)).toEqual(["GHSA-2"]);
  expect(notices).toEqual(["There is no Rope to ignore."]);
  expect(JSON.stringify(server.requests)).not.toMatch(/own.kit/i);
});

test("--fail-on any says why it fails, beside SARIF too, and --ignore takes commas", () => {
  const { run } = project(pinned({ rope: "1.0.0" }));
  const args = ["vulns", "--db", osvDatabase(RECORDS), "--format", "sarif", "--fail-on", "any", "--ignore"];
  expect(run(...args, "GHSA-3")).toMatchObject({ status: 1, stderr: expect.stringContaining("--fail-on any: there") });
  expect(run(...args, "GHSA-3,GHSA-2")).toMatchObject({ status: 0, stderr: "" });
});
