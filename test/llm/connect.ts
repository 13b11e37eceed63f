import { embedderAt, modelAt } from "../../src/llm/model.ts";
import { endpointOf } from "../../src/llm/providers.ts";
import { modelServer } from "../support/model-server.ts";

/** A model in this process, on a stand-in server of its own. */
export async function connect(name, replies, { env, fill, embed, ollama, ...controls } = {}) {
  const server = await modelServer(replies, { fill, embed, ollama });
  const notices = [];
  const endpoint = endpointOf(name, { compatibleUrl: server.url }, { ...server.env, ...env });
  const connection = { endpoint, timeout: 60, onNotice: (text) => notices.push(text), ...controls };
  return { server, notices, model: modelAt(connection), embedder: embedderAt(connection) };
}
