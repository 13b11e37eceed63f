import fc from "fast-check";
import { expect, test } from "vitest";
import { PortolanError } from "../../../src/base/errors.ts";
import { explainFlow } from "../../../src/features/explain/operation.ts";
import { MODES, PROFILES } from "../../../src/features/explain/request.ts";
import { countTokens } from "../../../src/packing/tokens.ts";
import { Runner } from "../../../src/service/runner.ts";
import { write } from "../../scan/folder.ts";
import { canteen, canteenFiles } from "../../support/canteen.ts";
import { project } from "../../support/portolan.ts";
import { explainer } from "./explainer.ts";

const KINDS = {
  inheritance: "inherits",
  interface: "implements",
  field: "field",
  parameter: "parameter",
  return: "returns",
};
const files = canteenFiles();
const explain = await explainer(files);
const { graph } = explain;
const mode = fc.constantFrom(...MODES, "bodies", "bodies");
const profile = fc.constantFrom(...PROFILES);

/** Holds each explanation of a random target of the fixture, under a random policy, to a rule. */
async function checkExplanations(check) {
  const callers = graph
    .files()
    .flatMap(({ path }) => graph.symbolsIn(path))
    .filter(({ id, kind }) => kind === "class" || graph.edgesFrom(id, ["calls"]).length > 1);
  const target = fc
    .tuple(fc.constantFrom(...callers), fc.option(fc.nat(10), { freq: 2 }))
    .map(([{ id, path, line, endLine }, length]) =>
      length === null ? id : `${path}:${line}-${Math.min(endLine, line + length)}`,
    );
  const budget = fc.integer({ min: 100, max: 900 });
  let records = 0;
  const property = fc.asyncProperty(target, fc.record({ mode, profile, budget }), async (target, policy) => {
    const result = await explain(target, policy).catch((error) => {
      fc.pre(!(error instanceof PortolanError && error.message.startsWith("the budget is too small")));
      throw error;
    });
    records += result.callees.length;
    check(result);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
  expect(records).toBeGreaterThan(150);
}

test("no prompt exceeds its budget, and no fragment is cut", async () => {
  await checkExplanations(({ prompt, tokens, budget, profile, callees }) => {
    const paperTokens = callees.reduce((sum, { fragment }) => sum + Math.ceil(fragment.length / 4), 0);
    expect(profile === "paper" ? paperTokens : countTokens(prompt)).toBeLessThanOrEqual(budget);
    expect(tokens).toBe(profile === "paper" ? Math.ceil(prompt.length / 4) : countTokens(prompt));
    for (const { number, fqn, fragment, excerpts, mode } of callees) {
      expect(prompt).toContain(`\n[${number}] ${fqn} (`);
      expect(prompt).toContain(`\n${fragment}\n`);
      for (const { node, file, startLine, endLine, text } of excerpts) {
        expect(
          files
            .get(file)
            .split("\n")
            .slice(startLine - 1, endLine)
            .join("\n"),
        ).toContain(text);
        if (mode === "FULL_BODY" && graph.node(node).kind !== "class") expect(endLine).toBe(graph.node(node).endLine);
      }
    }
  });
});

test("each reason names a real node, and leads to it along real edges", async () => {
  await checkExplanations(({ callees, dropped, enclosing, sources }) => {
    for (const { node, reason, distance } of callees) {
      expect([graph.node(node), graph.node(reason.node)]).not.toContain(undefined);
      let ends = enclosing;
      for (const { from, to, type } of reason.path) {
        if (type !== "call") expect(graph.edgesFrom(from, [KINDS[type]]).map((edge) => edge.to)).toContain(to);
        ends = [...(ends.includes(from) ? [to] : []), ...(ends.includes(to) ? [from] : [])];
      }
      expect(ends).toContain(reason.node);
      if (["self", "reachable"].includes(reason.kind)) expect(reason.path).toHaveLength(distance);
    }
    for (const { node } of [...dropped, ...sources]) expect(graph.node(node)).toBeDefined();
  });
});

test("every callee is either shown or dropped, and scores never rise", async () => {
  await checkExplanations(({ selection: [{ file, startLine, endLine }], callees, dropped }) => {
    const called = graph
      .edgesIn(file, ["calls"])
      .filter(({ evidence }) => evidence.some(({ line }) => line >= startLine && line <= endLine));
    for (const { to } of called) {
      const { path, line } = graph.node(to);
      const isQuoted = (code) => code.file === path && code.startLine <= line && line <= code.endLine;
      expect(
        dropped.some(({ node }) => node === to) || callees.some(({ excerpts }) => excerpts.some(isQuoted)),
        to,
      ).toBe(true);
    }
    expect(callees.filter(({ node }) => dropped.some((each) => each.node === node))).toEqual([]);
    const scores = callees.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((left, right) => right - left));
  });
});

test("a changed signature never appears in its old form", async () => {
  const texts = canteen();
  const { root, cache } = project(texts);
  const runner = new Runner(root, cache);
  const promptOf = async (policy) =>
    (await runner.run(explainFlow, { target: "placeOrder", promptOnly: true, ...policy })).prompt;
  // Each of these is shown in every mode that shows any.
  const signatures = [
    { path: "storage/Repository", form: (name) => `public T find(String ${name})`, name: "id" },
    { path: "model/Diner", form: (name) => `public ${name} isBlocked()`, name: "boolean" },
    { path: "service/OrderService", form: (name) => `private ${name} nextId()`, name: "String" },
  ];
  const policy = fc.record({ mode: fc.constantFrom("legacy", "signatures", "bodies"), profile });
  const edit = fc.tuple(fc.constantFrom(...signatures), fc.stringMatching(/^[A-Z][a-z]{1,6}$/));
  const property = fc.asyncProperty(edit, policy, async ([signature, name], policy) => {
    fc.pre(name !== signature.name);
    const [before, after] = [signature.form(signature.name), signature.form(name)];
    expect(await promptOf(policy)).toContain(before);
    const path = `src/main/java/canteen/${signature.path}.java`;
    texts[path] = texts[path].replace(before, after);
    signature.name = name;
    write(root, { [path]: texts[path] });
    const prompt = await promptOf(policy);
    expect(prompt).toContain(after);
    expect(prompt).not.toContain(before);
  });
  await fc.assert(property, { seed: 5, numRuns: 10, endOnFailure: true }).finally(() => runner.close());
});
