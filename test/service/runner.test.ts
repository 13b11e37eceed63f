import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { callersOperation } from "../../src/features/navigate/operations.ts";
import { showOperation } from "../../src/features/navigate/show-operation.ts";
import { indexOperation } from "../../src/features/status/operations.ts";
import { Runner } from "../../src/service/runner.ts";
import { remember } from "../../src/session/operation.ts";
import { folder, write } from "../scan/folder.ts";

function open() {
  const root = folder({ "pay.py": "def pay(): pass\n", "shop.py": "from pay import pay\ndef order(): pay()\n" });
  const runner = new Runner(root, folder());
  onTestFinished(() => runner.close());
  const within = (run, controls) => runner.run({ input: z.unknown(), run: (_, session) => run(session) }, {}, controls);
  const callers = async (controls) =>
    JSON.stringify(await runner.run(callersOperation, { target: "pay" }, controls)).match(/shop\w*\.py#\w+/g);
  return { root, runner, within, callers };
}

test("unsaved text is linked and quoted, and nothing of it is stored", async () => {
  const { runner, callers } = open();
  const buffers = new Map([
    ["shop.py", "from pay import pay\ndef refund(): pay()\n"],
    ["shop2.py", "from pay import pay\ndef tip(): pay()\n"],
  ]);
  expect(new Set(await callers({ buffers }))).toEqual(new Set(["shop.py#refund", "shop2.py#tip"]));
  expect(JSON.stringify(await runner.run(showOperation, { target: "tip" }, { buffers }))).toContain("def tip(): pay()");
  expect(await runner.run(indexOperation, {})).toMatchObject({ files: 2, changed: 0 });
  expect(new Set(await callers())).toEqual(new Set(["shop.py#order"]));
});

test("unsaved text cannot bring a key file into the index, and has the size limit of a file", async () => {
  const { within } = open();
  const paths = ({ graph }) => graph.files().map(({ path }) => path);
  expect(await within(paths, { buffers: new Map([[".env", "A=1"]]) })).toEqual(["pay.py", "shop.py"]);
  await expect(within(paths, { buffers: new Map([["pay.py", "#".repeat(5e6)]]) })).rejects.toThrow(
    "the unsaved text of pay.py is larger than 4 MB",
  );
});

test("what is remembered lasts until a file changes, and is apart for unsaved text", async () => {
  const { root, within } = open();
  let made = 0;
  const ask = (text) =>
    within((session) => remember(session, "key", () => ++made), { buffers: new Map(text ? [["pay.py", text]] : []) });
  const sameAsSaved = "def pay(): pass\r\n";
  const answers = [await ask(), await ask(sameAsSaved), await ask("a = 1"), await ask("a = 1"), await ask("a = 2")];
  expect([...answers, await ask()]).toEqual([1, 1, 2, 2, 3, 1]);
  write(root, { "pay.py": "def pay(): return 1\n" });
  expect(await ask()).toBe(4);
});

test("a flow that waits holds up no other operation, and closing waits for it", async () => {
  const { runner, callers } = open();
  const perform = async (_, { withSession }) => {
    const others = await withSession(() => undefined).then(() => callers());
    return [others[0], await withSession(({ graph }) => graph.files().length)];
  };
  const flow = runner.run({ input: z.unknown(), perform }, {});
  await runner.close();
  expect(await Promise.race([flow, "still running"])).toEqual(["shop.py#order", 2]);
});

test("an operation that catches the need for links is run again all the same", async () => {
  const { runner, within } = open();
  await within(() => {});
  await runner.close();
  const callers = (session) =>
    remember(session, "callers", () => {
      try {
        return session.graph.edgesTo("pay.py#pay", ["calls"]).map(({ from }) => from);
      } catch {
        return [];
      }
    });
  expect(await within(callers)).toEqual(["shop.py#order"]);
});
