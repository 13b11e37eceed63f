import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHOP } from "../../llm/shop.ts";
import { modelServer, runAsync, useModel } from "../../support/model-server.ts";
import { project } from "../../support/portolan.ts";

const QUESTION = "how is a discount applied?";

async function shopWith(replies) {
  const server = await modelServer(replies);
  return { server, shop: useModel(project(SHOP), server) };
}

test("citations become places, an unknown one is flagged, and escapes are disarmed", async () => {
  const { shop } = await shopWith("Halved [1], as `a[1]` is [1, 9].\r\n\x1b[2JDone");
  expect(await runAsync(shop, "ask", QUESTION)).toEqual({
    status: 0,
    stdout: "Halved [price.ts:1], as `a[1]` is [price.ts:1, 9: no such source].\n\uFFFD[2JDone\n",
    stderr: "warning: the answer cites [9], which the prompt does not have\n",
  });
});

test("with no model it prints the context, and one line on how to set one", () => {
  const { status, stdout, stderr } = project(SHOP).run("ask", QUESTION);
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("function applyDiscount") });
  expect(stderr).toMatch(/^No model is set.*portolan config set model.*\n$/);
});

test("a partial answer keeps its text and exits with 2, in JSON too", async () => {
  const { shop } = await shopWith({ text: "It is halved", end: "cut" });
  const { status, stdout, stderr } = await runAsync(shop, "ask", QUESTION, "--json");
  expect(status).toBe(2);
  expect(JSON.parse(stdout).answer).toMatchObject({ text: "It is halved", partial: { cause: "failure" } });
  expect(stderr).toBe("error: the answer is partial: ollama/stand-in: the reply broke off before its end\n");
});

test.skipIf(process.platform === "win32")("Ctrl-C leaves the text so far, marked as partial", async () => {
  const { shop } = await shopWith({ text: ["It is halved"], end: "stall" });
  const running = runAsync(shop, "ask", QUESTION);
  running.child.stdout.once("data", () => running.child.kill("SIGINT"));
  expect(await running).toEqual({
    status: 2,
    stdout: "It is halved\n",
    stderr: "error: the answer is partial: it was cancelled\n",
  });
});

test("a chat answers each line, remembers earlier ones, and starts afresh on /new", async () => {
  const { shop, server } = await shopWith(["Halved [1].", "The till [2].", "Uploaded [1]."]);
  const running = runAsync(shop, "ask");
  running.child.stdin.end(`${QUESTION}\r\n\nand who calls it?\n/new\nuploadReceipt\n/exit\nnever asked\n`);
  expect(await running).toEqual({
    status: 0,
    stdout: "Halved [price.ts:1].\nThe till [till.ts:3].\nUploaded [receipt.ts:1].\n",
    stderr: "",
  });
  expect(server.prompts().map((prompt) => prompt.includes("You: Halved"))).toEqual([false, true, false]);
});

test("settings of each kind are kept, and a faulty one is refused without being repeated", () => {
  const { config, json, run, text } = project(SHOP);
  text("config", "set", "model", "compatible/team/model");
  text("config", "set", "editor", "zed");
  expect(json("config", "list")).toMatchObject({ model: "compatible/team/model", editor: "zed", modelTimeout: 120 });
  expect(json("config", "get", "compatibleUrl")).toEqual({ compatibleUrl: null });
  expect(run("config", "set", "compatibleUrl", "http://me:hunter2@localhost")).toMatchObject({
    status: 2,
    stderr: "error: compatibleUrl must be an http or https URL, with no password or query\n",
  });
  expect(run("config", "set", "model", "gpt").stderr).toMatch(/model must be provider\/name/);
  expect(run("config", "set", "editor", "ed").stderr).toMatch(/editor must be one of vscode/);
  expect(readFileSync(join(config, "settings.json"), "utf8")).not.toContain("hunter2");
});

test("piped input that is empty, or UTF-16 in a chat, is refused by name", () => {
  const { runWith } = project(SHOP);
  const refusal = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
  const input = Buffer.from(`\uFEFF${QUESTION}\r\n`, "utf16le");
  expect(runWith({ input: "\n" }, "ask")).toMatchObject(refusal("there is no question"));
  expect(runWith({ input }, "ask")).toMatchObject(refusal("a chat reads UTF-8"));
  expect(JSON.parse(runWith({ input }, "ask", "-", "--json").stdout).turn.question).toBe(QUESTION);
});

test("--deep with no model says so when nothing matches", () => {
  expect(project(SHOP).text("ask", "zeppelin", "--deep")).toMatch(/^Confidence: low/);
});
