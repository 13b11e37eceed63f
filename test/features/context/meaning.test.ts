/** Ranking by meaning, with a small real model and with stand-ins for servers. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { countTokens } from "../../../src/packing/tokens.ts";
import { connect } from "../../mcp/agent.ts";
import { folder, write } from "../../scan/folder.ts";
import { call, serve } from "../../support/browser.ts";
import { hub, meaningsIn, modelFiles, modelFolder } from "../../support/embeddings.ts";
import { modelServer, runAsync, useModel } from "../../support/model-server.ts";
import { project } from "../../support/portolan.ts";
import { linesOf } from "./ask.ts";

/** Their words match equally well, and the budget holds only one. */
const step = (name) =>
  `export function ${name}(parcel) {\n${linesOf(14, (line) => `  parcel.customer.total += weigh(${line}, ${line});`)}\n}\n`;
const SHOP = { "steps.js": step("ship") + step("refund") };
const QUESTION = "customer parcel total reimbursed";
const BUDGET = 380;
const [SHIP, REFUND] = ["steps.js#ship", "steps.js#refund"];
const SWAPPED = [
  ["refund", "delivered"],
  ["ship", "reimbursed"],
];

const wholeIn = ({ files }) => files.flatMap(({ excerpts }) => excerpts.filter(({ extent }) => extent === "whole"));
const bestOf = (result) => wholeIn(result).map(({ node }) => node);
const ask = async (shop, question = QUESTION, budget = BUDGET) =>
  JSON.parse((await runAsync(shop, "context", question, "--budget", String(budget), "--json")).stdout);
const embedded = ({ requests }) => requests.flatMap(({ body }) => body.input ?? []);

function withSettings(settings, files = SHOP) {
  const shop = project(files);
  write(shop.config, { "settings.json": JSON.stringify(settings) });
  return shop;
}

async function withServer(files = SHOP, embed = meaningsIn) {
  const server = await modelServer("OK", { embed });
  return { server, shop: useModel(project(files), server, { embeddingModel: "compatible/e" }) };
}

async function withHub(shop, answer) {
  const server = await hub(answer);
  Object.assign(shop.env, { HF_ENDPOINT: server.url, HF_HUB_OFFLINE: "" });
  return server;
}

async function checkFallsBack(shop, cause) {
  const [result, lexical] = [await ask(shop, QUESTION, 4000), await ask(project(SHOP), QUESTION, 4000)];
  expect(result.meaning).toEqual({ status: "failed", cause: expect.stringMatching(cause) });
  expect(result.files).toEqual(lexical.files);
  expect(result.markdown.split("\n")[0]).toContain(result.meaning.cause);
}

test("without the setting nothing is fetched or kept, and a repository cannot choose a model", async () => {
  const shop = project(SHOP);
  const server = await withHub(shop, (_, response) => response.end());
  const result = await ask(shop);
  expect([result.meaning, bestOf(result)]).toEqual([{ status: "off" }, [SHIP]]);
  for (const [key, value] of Object.entries({ embeddingModel: "local", embeddingUrl: server.url })) {
    write(shop.root, { "portolan.json": JSON.stringify({ [key]: value }) });
    const { status, stderr } = await runAsync(shop, "context", QUESTION);
    expect([status, stderr]).toEqual([2, expect.stringMatching(`portolan.json.*${key}`)]);
  }
  expect(server.paths).toEqual([]);
  expect(readdirSync(shop.cache).filter((name) => /^(models|vectors)/.test(name))).toEqual([]);
});

