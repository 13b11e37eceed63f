/** Records of our own writing, in a folder or behind a loopback server that speaks OSV's protocol. */
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { verdictOn } from "../../src/features/vulns/matching.ts";
import { readRecord } from "../../src/features/vulns/record.ts";
import { folder } from "../scan/folder.ts";

/** Rated 9.8. */
export const CRITICAL = [{ type: "CVSS_V3", score: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H" }];

/** `entry` adds to its one `affected` entry, and any other field to the record. */
export function advisory({ id, ecosystem = "npm", name, introduced = "0", fixed, entry, ...fields }) {
  const events = [{ introduced }, ...(fixed ? [{ fixed }] : [])];
  return {
    id,
    modified: "2024-05-01T00:00:00Z",
    summary: `A flaw in ${name}`,
    affected: [{ package: { ecosystem, name }, ranges: [{ type: "ECOSYSTEM", events }], ...entry }],
    ...fields,
  };
}

export function osvDatabase(records) {
  return folder(Object.fromEntries(records.map((record) => [`${record.id}.json`, JSON.stringify(record)])));
}

/** `intercept({ path, body })` may give a reply of its own: `{ status, headers, body }`, or `"stall"`. */
export async function osvServer(records, { pageSize = 1000, rejects = () => false, intercept = () => {} } = {}) {
  const requests = [];
  const error = (status, code, message) => ({ status, body: { code, message } });
  const resultOf = ({ package: named, version, page_token: token }) => {
    const start = Number(token ?? 0);
    const matches = records.filter(
      (record) => !record.withdrawn && verdictOn(readRecord(record), { ...named, version }) === "affected",
    );
    const page = matches.slice(start, start + pageSize).map(({ id, modified }) => ({ id, modified }));
    const next = start + pageSize < matches.length ? String(start + pageSize) : undefined;
    return { vulns: page.length > 0 ? page : undefined, next_page_token: next };
  };
  const answer = ({ path, body }) => {
    if (path !== "/v1/querybatch") {
      const record = records.find(({ id }) => path === `/v1/vulns/${encodeURIComponent(id)}`);
      return record ? { body: record } : error(404, 5, "Bug not found.");
    }
    if (body.queries.length > 1000) return error(400, 3, "too many queries");
    const bad = body.queries.findIndex(rejects);
    if (bad >= 0) return error(400, 3, `error in query at index ${bad}: invalid query`);
    return { body: { results: body.queries.map(resultOf) } };
  };

  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url, body: incoming.method === "POST" ? await json(incoming) : undefined };
    requests.push(request);
    const reply = intercept(request) || answer(request);
    if (reply === "stall") return;
    response.writeHead(reply.status ?? 200, reply.headers);
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
