/** Explain, ask and the overlays, with stand-ins for the model and the advisory service. */
import { expect, test } from "vitest";
import { commit, git, write } from "../../scan/folder.ts";
import { call, eventually, explore, serve, testInBrowser } from "../../support/browser.ts";
import { canteen, canteenFiles } from "../../support/canteen.ts";
import { modelServer, useModel } from "../../support/model-server.ts";
import { advisory, CRITICAL, osvServer } from "../../support/osv-server.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

const MARKUP = `It adds **money** [1], as in \`sums[2]\`, and never rounds [9].

<img src="pixel" onerror="document.title='run'"> <script>document.title='run'</script>

![chart](chart.png) [more](javascript:document.title='run')

[1]: elsewhere

| Step | Does |
| --- | --- |
| \`plus\` | adds |`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const marksOn = (card) => eventually(() => card.getAttribute("aria-description"));
const region = (page, name) => page.getByRole("region", { name, exact: true });

async function ask(page, question) {
  await page.keyboard.press("a");
  await page.locator("textarea:focus").fill(question);
  await page.keyboard.press("Enter");
}

testInBrowser("with no model, selected lines get a table, marks and a prompt, which follow edits", async () => {
  const [kitchen, path] = [
    project(canteen()),
    [...canteenFiles().keys()].find((each) => each.includes("OrderService")),
  ];
  const { page, card, panel } = await explore(kitchen, `tab=source&source=${path}:54-58`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Explain").waitFor();
  await page.keyboard.press("e");
  await panel.getByText("No model is set").waitFor();

  const { prompt, callees } = await (await kitchen.open()).explain({ target: `${path}:54-58`, promptOnly: true });
  const { number, distance, score, tokens, reason } = callees.find(({ reason }) => reason.kind === "collapsed-parent");
  const row = panel.getByRole("row").nth(number);
  expect(await row.getByRole("cell").allTextContents()).toEqual([
    `${distance}`,
    score.toFixed(2),
    "signature",
    `${tokens}`,
  ]);
  expect(await row.textContent()).toContain(reason.text.replaceAll("`", ""));
  expect(await region(page, "Dropped").textContent()).toContain("collapsed: shown as [2]");
  await marksOn(card("OrderService.java")).toContain("the code to explain");
  await marksOn(card("Repository.java")).toContain(`[${number}] Repository`);

  await panel.getByText("The exact prompt").click();
  expect(await panel.locator("pre").textContent()).toBe(prompt);
  await button(page, "Copy the prompt").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(prompt);

  write(kitchen.root, { [path]: canteen()[path].replace("voucher.spend());", "voucher.spend()); // edited") });
  await eventually(() => panel.locator("pre").textContent()).toContain("// edited");

  await page.getByLabel("Budget", { exact: true }).fill("100");
  await page.keyboard.press("Enter");
  expect(await panel.getByRole("alert").textContent()).toContain("raise the budget, or select fewer lines");
  await page.goBack();
  await region(page, "In the prompt").waitFor();
  await page.goBack();
  await region(page, path).waitFor();
});

testInBrowser("an answer stays text, cites its sources, and is never asked for by a reload", async () => {
  const model = await modelServer([MARKUP, "Only the till [1]."]);
  const shop = useModel(project(SHOP), model);
  const { page, panel, card } = await explore(shop, "target=Till.total");
  await button(page, "Explain").click();
  await button(page, "Answer again").waitFor();
  const answer = region(page, "Answer");
  expect(await answer.locator("strong, th").allTextContents()).toEqual(["money", "Step", "Does"]);
  expect(await answer.locator("img, script, a").count()).toBe(0);
  expect(await answer.textContent()).toContain(`<script>document.title='run'</script>`);
  expect(await answer.textContent()).toContain("sums[2]");
  expect(await answer.getByRole("status").textContent()).toContain("cites [9], which the prompt does not have");
  expect(model.prompts()).toEqual([await panel.locator("pre").textContent()]);

  await button(page, "Source 1: orders/till.ts:9").first().click();
  expect(await region(page, "orders/till.ts").locator(".selected").first().textContent()).toContain("subtotal()");
  expect(await card("money.ts").getAttribute("aria-description")).toContain("Money.plus");
  await button(page, "Back").click();

  write(shop.root, { "money/money.ts": "export class Money { plus(edited: Money): Money { return edited; } }" });
  await panel.getByText("have changed since this answer").waitFor();
  expect(await panel.locator("pre").textContent()).toBe(model.prompts()[0]);

  await ask(page, "Who calls it?");
  await answer.getByText("Only the till").waitFor();
  expect(model.prompts()[1]).toContain("It adds **money** (orders/till.ts:9)");
  expect(page.url()).not.toMatch(/question|Who/);

  await page.reload();
  await region(page, "In the prompt").waitFor();
  expect(await panel.getByRole("heading", { level: 2 }).allTextContents()).toEqual([
    "Explain Till.total",
    "Who calls it?",
  ]);
  expect(model.requests).toHaveLength(2);
  await button(page, "Answer").click();
  await answer.getByText("Only the till").waitFor();
});

testInBrowser("an answer streams, can be stopped, and says when it is cut short or fails", async () => {
  const refusal = { status: 400 };
  const model = await modelServer([{ text: "It sums", end: "stall" }, { text: "It sums up", end: "length" }, refusal]);
  const { page } = await explore(useModel(project(SHOP), model));
  const answer = region(page, "Answer");
  await ask(page, "How does the till find its total?");
  await answer.getByText("It sums").waitFor();
  await button(page, "Stop").click();
  await eventually(() => answer.textContent()).toBe("It sumsThe answer is incomplete: you stopped it.");

  await button(page, "Answer again").click();
  await eventually(() => answer.textContent()).toMatch(/^It sums upThe answer is incomplete: /);
  await button(page, "Answer again").click();
  expect(await answer.getByRole("alert").textContent()).toContain("refused (HTTP 400)");
  expect(await region(page, "In the prompt").textContent()).toContain("Till");
});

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

testInBrowser("the panel names a file that is not valid UTF-8, on the cards that it may affect", async () => {
  const app = project({
    "old.py": Buffer.from("from used import tie\ndef größe(): tie()\n", "latin1"),
    "used.py": "def tie(): pass\n",
    "apart.py": "def cut(): pass\n",
  });
  const { panel, card } = await explore(app);
  await card("apart.py").click();
  await panel.getByRole("heading", { name: "apart.py" }).waitFor();
  expect(await panel.textContent()).not.toContain("UTF-8");
  await card("used.py").click();
  await panel.getByText("old.py:2 is not valid UTF-8").waitFor();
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

test("the page cannot choose a model, a URL or a database", async () => {
  const model = await modelServer();
  const shop = useModel(project(SHOP), model, { osvUrl: model.url });
  const { url } = await serve(shop);
  for (const [name, input, field] of [
    ["explain", { target: "Till", model: "openai/stand-in" }, "model"],
    ["ask", { question: "Why?", model: "openai/stand-in" }, "model"],
    ["explainPrompt", { target: "Till", promptOnly: false }, "promptOnly"],
    ["vulns", { osvUrl: model.url }, "osvUrl"],
    ["vulns", { db: shop.root }, "db"],
  ]) {
    expect(await call(url, name, input)).toEqual({ kind: "failure", message: expect.stringContaining(field) });
  }
  expect(model.requests).toEqual([]);
});
