/** The server's guards, and the command that runs it. Every request goes to a server that the test itself started. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startExplorer } from "../../../src/http/explorer.ts";
import { folder, git, write } from "../../scan/folder.ts";
import { call, serve } from "../../support/browser.ts";
import { EXECUTABLE, project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

/** Unlike `fetch`, this sends the path and `Host` just as they are given. */
async function statusOf(url, headers = {}, path = new URL(url).pathname) {
  const [response] = await once(get(url, { headers, path }), "response");
  response.resume();
  return response.statusCode;
}

test("nothing is answered without the token, to another host or to another origin", async () => {
  const { url } = await serve(project(SHOP));
  const { origin, port } = new URL(url);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(url, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  for (const path of ["/", "/main.js", "/api/changes", `/${"0".repeat(32)}/`])
    expect(await statusOf(origin + path)).toBe(401);
  expect((await fetch(`${origin}/api/source`, { method: "POST", body: "{}" })).status).toBe(401);
  for (const host of ["shop.example", `localhost.shop.example:${port}`])
    expect(await statusOf(url, { host })).toBe(403);
  for (const other of ["https://shop.example", "http://127.0.0.1:1", "null"]) {
    expect(await statusOf(url, { origin: other })).toBe(403);
  }
});

test("only indexed files are served", async () => {
  const outside = folder({ "secret.ts": "export const hidden = 1;" });
  const shop = project(SHOP);
  write(shop.root, {
    ".env": "KEY=1",
    ".gitignore": "own.ts",
    "own.ts": "",
    "link.ts": { link: join(outside, "secret.ts") },
  });
  const { url } = await serve(shop);
  expect((await call(url, "source", { path: "orders/register.ts" })).result.lines).toEqual([
    "export class Register {}",
  ]);
  const climbing = `../${outside.split("/").at(-1)}/secret.ts`;
  for (const path of [climbing, join(outside, "secret.ts"), "link.ts", ".env", "own.ts"]) {
    expect(await call(url, "source", { path })).toEqual({ kind: "failure", message: `${path} is not an indexed file` });
  }
  for (const name of ["..%2Fcli.js", "constructor", "orders/till.ts"]) {
    expect(await statusOf(url, {}, new URL(url).pathname + name)).toBe(404);
  }
});

test("bad requests get a reason, and the server goes on", async () => {
  const { url } = await serve(project(SHOP));
  const post = async (body) => (await fetch(`${url}api/map`, { method: "POST", body })).status;
  expect(await post("{")).toBe(400);
  expect((await call(url, "constructor", {})).message).toBe('no operation is called "constructor"');
  expect((await call(url, "map", { view: "moon" })).message).toMatch(/^view: /);
  expect((await call(url, "map", { view: "build", focus: "gone", open: ["__proto__"] })).result.cards).not.toEqual([]);
  expect(await post(JSON.stringify("x".repeat(5_000_000)))).toBe(413);
});

test("the policy allows only the page's own files, and frames only when embedding", async () => {
  const shop = project(SHOP);
  const policyOf = async ({ url }) => (await fetch(url)).headers.get("content-security-policy");
  const [plain, embedded] = [
    await serve(shop),
    await serve(shop, { embed: true, allowOrigins: ["https://code.example"] }),
  ];
  expect(await policyOf(plain)).toMatch(/^default-src 'none'; script-src 'self'; .*frame-ancestors 'none'$/);
  expect(await policyOf(plain)).not.toContain("unsafe");
  expect(await policyOf(embedded)).toMatch(/frame-ancestors 'self' vscode-webview: .* https:\/\/code\.example$/);
  const proxied = { host: "code.example", origin: "https://code.example" };
  expect([await statusOf(embedded.url, proxied), await statusOf(plain.url, proxied)]).toEqual([200, 403]);
  await expect(startExplorer({ ...shop, allowOrigins: ["*"] })).rejects.toThrow('"*" is not an origin');
});

test("a busy port gives way to another", async () => {
  const shop = project(SHOP);
  const { port } = new URL((await serve(shop)).url);
  const { url } = await serve(shop, { port: Number(port) });
  expect(new URL(url).port).not.toBe(port);
  expect(await statusOf(url)).toBe(200);
});

test("the command prints its address on one line, and Ctrl-C ends it though a page is listening", async () => {
  const { root, env } = project(SHOP);
  git(root, "init");
  const words = [EXECUTABLE, "ui", "till.ts:6", "--no-open", "--json", "--port", "0"];
  const command = spawn(process.execPath, words, {
    cwd: join(root, "orders"),
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void command.kill("SIGKILL"));
  const [line] = await once(command.stdout, "data");
  const [url, state] = JSON.parse(line).url.split("#");
  expect(new URLSearchParams(state).get("target")).toBe("orders/till.ts:6-6");
  const listening = await fetch(`${url}api/changes`);
  command.kill("SIGINT");
  expect(await once(command, "exit")).toEqual([0, null]);
  await expect(listening.text()).rejects.toThrow();
});

test("the command reports a wrong target or port instead of starting", () => {
  const { run } = project(SHOP);
  expect(run("ui", "Tilll", "--no-open")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("orders/till.ts#Till"),
  });
  expect(run("ui", "--port", "70000", "--no-open")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("0 to 65535"),
  });
});
