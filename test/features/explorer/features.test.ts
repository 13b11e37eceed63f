/** Explain and ask, with a stand-in for the model. */
import { expect, test } from "vitest";
import { write } from "../../scan/folder.ts";
import { call, eventually, explore, serve, testInBrowser } from "../../support/browser.ts";
import { canteen, canteenFiles } from "../../support/canteen.ts";
import { modelServer, useModel } from "../../support/model-server.ts";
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
  expect(await panel.getByRole("table").count()).toBe(0);
  await panel.getByText("Scores").click();
  const row = panel.getByRole("row").nth(number);
  expect(await row.getByRole("cell").allTextContents()).toEqual([
    `${distance}`,
    score.toFixed(2),
    "signature",
    `${tokens}`,
  ]);
  expect(
    await region(page, "In the prompt")
      .getByRole("listitem")
      .nth(number - 1)
      .textContent(),
  ).toContain(reason.text.replaceAll("`", ""));
  expect(await region(page, "Dropped").textContent()).toMatch(/\wshown as \[2\]/);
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
  expect(await answer.textContent()).toMatch(/^It sums up.*The earlier answer is kept/);
  expect(await region(page, "In the prompt").textContent()).toContain("Till");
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
