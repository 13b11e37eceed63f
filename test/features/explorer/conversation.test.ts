/** A conversation keeps its subject, its answers and its scroll position. */
import { expect } from "vitest";
import { eventually, explore, testInBrowser } from "../../support/browser.ts";
import { modelServer, useModel } from "../../support/model-server.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

const [QUESTION, FOLLOW_UP] = ["What does Till.total do?", "and who calls that?"];
const CALLER = /is about it; has \d+ known caller.*checkOut.*calls Till\.total/;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const piecesIn = (page) => eventually(() => region(page, "In the prompt").textContent());

async function ask(page, question) {
  await page.getByLabel("Question").fill(question);
  await page.keyboard.press("Enter");
}

testInBrowser("with no model, a follow-up keeps its subject through a reload and an overtaken prompt", async () => {
  const payer = (at) => `//- app/pay${at}.ts\nimport { format } from "../money/format";\nformat(${at});\n`;
  const { page, settled } = await explore(
    project(SHOP + Array.from({ length: 12 }, (_, at) => payer(at)).join("")),
    "tab=explain",
  );
  // The page writes to its history until the map has settled.
  const reload = () => settled().then(() => page.reload());
  await ask(page, QUESTION);
  await eventually(() => page.url()).toContain("reveal=");
  await reload();
  const before = page.url();
  await ask(page, FOLLOW_UP);
  await piecesIn(page).toMatch(CALLER);
  await eventually(() => page.url()).not.toBe(before);
  await reload();
  await piecesIn(page).toMatch(CALLER);

  await button(page, "Start afresh").click();
  await page.route("**/api/askPrompt", () => {});
  await ask(page, `Explain Money.plus\n${"please ".repeat(1200)}`);
  await page.unroute("**/api/askPrompt");
  await ask(page, FOLLOW_UP);
  await piecesIn(page).toMatch(/Till.*calls Money\.plus/);

  await ask(page, "Explain format");
  await ask(page, FOLLOW_UP);
  await piecesIn(page).toContain("has 13 known callers");
  const listed = await page.locator(".conversation li").allTextContents();
  expect(listed.filter((text) => /pay\d+\.ts/.test(text))).toHaveLength(12);
  expect(listed.at(-1)).toContain("past the limit on files");
  expect(await region(page, "Dropped").textContent()).toContain("The oldest turn of this conversation");
});

testInBrowser("the panel follows an answer, keeps its place, and never loses the answer", async () => {
  const long = Array.from({ length: 60 }, (_, at) => `Point ${at} [1].\n\n`);
  const refusal = { status: 400 };
  const stalled = { text: "Anew", end: "stall" };
  const model = await modelServer([refusal, { text: long, end: "stall" }, "Whole.", refusal, stalled, "Last."]);
  const { page, card } = await explore(useModel(project(SHOP), model), "tab=explain");
  const answer = region(page, "Answer").last();
  const scroller = page.locator(".conversation");
  const scrolled = () => scroller.evaluate(({ scrollTop }) => scrollTop);

  await ask(page, QUESTION);
  await answer.getByRole("alert").waitFor();
  await ask(page, FOLLOW_UP);
  await answer.getByText("Point 59").waitFor();
  await piecesIn(page).toMatch(CALLER);
  const [end, sight] = [await answer.getByText("Writing…").boundingBox(), await scroller.boundingBox()];
  expect(end.y + end.height).toBeLessThanOrEqual(sight.y + sight.height);

  await card("till.ts").click();
  await scroller.evaluate((element) => element.scrollTo(0, 600));
  await page.keyboard.press("Escape");
  await answer.getByText("you stopped it").waitFor();
  expect([await scrolled(), await card("till.ts").getAttribute("aria-selected")]).toEqual([600, "true"]);
  await answer.getByText("Point 25").getByRole("button").click();
  await button(page, "Back").click();
  await answer.waitFor();
  expect(await scrolled()).toBe(600);

  await button(page, "Answer again").click();
  await eventually(() => answer.textContent()).toBe("Whole.");
  await button(page, "Answer again").click();
  await eventually(() => answer.textContent()).toMatch(/^Whole\..*HTTP 400.*The earlier answer is kept\.$/);
  await button(page, "Answer again").click();
  await answer.getByText("Anew").waitFor();
  await button(page, "Stop").dblclick({ delay: 50 });
  await eventually(() => answer.textContent()).toMatch(/^Anew.*you stopped it\. The earlier answerWhole\.$/);
  expect(model.requests).toHaveLength(5);
});
