import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { downloaded } from "../../src/llm/local/download.ts";
import { folder } from "../scan/folder.ts";
import { hub } from "../support/embeddings.ts";
import { HOST, proxyTo } from "../support/proxy.ts";

const WEIGHTS = "0123456789";
const sha256 = createHash("sha256").update(WEIGHTS).digest("hex");
const MODEL = { repository: "o/m", revision: "abc", files: [{ path: "onnx/m.onnx", bytes: 10, sha256 }] };
const PATH = "/o/m/resolve/abc/onnx/m.onnx";

async function downloader(answer = (_, response) => response.end(WEIGHTS)) {
  const [server, cache] = [await hub(answer), folder()];
  vi.stubEnv("HF_ENDPOINT", `${server.url}/`);
  vi.stubEnv("HF_HUB_OFFLINE", "");
  const download = (options) => downloaded(MODEL, cache, { timeout: 60, ...options });
  return { server, cache, download };
}

test("a model is fetched once, by its revision, and again if the copy is damaged", async () => {
  const { server, download } = await downloader();
  const file = join(await download(), "onnx/m.onnx");
  await download();
  expect(server.paths).toEqual([PATH]);
  writeFileSync(file, "01234");
  await Promise.all([download(), download()]);
  expect(readFileSync(file, "utf8")).toBe(WEIGHTS);
  expect(readdirSync(join(file, ".."))).toEqual(["m.onnx"]);
});

test("a redirect is followed, by the proxy that suits its own host", async () => {
  const { server, download } = await downloader(({ url }, response) =>
    url === PATH ? response.writeHead(302, { location: `http://${HOST}/blob` }).end() : response.end(WEIGHTS),
  );
  const proxy = await proxyTo(server.url);
  vi.stubEnv("http_proxy", proxy.address);
  await download();
  expect(server.paths).toEqual([PATH, "/blob"]);
  expect(proxy.requests).toEqual([`GET http://${HOST}/blob`]);
});

test.each([
  ["other bytes", (response) => response.end("9876543210"), /checksum is not the pinned one$/],
  ["too few bytes", (response) => response.end("012"), /only 3 of 10 bytes came$/],
  ["too many bytes", (response) => response.write(WEIGHTS.repeat(2)), /longer than the pinned 10 bytes$/],
  ["a cut", (response) => response.write("012", () => response.socket.end()), /connection was lost/],
  ["a refusal", (response) => response.writeHead(403).end(), /answered HTTP 403$/],
  ["endless redirects", (response) => response.writeHead(302, { location: PATH }).end(), /answered HTTP 302$/],
  ["a stall", (response) => response.write("012"), /nothing arrived for 1 second$/, { timeout: 1 }],
])("%s gives the cause and leaves no file", async (_, answer, cause, options = {}) => {
  const { cache, download } = await downloader((_, response) => answer(response));
  await expect(download(options)).rejects.toThrow(cause);
  expect(readdirSync(cache)).toEqual([]);
});

test("nothing is asked when offline, or of an address with a password, which is not repeated", async () => {
  const { server, download } = await downloader();
  vi.stubEnv("HF_ENDPOINT", server.url.replace("//", "//me:hunter2@"));
  await expect(download()).rejects.toThrow(
    /o\/m: HF_ENDPOINT must be an http or https URL, with no password or query$/,
  );
  vi.stubEnv("HF_ENDPOINT", server.url);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await expect(download()).rejects.toThrow("HF_HUB_OFFLINE is set");
  expect(server.paths).toEqual([]);
});
