import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { KEYS, limitOf, MODELS } from "../support/model-server.ts";
import { connect } from "./connect.ts";

const AT_ONCE = { "retry-after": "0" };
const streamOf = (type) => (body) => ({ status: 200, headers: { "content-type": type }, body });

describe.each(MODELS)("%s", (name) => {
  const events = streamOf(name.startsWith("ollama") ? "application/x-ndjson" : "text/event-stream");

  test("streams its reply, and is sent no other provider's key", async () => {
    const { model, server } = await connect(name, { text: ["Hé", "llo 🌍"] });
    const pieces = [];
    const reply = await model.reply("Say it", { onText: (text) => pieces.push(text) });
    expect(reply).toEqual({ model: name, text: "Héllo 🌍" });
    expect(pieces).toEqual(["Hé", "llo 🌍"]);
    expect(server.prompts()).toEqual(["Say it"]);
    const sent = Object.values(KEYS).filter((key) => JSON.stringify(server.requests).includes(key));
    expect(sent).toEqual(Object.values(KEYS).filter((key) => key.startsWith(name.split("/")[0])));
  });

  test.each([
    ["length", "length", /length limit/],
    ["cut", "failure", /broke off/],
    ["reset", "failure", /connection was lost/],
  ])("a reply that ends by %s is kept as partial, and not asked for again", async (end, cause, message) => {
    const { model, server } = await connect(name, { text: "So far", end });
    const partial = { cause, message: expect.stringMatching(message) };
    expect(await model.reply("?")).toMatchObject({ text: "So far", partial });
    expect(server.requests).toHaveLength(1);
  });

  test("cancelling keeps what has arrived", async () => {
    const controller = new AbortController();
    const { model } = await connect(name, { text: ["So far"], end: "stall" }, { signal: controller.signal });
    const reply = await model.reply("?", { onText: () => controller.abort() });
    expect(reply).toMatchObject({ text: "So far", partial: { cause: "cancelled" } });
  });

  test.each([
    [{ text: " \n" }, /the reply is empty$/],
    [{ end: "length" }, /the reply is empty; thinking used up the model's length limit/],
    [events("data: {not json\n\n"), /malformed/],
    [events('data: {"choices": 7}\n\n'), /malformed/],
    [{ status: 200, headers: { "content-type": "text/html" }, body: "<p>Welcome" }, /malformed/],
    [{ status: 404, body: { error: "model not found" } }, /has no such model.*HTTP 404: model not found/],
    [{ status: 400, body: { error: { message: "too\nlong" } } }, /was refused \(HTTP 400: too long\)/],
    [{ status: 429, headers: { "retry-after": "3600" } }, /rate limit.*a wait of 3,600 seconds/],
    [{ status: 429, body: { error: { code: "insufficient_quota", message: "pay" } } }, /quota.*pay/],
    [{ status: 307, headers: { location: "/v1/elsewhere" } }, /redirects elsewhere/],
  ])("%j fails at once, with its cause", async (reply, message) => {
    const { model, server } = await connect(name, reply);
    await expect(model.reply("?")).rejects.toThrow(message);
    expect(server.requests).toHaveLength(1);
  });

  test("a busy server is tried again, three times in all", async () => {
    const busy = [429, 503].map((status) => ({ status, headers: AT_ONCE, body: "<html>" }));
    const recovering = await connect(name, [...busy, "Done"]);
    expect((await recovering.model.reply("?")).text).toBe("Done");
    expect(recovering.notices).toEqual([
      expect.stringMatching(/HTTP 429/),
      expect.stringMatching(/HTTP 503\); trying/),
    ]);
    const down = await connect(name, busy[1]);
    await expect(down.model.reply("?")).rejects.toThrow("the server failed (HTTP 503); tried 3 times");
    expect(down.server.requests).toHaveLength(3);
  });

  test("an error within a stream is named", async () => {
    const error = { type: "error", error: { type: "invalid_request_error", message: "no good" } };
    const sent = name.startsWith("ollama") ? '{"error": "no good"}\n' : `data: ${JSON.stringify(error)}\n\n`;
    const { model } = await connect(name, events(sent));
    await expect(model.reply("?")).rejects.toThrow(/the server failed \(no good\)/);
  });

  test("a refused connection names the address", async () => {
    const { model, server } = await connect(name);
    server.close();
    await expect(model.reply("?")).rejects.toThrow(`${server.url}/v1 refused the connection`);
  });
});

test("a key that the server echoes, whole or in part, is nowhere in the error", async () => {
  const key = KEYS.OPENAI_API_KEY;
  const message = `Bad key "${key}", that is ${key.slice(0, 3)}***${key.slice(-4)}.`;
  const { model } = await connect("openai/m", { status: 401, body: { error: { message } } });
  const error = await model.reply("?").catch((thrown) => thrown);
  expect(error.message).toBe("openai/m: the key in OPENAI_API_KEY was refused (HTTP 401: Bad key [key] that is [key])");
  expect(inspect(error, { depth: null })).not.toContain(key.slice(-4));
});

