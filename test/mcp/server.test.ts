import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import writeShims from "cmd-shim";
import { encode } from "gpt-tokenizer";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { SHOP } from "../features/navigate/shop.ts";
import { folder, git, write } from "../scan/folder.ts";
import { EXECUTABLE, project } from "../support/portolan.ts";
import { connect } from "./agent.ts";

const NPM = {
  "package.json": '{"name": "boat", "dependencies": {"rope": "1.0.0"}}',
  "a.js": "export function sail() {}",
};

test.each(["legacy", "auto"])("a client that negotiates as %s gets nine tools in under 1,500 tokens", async (mode) => {
  const { client, text } = await connect(project(NPM), { options: { versionNegotiation: { mode } } });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join()).toBe("context,show,find,trace,routes,impact,overview,clones,vulns");
  expect(encode(client.getInstructions() + JSON.stringify(tools)).length).toBeLessThan(1500);
  expect(tools.filter(({ annotations }) => annotations.openWorldHint).map(({ name }) => name)).toEqual(["vulns"]);
  expect(await text("find", { name: "sail" })).toBe("a.js:1 function sail");

  const { resources } = await client.listResources();
  const { contents } = await client.readResource({ uri: resources[0].uri });
  expect(JSON.parse(contents[0].text).components.map(({ name }) => name)).toEqual(["boat"]);
});

test("it reports progress on a first index, sees each edit at once, and shares the index", async () => {
  const shop = project(SHOP);
  const { text } = await connect(shop);
  const reports = [];
  await text("overview", {}, { onprogress: (report) => reports.push(report) });
  expect(reports.map(({ message }) => message.split(":")[0])).toEqual(
    expect.arrayContaining(["Reading files", "Linking files"]),
  );
  expect(reports.every(({ progress }, at) => at === 0 || progress > reports[at - 1].progress)).toBe(true);
  expect(shop.json("index")).toMatchObject({ changed: 0 });

  for (const name of ["one", "two", "six"]) {
    write(shop.root, { "web/c.ts": `import { b } from "./b";\nfunction ${name}() { b(); }` });
    expect(await text("trace", { to: "web/b.ts#b" })).toContain(`web/c.ts:2 ${name} | function ${name}() { b(); }`);
  }
  write(shop.root, { "web/c.ts": "function indexedByAnother() {}" });
  shop.text("index");
  expect(await text("trace", { to: "web/b.ts#b" })).not.toContain("web/c.ts");
});

test("bad input gives a tool error that says what to try, and the server lives on", async () => {
  const shop = project(SHOP);
  const outside = folder({ "note.txt": "private" });
  write(shop.root, { "b.py": "def b(): pass", "link.txt": { link: join(outside, "note.txt") } });
  const { call, text } = await connect(shop);
  for (const [name, args, advice] of [
    ["show", { target: "Till" }, 'Unrecognized key: "target"\nCall show with {targets, calleeCode?, find?, budget?}.'],
    ["show", { targets: ["Till"], budget: 5 }, "budget: must be a whole number from 100"],
    ["show", { targets: ["Card.authorize"] }, "the nearest are:\n  shop/pay/Card.java#Card.authorise()"],
    ["show", { targets: ["Nowhere"] }, "find {text} searches the text"],
    ["show", { targets: ["b"] }, "could be any of these:\n  b.py#b"],
    ["show", { targets: ["web/b.ts:9"] }, "its lines are 1-2"],
    ["show", { targets: [join(outside, "note.txt")] }, "give a path relative to that folder"],
    ["show", { targets: ["../note.txt:1-2"] }, "../note.txt is outside"],
    ["show", { targets: ["link.txt"] }, "symbolic link that leaves the repository"],
    ["find", { text: "a", in: outside }, "is outside"],
    ["find", { text: "a", in: "web/*.py" }, "no indexed folder or file"],
    ["find", {}, "give one of name, text and regex"],
    ["trace", { depth: 2 }, "give from, to or both"],
    ["context", { question: " " }, "question: must not be empty"],
    ["overview", { configure: true }, 'Unrecognized key: "configure"'],
    ["overview", { build: "engine" }, 'overview {build: "*"} shows'],
    ["vulns", { db: outside }, 'Unrecognized key: "db"'],
    ["impact", {}, "give targets"],
  ])
    expect.soft(await call(name, args), advice).toEqual({ isError: true, text: expect.stringContaining(advice) });
  expect(await text("find", { name: "Till", text: null, in: "", budget: null })).toContain("class Till");
});

