import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { CancellationTokenSource, ErrorCodes, LSPErrorCodes } from "vscode-languageserver";
import { folder, write } from "../scan/folder.ts";
import { modelServer, useModel } from "../support/model-server.ts";
import { advisory, CRITICAL, osvServer } from "../support/osv-server.ts";
import { project } from "../support/portolan.ts";
import { editorOn } from "./client.ts";
import { SHOP } from "./shop.ts";

const soon = (check) => vi.waitFor(check, { timeout: 30_000 });
const cursorOf = ({ textDocument: { uri }, position }) => ({ uri, range: { start: position, end: position } });

test("hierarchies and symbols have exact columns after non-ASCII text, and follow unsaved edits", async () => {
  const shop = project({ ...SHOP, "shop.py": `\uFEFF${SHOP["shop.py"].replaceAll("\n", "\r\n")}` });
  // The editor reaches the checkout through a link, and must get its own spelling back.
  const editor = await editorOn({ ...shop, root: join(folder({ link: { link: shop.root } }), "link") });
  await editor.open("pay.py");
  await editor.open("shop.py", SHOP["shop.py"]);
  const [pay] = await editor.request("textDocument/prepareCallHierarchy", editor.at("shop.py", "ay()"));
  expect(pay).toMatchObject({ name: "pay", detail: "Payment", uri: editor.uriOf("pay.py") });
  expect(editor.textIn(pay.uri, pay.selectionRange)).toBe("pay");

  const [card] = await editor.request("textDocument/prepareCallHierarchy", editor.at("pay.py", "return 1"));
  const callers = async () =>
    (await editor.request("callHierarchy/incomingCalls", { item: card })).map(({ from, fromRanges }) =>
      [from.selectionRange, ...fromRanges].map((range) => editor.textIn(from.uri, range)).join(" "),
    );
  expect(await callers()).toEqual(["refund pay", "bestellen pay"]);
  await editor.edit("shop.py", "def refund()", "\n\ndef zurück()");
  expect(await callers()).toEqual(["zurück pay", "bestellen pay"]);
  expect(shop.text("callers", "Card.pay")).toContain("refund");

  const [symbol] = await editor.request("workspace/symbol", { query: "zurü" });
  expect(editor.textIn(symbol.location.uri, symbol.location.range)).toBe("zurück");
  const named = await editor.request("workspace/symbol", { query: "refund" });
  expect(named.map(({ name }) => name)).toEqual(["test_refund"]);
  const ranked = await editor.request("workspace/symbol", { query: "pay" });
  expect(ranked.map(({ name }) => name)).toEqual(["pay", "pay", "Payment"]);
  const [caller] = await editor.request("textDocument/prepareCallHierarchy", editor.at("shop.py", "zurück"));
  const callees = await editor.request("callHierarchy/outgoingCalls", { item: caller });
  expect(callees.map(({ to, fromRanges }) => [to.name, editor.textIn(caller.uri, fromRanges[0])])).toEqual([
    ["Card", "Card"],
    ["pay", "pay"],
  ]);

  const [type] = await editor.request("textDocument/prepareTypeHierarchy", editor.at("shop.py", "Payment)"));
  const [subtype] = await editor.request("typeHierarchy/subtypes", { item: type });
  expect(await editor.request("typeHierarchy/supertypes", { item: subtype })).toEqual([type]);
  expect([type.name, subtype.name]).toEqual(["Payment", "Card"]);
});

test("lenses count callers and tests, and lead to them by standard requests", async () => {
  const editor = await editorOn(project({ ...SHOP, "pay.py": `${SHOP["pay.py"]}    def unused(self): pass\n` }), {
    pick: (actions) => actions[1],
  });
  const lensesIn = async (path) => {
    const lenses = await editor.request("textDocument/codeLens", { textDocument: { uri: editor.uriOf(path) } });
    return (await Promise.all(lenses.map((lens) => editor.request("codeLens/resolve", lens)))).map(
      (lens) => lens.command,
    );
  };
  const [, , callers, tests, ...unused] = await lensesIn("pay.py");
  expect(unused.map(({ title }) => title)).toEqual(["0 callers", "0 test files"]);
  expect([callers.title, tests.title]).toEqual(["2 callers", "1 test file"]);
  expect(await lensesIn("tests/test_shop.py")).toEqual([]);

  await editor.command(tests.command, ...tests.arguments);
  await editor.command(callers.command, ...callers.arguments);
  await soon(() =>
    expect(editor.heard("window/showDocument").map(({ uri, selection }) => [uri, selection.start.line])).toEqual([
      [editor.uriOf("tests/test_shop.py"), 3],
      [editor.uriOf("shop.py"), 4],
    ]),
  );
});

test("diagnostics show clones and advisories, and follow unsaved and outside edits", async () => {
  const shop = project(SHOP);
  const osv = await osvServer([
    advisory({ id: "X-1", ecosystem: "PyPI", name: "leftpad", fixed: "1.1", severity: CRITICAL }),
  ]);
  shop.text("config", "set", "osvUrl", osv.url);
  const editor = await editorOn(shop);
  for (const path of ["sums.py", "shop.py", "requirements.txt"]) await editor.open(path);
  await soon(() => expect(editor.diagnostics("sums.py")).toHaveLength(1));
  const [copy] = editor.diagnostics("sums.py");
  expect(copy.message).toMatch(/^An exact copy of gross\. /);
  expect(copy.relatedInformation[0].location.uri).toBe(editor.uriOf("report.py"));
  expect(editor.textIn(editor.uriOf("sums.py"), copy.range)).toBe("net");
  expect(osv.requests).toEqual([]);

  expect(await editor.command("portolan.checkAdvisories")).toMatch(/^1 advisory in 1 package; 1 place not covered/);
  const warning = {
    code: "X-1",
    severity: 1,
    message: expect.stringMatching(/leftpad 1\.0\.0.*critical.*Fixed in 1\.1/),
  };
  await soon(() =>
    expect(["requirements.txt", "shop.py"].map(editor.diagnostics)).toMatchObject([[warning], [warning]]),
  );

  await editor.edit("requirements.txt", "1.0.0", "1.1");
  await soon(() => expect(editor.diagnostics("shop.py")).toEqual([]));
  expect(editor.diagnostics("requirements.txt")).toMatchObject([{ code: "unknown" }]);
  write(shop.root, { "report.py": "" });
  await soon(() => expect(editor.diagnostics("sums.py")).toEqual([]));
});

