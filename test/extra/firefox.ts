/** Drives a stock Firefox through WebDriver BiDi. Playwright sends commands that only its own builds know. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebSocket } from "undici";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../support/browser.ts";

export const ENTER = "\uE007";

/** The test fails if the page throws. */
export async function openInFirefox(url) {
  const [replies, faults] = [[], []];
  const socket = new WebSocket(`${await launch()}/session`);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.params?.type === "javascript") faults.push(message.params.text);
    replies[message.id]?.(message);
  };
  await once(socket, "open");
  onTestFinished(() => expect(faults).toEqual([]));
  const send = async (method, params) => {
    const { result, message } = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: replies.push(resolve) - 1, method, params })),
    );
    if (!result) throw new Error(`${method}: ${message}`);
    return result;
  };

  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1440, height: 900 } });
  await send("browsingContext.navigate", { context, url, wait: "complete" });

  const evaluate = async (expression) =>
    (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result;
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const perform = (type, actions) => send("input.performActions", { context, actions: [{ type, id: type, actions }] });
  const read = (selector, property = "textContent") =>
    eventually(async () => (await evaluate(`${find(selector)}?.${property}`)).value);
  return {
    read,
    async click(selector) {
      await read(selector).toBeDefined();
      const origin = { type: "element", element: await evaluate(find(selector)) };
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await perform("pointer", [{ type: "pointerMove", x: 0, y: 0, origin }, ...presses]);
    },
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    back: () => evaluate("history.back()"),
  };
}

/** Gives the address that it listens at. */
async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "portolan-firefox-"));
  writeFileSync(join(profile, "user.js"), 'user_pref("ui.prefersReducedMotion", 1);');
  const child = spawn("firefox-esr", ["--headless", "--profile", profile, "--remote-debugging-port", "0"]);
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
    rmSync(profile, { recursive: true });
  });
  for await (const line of createInterface(child.stderr)) {
    const address = /listening on (ws:\S+)/.exec(line)?.[1];
    if (!address) continue;
    setImmediate(() => child.stderr.resume());
    return address;
  }
  throw new Error("Firefox ended before it listened");
}
