import { expect, test } from "vitest";
import { connect } from "./connect.ts";

const words = (length) => "word ".repeat(length);
const model = (longest, fields) => ({
  model_info: { "general.architecture": "llama", "llama.context_length": longest },
  capabilities: ["completion"],
  ...fields,
});
const loaded = (name, window) => ({ models: [{ name, context_length: window }] });
const windowsOf = ({ requests }) => requests.map(({ body }) => body.options.num_ctx);
const REFUSAL = { status: 400, body: { error: "the input length exceeds the context length" } };

test.each([
  ["the default budget", 4000, { show: model(131072) }, 8192],
  ["a large budget", 20_000, { show: model(131072) }, 32768],
  ["a model that thinks", 4000, { show: model(131072, { capabilities: ["thinking"] }) }, 16384],
  ["a model that is not described", 4000, {}, 16384],
  ["a small model", 100, { show: model(2048) }, 2048],
  ["a Modelfile with room", 4000, { show: model(131072, { parameters: "top_k 1\nnum_ctx    20000" }) }, 20_000],
  ["a Modelfile without room", 4000, { show: model(131072, { parameters: "num_ctx 4096" }) }, 8192],
  ["a model that is loaded with room", 4000, { show: model(131072), ps: loaded("m:latest", 32768) }, 32768],
  ["a model that is loaded without room", 4000, { show: model(131072), ps: loaded("m:latest", 4096) }, 8192],
  ["another model that is loaded", 4000, { show: model(131072), ps: loaded("other:latest", 32768) }, 8192],
])("the window is set for %s, and cutting is forbidden", async (_, length, ollama, window) => {
  const { model, server } = await connect("ollama/m", "OK", { ollama, fill: "suffix" });
  await model.reply(words(length));
  await model.fill({ prefix: words(length), suffix: "", chatPrompt: "", maxTokens: 100 });
  const body = { truncate: false, shift: false, options: { num_ctx: window } };
  expect(server.requests).toMatchObject([
    { path: "/api/chat", body },
    { path: "/api/generate", body },
  ]);
});

test("the window holds what modelMaxTokens allows", async () => {
  const { model, server } = await connect("ollama/m", "OK", { maxTokens: 30_000 });
  await model.reply(words(4000));
  expect(windowsOf(server)).toEqual([40_960]);
});

test("a prompt that the server finds too long gets a larger window, as far as the model's goes", async () => {
  const ollama = { show: model(20_000) };
  const growing = await connect("ollama/m", [REFUSAL, "OK"], { ollama });
  expect((await growing.model.reply(words(4000))).text).toBe("OK");
  expect(windowsOf(growing.server)).toEqual([8192, 16384]);
  const full = await connect("ollama/m", REFUSAL, { ollama });
  await expect(full.model.reply(words(4000))).rejects.toThrow("does not fit the model's window of 20,000 tokens");
  expect(windowsOf(full.server)).toEqual([8192, 16384, 20_000]);
});

test("a server that always refuses is not asked for ever", async () => {
  const { model, server } = await connect("ollama/m", REFUSAL);
  await expect(model.reply("?")).rejects.toThrow("lower --budget");
  expect(server.requests).toHaveLength(1);
});

test("an answer to a prompt that an old server cut is marked", async () => {
  const body = { message: { content: "Guess" }, done: true, done_reason: "stop", prompt_eval_count: 2048 };
  const cut = await connect("ollama/m", { status: 200, body }, { ollama: { show: model(2048) } });
  expect((await cut.model.reply(words(4000))).partial.message).toMatch("does not fit the model's window of 2,048");
});

test("a gateway without Ollama's own routes is asked by OpenAI's, with a notice when the prompt may be cut", async () => {
  const { model, server, notices } = await connect("ollama/m", "OK", { ollama: false, fill: "suffix" });
  expect((await model.fill({ prefix: "a = ", suffix: "", chatPrompt: "", maxTokens: 100 })).text).toBe("OK");
  expect(notices).toEqual([]);
  expect((await model.reply(words(4000))).text).toBe("OK");
  expect(notices).toEqual([expect.stringContaining("the context window cannot be set")]);
  expect(server.requests.map(({ path }) => path)).toEqual(["/v1/completions", "/v1/chat/completions"]);
});

test("so is a server that answers at Ollama's routes by OpenAI's protocol", async () => {
  const events = { status: 200, headers: { "content-type": "text/event-stream" }, body: "data: {}\n\n" };
  const { model, server } = await connect("ollama/m", [events, "OK"]);
  expect((await model.reply("?")).text).toBe("OK");
  expect(server.requests.map(({ path }) => path)).toEqual(["/api/chat", "/v1/chat/completions"]);
});
