import { expect, test } from "vitest";
import { RecordCache } from "../../../src/features/vulns/cache.ts";
import { lookUpOnline } from "../../../src/features/vulns/online.ts";
import { OsvService } from "../../../src/features/vulns/requests.ts";
import { folder } from "../../scan/folder.ts";
import { advisory, osvServer } from "../../support/osv-server.ts";
import { checkout, idsOf, pinned, reasonsOf } from "./scan.ts";

const FLAW = advisory({ id: "SEA-1", name: "rope", fixed: "2.0.0" });
const IMPATIENT = { timeoutSeconds: 30, retrySeconds: [0, 0, 0] };

const releases = (...names) => names.map((name) => ({ ecosystem: "npm", name, version: "1.0.0" }));
const many = (length) => Array.from({ length }, (_, index) => `filler-${index}`);
const isBatch = ({ path }) => path === "/v1/querybatch";

async function ask({ url }, names, { cache = folder(), controls, patience = IMPATIENT } = {}) {
  const service = new OsvService(url, controls, patience);
  return (await lookUpOnline(releases(...names), service, new RecordCache(cache, url))).answers;
}

test("nothing is sent but exact versions of outside packages, each once", async () => {
  const server = await osvServer([FLAW]);
  const files = pinned({ rope: "1.0.0", cord: "npm:rope@1.0.0", loose: "^1.0.0", own: "file:own", secret: "1.0.0" });
  const result = await checkout(files).vulns({ osvUrl: `${server.url}/`, ignore: ["secret"] });
  expect(server.requests).toEqual([
    { path: "/v1/querybatch", body: { queries: [{ package: { ecosystem: "npm", name: "rope" }, version: "1.0.0" }] } },
    { path: "/v1/vulns/SEA-1" },
  ]);
  expect(result.findings).toMatchObject([{ id: "SEA-1", fixed: "2.0.0" }]);
});

test("queries go a thousand at a time, and only those with a token are sent again", async () => {
  const flaws = ["SEA-1", "SEA-2", "SEA-3"].map((id) => advisory({ id, name: "rope" }));
  const server = await osvServer(flaws, { pageSize: 1 });
  const answers = await ask(server, ["rope", ...many(1100)]);
  expect(server.requests.filter(isBatch).map(({ body }) => body.queries.length)).toEqual([1000, 102, 1]);
  expect(answers.flatMap(({ name, ids }) => ids.map((id) => name + id))).toEqual(flaws.map(({ id }) => `rope${id}`));
});

test("one rejected package does not lose the batch, and a malformed one is never sent", async () => {
  const server = await osvServer([FLAW], { rejects: (query) => query.package.name === "filler-7" });
  const answers = await ask(server, [...many(30), "rope", "two words"]);
  expect(answers.filter(({ failure }) => failure).map(({ name }) => name)).toEqual(["filler-7", "two words"]);
  expect(answers.at(-2).ids).toEqual(["SEA-1"]);
  expect(JSON.stringify(server.requests)).not.toContain("two words");
  expect(new Set(server.requests.map((each) => JSON.stringify(each))).size).toBe(server.requests.length);
});

test("a service that rejects everything is not asked about every package alone", async () => {
  const server = await osvServer([], { rejects: () => true });
  expect((await ask(server, many(1000))).every(({ failure }) => failure)).toBe(true);
  expect(server.requests.length).toBeLessThan(250);
});

test("faults that may pass are tried again, after the wait that the service asks for", async () => {
  const faults = [429, 503].map((status) => ({ status, headers: { "retry-after": "0" }, body: "<html>" }));
  const server = await osvServer([FLAW], { intercept: () => faults.shift() });
  const notices = [];
  const controls = { onNotice: (text) => notices.push(text) };
  const [answer] = await ask(server, ["rope"], { controls, patience: { ...IMPATIENT, retrySeconds: [600, 600] } });
  expect(answer).toMatchObject({ ids: ["SEA-1"], failure: undefined });
  expect(notices).toEqual([429, 503].map((status) => `the service answered ${status}; trying again in 0 s`));
});

test.each([
  [{ status: 500, body: { code: 13, message: "\u001b[2Jbroken" } }, "the service answered 500: broken", 4],
  [{ status: 403, body: "" }, "the service answered 403", 1],
  [{ body: "<html>" }, "the service's answer is not JSON, or is too large", 1],
  [{ body: { results: [] } }, "the service's answer does not match the queries", 1],
  [{ body: { results: [{ vulns: [{ id: "../x" }] }] } }, "the service's answer is malformed", 1],
  [{ body: { results: [{ next_page_token: "again" }] } }, "the service's pages do not end", 2],
])("the reply %j is a failure", async (reply, failure, requests) => {
  const server = await osvServer([], { intercept: () => reply });
  expect(await ask(server, ["rope"])).toMatchObject([{ ids: [], failure }]);
  expect(server.requests).toHaveLength(requests);
});

test("silence is a failure, and can be cancelled", async () => {
  const server = await osvServer([], { intercept: () => "stall" });
  const [answer] = await ask(server, ["rope"], { patience: { timeoutSeconds: 0.05, retrySeconds: [] } });
  expect(answer.failure).toContain("did not answer");
  await expect(ask(server, ["rope"], { controls: { signal: AbortSignal.timeout(20) } })).rejects.toThrow();
});

test("a service that is down is given up on", async () => {
  const flaws = many(100).map((id) => advisory({ id, name: "rope" }));
  const server = await osvServer(flaws, { intercept: (request) => !isBatch(request) && { status: 502, body: "" } });
  expect((await ask(server, ["rope"]))[0].failure).toContain("502");
  expect(server.requests.length).toBeLessThan(70);
});

test("a record that cannot be fetched is still a finding, and its package unknown", async () => {
  const server = await osvServer([FLAW], { intercept: (request) => !isBatch(request) && { status: 404, body: "" } });
  const result = await checkout(pinned({ rope: "1.0.0" })).vulns({ osvUrl: server.url });
  expect(result.findings).toMatchObject([{ id: "SEA-1", severity: "unknown", fixed: null }]);
  expect(reasonsOf(result)).toEqual(["rope: the record SEA-1 could not be fetched: the service answered 404"]);
});

test("a record is fetched again only once it is modified, and is dropped once withdrawn", async () => {
  const record = { ...FLAW };
  const withdrawn = { body: { ...FLAW, withdrawn: "2025-01-01T00:00:00Z" } };
  const server = await osvServer([record], {
    intercept: (request) => !isBatch(request) && record.modified !== FLAW.modified && withdrawn,
  });
  const { vulns } = checkout(pinned({ rope: "1.0.0" }));
  expect(await vulns({ osvUrl: server.url })).toEqual(await vulns({ osvUrl: server.url }));
  expect(server.requests.filter((request) => !isBatch(request))).toHaveLength(1);
  record.modified = "2025-01-01T00:00:00Z";
  expect(idsOf(await vulns({ osvUrl: server.url }))).toEqual([]);
});