test.each(MODELS)("%s is held to the user's limit on length", async (name) => {
  const { model, server } = await connect(name, "OK", { maxTokens: 77 });
  await model.reply("?");
  await model.generate("?", 600);
  await model.generate("?", 5);
  expect(server.requests.map(({ body }) => limitOf(body))).toEqual([77, 77, 77]);
});

test("a gateway's token is sent as a bearer's", async () => {
  const env = { ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "gateway-token" };
  const { model, server } = await connect("anthropic/m", "OK", { env });
  await model.reply("?");
  expect(server.requests[0].headers.authorization).toBe("Bearer gateway-token");
  expect(server.requests[0].headers).not.toHaveProperty("x-api-key");
});

test("the wait is what Retry-After asks for, and cancelling ends it", async () => {
  const controller = new AbortController();
  const controls = { signal: controller.signal, onNotice: (text) => controller.abort(new Error(text)) };
  const { model } = await connect("ollama/m", { status: 429, headers: { "retry-after": "50" } }, controls);
  await expect(model.reply("?")).rejects.toThrow("trying again in 50 seconds");
});

test("a stream that fails before any text is tried again", async () => {
  const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
  const { model } = await connect("anthropic/m", [
    streamOf("text/event-stream")(`data: ${JSON.stringify(overloaded)}\n\n`),
    "Done",
  ]);
  expect((await model.reply("?")).text).toBe("Done");
});

test("silence is a failure before any text, and makes a reply partial after some", async () => {
  const silent = await connect("ollama/m", () => new Promise(() => {}), { timeout: 0.1 });
  await expect(silent.model.reply("?")).rejects.toThrow(/nothing arrived for .* modelTimeout/);
  const stalling = await connect("ollama/m", { text: "So far", end: "stall" }, { timeout: 2 });
  expect(await stalling.model.reply("?")).toMatchObject({ text: "So far", partial: { cause: "timeout" } });
});

test("plain generation is at temperature 0, may stop at its limit, and fails when it breaks off", async () => {
  const { model, server } = await connect("ollama/m", [
    { text: "1, 2", end: "length" },
    { text: "1", end: "cut" },
  ]);
  expect(await model.generate("Pick", 8)).toBe("1, 2");
  expect(server.requests[0].body).toMatchObject({ options: { temperature: 0 } });
  await expect(model.generate("Pick", 8)).rejects.toThrow(/broke off/);
});

describe("filling in the middle", () => {
  const request = { prefix: "a = ", suffix: ";", chatPrompt: "Complete it", maxTokens: 9, stop: ["\n"] };
  const CHAT = "/v1/chat/completions";

  test.each([
    ["compatible/m", "infill", "infill", ["/infill"], { input_prefix: "a = ", input_suffix: ";", n_predict: 9 }],
    ["compatible/m", "suffix", "suffix", ["/infill", "/v1/completions"], { prompt: "a = ", suffix: ";", stop: ["\n"] }],
    ["ollama/m", "suffix", "suffix", ["/api/generate"], { suffix: ";", options: { temperature: 0, num_predict: 9 } }],
    ["ollama/m", undefined, "chat", ["/api/generate", "/api/chat"], { messages: [{ content: "Complete it" }] }],
    ["anthropic/m", "suffix", "chat", ["/v1/messages"], { temperature: 0 }],
  ])("%s on a server with %s uses %s", async (name, fill, method, paths, body) => {
    const { model, server } = await connect(name, "42", { fill });
    expect(await model.fill(request)).toEqual({ model: name, method, text: "42" });
    expect(server.requests.map(({ path }) => path)).toEqual(paths);
    expect(server.requests.at(-1).body).toMatchObject(body);
  });

  test("llama.cpp with a model that cannot do it is asked in a chat", async () => {
    const { model, server } = await connect("compatible/m", [{ status: 501 }, "42"], { fill: "infill" });
    expect(await model.fill(request)).toMatchObject({ method: "chat", text: "42" });
    expect(server.requests.map(({ path }) => path)).toEqual(["/infill", CHAT]);
  });

  test("text that reaches the limit is partial", async () => {
    const { model } = await connect("compatible/m", { text: "4", end: "length" }, { fill: "infill" });
    expect((await model.fill(request)).partial.cause).toBe("length");
  });
});

test("embeddings come in the order of their texts, across requests", async () => {
  const { embedder, server } = await connect("compatible/e", "", { embed: (text) => [Number(text), 1] });
  const numbers = Array.from({ length: 40 }, (_, at) => at);
  expect(await embedder.embed(numbers.map(String))).toEqual(numbers.map((number) => [number, 1]));
  expect(server.requests).toHaveLength(2);
});

test.each([(text) => Array(text.length).fill(1), () => "no vector"])("faulty embeddings are refused", async (embed) => {
  const { embedder } = await connect("compatible/e", "", { embed });
  await expect(embedder.embed(["a", "bb"])).rejects.toThrow(/malformed/);
});
