/** Each test reads the warnings from the command line's own output, and looks for them on the page. */
import { expect } from "vitest";
import { git, write } from "../../scan/folder.ts";
import { eventually, explore, testInBrowser } from "../../support/browser.ts";
import { advisory, osvDatabase } from "../../support/osv-server.ts";
import { project } from "../../support/portolan.ts";

/** Without advice about flags, and without the marks that the page shows as type. */
const gistOf = (line) => line.replace(/^warning: |; (see |raise )?--.*|\.$|`/g, "");

async function expectOnPage(panel, { stdout, stderr }, patterns) {
  const lines = `${stdout}\n${stderr}`.split("\n");
  const warnings = lines.filter((line) => line.startsWith("warning: ") || patterns.some((each) => each.test(line)));
  for (const pattern of patterns) expect(warnings).toContainEqual(expect.stringMatching(pattern));
  const callouts = async () => (await panel.getByRole("status").allTextContents()).join("\n");
  for (const warning of warnings) await eventually(callouts).toContain(gistOf(warning));
}

const SUMS = `def NAME(items):
    total = 0
    for item in items:
        if item.price > 0 and item.count > 0:
            total += item.price * item.count
        else:
            total -= item.refund * item.count
    total = round(total, 2) + len(items) * 3
    return total
`;

testInBrowser("impact, clones and explanations carry the command line's caveats", async () => {
  const app = project({
    "rope.py": "class Rope:\n    def tie(self): pass\n",
    "old.py": Buffer.from("from rope import Rope\ndef größe(): Rope().tie()\n", "latin1"),
    "boat.py": "from old import *\nfrom rope import Rope\ndef moor(any):\n    Rope().tie()\n    any.tie()  # é\n",
    "far.py": "def drift(any): any.tie()\n",
    "test_boat.py": "from boat import moor\ndef test_moor(): moor(1)\n",
    "test_far.py": "from far import drift\ndef test_drift(): drift(1)\n",
    "sums.py": SUMS.replace("NAME", "net") + SUMS.replace("NAME", "gross"),
    "vendor/copy.py": SUMS.replace("NAME", "copy"),
  });
  git(app.root, "init");
  const { page, panel, explorer } = await explore(app, "tab=impact&impact=Rope.tie");
  await expectOnPage(panel, app.run("impact", "Rope.tie"), [
    /unresolved;/,
    /not valid UTF-8/,
    /^Not selected/,
    /^No command/,
  ]);

  await page.goto(`${explorer.url}#tab=clones`);
  await expectOnPage(panel, app.run("clones"), [/test files left out/, /vendored file left out/]);

  await page.goto(`${explorer.url}#target=old.py`);
  await page.getByRole("button", { name: "Explain", exact: true }).click();
  await expectOnPage(panel, app.run("explain", "old.py"), [/not valid UTF-8/]);
});

testInBrowser("the index, the build map and advisories carry the command line's warnings", async () => {
  const app = project({
    "package.json": '{ "name": "app", "dependencies": { "pad": "1.0.0", "loose": "*" } }',
    "broken/package.json": "{",
    "CMakeLists.txt": "project(app C)\nadd_executable(app main.c)\n",
    "main.c": "int main(void) { return 0; }\n",
    "label.ts": 'import pad from "pad";\n',
  });
  const db = osvDatabase([advisory({ id: "X-1", name: "pad" })]);
  write(db, { "bad.json": "{" });
  const vulns = app.run("vulns", "--db", db);

  const { page, panel, explorer } = await explore(app);
  await expectOnPage(panel, app.run("find", "main"), [/^warning: broken\/package.json/]);

  await page.goto(`${explorer.url}#view=build`);
  await expectOnPage(panel, app.run("build"), [/^warning: Read from the build files alone/]);

  await page.goto(`${explorer.url}#tab=advisories`);
  const stderr = vulns.stderr.replace(/^warning: broken.*/m, "");
  await expectOnPage(panel, { ...vulns, stderr }, [/^warning: skipped bad.json/]);
  expect(vulns.stdout).toMatch(/^Unknown, so not to be taken for clean \(2\)/m);
  await panel.getByText("This is not all: 2 entries could not be checked").waitFor();
});
