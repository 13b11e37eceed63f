/** The page in an editor's frame. The test's own server stands in for the editor, and for its port proxy. */
import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished } from "vitest";
import { eventually, mapIn, newPage, serve, testInBrowser } from "../../support/browser.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

/** Serves a blank page, and passes `/proxy/…` on to the explorer with `Host` unchanged, as code-server does. */
async function editorFor(explorer) {
  const { origin, pathname } = new URL(explorer.url);
  const server = createServer((asked, answer) => {
    if (!asked.url.startsWith("/proxy/")) return answer.setHeader("content-type", "text/html").end("<body></body>");
    const { method, headers } = asked;
    const passed = request(origin + asked.url.slice("/proxy".length), { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(passed.on("error", () => answer.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const own = `http://127.0.0.1:${server.address().port}`;

  const page = await newPage();
  await page.goto(own);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
  });
  const show = (host) =>
    page.evaluate(
      (src) =>
        document.body.replaceChildren(
          Object.assign(document.createElement("iframe"), { src, width: 1200, height: 800 }),
        ),
      `/proxy${pathname}?host=${encodeURIComponent(host)}`,
    );
  const tell = (message) => page.evaluate((data) => frames[0].postMessage(data, "*"), message);
  return { page, own, show, tell, frame: page.frameLocator("iframe"), heard: () => page.evaluate(() => window.heard) };
}

testInBrowser("behind a proxy, an editor steers the page and is asked to open files", async () => {
  const { own, show, tell, frame, heard } = await editorFor(await serve(project(SHOP), { embed: true }));
  const { card, settled } = mapIn(frame);
  const theme = () => frame.locator("html").getAttribute("data-theme");

  await show("http://127.0.0.1:1");
  await settled();
  await tell({ type: "theme", theme: "dark" });
  await card("till.ts").dblclick();
  expect([await theme(), await heard()]).toEqual(["light", []]);

  await show(own);
  await eventually(heard).toEqual([{ type: "ready" }]);
  await tell({ type: "theme", theme: "dark" });
  await tell({ type: "focus", target: "orders/till.ts:10" });
  await card("subtotal").dblclick();
  await eventually(heard).toContainEqual({ type: "open", path: "orders/till.ts", line: 9 });
  expect(await theme()).toBe("dark");

  await tell({ type: "explain", target: "app/main.ts:4-6" });
  await frame.getByRole("heading", { name: "Explain main.ts:4-6" }).waitFor();
  await frame.getByRole("region", { name: "In the prompt" }).getByRole("button", { name: "Till.total" }).click();
  await eventually(heard).toContainEqual({ type: "open", path: "orders/till.ts", line: 5 });
});

testInBrowser("without the flag the page refuses to be framed", async () => {
  const { page, own, show } = await editorFor(await serve(project(SHOP)));
  await Promise.all([page.waitForEvent("console", (message) => message.text().includes("frame-ancestors")), show(own)]);
  expect(await page.frames()[1].getByRole("tree").count()).toBe(0);
});
