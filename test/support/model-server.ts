/** A stand-in, on the loopback interface, for the servers of Anthropic, OpenAI, Ollama and llama.cpp. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { EXECUTABLE } from "./portolan.ts";

/** One model for each protocol. */
export const MODELS = ["anthropic/stand-in", "openai/stand-in", "ollama/stand-in"];
export const KEYS = { ANTHROPIC_API_KEY: "anthropic-0a1b2c3d4e5f", OPENAI_API_KEY: "openai-9z8y7x6w5v4u" };

/**
 * `replies` is one reply, a list of them (the last repeats) or a function of the request. A reply is its text, or
 * `{text, end}` with an end of "length", "cut", "reset" or "stall", or `{status, headers, body}`. A text may be a list of pieces.
 * `fill` is "infill" or "suffix" for a server that fills in the middle, and `embed` gives a text's vector.
 * A reply's `thinking` comes before its text, and each word of it counts against the request's limit.
 * `ollama` is what `/api/show` and `/api/ps` answer, as `{show, ps}`, or false for a gateway that serves only `/v1`.
 */
export async function modelServer(replies = "OK", { fill, embed = letterCounts, ollama = {} } = {}) {
  const requests = [];
  const queue = [replies].flat();
  const server = createServer(async (incoming, response) => {
    const { url: path, headers } = incoming;
    if (path.startsWith("/api/") && !ollama) return send(response, { status: 404, body: "404 page not found" });
    const about = /^\/api\/(show|ps)$/.exec(path)?.[1];
    if (about) return send(response, { body: ollama[about] ?? {} });
    const body = await json(incoming);
    const request = { path, headers, body, prompt: promptOf(body) };
    requests.push(request);
    const route = ROUTES.get(path.replace(/^.*\/v1\//, "/v1/"));
    if (route === "embeddings")
      return send(response, { body: { data: body.input.map((text) => ({ embedding: embed(text) })) } });
    if (!route || (["infill", "suffix"].includes(route) && route !== fill)) return send(response, { status: 404 });
    if (route === "generate" && fill !== "suffix")
      return send(response, { status: 400, body: { error: `${body.model} does not support insert` } });
    const next = queue.length > 1 ? queue.shift() : queue[0];
    const given = typeof next === "function" ? await next(request) : next;
    const reply = withinLimit(typeof given === "string" ? { text: given } : given, body);
    if (reply.status) return send(response, reply);
    const isCut = reply.end === "length";
    if (route === "infill")
      return send(response, { body: { content: reply.text, stop_type: isCut ? "limit" : "eos" } });
    if (route === "suffix")
      return send(response, { body: { choices: [{ text: reply.text, finish_reason: isCut ? "length" : "stop" }] } });
    stream(response, { anthropic: ANTHROPIC, openai: OPENAI, ollama: OLLAMA, generate: OLLAMA_FILL }[route], reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  const env = { ...KEYS, ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: `${url}/v1`, OLLAMA_HOST: url };
  return { url, env, requests, close, prompts: () => requests.flatMap(({ prompt }) => prompt ?? []) };
}

/** Points a `project` at a server, for this process and for `runAsync`, until the test ends. */
export function useModel(project, server, settings = {}) {
  mkdirSync(project.config, { recursive: true });
  const all = { model: "ollama/stand-in", compatibleUrl: `${server.url}/v1`, ...settings };
  writeFileSync(join(project.config, "settings.json"), JSON.stringify(all));
  Object.assign(project.env, server.env);
  for (const [name, value] of Object.entries({ ...server.env, PORTOLAN_CONFIG_DIR: project.config }))
    vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  return project;
}

/** As a project's `run`, which would keep a server in this process from answering. The promise has the `child`. */
export function runAsync({ root, env }, ...args) {
  const child = spawn(process.execPath, [EXECUTABLE, ...args], { cwd: root, env });
  onTestFinished(() => child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return Object.assign(
    once(child, "close").then(([status]) => ({ status, ...output })),
    { child },
  );
}

const ROUTES = new Map([
  ["/v1/messages", "anthropic"],
  ["/v1/chat/completions", "openai"],
  ["/v1/completions", "suffix"],
  ["/v1/embeddings", "embeddings"],
  ["/infill", "infill"],
  ["/api/chat", "ollama"],
  ["/api/generate", "generate"],
]);

const event = (data) => `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;

const ANTHROPIC = {
  start:
    event({ type: "message_start", message: { id: "1", usage: { input_tokens: 1 } } }) +
    event({ type: "content_block_start", index: 0, content_block: { type: "text", text: "" } }),
  // It stands for the providers that hide thinking.
  thought: () => "",
  piece: (text) => event({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } }),
  finish: (isCut) =>
    event({ type: "content_block_stop", index: 0 }) +
    event({
      type: "message_delta",
      delta: { stop_reason: isCut ? "max_tokens" : "end_turn" },
      usage: { output_tokens: 1 },
    }) +
    event({ type: "message_stop" }),
};

const OPENAI = {
  start: event({ choices: [{ index: 0, delta: { role: "assistant" } }] }),
  thought: (reasoning_content) => event({ choices: [{ index: 0, delta: { reasoning_content } }] }),
  piece: (content) => event({ choices: [{ index: 0, delta: { content } }] }),
  finish: (isCut) =>
    `${event({ choices: [{ index: 0, delta: {}, finish_reason: isCut ? "length" : "stop" }] })}data: [DONE]\n\n`,
};

const line = (data) => `${JSON.stringify({ done: false, ...data })}\n`;

const OLLAMA = {
  type: "application/x-ndjson",
  start: "",
  thought: (thinking) => line({ message: { content: "", thinking } }),
  piece: (content) => line({ message: { content } }),
  finish: (isCut) => line({ done: true, done_reason: isCut ? "length" : "stop" }),
};
const OLLAMA_FILL = { ...OLLAMA, piece: (response) => line({ response }) };

/** The most tokens that a request lets the model write, in any protocol. */
export function limitOf(body) {
  return body.max_tokens ?? body.max_completion_tokens ?? body.options?.num_predict;
}

function withinLimit(reply, body) {
  return reply.thinking?.split(" ").length >= limitOf(body) ? { thinking: reply.thinking, end: "length" } : reply;
}

function stream(response, protocol, { text = "", thinking, end }) {
  const pieces = Array.isArray(text) ? text : (text.match(/.{1,5}/gsu) ?? []);
  response.writeHead(200, { "content-type": protocol.type ?? "text/event-stream" });
  response.write(
    protocol.start + (thinking ? protocol.thought(thinking) : "") + pieces.map(protocol.piece).join(""),
    () => {
      if (end === "reset") response.socket.end();
      else if (end === "cut") response.end();
      else if (end !== "stall") response.end(protocol.finish(end === "length"));
    },
  );
}

function send(response, { status = 200, headers, body = "" }) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

/** The one user message of a chat. */
function promptOf({ messages }) {
  const content = messages?.[0].content;
  return Array.isArray(content) ? content[0].text : content;
}

function letterCounts(text) {
  return [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => text.toLowerCase().split(letter).length - 1);
}