test("cancelling a call stops its work", async () => {
  const cancel = new AbortController();
  const service = createServer(() => cancel.abort()).listen(0, "127.0.0.1");
  onTestFinished(() => service.close());
  await once(service, "listening");
  const hungUp = once(service, "connection").then(([socket]) => once(socket, "close"));
  const boat = project(NPM);
  write(boat.config, { "settings.json": JSON.stringify({ osvUrl: `http://127.0.0.1:${service.address().port}` }) });
  const { call, text } = await connect(boat);
  await expect(call("vulns", { lookUp: true }, { signal: cancel.signal })).rejects.toThrow();
  await hungUp;
  expect(await text("vulns")).toContain("No advisories have been looked up");
});

test("stdout carries only the protocol, and the server exits when its client does, even while it indexes", async () => {
  const { root, env } = project(SHOP);
  git(root, "init");
  const server = spawn(process.execPath, [EXECUTABLE, "mcp", "-C", root, "--verbose"], { env });
  onTestFinished(() => server.kill());
  const lines = [];
  const output = createInterface(server.stdout).on("line", (line) => lines.push(line));
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  server.stdin.write(`not JSON\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
  await once(output, "line");
  server.stdin.end();
  expect(await once(server, "close")).toEqual([0, null]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { id: 1, result: { serverInfo: { name: "portolan" } } },
  ]);
});

test("it also exits when there is no input at all, and after a message too large to take", () => {
  const { root, runWith } = project(NPM);
  git(root, "init");
  for (const input of [{ stdio: "ignore" }, { input: "x".repeat(11 * 2 ** 20) }])
    expect(runWith({ ...input, timeout: 100_000 }, "mcp").status).toBe(0);
});

test("started in a home folder, it indexes nothing and says how to name the repository", async () => {
  const home = project({ "notes/a.js": "function secretPlan() {}" });
  git(home.root, "init");
  const { call } = await connect(home, { launch: { env: { HOME: home.root, USERPROFILE: home.root } } });
  expect(await call("find", { name: "secretPlan" })).toEqual({ isError: true, text: expect.stringContaining('"-C"') });
  expect(readdirSync(home.cache)).toEqual([]);
});

test.each([
  ["claude-code", (text) => JSON.parse(text).mcpServers],
  ["codex", (text) => parseToml(text).mcp_servers],
  ["cursor", (text) => JSON.parse(text).mcpServers],
  ["vscode", (text) => JSON.parse(text).servers],
])("the snippet for %s holds no path, and serves the repository as the client starts it", async (name, serversIn) => {
  const outer = project({ "it's a boat/a.js": NPM["a.js"] });
  const root = join(outer.root, "it's a boat");
  const snippet = outer.runWith({ cwd: root }, "mcp", "--print-config", name).stdout;
  expect(snippet).not.toMatch(/[/\\]/);
  const { command, args } = serversIn(snippet).portolan;
  const bin = folder();
  if (process.platform === "win32") await writeShims(EXECUTABLE, join(bin, "portolan"));
  else symlinkSync(EXECUTABLE, join(bin, "portolan"));
  const launch = {
    command,
    args: args.map((word) => word.replace("${workspaceFolder}", root)),
    cwd: name === "codex" ? root : folder(),
    env: { PATH: bin + delimiter + process.env.PATH, CLAUDE_PROJECT_DIR: name === "claude-code" ? root : "" },
  };
  const { client } = await connect(outer, { launch });
  expect(client.getInstructions()).toContain(`A code graph of ${root},`);
  expect(readdirSync(root)).toEqual(["a.js"]);
});
