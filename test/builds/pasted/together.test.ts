/** Several packages' commands, as each front end gives them, pasted from where the user stands. */
import { join } from "node:path";
import { expect } from "vitest";
import { PANEL_OPERATIONS } from "../../../src/http/panel-operations.ts";
import { Runner } from "../../../src/service/runner.ts";
import { folder, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";
import { testWithTool } from "../../support/tools.ts";
import { paste, printedCommands } from "./paste.ts";

const member = (name) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name, scripts: { test: "node --test" } }),
  [`packages/${name}/x.test.js`]: `const { f } = require("../a/f.js");
require("node:test")("ran ${name}", () => require("node:assert").notEqual(f(), "${name}"));`,
});
const WORKSPACE = {
  "package.json": JSON.stringify({
    private: true,
    workspaces: ["packages/*"],
    scripts: { where: "node -p process.cwd\\(\\)" },
  }),
  "packages/a/f.js": "exports.f = function f() { return 1; };",
  ...member("a"),
  ...member("b"),
};

function expectBothRun(script, cwd, env) {
  const { stdout, output } = paste(`${script} &&\npwd -P`, cwd, env);
  expect(output).toMatch(/ran a[\s\S]*ran b/);
  expect(stdout.trimEnd().split("\n").at(-1), output).toBe(cwd);
}

testWithTool("npm", "every command runs, the shell stays put, and an early failure is the result", () => {
  const { root, text } = project(WORKSPACE);
  const script = printedCommands(text("impact", "packages/a/f.js"));
  expectBothRun(script, root, { CDPATH: folder({ "packages/a/decoy": "" }) });
  write(root, { "packages/a/f.js": 'exports.f = () => "a";' });
  expect(paste(script, root).status).toBe(1);
});

testWithTool("npm", "from a subfolder, and from outside with -C", () => {
  const { root, runWith } = project(WORKSPACE);
  const [inside, outside] = [join(root, "packages/b"), folder({ "the repo": { link: root } })];
  paste("git init -q", root);
  const printed = (cwd, ...args) => runWith({ cwd }, ...args).stdout;
  expectBothRun(printedCommands(printed(inside, "impact", "../a/f.js")), inside);
  expectBothRun(printedCommands(printed(outside, "-C", "the repo", "impact", "packages/a/f.js")), outside);
  expectBothRun(JSON.parse(printed(inside, "rig")).build.test_cmd, inside);
  for (const [cwd, ...args] of [[inside], [outside, "-C", "the repo"]]) {
    const [, command] = /command +(.*)/.exec(printed(cwd, ...args, "build", "show", "where"));
    expect(paste(command, cwd).stdout.trimEnd().split("\n").at(-1)).toBe(root);
  }
});

testWithTool("npm", "what the explorer copies works in any folder", async () => {
  const { root, cache } = project(WORKSPACE);
  const runner = new Runner(root, cache);
  const { script } = await runner.run(PANEL_OPERATIONS.impact, { targets: ["packages/a/f.js"] });
  await runner.close();
  expectBothRun(script, folder());
});
