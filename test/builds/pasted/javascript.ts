/** A package whose tests lie at paths that are special to shells, globs and regular expressions. */
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { expect } from "vitest";
import { ANSWER, checkPasted } from "./paste.ts";

const FOLDERS = ["[id]", "(group)", "a b", "c++", "$x", "{a,b}", "@(x)", "!n", "-d", "it's", "plain"];

/** How a file declares a test whose body is `check`. */
const DECLARATIONS = {
  node: 'require("node:test")("t", check);',
  ava: 'require("ava")("t", (t) => { check(); t.pass(); });',
  tap: 'require("tap").doesNotThrow(check);',
  tape: 'require("tape")("t", (t) => { check(); t.end(); });',
  playwright: 'require("@playwright/test").test("t", check);',
  bun: 'require("bun:test").test("t", check);',
};

/** `i/` is what the glob `[id]` matches. Its test does not reach the change, so not every test is selected. */
export function checkOddPaths(runner, manifest, { env, folders = FOLDERS } = {}) {
  const declaration = DECLARATIONS[runner] ?? "it(__filename, check);";
  const tests = folders.map((name) => [
    `${name}/a.test.js`,
    `const { answer } = require("../answer.js");
function check() {
  require("node:fs").appendFileSync(process.env.RAN, ${JSON.stringify(`${name}\n`)});
  require("node:assert").equal(answer(), 42);
}
${declaration}`,
  ]);
  const fixture = {
    "package.json": JSON.stringify({ name: "odd", ...manifest }),
    "answer.js": `exports.answer = function answer() { return ${ANSWER}; };`,
    "i/a.test.js": `function check() {}\n${declaration}`,
    ...Object.fromEntries(tests),
    ...(runner !== "node" && { node_modules: { link: packagesWith(runner) } }),
  };
  const { script, ran } = checkPasted(fixture, "answer.js", { env });
  expect(ran, script).toEqual(folders.toSorted());
  return script;
}

/**
 * The tests in `e2e/` pass only under the script that sets `WANT`, and are found only as `files` and `scripts` say.
 * The one that does not reach the change fails, so it must be left out.
 */
export function checkOtherScript(runner, scripts, files = {}) {
  const declaration = DECLARATIONS[runner] ?? "it(__filename, check);";
  const testOf = (name, wanted) => `const { answer } = require("../answer.js");
function check() {
  require("node:fs").appendFileSync(process.env.RAN, "${name}\\n");
  require("node:assert").equal(answer(), ${wanted});
}
${declaration}`;
  const fixture = {
    "package.json": JSON.stringify({ name: "suites", scripts }),
    "answer.js": `exports.answer = function answer() { return ${ANSWER}; };`,
    "unit/a.test.js": testOf("unit", "process.env.WANT ? 0 : 42"),
    "e2e/a.test.js": testOf("e2e", "process.env.WANT"),
    "e2e/idle.test.js": `function check() { throw new Error(); }\n${declaration}`,
    node_modules: { link: packagesWith(runner) },
    ...files,
  };
  const { script, ran } = checkPasted(fixture, "answer.js");
  expect(ran, script).toEqual(["e2e", "unit"]);
}

/** The `node_modules` that a program on the path was installed in. */
function packagesWith(program) {
  return dirname(dirname(execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim()));
}
