/** Which of a package's scripts runs a test file. */
import { expect, test } from "vitest";
import { described } from "./described.ts";

/** Each test as its framework and command. `files` are paths of tests, or pairs of a path and its text. */
async function commandsOf(manifest, ...files) {
  const texts = files.map((file) => (typeof file === "string" ? [file, 'it("a", () => {});'] : file));
  const all = [["package.json", JSON.stringify({ name: "a", ...manifest })], ...texts];
  const map = await described(all.map(([path, text]) => `//- ${path}\n${text}\n`).join(""));
  const tests = map.nodes.filter(({ kind }) => kind === "test");
  return tests.map(({ framework, selector: { command, item } }) =>
    [`${framework}:`, ...command.words, ...(item ? [item] : [])].join(" "),
  );
}

test("Jest's settings say which script runs a file, and a file that all of them refuse is no test", async () => {
  const settings = { testRegex: ".e2e-spec.ts$", testPathIgnorePatterns: ["<rootDir>/generators/"] };
  const scripts = {
    test: "jest",
    "test:watch": "jest --watch",
    "test:app": "env-cmd -- jest --config ./test/app.json",
  };
  expect(
    await commandsOf(
      { scripts, jest: { rootDir: "src" } },
      ["test/app.json", JSON.stringify(settings)],
      "src/a.spec.ts",
      "test/b.e2e-spec.ts",
      "test/generators/c.e2e-spec.ts",
      "template/d.spec.ts",
    ),
  ).toEqual([
    "jest: npm run test -- --runTestsByPath src/a.spec.ts",
    "jest: npm run test:app -- --runTestsByPath test/b.e2e-spec.ts",
  ]);
});

test.each([
  ['module.exports = { testMatch: ["**/slow/**/?(*.)+(spec|test).[jt]s?(x)"] };', "npm run test:long --"],
  [
    'const roots = ["<rootDir>/slow"]; const all: C = { ...base, roots, testRegex: "\\\\.js$" }; export default all;',
    "npm run test:long --",
  ],
  ['module.exports = async () => ({ rootDir: path.join(__dirname, "slow") });', "npm run test:long --"],
  ['module.exports = { testMatch: ["**/*.js", "!**/slow/**"] };', undefined],
  ['module.exports = { projects: [{ testMatch: ["**/x/*"] }, { testMatch: ["**/y/*"] }] };', undefined],
  ["module.exports = { testMatch: patterns() };", "npm run test:long --"],
  ['module.exports = { testRegex: "(?<!x)\\\\.js$" };', "npm run test:long --"],
  ['const all = { testMatch: ["x"] }; all.testMatch.push(more); module.exports = all;', "npm run test:long --"],
  ["const a = [b, b], b = [a, a]; module.exports = { testMatch: a };", "npm run test:long --"],
  ["module.exports = { testMatch: [", "npm run test:long --"],
])("what `test` refuses, the settings %j leave to %s", async (settings, command) => {
  const manifest = {
    scripts: { test: "jest", "test:long": "jest -c long.js" },
    jest: { testPathIgnorePatterns: ["/slow/"] },
  };
  expect(await commandsOf(manifest, ["long.js", settings], "slow/a.test.js")).toEqual(
    command ? [`jest: ${command} --runTestsByPath slow/a.test.js`] : [],
  );
});

test.each([
  [
    { "test:unit": "mocha test/unit", "test:integration": "DB=1 mocha 'test/integration/**'" },
    "npx mocha",
    "env DB=1 npx mocha",
  ],
  [
    {
      test: "npm run test:a && npm run test:b",
      "test:a": "mocha test/unit",
      "test:b": "mocha --exit --recursive test/integration",
    },
    "npx mocha",
    "npx mocha --exit --recursive",
  ],
  [
    { test: "mocha", "test:integration": "mocha -r db", "pretest:integration": "seed" },
    "npm run test --",
    "npm run test:integration --",
  ],
  [{ test: "mocha", "test:integration": "npm test -- -r db" }, "npm run test --", "npm run test:integration --"],
  [{ test: "tsc && mocha", "test:unit": "mocha test/unit" }, "npm run test --", "npm run test --"],
  [
    { "test:coverage": "c8 mocha", "test:e2e": "mocha -r browser", "test:unit": "mocha" },
    "npm run test:unit --",
    "npm run test:unit --",
  ],
])("with the scripts %j, unit tests are run by %j and integration tests by %j", async (scripts, unit, integration) => {
  const manifest = { scripts, devDependencies: { mocha: "*" } };
  expect(await commandsOf(manifest, "test/integration/a.js", "test/unit/a.js")).toEqual([
    `mocha: ${integration} test/integration/a.js`,
    `mocha: ${unit} test/unit/a.js`,
  ]);
});

