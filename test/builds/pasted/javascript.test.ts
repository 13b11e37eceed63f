import { delimiter, dirname } from "node:path";
import { expect } from "vitest";
import { testWithTool } from "../../support/tools.ts";
import { checkOddPaths, checkOtherScript } from "./javascript.ts";
import { ANSWER, checkPasted } from "./paste.ts";

const NODES = [process.execPath, ...(process.env.PORTOLAN_TEST_NODES?.split(delimiter).filter(Boolean) ?? [])];
const FEW = { folders: ["[id]", "$x", "a b", "it's"] };
const script = (test, more) => ({ scripts: { test }, ...more });

for (const [index, node] of NODES.entries()) {
  testWithTool(
    "sh",
    `node:test is known by its import, and runs any path (Node ${index + 1} of ${NODES.length})`,
    () => {
      const folders = ["[id]", "(group)", "{a,b}", "@(x)", "-d", "$a b+"];
      const env = { PATH: dirname(node) + delimiter + process.env.PATH };
      expect(checkOddPaths("node", {}, { env, folders })).toContain("node '[id]/a.test.js'");
    },
  );
}

testWithTool("npm", "a file that is run alone keeps the options and variables of the script", () => {
  const { script: printed } = checkPasted(
    {
      "package.json": JSON.stringify(script("WANT=42 node --require ./setup.js --test test/")),
      "setup.js": "globalThis.wanted = Number(process.env.WANT);",
      "answer.js": `exports.answer = function answer() { return ${ANSWER}; };`,
      "test/[id].js": `const { answer } = require("../answer.js");
require("node:test")("t", () => require("node:assert").equal(answer(), wanted));`,
    },
    "answer.js",
  );
  expect(printed).toBe("env WANT=42 node --require ./setup.js 'test/[id].js'");
});

testWithTool("npm", "a package that another loads in built form is built first", () => {
  const build = "node -e \"fs.cpSync('src', 'dist', { recursive: true })\"";
  const { script: printed } = checkPasted(
    {
      ".gitignore": "dist\nnode_modules",
      "package.json": JSON.stringify({ private: true, workspaces: ["lib", "app"] }),
      "lib/package.json": JSON.stringify({ name: "lib", main: "dist/index.js", scripts: { build } }),
      "lib/src/index.js": `exports.answer = function answer() { return ${ANSWER}; };`,
      "app/package.json": JSON.stringify({ name: "app", dependencies: { lib: "*" } }),
      "app/a.test.js": `const { answer } = require("lib");
require("node:test")("t", () => require("node:assert").equal(answer(), 42));`,
      "node_modules/lib": { link: "../lib" },
    },
    "lib/src/index.js",
    { prepare: "cd lib && npm run build" },
  );
  expect(printed).toBe("(cd ./lib && npm run build) &&\n(cd ./app && node --test a.test.js)");
});

testWithTool("vitest", "Vitest", () => checkOddPaths("vitest", script("vitest --globals --passWithNoTests")));
testWithTool("jest", "Jest", () => checkOddPaths("jest", script("jest")));
testWithTool("mocha", "Mocha", () => checkOddPaths("mocha", script("mocha --exit 'test/**/*.js'")));
testWithTool("mocha", "a script that hides failures is not used", () => {
  checkOddPaths("mocha", script("mocha || true"), { folders: ["plain"] });
});

testWithTool("jest", "Jest, with a script that has other settings", () => {
  const scripts = { test: "jest", "test:slow": "WANT=42 jest --config e2e/jest.json" };
  checkOtherScript("jest", scripts, {
    "jest.config.js": 'module.exports = { roots: ["unit"] };',
    "e2e/jest.json": "{}",
  });
});
testWithTool("mocha", "Mocha, with a script for each folder", () => {
  checkOtherScript("mocha", { "test:unit": "mocha unit", "test:e2e": "WANT=42 mocha e2e" });
});

for (const [manager, version] of [
  ["pnpm", "9.15.9"],
  ["yarn", "1.22.22"],
]) {
  testWithTool([manager, "mocha"], `${manager} hands paths on as they are`, () => {
    const packageManager = `${manager}@${version}`;
    expect(checkOddPaths("mocha", script("mocha", { packageManager }), FEW)).toContain(`${manager} run test`);
    checkOddPaths("mocha", { packageManager, devDependencies: { mocha: "*" } }, FEW);
  });
}
