import { expect, test } from "vitest";
import { dialectOf } from "../../src/languages/table.ts";
import { packFacts } from "../../src/syntax/facts/codec/index.ts";
import { KINDS } from "../../src/syntax/facts/codec/kinds.ts";
import { item, UNKNOWN } from "../../src/syntax/facts/expressions.ts";
import { SOURCES } from "../faults/samples.ts";
import { factsOf, throughBytes } from "../support/facts.ts";

const NARROWING = ["a.py", "def f(x):\n    if not isinstance(x, A): x.run()"];

/** Every value by the way to it. An expression or declaration that is met again is named by the first way. */
function spelledOut(facts) {
  const [ways, lines, queue] = [new Map(), [], [["", facts]]];
  for (const [way, value] of queue) {
    if (typeof value !== "object") lines.push(`${way} = ${value}`);
    else if (ways.has(value)) lines.push(`${way} is ${ways.get(value)}`);
    else {
      if (value.kind && !["unknown", "null"].includes(value.kind)) ways.set(value, way);
      const keys = Object.keys(value).filter((key) => value[key] !== undefined && !(value.position && key === "index"));
      for (const key of keys.sort()) queue.push([`${way}.${key}`, value[key]]);
    }
  }
  return lines;
}

test("the facts of every language come back whole, with their sharing and cycles", async () => {
  const kinds = new Set([undefined]);
  for (const [path, text] of [...SOURCES, NARROWING].filter(([path]) => dialectOf(path))) {
    const facts = await factsOf(path, text);
    const lines = spelledOut(facts);
    expect(spelledOut(throughBytes(facts)), path).toEqual(lines);
    for (const line of lines) kinds.add(/\.kind = (\w+)$/.exec(line)?.[1]);
  }
  expect(KINDS.filter((kind) => !kinds.has(kind))).toEqual([]);
});

test("an expression too deep for the stack ends in an unknown", async () => {
  const facts = await factsOf("a.ts", "const a = 1;");
  const [, variable] = facts.outline.declarations;
  for (let depth = 0; depth < 100_000; depth++) variable.value = item(variable.value, -1);
  let { value } = throughBytes(facts).outline.declarations[1];
  expect(value.index).toBe(-1);
  while (value.kind === "item") value = value.of;
  expect(value).toBe(UNKNOWN);
});

test("the interface hash ignores lines and bodies, and notices names", async () => {
  const hashOf = async (text) => packFacts(await factsOf("A.java", text)).interfaceHash;
  const plain = await hashOf("class Shop { Cart open() { return null; } }");
  expect(await hashOf("\n/** Sells. */\nclass Shop {\n  Cart open() { return make(); }\n}")).toBe(plain);
  expect(await hashOf("class Shop { Bag open() { return null; } }")).not.toBe(plain);
});
