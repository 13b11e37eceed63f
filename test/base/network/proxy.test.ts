import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { proxyFor } from "../../../src/base/network/proxy-settings.ts";
import { OsvService } from "../../../src/features/vulns/requests.ts";
import { connect } from "../../llm/connect.ts";
import { SHOP } from "../../llm/shop.ts";
import { modelServer, useModel } from "../../support/model-server.ts";
import { advisory, osvServer } from "../../support/osv-server.ts";
import { EXECUTABLE, project } from "../../support/portolan.ts";
import { HOST, proxyTo } from "../../support/proxy.ts";

const NODES = [process.execPath, ...(process.env.PORTOLAN_TEST_NODES ?? "").split(delimiter).filter(Boolean)];
const UNSET = Object.fromEntries(
  ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [name, name.toUpperCase()]).map((name) => [name, ""]),
);
const [CREDENTIALS, ENCODED] = ["ann:s3cr/t@pw", "ann:s3cr%2Ft%40pw"];

describe("the choice of a proxy", () => {
  const PROXY = "http://proxy.invalid:3128";
  const isProxied = (url, env) => proxyFor(new URL(url), { HTTPS_PROXY: PROXY, ...env }) !== undefined;

  test.each([
    ["https://a.invalid", { HTTPS_PROXY: PROXY }, PROXY],
    ["https://a.invalid", { https_proxy: "lower.invalid:1", HTTPS_PROXY: PROXY }, "http://lower.invalid:1"],
    ["https://a.invalid", { https_proxy: "", HTTPS_PROXY: ` ${PROXY}/ ` }, PROXY],
    ["https://a.invalid", { HTTP_PROXY: PROXY }, undefined],
    ["http://a.invalid", { HTTPS_PROXY: PROXY }, undefined],
    ["http://a.invalid", { http_proxy: PROXY }, PROXY],
  ])("%s with %j goes by way of %s", (url, env, origin) => {
    expect(proxyFor(new URL(url), env)?.origin).toBe(origin);
  });

  test.each([
    "localhost",
    "LOCALHOST.",
    "a.localhost",
    "127.0.0.1",
    "127.8.9.1",
    "[::1]",
    "[::ffff:127.0.0.1]",
    "0.0.0.0",
  ])("%s never has one", (host) => expect(isProxied(`https://${host}:11434`)).toBe(false));

  test.each([
    ["*", "a.invalid", false],
    ["x.invalid, A.invalid", "a.invalid", false],
    ["a.invalid", "api.a.invalid", false],
    [".a.invalid", "a.invalid", false],
    ["*.a.invalid", "api.a.invalid", false],
    ["a.invalid", "aa.invalid", true],
    ["a.invalid:443", "a.invalid", false],
    ["a.invalid:8080", "a.invalid", true],
    ["192.0.2.0/24", "192.0.2.7", false],
    ["192.0.2.0/30", "192.0.2.7", true],
    ["192.0.2.7:80", "192.0.2.7:80", false],
    ["2001:db8::1", "[2001:db8::1]", false],
    ["[2001:db8::1]:443", "[2001:db8::1]", false],
    ["2001:db8::/32", "[2001:db8::1]", false],
    [",192.0.2.0/99,2.7,", "192.0.2.7", true],
    [",", "127.0.0.1.invalid", true],
  ])("with NO_PROXY=%s, that %s has one is %s", (list, host, expected) => {
    for (const name of ["NO_PROXY", "no_proxy"]) expect(isProxied(`https://${host}`, { [name]: list })).toBe(expected);
  });

  test.each(["socks5://ann:s3cret@proxy.invalid", "http://ann:s3cret@", "http://ann:123/s3cret@proxy.invalid"])(
    "%s is refused, and not repeated",
    (HTTPS_PROXY) => {
      const message = /^HTTPS_PROXY must be an http or https URL, with any password percent-encoded$/;
      expect(() => isProxied("https://a.invalid", { HTTPS_PROXY })).toThrow(message);
    },
  );
});

