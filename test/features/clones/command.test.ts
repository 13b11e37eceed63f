import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clonesOperation } from "../../../src/features/clones/operations.ts";
import { formatSarif } from "../../../src/report/sarif.ts";
import { Runner } from "../../../src/service/runner.ts";
import { folder, repository, write } from "../../scan/folder.ts";
import { modelServer, runAsync, useModel } from "../../support/model-server.ts";
import { project } from "../../support/portolan.ts";
import { total } from "./find.ts";

const FILES = { "my app/a#1.py": total("a"), "b.py": total("b").replace("> 10", "> 25") };

test("a group is listed, and then shown side by side", () => {
  const { text } = project(FILES);
  const listing = text("clones");
  const id = listing.slice(0, 10);
  expect(listing).toContain("2 copies with other names or literals (type 2), 7 duplicated lines\n  b  b.py:1-7\n");
  expect(listing).toContain("line 4: 25 / 10");
  expect(text("clones", "show", id)).toMatch(/^4 +if row\.price > 25: +\| 4 +if row\.price > 10:$/m);
});

test("--fail-on takes the loosest type that fails, and SARIF is printed either way", () => {
  const { run } = project(FILES);
  expect(run("clones", "--fail-on", "type-1").status).toBe(0);
  const { status, stdout } = run("clones", "--fail-on", "type-2", "--format", "sarif");
  expect(status).toBe(1);
  const [{ tool, results }] = JSON.parse(stdout).runs;
  const place = (uri) => ({ physicalLocation: { artifactLocation: { uri }, region: { startLine: 1, endLine: 7 } } });
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(["clones/type-2"]);
  expect(results).toMatchObject([
    { ruleIndex: 0, locations: [place("b.py")], relatedLocations: [place("my%20app/a%231.py")] },
  ]);
});

test.each([
  [["--fail-on", "7"], "Allowed choices are type-1"],
  [["--format", "sarif", "--json"], "either --json or --format"],
  [["show", "abcd", "--fail-on", "any"], "--fail-on does not apply to `clones show`"],
  [["--limit", "0"], "limit: must be a whole number"],
])("clones %j is refused", (args, message) => {
  expect(project(FILES).run("clones", ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("in SARIF, text makes no link, a fingerprint outlives a move, and GitHub's limit holds", () => {
  const runAt = (startLine, length = 1) => {
    const finding = { rule: { id: "r", summary: "s" }, level: "note", message: "[a](1) {0}", identity: "x" };
    return JSON.parse(formatSarif("clones", Array(length).fill({ ...finding, place: { path: "a", startLine } })))
      .runs[0];
  };
  const [first, moved] = [runAt(1), runAt(9, 25_001)];
  expect(first.results[0].message.text).toBe("\\[a\\](1) {{0}}");
  expect(moved.results[0].partialFingerprints).toEqual(first.results[0].partialFingerprints);
  expect(Object.keys(first.results[0].partialFingerprints)).toEqual(["portolanIdentity/v1"]);
  expect(moved.results).toHaveLength(25_000);
  expect(moved.invocations[0].toolExecutionNotifications[0].message.text).toContain("25000 of 25001");
});

test("explain sends the members and the verdict to the model", async () => {
  const server = await modelServer("They differ in a threshold [2].");
  const app = useModel(project(FILES), server);
  const [{ id }] = app.json("clones").groups;
  const { status, stdout } = await runAsync(app, "clones", "explain", id);
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("They differ in a threshold") });
  for (const part of ["[1] b (b.py:1-7", "> 25", "> 10", "extract-helper"]) expect(server.prompts()[0]).toContain(part);
});

test("since lists the copies that were made, not those that were moved or edited", async () => {
  const unlike =
    "def c(rows):\n    while rows:\n        del rows[0]\n    assert not rows\n    yield [x for x in range(1, 2, 3) if x]\n";
  const root = repository({ "a.py": total("a"), "b.py": total("b"), "c.py": unlike });
  const runner = new Runner(root, folder());
  onTestFinished(() => runner.close());
  const newCopies = async () => {
    const { groups } = await runner.run(clonesOperation, { since: "HEAD" });
    return groups.map(({ members }) => members.filter(({ isNew }) => isNew).map(({ node }) => node));
  };
  expect(await newCopies()).toEqual([]);
  rmSync(join(root, "b.py"));
  write(root, { "a.py": `\n\n${total("a", "print(sum)")}`, "moved.py": total("renamed") });
  expect(await newCopies()).toEqual([]);
  write(root, { "c.py": total("c"), "z.py": total("z") });
  expect(await newCopies()).toEqual([["c.py#c", "z.py#z"]]);
  await expect(runner.run(clonesOperation, { since: "nowhere" })).rejects.toThrow("nowhere");
});

test("a file may be given by its ending, and a member by its name or a line", async () => {
  const shop = await project(FILES).open();
  const [{ id }] = (await shop.clones({ paths: ["a#1.py"] })).groups;
  for (const against of ["a", "a#1.py:3", "my app/a#1.py#a"])
    expect((await shop.showClone({ id, against })).pairs[0].left.fqn).toBe("a");
});

test("a prompt keeps a path on one line, and says what budget it needs", async () => {
  const shop = await project({ "a\u2028b.py": total("a"), "b.py": total("b") }).open();
  const [{ id }] = (await shop.clones()).groups;
  const explain = (budget) => shop.explainClone({ id, budget, promptOnly: true });
  expect(await explain(900)).toMatchObject({ budget: 900, prompt: expect.stringContaining("(a\uFFFDb.py:1-7") });
  await expect(explain(100)).rejects.toThrow(/too small at 100 tokens: two members .* \d+; raise --budget/);
});
