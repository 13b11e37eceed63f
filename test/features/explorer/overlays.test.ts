/** Clones, advisories and impact, with a stand-in for the advisory service. */
import { expect } from "vitest";
import { commit, git, write } from "../../scan/folder.ts";
import { eventually, explore, testInBrowser } from "../../support/browser.ts";
import { canteen } from "../../support/canteen.ts";
import { advisory, CRITICAL, osvServer } from "../../support/osv-server.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
/** The text that does not fit its box, but for paths, which may lose their start. */
const cutOffIn = (panel) =>
  panel
    .locator(":not(.path, svg *)")
    .evaluateAll((all) =>
      all.filter((it) => it.clientWidth > 0 && it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );
const marksOn = (card) => eventually(() => card.getAttribute("aria-description"));

testInBrowser("a group of clones is shown with its parent and its refactoring, and outlives its members", async () => {
  const kitchen = project(canteen());
  const { page, panel, card, labels } = await explore(kitchen, "tab=clones");
  await eventually(() => page.locator('[aria-description*="is one of 4 exact copies"]').count()).toBeGreaterThan(0);
  await panel.getByRole("button", { name: /^purgeArchived/ }).click();
  const members = ["Diner", "Dish", "Order", "Voucher"].map((name) => `${name}Repository.purgeArchived`);
  await eventually(labels).toEqual([...members, "Repository"].sort());
  await marksOn(card("Repository")).toContain("shared parent");
  await marksOn(card(members[0])).toContain("clone");
  expect(await panel.getByRole("status").textContent()).toMatch(/^Pull up\. /);
  await button(page, "Repository").click();
  expect(await panel.locator(".selected").first().textContent()).toContain("class Repository");
  await page.goBack();

  const without = (...names) =>
    Object.fromEntries(
      Object.entries(canteen())
        .filter(([path]) => names.some((name) => path.endsWith(`/${name}Repository.java`)))
        .map(([path]) => [path, ""]),
    );
  write(kitchen.root, without("Diner"));
  await panel.getByText("3 exact copies").waitFor();
  await eventually(labels).toEqual([...members.slice(1), "Repository"].sort());
  await page.reload();
  await panel.getByText("3 exact copies").waitFor();
  write(kitchen.root, without("Dish", "Order"));
  await panel.getByRole("heading", { name: "These are no longer clones" }).waitFor();
  write(kitchen.root, canteen());
  await panel.getByText("4 exact copies").waitFor();

  await page.goBack();
  await panel.getByRole("button", { name: /^search/ }).click();
  await page.getByLabel("Copy to compare").selectOption({ index: 1 });
  await page.reload();
  await eventually(() => panel.locator("td:first-child mark").allTextContents()).toContain("Diner");
  expect(await panel.locator("td:last-child mark").allTextContents()).toContain("Voucher");
  await button(page, "All groups").click();
  await panel.getByRole("heading", { name: "3 groups of clones" }).waitFor();
});

testInBrowser(
  "advisories lead with the upgrade and the CVE, cut no name, and border a class with a * import",
  async () => {
    const name = "org.apache.logging.log4j:log4j-core";
    const service = await osvServer([
      advisory({
        id: "X-2",
        aliases: ["CVE-2099-0002"],
        ecosystem: "Maven",
        name,
        fixed: "2.15.0",
        severity: CRITICAL,
      }),
      advisory({ id: "X-3", ecosystem: "Maven", name, fixed: "2.17.1" }),
    ]);
    const app = project({
      "pom.xml": `<project><groupId>a</groupId><artifactId>a</artifactId><version>1</version><dependencies><dependency>
<groupId>org.apache.logging.log4j</groupId><artifactId>log4j-core</artifactId><version>2.14.1</version>
</dependency></dependencies></project>`,
      "Audit.java": `import org.apache.logging.log4j.*;
class Audit {
  Logger log;
  void fail(Plain cause) { log.error(cause); }
}
class Plain { Thread thread; }`,
    });
    write(app.config, { "settings.json": JSON.stringify({ osvUrl: service.url }) });
    const { page, panel, card } = await explore(app, "view=types&tab=advisories");
    await button(page, "Look up advisories").click();
    await marksOn(card("Audit")).toContain("critical advisory CVE-2099-0002");
    expect(await card("Plain").getAttribute("aria-description")).not.toContain("advisory");
    await panel.getByText(`A flaw in ${name}`).first().click();
    await panel.getByRole("button", { name: /^Audit\.java:4.*Logger\.error/ }).waitFor();
    expect(await region(page, "Packages that the code uses").locator("li").first().textContent()).toContain(
      `${name} 2.14.1Upgrade to 2.17.1, which fixes bothCVE-2099-0002criticalfixed in 2.15.0`,
    );
    expect(await cutOffIn(panel)).toEqual([]);
  },
);

testInBrowser("advisories are looked up only on request, border the code that uses them, and stay text", async () => {
  const summary = `<img src="pixel" onerror="document.title='run'"> in padding`;
  const service = await osvServer([advisory({ id: "X-1", name: "pad", fixed: "1.2.0", severity: CRITICAL, summary })]);
  const app = project({
    "package.json": '{ "name": "app", "dependencies": { "pad": "1.0.0" } }',
    "label.ts": 'import pad from "pad";\npad("a");\n',
    "plain.ts": "export const plain = 1;\n",
  });
  write(app.config, { "settings.json": JSON.stringify({ osvUrl: service.url }) });
  const { page, panel, card } = await explore(app, "tab=advisories");
  await panel
    .getByText(`name and version of each dependency, private ones too, to ${new URL(service.url).host}`)
    .waitFor();
  expect(service.requests).toEqual([]);
  await button(page, "Look up advisories").click();
  await marksOn(card("label.ts")).toContain("critical advisory X-1 in pad");
  expect(await card("plain.ts").getAttribute("aria-description")).not.toContain("advisory");

  const asked = service.requests.length;
  await page.reload();
  await page.getByRole("tab", { name: "Details" }).click();
  await card("label.ts").click();
  await panel
    .getByRole("region", { name: "Packages with advisories" })
    .getByText(/img src="pixel".* in padding/)
    .click();
  await panel.getByText("Upgrade to 1.2.0").waitFor();
  expect([await panel.locator("img").count(), service.requests.length]).toEqual([0, asked]);
  await panel.getByRole("button", { name: /^label\.ts:2/ }).click();
  expect(await panel.locator(".selected").textContent()).toBe('pad("a");');

  write(app.root, { "plain.ts": 'import "pad";\n' });
  await marksOn(card("plain.ts")).toContain("critical advisory");
  await page.getByRole("tab", { name: "Advisories" }).click();
  await page.getByRole("switch", { name: "Borders on the map" }).click();
  await marksOn(card("label.ts")).not.toContain("advisory");
});

testInBrowser("the impact of a node needs no git, and that of uncommitted changes follows edits", async () => {
  const shop = project(SHOP);
  const { page, panel, card, labels } = await explore(shop, "target=Money.plus");
  await button(page, "Impact").waitFor();
  await page.keyboard.press("i");
  await marksOn(card("Till.total")).toContain("direct impact: Till.total calls Money.plus");
  expect(await labels()).toEqual(["Money.plus", "Till.total", "till.test.ts"]);
  expect(await panel.getByRole("region", { name: "Tests to run" }).textContent()).toContain("till.test.ts");
  await button(page, "Leave focus").click();
  await marksOn(card("till.ts")).toContain("direct impact");
  expect(await card("main.ts").getAttribute("aria-description")).not.toContain("impact");
  await panel.getByText("Further off: 1 symbol in 1 file").click();
  await marksOn(card("main.ts")).toContain("checkOut calls Till.total");
  await panel.getByRole("button", { name: /^checkOut/ }).click();
  expect(await panel.locator(".selected").textContent()).toContain("new Till().total()");
  await page.goBack();

  await button(page, "Show the uncommitted changes instead").click();
  await panel.getByText("is not in a git repository").waitFor();
  for (const words of [["init"], ["add", "--all"], ["commit", "-m", "Start"]]) git(shop.root, ...words);
  await panel.getByText("No uncommitted changes").waitFor();
  write(shop.root, { ".env.test": "A=1" });
  await panel.getByTitle(".env.test, added: environment file").waitFor();
  commit(shop.root, { ".env.test": "A=2", "unused/notes.md": "" });
  await panel.getByText("No uncommitted changes").waitFor();
  git(shop.root, "sparse-checkout", "set", "--no-cone", "/*", "!/unused");
  await panel.getByText("This sparse checkout lacks 1 file").waitFor();
  write(shop.root, {
    "money/format.ts": "export function format(amount: unknown): string {\n  return JSON.stringify(amount);\n}\n",
  });
  await marksOn(card("format")).toContain("changed: format");
  await marksOn(card("checkOut")).toContain("checkOut calls format");

  await page.getByRole("tab", { name: "Impact" }).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await panel.getByRole("heading", { name: "No clones" }).waitFor();
  await marksOn(card("main.ts")).not.toContain("impact");
});

const SITE = {
  "pyproject.toml": '[project]\nname = "site"\ndependencies = ["flask", "pytest"]\n',
  "prices.py": 'class Prices:\n    def net(self):\n        return 1\n\ndef old():\n    password = "k8Jq2vXz9LmP4wRt"\n',
  "views.py": `from flask import Flask
from prices import Prices
app = Flask(__name__)
def total():
    return Prices().net()
@app.get("/total")
def show():
    return total()
`,
  "far.py": "def drift(any): any.net()\n",
  "tests/test_far.py": "from far import drift\ndef test_drift(): drift(1)\n",
  "tests/test_page.py": 'from views import app\ndef test_page(): app.test_client().get("/total")\n',
  ...Object.fromEntries(
    [..."abcdefghijk"].map((name) => [`tests/test_${name}.py`, "from views import total\ndef test_it(): total()\n"]),
  ),
};

testInBrowser(
  "a commit is reviewed in the command line's words, with its lines, every test and the commands",
  async () => {
    const site = project(SITE);
    git(site.root, "init");
    commit(site.root, SITE);
    commit(site.root, { "prices.py": "class Prices:\n    def net(self):\n        return 2\n" });
    const { page, panel, card, labels } = await explore(site, "tab=impact");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Review the last commit").click();
    const tests = region(page, "Tests to run");
    await tests.waitFor();

    const titles = ["Reaches 1 endpoint", "Used directly by 1 symbol in 1 file", "Run 12 of 13 tests."];
    expect((await panel.getByRole("heading", { level: 3 }).allTextContents()).slice(0, 5)).toEqual([
      "Changed 2",
      ...titles,
      "Not selected 1",
    ]);
    const { stdout } = site.run("impact", "--since", "HEAD~1");
    for (const title of titles) expect(stdout).toContain(title);
    expect(await tests.getByRole("listitem").count()).toBe(12);
    expect(await region(page, "Not selected").textContent()).toContain("test_far.py");
    await marksOn(card("GET /total")).toContain("impact");
    expect(await labels()).toEqual([
      "GET /total",
      "Prices.net",
      "prices.py",
      ...[..."abcdef"].map((name) => `test_${name}.py`),
      "total",
    ]);
    await panel.getByText("The map has the first 6 of each list").waitFor();

    const script = await tests.locator("pre").textContent();
    expect(script).toContain(/^ +(.*pytest.*)$/m.exec(stdout)[1]);
    await button(page, "Copy the commands").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(script);

    const changed = region(page, "Changed");
    await changed.getByRole("button", { name: /^Prices\.net/ }).click();
    await eventually(() => changed.locator("del, ins").allTextContents()).toEqual(["    return 1", "    return 2"]);
    await changed.getByRole("button", { name: /^old/ }).click();
    await eventually(() => changed.locator("del").last().textContent()).toMatch(/password = "\*+"/);
    await button(page, "Show it in the source").click();
    expect(await panel.locator(".selected").textContent()).toContain("return 2");
    await button(page, "Back").click();
    await changed.locator("ins").waitFor();

    await page.getByRole("switch", { name: "Possible tests too" }).click();
    await tests.getByText("Run 13 of 13 tests.").waitFor();
    await page.getByLabel("Since").fill("nowhere");
    await page.keyboard.press("Enter");
    expect(await panel.getByRole("alert").textContent()).toContain("nowhere");
  },
);
