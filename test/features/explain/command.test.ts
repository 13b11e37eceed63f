import { expect, onTestFinished, test } from "vitest";
import { explainFlow } from "../../../src/features/explain/operation.ts";
import { vulnsFlow } from "../../../src/features/vulns/operation.ts";
import { Runner } from "../../../src/service/runner.ts";
import { canteen, canteenPath } from "../../support/canteen.ts";
import { MODELS, modelServer, runAsync, useModel } from "../../support/model-server.ts";
import { advisory, osvDatabase } from "../../support/osv-server.ts";
import { project } from "../../support/portolan.ts";
import { namesOf } from "./explainer.ts";

test("every provider's protocol is sent the very bytes that --prompt-only prints", async () => {
  const server = await modelServer("It saves both [2], unlike [9].");
  const shop = useModel(project(canteen()), server);
  const { stdout: prompt } = await runAsync(shop, "explain", "redeem", "--prompt-only");
  expect((await runAsync(shop, "explain", "redeem", "--compare")).stdout).toMatch(
    /^bodies +\d+ +\+[\d.]+% +\d+ +4 of 4/m,
  );
  expect(server.requests).toEqual([]);

  for (const model of MODELS) {
    const { status, stdout, stderr } = await runAsync(shop, "explain", "redeem", "--model", model);
    expect(status).toBe(0);
    expect(stdout).toContain(`${canteenPath("storage/OrderRepository")}:14`);
    expect(stderr).toContain("the answer cites [9], which the prompt does not have");
  }
  expect(prompt).toContain("[2] OrderRepository.save(Order) (");
  expect(server.prompts()).toEqual(MODELS.map(() => prompt));
  expect(new Set(server.requests.map(({ path }) => path))).toEqual(
    new Set(["/v1/messages", "/v1/chat/completions", "/api/chat"]),
  );
});

test("with no model, the selected context is printed with its reasons", () => {
  const shop = project(canteen());
  const { status, stdout, stderr } = shop.run("explain", "redeem");
  expect(status).toBe(0);
  expect(stdout).toContain("\n55          order.reduceBy(voucher.spend());");
  expect(stdout).toContain("parent of OrderRepository, VoucherRepository  (distance 1, score 0.6, signature,");
  expect(stdout).toMatch(/Left out:\n {2}VoucherRepository.save\(Voucher\) +collapsed: shown as \[2\]/);
  expect(stdout).toContain("4 callees shown, 1 left out, 0 calls unresolved.");
  expect(stderr).toMatch(/^No model is set[^\n]*\n$/);
  expect(shop.run("explain", "placeOrder", "--budget", "500", "--prompt-only").stderr).toMatch(
    /^The budget has no room for \d+ callees and \d+ bodies/,
  );
  expect(shop.run("explain", "redeem", "--budget", "100")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("raise --budget"),
  });
});

const SHOP = `
//- requirements.txt
pyyaml==5.1
//- settings.py
import yaml
def load(text):
    return yaml.load(text)
def unrelated(text):
    return yaml.dump(text)
//- shop.py
from settings import load
def own():
    return 1
def run(text):
    return own() + load(text)
`;

test("a cached advisory is warned of, and its callee ranks first", async () => {
  const shop = project(SHOP);
  const runner = new Runner(shop.root, shop.cache);
  onTestFinished(() => runner.close());
  const explain = (target, profile) => runner.run(explainFlow, { target, profile, promptOnly: true });
  expect(namesOf(await explain("run"))).toEqual(["own", "load"]);
  const record = advisory({ id: "TEST-2020-1", ecosystem: "PyPI", name: "pyyaml", fixed: "5.4" });
  await runner.run(vulnsFlow, { db: osvDatabase([record]) });

  const { stdout, stderr } = shop.run("explain", "run", "--json");
  const result = JSON.parse(stdout);
  expect(namesOf(result)).toEqual(["load", "own"]);
  expect(result.advisories).toMatchObject([{ id: "TEST-2020-1", usedAt: [{ path: "settings.py", line: 3 }] }]);
  expect(result.prompt).toContain("uses a package with TEST-2020-1");
  expect(stderr).toContain("pyyaml 5.1, used at settings.py:3, has the advisory TEST-2020-1 (unrated; fixed in 5.4)");

  expect((await explain("load")).prompt).toContain("known advisories: TEST-2020-1 (pyyaml 5.1).");
  expect((await explain("own")).advisories).toEqual([]);
  const paper = await explain("load", "paper");
  expect(paper.advisories).toHaveLength(1);
  expect(paper.prompt).not.toContain("TEST-2020-1");
});
