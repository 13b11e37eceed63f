/** Opens the explorer on a project in real Chromium. The server is the real one, with the page from `dist/`. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, vi } from "vitest";
import { startExplorer } from "../../src/http/explorer.ts";
import { testWithTool } from "./tools.ts";

const PATIENCE = 60_000;
let launched = null;

afterAll(async () => (await launched)?.close());

export function testInBrowser(name, body) {
  return testWithTool("chromium", name, body);
}

/** Asks again until the assertion holds, as in `await eventually(() => page.title()).toBe("…")`. */
export function eventually(read) {
  return expect.poll(read, { timeout: PATIENCE });
}

/** Takes what `project` gives, and the options of `startExplorer`. */
export async function serve({ root, cache, config }, options = {}) {
  vi.stubEnv("PORTOLAN_CONFIG_DIR", config);
  const explorer = await startExplorer({ root, cacheFolder: cache, port: 0, ...options });
  onTestFinished(() => explorer.close());
  return explorer;
}

/** The last message of the reply. Reports of progress may come before it. */
export async function call(url, name, input) {
  const response = await fetch(`${url}api/${name}`, { method: "POST", body: JSON.stringify(input) });
  return JSON.parse((await response.text()).trim().split("\n").at(-1));
}

/** The test fails if the page throws, breaks its content security policy or asks for anything beyond loopback. */
export async function newPage(options = {}) {
  launched ??= chromium.launch({ executablePath: onPath("chromium") });
  const context = await (await launched).newContext({
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) =>
      /violates.*(script|style|img|font|connect|default)-src/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** Resolves once the first map is drawn. `hash` is the state to start in, such as `view=types`. */
export async function explore(project, hash = "") {
  const [explorer, page] = await Promise.all([serve(project), newPage()]);
  await page.goto(`${explorer.url}#${hash}`);
  const map = mapIn(page);
  await map.settled();
  return { page, explorer, ...map };
}

/** Takes a page or a frame. */
export function mapIn(page) {
  const cards = page.getByRole("treeitem");
  return {
    card: (name) => page.getByRole("treeitem", { name, exact: true }),
    labels: () => cards.evaluateAll((all) => all.map((card) => card.ariaLabel).sort()),
    settled: () => page.locator('main[aria-busy="false"]').waitFor(),
    panel: page.getByRole("tabpanel"),
  };
}

function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}
