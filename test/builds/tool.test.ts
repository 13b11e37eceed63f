import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { runTool } from "../../src/builds/map/tool.ts";
import { folder } from "../scan/folder.ts";
import { project } from "../support/portolan.ts";

const FOR_EVER = "setInterval(() => {}, 1000)";

test("an abort ends the tool and the processes that it started", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const grandchild = `require("net").connect(${server.address().port}, "127.0.0.1")`;
  const child = `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(grandchild)}]); ${FOR_EVER}`;
  const controller = new AbortController();
  const run = runTool("node", ["-e", child], folder(), { timeLimitSeconds: 60, signal: controller.signal });
  const [connection] = await once(server, "connection");
  // The grandchild holds its connection for as long as it lives.
  const ended = new Promise((resolve) => connection.on("error", resolve).on("close", resolve).resume());
  controller.abort();
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  await ended;
}, 60_000);

test("a tool is stopped at the time limit", async () => {
  const run = runTool("node", ["-e", FOR_EVER], folder(), { timeLimitSeconds: 1 });
  await expect(run).rejects.toThrow("node was stopped at the time limit of 1 s");
});

test("a missing tool is named, and the literal map is still given", () => {
  const { runWith, env } = project({ "meson.build": "project('p')\nexecutable('app')\n" });
  const { status, stdout, stderr } = runWith({ env: { ...env, PATH: folder() } }, "rig", "--configure");
  expect(status).toBe(0);
  expect(stderr).toContain("meson is not on the PATH");
  expect(JSON.parse(stdout).components.map(({ name }) => name)).toEqual(["app"]);
}, 60_000);
