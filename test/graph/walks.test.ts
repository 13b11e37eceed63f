import fc from "fast-check";
import { expect, test } from "vitest";
import { shortestChain, stronglyConnected, walk } from "../../src/graph/walks.ts";

const NODES = [..."abcdefg"];
const graphs = fc
  .array(fc.subarray(NODES, { maxLength: 3 }), { minLength: NODES.length, maxLength: NODES.length })
  .map((targets) => new Map(NODES.map((node, index) => [node, targets[index]])));

function reached(graph, start) {
  return [...walk([start], (node) => graph.get(node), String)];
}

test("two nodes share a group exactly when each reaches the other, and groups come after what they lead to", () => {
  const property = fc.property(graphs, (graph) => {
    const groups = stronglyConnected(graph);
    const groupOf = (node) => groups.findIndex((group) => group.includes(node));
    const reaches = (from, to) => from === to || reached(graph, from).some(({ step }) => step === to);
    expect(groups.flat().sort()).toEqual(NODES);
    for (const [from, to] of NODES.flatMap((from) => NODES.map((to) => [from, to]))) {
      if (reaches(from, to)) expect(Math.sign(groupOf(from) - groupOf(to))).toBe(reaches(to, from) ? 0 : 1);
    }
  });
  fc.assert(property, { seed: 7 });
});

test("a shortest chain follows edges and is as long as the goal is far", () => {
  const property = fc.property(graphs, fc.constantFrom(...NODES), (graph, goal) => {
    const chain = shortestChain(
      ["a"],
      (node) => node === goal,
      (node) => graph.get(node),
      String,
    );
    expect(chain?.length).toBe(reached(graph, "a").find(({ step }) => step === goal)?.depth);
    for (const [index, node] of chain?.entries() ?? []) expect(graph.get(chain[index - 1] ?? "a")).toContain(node);
  });
  fc.assert(property, { seed: 7 });
});

test("a ring of 50,000 nodes is one group", () => {
  const ring = new Map(Array.from({ length: 50_000 }, (_, node) => [node, [(node + 1) % 50_000]]));
  expect(stronglyConnected(ring).map(({ length }) => length)).toEqual([50_000]);
});
