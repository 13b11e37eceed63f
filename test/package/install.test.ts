/** Each way to get Portolan, from a copy of this checkout that has nothing installed or built. */
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { git, write } from "../scan/folder.ts";
import { modelFolder } from "../support/embeddings.ts";

vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000 });

const CHECKOUT = resolve(import.meta.dirname, "../..");
const QUESTION = "how is the shipping cost computed?";
const SHOP = {
  "src/shipping.ts": "export function shippingCost(weight: number) {\n  return weight * 3;\n}\n",
  "src/greeting.py": "def greet(name):\n    return name\n",
};

const scratch = mkdtempSync(join(tmpdir(), "portolan-package-"));
const clone = join(scratch, "a clone");
const shop = write(join(scratch, "shop"), SHOP);

beforeAll(() => {
  const files = String(git(CHECKOUT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files.filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, file), join(clone, file));
  }
  git(clone, "init");
  git(clone, "add", "--all");
  git(clone, "commit", "-m", "Copy the checkout");
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("npm start", () => {
  const start = (folder, ...args) => npm(folder, "start", "--silent", "--prefix", clone, "--", ...args);

  test("installs, builds and answers, with only the answer on stdout", async () => {
    const { files } = JSON.parse(
      await start(clone, "context", "how does secretsByFormat find private keys?", "--json"),
    );
    expect(files.map(({ path }) => path)).toContain("src/scan/secrets/formats.ts");
    expect(String(git(clone, "status", "--porcelain"))).toBe("");
  });

  test("works where the user stands, and builds again only after a change", async () => {
    const builtAt = () => statSync(join(clone, "dist/cli.js")).mtimeMs;
    expectAnswer(await start(shop, "context", QUESTION, "--json"));
    const first = builtAt();
    await start(shop, "--version");
    expect(builtAt()).toBe(first);
    write(clone, { "src/index.ts": readFileSync(join(clone, "src/index.ts")) });
    await start(shop, "--version");
    expect(builtAt()).toBeGreaterThan(first);
  });

  test("passes the exit status on", async () => {
    await expect(start(shop, "context", QUESTION, "-C", "missing")).rejects.toMatchObject({ code: 2, stdout: "" });
  });
});

describe("the packed tarball", () => {
  const packed = join(scratch, "packed");
  const project = newProject("from tarball");
  const installed = join(project, "node_modules/portolan");
  const tarball = () => join(packed, readdirSync(packed)[0]);

  beforeAll(async () => {
    mkdirSync(packed);
    await npm(clone, "pack", "--pack-destination", packed);
    await npm(project, "install", "--offline", tarball());
  });

  test("runs the main job", async () => {
    expectAnswer(await npm(project, "exec", "--no", "--", "portolan", "context", QUESTION, "-C", shop, "--json"));
  });

  test("runs it when installed globally", async () => {
    const prefix = join(scratch, "global");
    await npm(scratch, "install", "--offline", "--global", "--prefix", prefix, tarball());
    expectAnswer(await run(shop, join(prefix, "bin/portolan"), "context", QUESTION, "--json"));
  });

  test("indexes a repository that is large enough for worker threads", async () => {
    const output = await run(clone, process.execPath, join(installed, "dist/cli.js"), "export", "--format", "json");
    expect(JSON.parse(output).nodes.map(({ id }) => id)).toContain("src/scan/secrets/mask.ts#maskFile");
  });

  test("runs an embedding model", async () => {
    const settings = { "settings.json": JSON.stringify({ embeddingModel: modelFolder() }) };
    vi.stubEnv("PORTOLAN_CONFIG_DIR", write(join(scratch, "settings"), settings));
    const output = await run(shop, process.execPath, join(installed, "dist/cli.js"), "context", QUESTION, "--json");
    expect(JSON.parse(output).meaning).toEqual({ status: "used" });
  });

  test("brings no other package and no install script", () => {
    const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    expect(Object.keys(packages)).toEqual(["", "node_modules/portolan"]);
    expect(packages["node_modules/portolan"].hasInstallScript).toBeUndefined();
  });

  test("credits the libraries, grammars and binaries inside it", () => {
    const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const name of ["commander", "tree-sitter-rust", "@photostructure/sqlite"]) {
      expect(notices).toContain(readFileSync(join(CHECKOUT, "node_modules", name, "LICENSE"), "utf8").trim());
    }
  });

  test("lists them in a bill of materials, at the versions of the lockfile", () => {
    const { components } = JSON.parse(readFileSync(join(installed, "dist/sbom.cdx.json"), "utf8"));
    const { packages } = JSON.parse(readFileSync(join(CHECKOUT, "package-lock.json"), "utf8"));
    const urlOf = (name) => `pkg:npm/${name.replace("@", "%40")}@${packages[`node_modules/${name}`].version}`;
    const urls = components.map(({ purl }) => purl);
    for (const name of ["commander", "preact", "tree-sitter-rust", "@photostructure/sqlite"])
      expect(urls).toContain(urlOf(name));
    expect(urls).not.toContain(urlOf("vitest"));
  });

  test("is a library whose types need no other package", async () => {
    const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [], skipLibCheck: false };
    write(project, {
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "main.ts": `
        import { openRepository } from "portolan";
        const repository = await openRepository(${JSON.stringify(shop)});
        const answer = await repository.context({ question: ${JSON.stringify(QUESTION)} });
        // @ts-expect-error A path is a string, not \`any\`.
        answer.files[0].path satisfies number;
        console.log(JSON.stringify(answer));
        await repository.close();`,
    });
    await run(project, process.execPath, join(CHECKOUT, "node_modules/typescript/bin/tsc"));
    expectAnswer(await run(project, process.execPath, "main.js"));
  });
});

test("a git URL installs and runs the main job", async () => {
  const project = newProject("from git");
  await npm(project, "install", "--prefer-offline", `git+${pathToFileURL(clone)}`);
  expectAnswer(await npm(project, "exec", "--no", "--", "portolan", "context", QUESTION, "-C", shop, "--json"));
});

function expectAnswer(output) {
  const [best] = JSON.parse(output).files;
  expect(best.path).toBe("src/shipping.ts");
  expect(best.excerpts[0].text).toContain("return weight * 3;");
}

function newProject(name) {
  return write(join(scratch, name), { "package.json": '{ "private": true, "type": "module" }' });
}

function npm(folder, ...args) {
  return run(folder, "npm", "--no-audit", "--no-fund", "--no-update-notifier", ...args);
}

/** Every command starts without an index, so none can pass on another's work. */
async function run(cwd, program, ...args) {
  const env = { ...process.env, PORTOLAN_CACHE_DIR: mkdtempSync(join(scratch, "cache-")) };
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 });
  return stdout;
}
