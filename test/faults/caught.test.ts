/** A fault of our own in one file spares the others for the user, and fails the test that meets it. */
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { BUILD_SYSTEMS } from "../../src/builds/table.ts";
import { SourceFile } from "../../src/link/source-file.ts";
import { FactsBuilder } from "../../src/syntax/facts/facts-builder.ts";
import { folder } from "../scan/folder.ts";
import { chart } from "../support/chart.ts";
import { takeFaults } from "../support/faults.ts";
import { project } from "../support/portolan.ts";

const SHOP = `
//- odd.py
class Odd:
    def jinx(self): pass
//- shop.py
def pay(): pass
def order(): pay()
//- package.json
{ "name": "shop" }
`;

afterEach(() => vi.restoreAllMocks());

function breakMethod(owner, name, when) {
  const original = owner[name];
  vi.spyOn(owner, name).mockImplementation(function (...args) {
    if (when(this, ...args)) throw new TypeError("jinxed");
    return original.apply(this, args);
  });
}

/** Each causes a fault, and gives what the user is then shown. */
const FAULTS = {
  async "extraction, through chart"() {
    breakMethod(FactsBuilder.prototype, "declare", (_, { name }) => name === "jinx");
    const { diagnostics, edges } = await chart(SHOP);
    return [diagnostics(), edges("calls")];
  },
  async "linking, through chart"() {
    breakMethod(SourceFile.prototype, "forgetAnswers", ({ path }) => path === "odd.py");
    const { diagnostics, edges } = await chart(SHOP);
    return [diagnostics(), edges("calls")];
  },
  async "the build map, through the library"() {
    const npm = BUILD_SYSTEMS.find(({ name }) => name === "npm");
    breakMethod(npm, "map", () => true);
    const repository = await project(SHOP).open();
    return [await repository.build.validate(), await repository.callers({ target: "pay" })];
  },
  "extraction, through the executable"() {
    const jinx = `const { startsWith } = String.prototype;
      String.prototype.startsWith = function (start, from) {
        if (start === "__" && String(this) === "jinx") throw new TypeError("jinxed");
        return startsWith.call(this, start, from);
      };`;
    const { env, runWith, json } = project(SHOP);
    const preload = join(folder({ "jinx.cjs": jinx }), "jinx.cjs");
    runWith({ env: { ...env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } }, "index");
    return [json("status"), json("callers", "pay")];
  },
};

describe.each(Object.entries(FAULTS))("a fault in %s", (_, cause) => {
  test("is named, and spares the other files", async () => {
    const [problems, calls] = (await cause()).map((shown) => JSON.stringify(shown));
    expect(takeFaults()).toMatch(/^TypeError: jinxed\n +at /);
    expect(problems).toContain("through a fault in Portolan: TypeError: jinxed");
    expect(calls).toContain("shop.py#order");
  });

  test.fails("fails a test that does not look for it", cause);
});
