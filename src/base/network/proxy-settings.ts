/**
 * Says whether a request goes through a proxy, by the variables that curl and Go read.
 *
 * Invariant: a proxy's user name and password are in `authorization` and nowhere else.
 */
import { BlockList, isIP } from "node:net";
import { unescape as percentDecoded } from "node:querystring";
import { PortolanError } from "../errors.ts";

export interface ProxyServer {
  /** The variable that names it. */
  readonly variable: string;
  readonly origin: string;
  readonly authorization?: string;
}

/** Its message is whole, and fit to show. */
export class ProxyError extends PortolanError {}

type Environment = Readonly<Record<string, string | undefined>>;

/** A proxy would take these for itself, and would see a prompt that was meant to stay on this machine. */
const THIS_MACHINE = ["localhost", "127.0.0.0/8", "::1", "0.0.0.0", "::"];

/** The variable that holds a proxy for the URL's scheme, whether or not its host is exempt. */
export function proxyVariableFor({ protocol }: URL, env: Environment): string | undefined {
  return variableSet(`${protocol.slice(0, -1)}_proxy`, env);
}

export function proxyFor(url: URL, env: Environment): ProxyServer | undefined {
  const variable = proxyVariableFor(url, env);
  if (!variable) return undefined;
  const exemptions = env[variableSet("no_proxy", env) ?? ""]?.toLowerCase().split(/[\s,]+/) ?? [];
  if ([...THIS_MACHINE, ...exemptions].some((entry) => covers(entry, url))) return undefined;
  return proxyIn(variable, env[variable]?.trim() ?? "");
}

function variableSet(name: string, env: Environment): string | undefined {
  return [name, name.toUpperCase()].find((spelling) => env[spelling]?.trim());
}

function proxyIn(variable: string, text: string): ProxyServer {
  const written = text.includes("://") ? text : `http://${text}`;
  const url = URL.canParse(written) ? new URL(written) : undefined;
  // A bare `/`, `?` or `#` in a password would make the start of it pass for the host.
  if (!url || !/^https?:$/.test(url.protocol) || (url.pathname + url.search + url.hash).includes("@"))
    throw new ProxyError(`${variable} must be an http or https URL, with any password percent-encoded`);
  const { origin, username, password } = url;
  const credentials = Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64");
  return { variable, origin, ...((username || password) && { authorization: `Basic ${credentials}` }) };
}

/** An entry is `*`, a domain with all below it, an address or a range of them. A port may follow. */
function covers(entry: string, url: URL): boolean {
  const [, name = "", port] = isIP(entry.replace(/\/\d+$/, ""))
    ? [entry, entry]
    : (/^(.*?)(?::(\d+))?$/.exec(entry) ?? []);
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const [pattern, host] = [bare(name), bare(url.hostname)];
  if (pattern === "*") return true;
  if (isIP(host)) return isInRange(host, pattern);
  return pattern !== "" && `.${host}`.endsWith(`.${pattern.replace(/^\*?\./, "")}`);
}

function isInRange(address: string, range: string): boolean {
  const [start = "", prefix] = range.split("/");
  const width = isIP(start) === 6 ? 128 : 32;
  const bits = prefix ? Number(prefix) : width;
  if (!isIP(start) || !Number.isInteger(bits) || bits < 0 || bits > width) return false;
  const familyOf = (text: string) => (isIP(text) === 6 ? "ipv6" : "ipv4");
  const list = new BlockList();
  list.addSubnet(start, bits, familyOf(start));
  return list.check(address, familyOf(address));
}

/** Without the brackets of an IPv6 address, or a final dot. */
function bare(host: string): string {
  return host.replace(/^\[|\]$|\.$/g, "");
}