describe.each(NODES)("the executable, on %s,", (node) => {
  async function run({ root, env }, variables, ...args) {
    const child = spawn(node, [EXECUTABLE, ...args], { cwd: root, env: { ...env, ...UNSET, ...variables } });
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { stdout, stderr };
  }

  test("asks a model through a tunnel, through a plain proxy, and on this machine without one", async () => {
    const server = await modelServer("An answer");
    const proxy = await proxyTo(server.url, { credentials: CREDENTIALS });
    const shop = useModel(project(SHOP), server);
    const url = `http://${ENCODED}@${proxy.address}`;
    const ask = async (variables, model) => {
      const answered = await run(shop, variables, "ask", "applyDiscount", "--model", model);
      expect(answered).toEqual({ stdout: "An answer\n", stderr: "" });
      return proxy.requests.splice(0);
    };
    const tunnel = { HTTPS_PROXY: url, ANTHROPIC_BASE_URL: `https://${HOST}`, NODE_EXTRA_CA_CERTS: proxy.certificate };
    expect(await ask(tunnel, "anthropic/m")).toEqual([`CONNECT ${HOST}:443`]);
    expect(await ask({ http_proxy: url, OLLAMA_HOST: HOST }, "ollama/m")).toContain(
      `POST http://${HOST}:11434/api/chat`,
    );
    const local = { HTTP_PROXY: url, HTTPS_PROXY: url, NODE_USE_ENV_PROXY: "1", NODE_NO_WARNINGS: "1" };
    expect(await ask(local, "ollama/m")).toEqual([]);
    expect(server.requests.filter(({ headers }) => "proxy-authorization" in headers)).toEqual([]);
  });

  test("looks up advisories through a tunnel", async () => {
    const server = await osvServer([advisory({ id: "TEST-1", ecosystem: "PyPI", name: "flask" })]);
    const proxy = await proxyTo(server.url);
    const made = project({ "requirements.txt": "flask==1.0\n" });
    made.text("config", "set", "osvUrl", `https://${HOST}`);
    const { stdout } = await run(made, { https_proxy: proxy.address, NODE_EXTRA_CA_CERTS: proxy.certificate }, "vulns");
    expect(stdout).toContain("TEST-1");
    expect(proxy.requests).toContain(`CONNECT ${HOST}:443`);
  });
});

test.each([
  ["https", { credentials: "ann:other" }, /refused the user name and password \(HTTP 407\)/],
  ["http", { credentials: "ann:other" }, /refused the user name and password \(HTTP 407\)/],
  ["https", { fault: 403 }, /did not connect to behind-proxy.invalid \(HTTP 403\)/],
  ["http", { fault: 403, credentials: CREDENTIALS }, /403: answered by the proxy/],
  ["https", { fault: "hang up" }, /gave no way to behind-proxy.invalid/],
  ["http", { fault: "hang up" }, /gave no way to behind-proxy.invalid/],
  ["https", {}, /NODE_EXTRA_CA_CERTS/],
  ["https", { isDown: true }, /refused the connection/],
])("over %s, a proxy with %j is named as the cause, without its password", async (scheme, options, problem) => {
  const url = `${scheme}://${HOST}`;
  const { model, server } = await connect("openai/m", "OK", { env: { OPENAI_BASE_URL: url }, timeout: 10 });
  const proxy = await proxyTo(server.url, options);
  if (options.isDown) proxy.close();
  const variable = `${scheme.toUpperCase()}_PROXY`;
  for (const [name, value] of Object.entries({ ...UNSET, [variable]: `http://${ENCODED}@${proxy.address}` }))
    vi.stubEnv(name, value);
  const messages = [
    await model.reply("?").catch(({ message }) => message),
    (await new OsvService(url, {}, { timeoutSeconds: 10, retrySeconds: [] }).request("/v1/vulns/X")).failure,
  ];
  for (const message of messages) {
    expect(message).toMatch(problem);
    expect(message).toContain(`the proxy http://${proxy.address}, from ${variable},`);
    expect(message).not.toMatch(new RegExp(`s3cr|${btoa(CREDENTIALS).slice(0, 12)}`));
  }
  expect(proxy.requests.length).toBeLessThanOrEqual(2);
});
