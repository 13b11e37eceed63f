/** The executable loads bytecode that the build kept, and must answer alike without it. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { copyOfPackage, EXECUTABLE, project } from "../support/portolan.ts";

const CHECKOUT = dirname(dirname(EXECUTABLE));
const SHOP = { "shop.ts": "export function pay() {}\nexport function order() {\n  pay();\n}\n" };

function bytecodeIn(root) {
  const chunks = join(root, "dist/cli");
  return readdirSync(chunks).flatMap((name) => (name.endsWith(".bytecode") ? [join(chunks, name)] : []));
}

test("the engine accepts the bytecode of a query and of an update", () => {
  const { root, env } = project(SHOP);
  const probe = `
    const { scripts } = await import(${JSON.stringify(pathToFileURL(EXECUTABLE))});
    process.on("exit", () => {
      for (const [file, script] of scripts) if (script.cachedDataRejected === false) console.error(file);
    });`;
  const words = ["--import", `data:text/javascript,${encodeURIComponent(probe)}`, EXECUTABLE, "callers", "pay"];
  const { stderr } = spawnSync(process.execPath, words, { cwd: root, env, encoding: "utf8" });
  for (const chunk of ["main", "core", "languages", "indexer"]) expect(stderr).toContain(join("dist/cli", chunk));
});

test("the bytecode does not tell where it was built", () => {
  const files = bytecodeIn(CHECKOUT);
  expect(files).not.toEqual([]);
  expect(files.filter((file) => readFileSync(file).includes(join(CHECKOUT, "dist")))).toEqual([]);
});

test.each([
  ["missing", (file) => rmSync(file)],
  ["cut short", (file) => truncateSync(file, 100)],
])("the answer is the same when it is %s", (_, damage) => {
  const copy = copyOfPackage();
  for (const file of bytecodeIn(copy)) damage(file);
  const { root, env, text } = project(SHOP);
  const words = [join(copy, "dist/cli.js"), "callers", "pay"];
  const { stdout } = spawnSync(process.execPath, words, { cwd: root, env, encoding: "utf8" });
  expect(stdout).toContain("order");
  expect(stdout).toBe(text("callers", "pay"));
});
