import fc from "fast-check";
import { expect, test } from "vitest";
import { structuralSimilarity } from "../../../src/features/complete/edit-distance.ts";
import { python } from "../../../src/languages/python/index.ts";
import { StatementGraph } from "../../../src/syntax/text/statement-graph.ts";
import { statementsOf } from "../../../src/syntax/text/statements.ts";
import { BRACE_NOTATION } from "../../../src/syntax/text/token-lines.ts";

const JAVA = `import a.B;
class Till {
  int total(int[] prices,
            int limit) {
    int sum = 0; // a { in a comment
    String note = "and a ( in a string";
    for (int price : prices) {
      if (price > limit) {
        break;
      } else {
        sum += price;
      }
    }
    return format(sum)
        .length();
  }
}`;

function lastSlice(text, notation = python.notation, extent = "with") {
  const graph = new StatementGraph(statementsOf(text, notation));
  return graph.slice(graph.statements.at(-1), extent);
}

const linesOf = ({ statements }) => statements.map(({ startLine }) => startLine);
const edgesOf = ({ edges }, wanted) =>
  edges.flatMap(({ kind, from, to }) => (kind === wanted ? `${from.startLine}>${to.startLine}` : [])).sort();

test("a statement is a simple one or a header, over as many lines as it takes", () => {
  const described = statementsOf(JAVA, BRACE_NOTATION).map(
    ({ kind, startLine, endLine, parent }) => `${startLine}-${endLine} ${kind} in ${parent?.startLine ?? 0}`,
  );
  expect(described).toEqual([
    "1-1 import in 0",
    "2-2 definition in 0",
    "3-4 definition in 2",
    "5-5 simple in 3",
    "6-6 simple in 3",
    "7-7 loop in 3",
    "8-8 branch in 7",
    "9-9 break in 8",
    "10-10 clause in 7",
    "11-11 simple in 10",
    "14-15 simple in 3",
  ]);
});

test("control flows into blocks, on to clauses, back to a loop and out of it", () => {
  expect(edgesOf(lastSlice(JAVA, BRACE_NOTATION), "flow")).toEqual(
    ["2>3", "3>5", "5>6", "6>7", "7>8", "8>9", "8>10", "10>11", "11>7", "10>7", "7>14", "9>14"].sort(),
  );
});

test("a use depends on the definitions that reach it, however far back, and not on one that is overwritten", () => {
  const slice = lastSlice(`import rate\ndef f(x):\n  y = 1\n  y = x\n${"  log()\n".repeat(8)}  print(y, rate, sep=x)`);
  expect(linesOf(slice)).toEqual([2, 4, 8, 9, 10, 11, 12, 13]);
  expect(edgesOf(slice, "data")).toEqual(["2>13", "2>4", "4>13"]);
});

test("a slice does not step into the definition before it, nor see its parameters", () => {
  expect(linesOf(lastSlice("def f(x):\n  return x\ndef g():\n  return x"))).toEqual([3, 4]);
});

test("a slice has 20 statements at most, and a key lacks its own", () => {
  const names = Array.from({ length: 40 }, (_, at) => `v${at}`);
  const text = `${names.map((name) => `${name} = 0\n`).join("")}print(${names})`;
  expect(linesOf(lastSlice(text))).toHaveLength(20);
  expect(linesOf(lastSlice("a = 1\nb = a", python.notation, "without"))).toEqual([1]);
});

test("a file cut off anywhere has the statements that the whole one has above the cut", () => {
  const shapeOf = ({ startLine, endLine, tokens, parent }) => [startLine, endLine, tokens, parent?.id];
  const whole = statementsOf(JAVA, BRACE_NOTATION).map(shapeOf);
  const holds = (cut) => {
    const finished = statementsOf(JAVA.slice(0, cut), BRACE_NOTATION).slice(0, -2).map(shapeOf);
    expect(finished).toEqual(whole.slice(0, finished.length));
  };
  fc.assert(fc.property(fc.nat(JAVA.length), holds), { seed: 5, numRuns: 100 });
});

test("a difference in structure counts for less the further it is from the last statement", () => {
  const likeness = (text) => structuralSimilarity(lastSlice("open(a)\nread(b)\nclose(c)"), lastSlice(text));
  expect(likeness("open(a)\nread(b)\nclose(c)")).toBeCloseTo(1);
  // The whole is 1.11 for statements and 0.11 for edges, and two calls share 2 of their 6 tokens.
  expect(likeness("x(y)\nread(b)\nclose(c)")).toBeCloseTo(1 - (0.01 * 2) / 3 / 1.22);
  expect(likeness("open(a)\nread(b)\nx(y)")).toBeCloseTo(1 - 2 / 3 / 1.22);
  expect(structuralSimilarity(lastSlice("a"), lastSlice("a", python.notation, "without"))).toBe(0);
});