test("a model in a folder ranks for the command line, the library, an agent and the explorer", async () => {
  const shop = project(SHOP);
  const model = modelFolder();
  expect(shop.runWith({ cwd: model }, "config", "set", "embeddingModel", ".").status).toBe(0);
  expect(shop.json("config", "get", "embeddingModel")).toEqual({ embeddingModel: model });
  const forget = () => rmSync(join(shop.cache, "vectors.sqlite"));
  // The engine would complain on stderr of a flag that it does not know.
  const { stdout, stderr } = await runAsync(shop, "context", QUESTION, "--budget", String(BUDGET), "--json");
  const result = JSON.parse(stdout);
  expect([result.meaning, bestOf(result), stderr]).toEqual([{ status: "used" }, [REFUND], ""]);

  forget();
  vi.stubEnv("PORTOLAN_CONFIG_DIR", shop.config);
  expect(await (await shop.open()).context({ question: QUESTION, budget: BUDGET })).toEqual(result);
  forget();
  const agent = await connect(shop);
  expect(await agent.text("context", { question: QUESTION, budget: 440 })).toMatch(/^# steps\.js:17-32 refund/m);
  forget();
  const { result: asked } = await call((await serve(shop)).url, "askPrompt", { question: QUESTION });
  expect(asked.pieces.map(({ node }) => node)).toEqual([REFUND, SHIP]);
});

test("a model that is replaced in its folder is loaded anew, and its old vectors are not used", async () => {
  const model = modelFolder();
  const shop = withSettings({ embeddingModel: model });
  vi.stubEnv("PORTOLAN_CONFIG_DIR", shop.config);
  const { context } = await shop.open();
  expect(bestOf(await context({ question: QUESTION, budget: BUDGET }))).toEqual([REFUND]);
  write(model, modelFiles(SWAPPED));
  expect(bestOf(await context({ question: QUESTION, budget: BUDGET }))).toEqual([SHIP]);
});

test("a text is embedded once for all checkouts, and the answer is the same whatever was cached", async () => {
  const { server, shop } = await withServer();
  const cold = await ask(shop);
  expect(bestOf(cold)).toEqual([REFUND]);
  const [probe, ...texts] = embedded(server);
  for (const word of ["reimbursed", "ship", "refund"]) expect(texts).toContainEqual(expect.stringContaining(word));
  expect(await ask({ ...shop, root: folder(SHOP) })).toEqual(cold);
  expect(embedded(server)).toEqual([probe, ...texts, probe]);
  write(shop.cache, { "vectors.sqlite": "not a database ".repeat(100) });
  expect(await ask(shop)).toEqual(cold);
});

test("another model behind the same name does not get the vectors of the last", async () => {
  let embed = meaningsIn;
  const { shop } = await withServer(SHOP, (text) => embed(text));
  expect(bestOf(await ask(shop))).toEqual([REFUND]);
  embed = (text) => meaningsIn(text, SWAPPED).reverse();
  expect(bestOf(await ask(shop))).toEqual([SHIP]);
});

test("a question embeds a bounded number of short texts, however large the repository or the question", async () => {
  const files = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`s${at}.js`, step(`ship${at}`)]));
  const words = (at) =>
    linesOf(200, (line) => `// x${(at * 200 + line).toString(26).replace(/\d/g, (d) => "qrstuvwxyz"[d])}`);
  for (const [at, path] of Object.keys(files).entries())
    files[path] = files[path].replace("{\n", `{\n${words(at)}\n`) + step("tag");
  const { server, shop } = await withServer(files);
  await ask(shop, `${QUESTION} `.repeat(1000));
  expect(embedded(server).length).toBeGreaterThan(10);
  expect(embedded(server).length).toBeLessThan(Object.keys(files).length);
  expect(embedded(server).filter(({ length }) => length > 1000)).toEqual([]);
});

test("a long question is cut between characters", async () => {
  const { server, shop } = await withServer();
  for (const gap of [" ", "  "]) await ask(shop, `${QUESTION}${gap}${"📦".repeat(1000)}`);
  const questions = embedded(server).filter((text) => text.includes("📦"));
  expect(questions.map((text) => text.isWellFormed())).toEqual([true, true]);
});

test("with no passage to compare, nothing is sent", async () => {
  const { server, shop } = await withServer({});
  expect((await ask(shop)).files).toEqual([]);
  expect(server.requests).toEqual([]);
});

test("secrets are masked before they are cut into words", async () => {
  const source = step("refund").replace("{\n", '{\n  const password = "MadeupWalrus93Quokka";\n');
  const { server, shop } = await withServer({ "steps.js": source });
  await ask(shop, `${QUESTION} with password="MadeupNarwhal71Gecko"`);
  for (const word of ["reimbursed", "refund"])
    expect(embedded(server).filter((text) => text.includes(word) && text.includes("password"))).not.toEqual([]);
  expect(embedded(server).join()).not.toMatch(/madeup|walrus|narwhal/i);
});

test("--prompt-only calls no server for embeddings", async () => {
  const { server, shop } = await withServer();
  expect((await runAsync(shop, "ask", QUESTION, "--prompt-only")).stdout).toContain("function refund");
  expect(server.requests).toEqual([]);
});

