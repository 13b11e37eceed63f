/** `requests`, `httpx` and `aiohttp`, with their sessions and base URLs. */
import type { CallRule, Rules } from "../wiring/rules.ts";
import { text } from "../wiring/value.ts";
import { clientCalls } from "./clients.ts";

const CLIENTS = [
  "requests{,.api,.Session,.session,.sessions.Session}",
  "httpx{,.Client,.AsyncClient}",
  "aiohttp.ClientSession",
];

const makeClient: CallRule = (call, run) => {
  const base = call.name.startsWith("aiohttp") ? call.arg(0, "base_url") : call.option("base_url");
  const isInProcess = call.option("app").isGiven || /SGITransport$/.test(call.option("transport").name);
  // A client that is handed the application never looks its host up.
  return run.make("httpx.Client", {
    base: isInProcess ? text(base.text.replace(/^\w+:\/\/[^/]*|^\{\?\w*\}/, "")) : base,
  });
};

export const rules: Rules = {
  calls: {
    ...clientCalls(...CLIENTS),
    "{httpx.Client,httpx.AsyncClient,aiohttp.ClientSession}": makeClient,
  },
};
