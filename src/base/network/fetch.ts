/** The one way to the network. Node's own `fetch` ignores `HTTPS_PROXY` and its like. */
import { proxyFor, proxyVariableFor } from "./proxy-settings.ts";

/** As `fetch`, but it throws a `ProxyError` when a proxy is set wrongly or fails. */
export async function fetchWithProxy(url: string, options: RequestInit): Promise<Response> {
  const target = new URL(url);
  if (!proxyVariableFor(target, process.env)) return fetch(url, options);
  const { fetchDirectly, fetchThrough } = await import("./proxy-agents.ts");
  const proxy = proxyFor(target, process.env);
  return proxy ? fetchThrough(proxy, target, options) : fetchDirectly(target, options);
}