test("a dead server gives the answer by words, with one line for the cause in every front end", async () => {
  const { server, shop } = await withServer();
  await ask(shop);
  server.close();
  await checkFallsBack(shop, /^compatible\/e: .* refused the connection/);
  expect(await (await connect(shop)).text("context", { question: QUESTION })).toMatch(
    /^.*Ranked by words alone: .*refused/,
  );

  const chat = await modelServer("OK");
  for (const model of [undefined, "ollama/stand-in"]) {
    useModel(shop, chat, { model, embeddingModel: "compatible/e", embeddingUrl: server.url });
    const { status, stdout, stderr } = await runAsync(shop, "ask", QUESTION);
    expect([status, (stdout + stderr).match(/Ranked by words alone/g).length]).toEqual([0, 1]);
  }
});

test("a server that never answers gives the answer by words", async () => {
  const { url } = await hub(() => {});
  const shop = withSettings({ embeddingModel: "compatible/e", compatibleUrl: url, modelTimeout: 1 });
  await checkFallsBack(shop, /nothing arrived for 1 second/);
});

test("a server's vector that is no vector is a failure", async () => {
  await checkFallsBack((await withServer(SHOP, () => ["a"])).shop, /malformed/);
});

test("a long cause does not break a small budget", async () => {
  const shop = withSettings({ embeddingModel: join(folder(), "no/such/place/".repeat(60)) });
  const { markdown, meaning } = await ask(shop, QUESTION, 100);
  expect(meaning.status).toBe("failed");
  expect(countTokens(markdown)).toBeLessThanOrEqual(100);
  const told = await (await connect(shop)).text("context", { question: QUESTION, budget: 200 });
  expect(countTokens(told)).toBeLessThanOrEqual(200);
});

test("a failed download is told when the model is chosen, and by each question until it succeeds", async () => {
  const shop = project(SHOP);
  const server = await withHub(shop, (_, response) => response.end("<html>Sign in to use this network</html>"));
  const { status, stderr } = await runAsync(shop, "config", "set", "embeddingModel", "local");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: cannot download tokenizer\.json .*checksum/)]);
  expect(server.paths).toEqual([
    expect.stringMatching(/^\/Xenova\/all-MiniLM-L6-v2\/resolve\/[\da-f]{40}\/tokenizer\.json$/),
  ]);
  await checkFallsBack(shop, /checksum is not the pinned one/);
  server.close();
  await checkFallsBack(shop, /^cannot download .*ECONNREFUSED/);
  expect(existsSync(join(shop.cache, "models"))).toBe(false);
});

test.each([
  ["is missing", undefined, /there is no folder/],
  ["has no tokenizer", { "model.onnx": "" }, /has no tokenizer\.json/],
  ["has no weights", { "tokenizer.json": "{}" }, /has none of onnx\/model_quantized\.onnx/],
  ["has a broken tokenizer", { ...modelFiles(), "tokenizer.json": "{" }, /cannot load \S+tokenizer\.json/],
  [
    "has a Git LFS pointer",
    { ...modelFiles(), "onnx/model.onnx": "version 1\noid sha256:0" },
    /cannot load \S+model\.onnx/,
  ],
])("a folder that %s is refused, and if it is set already, gives the answer by words", async (_, files, cause) => {
  const model = files ? folder(files) : join(folder(), "gone");
  const shop = project(SHOP);
  const { status, stderr } = shop.run("config", "set", "embeddingModel", model);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(cause)]]);
  expect(shop.json("config", "get", "embeddingModel")).toEqual({ embeddingModel: null });
  await checkFallsBack(withSettings({ embeddingModel: model }), cause);
});

test("a stored folder must be absolute, so that no repository can supply it", () => {
  const shop = withSettings({ embeddingModel: "." }, { ...SHOP, ...modelFiles() });
  expect(shop.run("context", QUESTION).stderr).toMatch(/embeddingModel must be local, the absolute path/);
});

test("complete and generate stay lexical with a model that runs in this process", async () => {
  const server = await modelServer("1;");
  const shop = useModel(project(SHOP), server, { embeddingModel: modelFolder() });
  for (const command of ["complete", "generate"])
    expect(JSON.parse((await runAsync(shop, command, "steps.js:3", "--json")).stdout).similarity).toBe("lexical");
});

// To find the number anew, ask with `node --wasm-tiering-budget=2000000000 --trace-wasm-compilation-times`,
// and take the function that TurboFan compiles during the first text.
test("the runtime is the one whose hot function llm/local/tuning.ts names by number", () => {
  expect(manifest.devDependencies["onnxruntime-web"]).toBe("1.31.1");
});
