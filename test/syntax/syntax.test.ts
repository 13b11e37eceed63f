import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Language, Parser } from "web-tree-sitter";
import { packFacts, unpackOutline } from "../../src/syntax/codec.ts";
import { parse } from "../../src/syntax/parser.ts";

test("the quick copy of a tree is what the public cursor sees", async () => {
  const text = `${readFileSync("src/syntax/codec.ts", "utf8")}\nconst é = "🧭"; function broken( {`;
  const { root } = await parse("typescript", text);
  const copied = [];
  const visit = (node) => {
    copied.push([node.type, node.isNamed, node.fieldName ?? null, node.start, node.end, node.line]);
    node.parts.forEach(visit);
  };
  visit(root);

  await Parser.init();
  const parser = new Parser().setLanguage(await Language.load("dist/assets/tree-sitter-typescript.wasm"));
  const cursor = parser.parse(text).walk();
  const seen = [];
  const walk = () => {
    const { nodeType, nodeIsNamed, currentFieldName, startIndex, endIndex, startPosition } = cursor;
    seen.push([nodeType, nodeIsNamed, currentFieldName, startIndex, endIndex, startPosition.row + 1]);
    if (!cursor.gotoFirstChild()) return;
    do walk();
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  };
  walk();
  expect(seen.length).toBeGreaterThan(1000);
  expect(copied).toEqual(seen);
});

function sampleFacts(line, name = "Shop") {
  const type = { kind: "class", name, position: { line, docStartLine: line > 1 ? 1 : undefined }, hidden: false };
  type.value = { kind: "declared", declaration: type };
  return {
    outline: { declarations: [type], modules: [] },
    body: { uses: [{ from: type, labels: ["", "é"], static: true }] },
  };
}

test("packed facts come back equal, with their sharing and cycles", () => {
  const facts = sampleFacts(3);
  const packed = packFacts(facts);
  const { outline, unpackBody } = unpackOutline(packed.outline);
  const body = unpackBody(packed.body);
  expect({ outline, body }).toEqual(facts);
  expect(body.uses[0].from).toBe(outline.declarations[0]);
  expect(outline.declarations[0].value.declaration).toBe(outline.declarations[0]);
});

test("the interface hash ignores lines and notices names", () => {
  const hashOf = (...args) => packFacts(sampleFacts(...args)).interfaceHash;
  expect(hashOf(9)).toBe(hashOf(1));
  expect(hashOf(1, "Stall")).not.toBe(hashOf(1));
});