test("Explain opens a page with linked citations, the explorer opens at the cursor, and both end with the server", async () => {
  const model = await modelServer("It pays [1], see [9]. ![x](http://127.0.0.1/x) <img src=x> `a<b`");
  const editor = await editorOn(useModel(project(SHOP), model));
  await editor.open("shop.py");
  await editor.edit("shop.py", 'return "😀"', 'return "unsaved"');
  const { uri, range } = cursorOf(editor.at("shop.py", "unsaved"));
  const actionsOf = (context) => editor.request("textDocument/codeAction", { textDocument: { uri }, range, context });
  expect(await actionsOf({ diagnostics: [], only: ["source.fixAll"] })).toEqual([]);
  for (const { command } of await actionsOf({ diagnostics: [] }))
    await editor.command(command.command, ...command.arguments);

  const [page, explorer] = editor.heard("window/showDocument");
  const text = readFileSync(fileURLToPath(page.uri), "utf8");
  expect(model.prompts()).toEqual([expect.stringContaining('"unsaved"')]);
  expect(text).toMatch(/It pays \(\[pay\.py:\d\]\(<file:.*pay\.py#L\d>\)\), see \(9, which the prompt does not have\)/);
  expect(text).toContain("\\!\\[x](http://127.0.0.1/x) \\<img src=x> `a<b`");
  expect(explorer).toMatchObject({
    external: true,
    uri: expect.stringMatching(/^http:\/\/127\.0\.0\.1:.*#target=shop\.py%3A7$/),
  });
  expect((await fetch(explorer.uri)).status).toBe(200);

  await editor.request("shutdown");
  await editor.connection.sendNotification("exit");
  expect(await editor.exit).toEqual([0, null]);
  expect(existsSync(fileURLToPath(page.uri))).toBe(false);
});

test("inline completion uses unsaved text, stops when cancelled, and reports a failing model once", async () => {
  const failure = { status: 401, body: {} };
  const model = await modelServer(["pay()", () => new Promise(() => {}), failure], { fill: "infill" });
  const editor = await editorOn(useModel(project(SHOP), model, { model: "compatible/x" }));
  await editor.open("shop.py", `${SHOP["shop.py"]}\ndef tip(card: Card):\n    é = "😀"; card.\n`);
  const position = { line: 9, character: '    é = "😀"; card.'.length };
  const complete = (...token) =>
    editor.request(
      "textDocument/inlineCompletion",
      { textDocument: { uri: editor.uriOf("shop.py") }, position },
      ...token,
    );
  expect(await complete()).toEqual([{ insertText: "pay()", range: { start: position, end: position } }]);
  expect(model.requests[0].body.input_prefix).toMatch(/"😀"; card\.$/);

  const cancelling = new CancellationTokenSource();
  const stalled = complete(cancelling.token);
  await soon(() => expect(model.requests).toHaveLength(2));
  cancelling.cancel();
  await expect(stalled).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });

  expect([await complete(), await complete()]).toEqual([[], []]);
  expect(editor.heard("window/showMessage")).toMatchObject([{ message: expect.stringContaining("HTTP 401") }]);
});

test("bad requests say what is wrong, and the server lives on", async () => {
  const shop = project({ ...SHOP, ".gitignore": "out/\n", "out/built.py": "def built(): pass\n" });
  const editor = await editorOn(shop, { capabilities: {}, options: { codeLenses: false } });
  expect(editor.offered.codeLensProvider).toBeUndefined();
  const start = { line: 99, character: 0 };
  const explain = (uri) => editor.command("portolan.explain", { uri, range: { start, end: start } });
  const outside = editor.uriOf("../other.py");
  await expect(explain(outside)).rejects.toMatchObject({ code: ErrorCodes.InvalidParams, message: /is no file of/ });
  await expect(explain(editor.uriOf("pay.py"))).rejects.toThrow("pay.py has no line 100; its lines are 1-6");
  await expect(editor.command("portolan.explain", 7)).rejects.toThrow("takes one argument, { uri, range }");
  await expect(editor.command("portolan.nothing")).rejects.toThrow("there are portolan.explain");
  for (const uri of [outside, "untitled:1", editor.uriOf("out/built.py")]) {
    expect(
      await editor.request("textDocument/prepareCallHierarchy", { textDocument: { uri }, position: start }),
    ).toBeNull();
  }
  await editor.open("out/built.py");
  expect(await editor.request("workspace/symbol", { query: "built" })).toEqual([]);
  expect(await editor.request("textDocument/inlineCompletion", editor.at("out/built.py", "pass"))).toEqual([]);

  await editor.open("pay.py");
  const page = fileURLToPath(await editor.command("portolan.explain", cursorOf(editor.at("pay.py", "return"))));
  expect(readFileSync(page, "utf8")).toContain("No model is set");
  expect(editor.heard("window/showMessage")).toMatchObject([{ message: `The explanation is in ${page}` }]);
  await editor.request("shutdown");
});

test("a home folder is refused", async () => {
  await expect(editorOn({ ...project({}), root: homedir() })).rejects.toThrow("is not a project");
});
