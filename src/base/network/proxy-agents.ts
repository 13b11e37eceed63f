/** Requests by way of undici, which is loaded only when a proxy is set. Its agents fit no other version's `fetch`. */
import {
  Agent,
  type Dispatcher,
  errors,
  Pool,
  ProxyAgent,
  type RequestInit as UndiciOptions,
  fetch as undiciFetch,
} from "undici";
import { getOrMake } from "../collections.ts";
import { ProxyError, type ProxyServer } from "./proxy-settings.ts";

const direct = new Agent();
const agents = new Map<string, Dispatcher>();

/** With `NODE_USE_ENV_PROXY`, Node's own `fetch` would send even a request for this machine to the proxy. */
export function fetchDirectly(url: URL, options: RequestInit): Promise<Response> {
  return fetchBy(direct, url, options);
}

export async function fetchThrough(proxy: ProxyServer, url: URL, options: RequestInit): Promise<Response> {
  const { variable, origin, authorization } = proxy;
  const name = `the proxy ${origin}, from ${variable},`;
  const agent = getOrMake(agents, `${origin} ${authorization}`, () => agentFor(proxy));
  const response = await fetchBy(agent, url, options).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    throw new ProxyError(`${name} ${problemOf(error, proxy, url)}`);
  });
  const isPage = !response.headers.get("content-type")?.includes("json");
  if (url.protocol === "https:" || response.status < 400 || !isPage) return response;
  // Outside a tunnel the proxy may have answered itself, and its pages quote the request, credentials and all.
  await response.body?.cancel();
  const message = `answered by ${name} or by the server behind it`;
  return Response.json({ message }, { status: response.status, headers: [...response.headers] });
}

/** Plain HTTP is forwarded, since proxies commonly open tunnels to port 443 alone. */
function agentFor({ origin, authorization }: ProxyServer): Dispatcher {
  return new ProxyAgent({ uri: origin, token: authorization, proxyTunnel: false, clientFactory: tunnelOpener });
}

/** When a proxy hangs up on a tunnel, undici knows the error as a passing one and asks again, without pause or end. */
function tunnelOpener(proxy: URL, options: object): Dispatcher {
  const pool = new Pool(proxy, options);
  const open = pool.connect.bind(pool);
  const connect = (request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> =>
    open(request).catch((error: unknown) => {
      throw error instanceof errors.SocketError ? new Error("it closed the connection") : error;
    });
  return Object.assign(pool, { connect });
}

function fetchBy(dispatcher: Dispatcher, url: URL, options: RequestInit): Promise<Response> {
  // Node's types for `fetch` are another release of undici's.
  return undiciFetch(url, { ...(options as UndiciOptions), dispatcher }) as Promise<unknown> as Promise<Response>;
}

function problemOf(error: unknown, { authorization }: ProxyServer, { host }: URL): string {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const message = cause instanceof Error ? cause.message : "";
  const status = /^Proxy .*\((\d{3})\)/.exec(message)?.[1];
  if (status === "407")
    return `${authorization ? "refused the user name and password" : "needs a user name and password"} (HTTP 407)`;
  if (status) return `did not connect to ${host} (HTTP ${status}); NO_PROXY lists the hosts to reach without it`;
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : message;
  if (code === "ECONNREFUSED") return "refused the connection";
  const advice = /CERT|SIGNATURE/.test(code) ? "; NODE_EXTRA_CA_CERTS names a file of certificates to trust" : "";
  return `gave no way to ${host} (${code})${advice}`;
}
