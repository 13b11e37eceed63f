/**
 * Turns `provider/name` into a server and a key.
 *
 * Invariant: a key goes only to the server of the provider whose variable holds it.
 */
import { isAbsolute } from "node:path";
import { PortolanError } from "../base/errors.ts";

const PROVIDERS = ["anthropic", "openai", "ollama", "compatible"] as const;
export type Provider = (typeof PROVIDERS)[number];

export const MODEL_NAME_FORM = `provider/name, where the provider is one of ${PROVIDERS.join(", ")}`;

/** The `embeddingModel` that Portolan downloads and runs itself. */
export const LOCAL_MODEL = "local";

export interface Endpoint {
  readonly provider: Provider;
  /** What the server calls the model. */
  readonly id: string;
  /** Without a final slash. */
  readonly url: string;
  readonly key?: string;
  /** The variable that the key is read from, set or not. */
  readonly keyVariable: string;
}

export interface ServerSettings {
  readonly ollamaUrl?: string;
  readonly compatibleUrl?: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

const KEY_VARIABLES = {
  anthropic: "ANTHROPIC_API_KEY",
  openai: "OPENAI_API_KEY",
  ollama: "OLLAMA_API_KEY",
  compatible: "OPENAI_COMPATIBLE_API_KEY",
};
/** What gateways in front of Anthropic take instead of a key. */
export const ANTHROPIC_TOKEN_VARIABLE = "ANTHROPIC_AUTH_TOKEN";
const EMBEDDING_KEY_VARIABLE = "PORTOLAN_EMBEDDING_API_KEY";
const HOSTED = { anthropic: "https://api.anthropic.com/v1", openai: "https://api.openai.com/v1" };
const OLLAMA_PORT = "11434";

export function parseModelName(name: string): Pick<Endpoint, "provider" | "id"> | undefined {
  const [, prefix, id] = /^([a-z]+)\/(\S(?:.*\S)?)$/.exec(name) ?? [];
  const provider = PROVIDERS.find((known) => known === prefix);
  return provider && id ? { provider, id } : undefined;
}

/** A folder's path is absolute, since any other would lead into whichever repository is being read. */
export function runsInProcess(embeddingModel: string): boolean {
  return embeddingModel === LOCAL_MODEL || isAbsolute(embeddingModel);
}

/** An address that is safe to show in messages: it holds no password and no query. */
export function isServerUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

export function endpointOf(name: string, settings: ServerSettings, env: Environment): Endpoint {
  const { provider, id } = parsed(name);
  const url = urlOf(provider, settings, env);
  const usesToken = provider === "anthropic" && !env.ANTHROPIC_API_KEY?.trim() && env[ANTHROPIC_TOKEN_VARIABLE];
  const keyVariable = usesToken ? ANTHROPIC_TOKEN_VARIABLE : KEY_VARIABLES[provider];
  const key = keyIn(env, keyVariable);
  if (!key && (url === HOSTED.anthropic || url === HOSTED.openai))
    throw new PortolanError(`${name} needs a key: set ${keyVariable}`);
  return { provider, id, url, key, keyVariable };
}

/** A server of its own has a key of its own, whatever the provider is called. */
export function embeddingEndpointOf(
  name: string,
  settings: ServerSettings & { readonly embeddingUrl?: string },
  env: Environment,
): Endpoint {
  const model = parsed(name);
  if (model.provider === "anthropic") throw new PortolanError(`embeddingModel: Anthropic has no embeddings`);
  if (!settings.embeddingUrl) return endpointOf(name, settings, env);
  const url = apiRoot(settings.embeddingUrl, "embeddingUrl");
  return { ...model, url, key: keyIn(env, EMBEDDING_KEY_VARIABLE), keyVariable: EMBEDDING_KEY_VARIABLE };
}

export function nameOf({ provider, id }: Endpoint): string {
  return `${provider}/${id}`;
}

function parsed(name: string): Pick<Endpoint, "provider" | "id"> {
  const model = parseModelName(name);
  if (model) return model;
  throw new PortolanError(`a model is named ${MODEL_NAME_FORM}`);
}

function urlOf(provider: Provider, { ollamaUrl, compatibleUrl }: ServerSettings, env: Environment): string {
  switch (provider) {
    case "anthropic":
      return endingInVersion(apiRoot(env.ANTHROPIC_BASE_URL?.trim() || HOSTED.anthropic, "ANTHROPIC_BASE_URL"));
    case "openai":
      return apiRoot(env.OPENAI_BASE_URL?.trim() || HOSTED.openai, "OPENAI_BASE_URL");
    case "ollama":
      return endingInVersion(
        apiRoot(ollamaUrl ?? ollamaHost(env.OLLAMA_HOST ?? ""), "OLLAMA_HOST").replace(/\/api$/, ""),
      );
    case "compatible":
      if (compatibleUrl) return apiRoot(compatibleUrl, "compatibleUrl");
      throw new PortolanError("no server is set for compatible/ models: run `portolan config set compatibleUrl URL`");
  }
}

/** A bare host gets the usual `/v1`. Any other path is taken as it is. */
function apiRoot(text: string, origin: string): string {
  if (!isServerUrl(text)) throw new PortolanError(`${origin} must be an http or https URL, with no password or query`);
  const url = new URL(text);
  return url.origin + (url.pathname.replace(/\/+$/, "") || "/v1");
}

function endingInVersion(url: string): string {
  return `${url.replace(/\/v1$/, "")}/v1`;
}

/** The variable also tells Ollama where to listen, so it is often `0.0.0.0`, `:11434` or a host without a scheme. */
function ollamaHost(variable: string): string {
  const text = variable.trim().replace(/^["']|["']$/g, "");
  const [, scheme, authority = "", path = ""] = /^(\w+:\/\/)?([^/]*)(.*)$/s.exec(text) ?? [];
  const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(authority);
  const [, host = "", port] = /^(.*?)(?::(\d+))?$/s.exec(isBareIpv6 ? `[${authority}]` : authority) ?? [];
  const reachable = host === "" || host === "0.0.0.0" ? "127.0.0.1" : host === "[::]" ? "[::1]" : host;
  const chosenPort = port ?? (scheme ? undefined : OLLAMA_PORT);
  return `${scheme ?? "http://"}${reachable}${chosenPort ? `:${chosenPort}` : ""}${path}`;
}

function keyIn(env: Environment, variable: string): string | undefined {
  const key = env[variable]?.trim();
  // `fetch` would refuse such a header, and quote it in its error.
  if (key && /[^\x21-\x7e]/.test(key)) throw new PortolanError(`${variable} holds a character that no key has`);
  return key || undefined;
}
