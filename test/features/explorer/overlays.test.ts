/** Clones, advisories and impact, with a stand-in for the advisory service. */
import { expect } from "vitest";
import { commit, git, write } from "../../scan/folder.ts";
import { eventually, explore, testInBrowser } from "../../support/browser.ts";
import { canteen } from "../../support/canteen.ts";
import { advisory, CRITICAL, osvServer } from "../../support/osv-server.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const marksOn = (card) => eventually(() => card.getAttribute("aria-description"));

testInBrowser("a group of clones is focused with its parent, side by side, with its refactoring", async () => {
  const { page, panel, card, labels } = await explore(project(canteen()), "tab=clones");
  await eventually(() => page.locator('[aria-description*="is one of 4 exact copies"]').count()).toBeGreaterThan(0);
  await panel.getByRole("button", { name: /^purgeArchived/ }).click();
  const members = ["Diner", "Dish", "Order", "Voucher"].map((name) => `${name}Repository.purgeArchived`);
  await eventually(labels).toEqual([...members, "Repository"].sort());
  await marksOn(card("Repository")).toContain("shared parent");
  await marksOn(card(members[0])).toContain("clone");
  expect(await panel.getByRole("status").textContent()).toMatch(/^Pull up\. /);

  await page.goBack();
  await panel.getByRole("button", { name: /^search/ }).click();
  await page.getByLabel("Copy to compare").selectOption({ index: 1 });
  await page.reload();
  await eventually(() => panel.locator("td:first-child mark").allTextContents()).toContain("Diner");
  expect(await panel.locator("td:last-child mark").allTextContents()).toContain("Voucher");
  await button(page, "All groups").click();
  await panel.getByRole("heading", { name: "3 groups of clones" }).waitFor();
});

testInBrowser("a class that uses a package through a * import has a border among the types", async () => {
  const name = "org.apache.logging.log4j:log4j-core";
  const service = await osvServer([advisory({ id: "X-2", ecosystem: "Maven", name, severity: CRITICAL })]);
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
  await marksOn(card("Audit")).toContain("critical advisory X-2");
  expect(await card("Plain").getAttribute("aria-description")).not.toContain("advisory");
  await panel.getByText(`A flaw in ${name}`).first().click();
  await panel.getByRole("button", { name: /^Audit\.java:4.*Logger\.error/ }).waitFor();
});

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
    .getByRole("region", { name: "Advisories" })
    .getByText(/img src="pixel".* in padding/)
    .click();
  await panel.getByText("Fixed in 1.2.0.").waitFor();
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
  const { page, panel, card } = await explore(shop, "target=Money.plus");
  await button(page, "Impact").waitFor();
  await page.keyboard.press("i");
  await marksOn(card("till.ts")).toContain("direct impact: Till.total calls Money.plus");
  expect(await panel.getByRole("region", { name: "Tests to run" }).textContent()).toContain("till.test.ts");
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
  await marksOn(card("format.ts")).toContain("changed: format");
  await marksOn(card("main.ts")).toContain("checkOut calls format");

  await page.getByRole("tab", { name: "Impact" }).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await panel.getByRole("heading", { name: "No clones" }).waitFor();
  await marksOn(card("main.ts")).not.toContain("impact");
});