test.each([
  [{ test: "mocha --check-leaks test/ test/more/" }, "", "mocha: npx mocha --check-leaks"],
  [{ "test:server": "node wrap.js mocha test/*.js" }, "", "mocha: npm run test:server --"],
  [
    { test: "vitest", "test:all": "bun run test", "test:bun": "bun test --bail" },
    'import "bun:test";',
    "bun:test: npm run test:bun --",
  ],
])("the scripts %j keep what a file needs, and no more", async (scripts, text, command) => {
  const [found] = await commandsOf({ scripts }, ["test/a.test.js", text], ["test/more/data.txt", ""]);
  expect(found.replace(/ \S+$/, "")).toBe(command);
});

test("a script's list tells two frameworks apart", async () => {
  const manifest = { scripts: { test: "jest", "test:api": "mocha api" }, jest: { roots: ["src"] } };
  expect(await commandsOf(manifest, "api/a.test.js", "src/a.test.js")).toEqual([
    "mocha: npx mocha api/a.test.js",
    "jest: npm run test -- --runTestsByPath src/a.test.js",
  ]);
});

test("a choice of projects is kept for the files that are in them, and settings that no script names are used", async () => {
  const projects = `[{ test: { name: "unit", exclude: [...usual, "e2e/**", "load/**"] } }, { test: { name: "e2e", include: ["e2e/*"] } }]`;
  expect(
    await commandsOf(
      { scripts: { test: "vitest", "test-e2e": "node build.js && vitest --project e2e" } },
      ["vitest.config.ts", `export default defineConfig({ test: { projects: ${projects} } });`],
      ["vitest.load.config.ts", 'export default mergeConfig(base, defineConfig({ test: { include: ["load/*"] } }));'],
      "a.test.ts",
      "e2e/a.test.ts",
      "load/a.test.ts",
    ),
  ).toEqual([
    "vitest: npm run test -- --run a.test.ts",
    "vitest: npm run test-e2e -- --run e2e/a.test.ts",
    "vitest: npx vitest --config=vitest.load.config.ts --run load/a.test.ts",
  ]);
});

test("Playwright's settings may lie in another folder, and name tests of their own", async () => {
  const spec = 'import { test } from "@playwright/test";\ntest("a", () => {});';
  const run = "playwright test -c config/browser.js";
  expect(
    await commandsOf(
      { scripts: { "e2e-ui": `${run} --ui`, e2e: run } },
      [
        "config/browser.js",
        'export default { testDir: "../e2e", projects: [{ testMatch: /once/ }, { name: "specs" }] };',
      ],
      ["e2e/a.spec.js", spec],
      ["e2e/login.once.js", spec],
    ),
  ).toEqual(["playwright: npm run e2e -- e2e/a.spec.js", "playwright: npm run e2e -- e2e/login.once.js"]);
});

test("Cypress takes its own files by --spec, and a script that starts a server for it is run whole", async () => {
  const scripts = { test: "jest", "cy:open": "cypress open", "cy:run": "cypress run --config video=false" };
  const files = [
    ["cypress.config.js", "module.exports = { e2e: {}, component: {} };"],
    "cypress/e2e/a,b.cy.js",
    "src/a.cy.js",
    "src/a.test.js",
  ];
  const others = [
    "cypress: npx cypress run --component --spec src/a.cy.js",
    "jest: npm run test -- --runTestsByPath src/a.test.js",
  ];
  expect(await commandsOf({ scripts }, ...files)).toEqual([
    "cypress: npm run cy:run -- --spec cypress/e2e/a?b.cy.js",
    ...others,
  ]);
  for (const inner of ["cy:run", "'npm run cy:run'", "'cypress run --e2e'"]) {
    const served = { ...scripts, "test:browser": `start-server-and-test start 3000 ${inner}` };
    expect(await commandsOf({ scripts: served }, ...files)).toEqual(["cypress: npm run test:browser", ...others]);
  }
});
