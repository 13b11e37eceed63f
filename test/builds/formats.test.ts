import { expect, test } from "vitest";
import { readTomlWithLines } from "../../src/builds/manifests/toml.ts";
import { attributeOf, parseXml, select } from "../../src/builds/manifests/xml.ts";

/** Every value must be the number of its own line, or a text that starts with it. */
function checkTomlLines(text, expectedCount) {
  const leavesOf = (field) => {
    if (typeof field.value !== "object") return [field];
    return (Array.isArray(field.value) ? field.items() : field.entries().map(([, inner]) => inner)).flatMap(leavesOf);
  };
  const leaves = leavesOf(readTomlWithLines({ text: () => text }, "a.toml").top);
  expect(leaves).toHaveLength(expectedCount);
  for (const { value, evidence } of leaves) expect(evidence.line).toBe(Number.parseInt(value, 10));
}

test("TOML values have lines under dotted, quoted and escaped keys", () => {
  checkTomlLines(
    String.raw`a = 1
b . "c.d" = 2
[e.'f]'] # [g]
"\u0068" = 4
1.5 = 5`,
    4,
  );
});

test("TOML values have lines in lists and inline tables", () => {
  checkTomlLines(
    `a = [1, # ], 9
  [2, 2],
  { b = 3, c.d = [
    4] },
]
e = 6`,
    6,
  );
});

test("each list of tables in TOML is counted within the table that holds it", () => {
  checkTomlLines("[[a]]\nx = 2\n[[a.b]]\nx = 4\n[[a.b]]\nx = 6\n[[a]]\n[[a.b]]\nx = 9\n[a.c]\nx = 11", 5);
});

test("what looks like TOML inside a string moves no line", () => {
  checkTomlLines(
    String.raw`a = """1 \"""
c = 0
"""""
b = '''4
[d]\'''
c = "6 \" # \\"
d = '7\'
e = 8`,
    5,
  );
});

test("XML elements have their lines and attributes, whatever these are named", () => {
  const elements = parseXml("a.xml", `<a>\n<b constructor="List&lt;int&gt;"/>\n<x:b xmlns:x="u">&amp;</x:b></a>`);
  const found = select(elements, "b").map((each) => [each.evidence.line, attributeOf(each, "constructor"), each.text]);
  expect(found).toEqual([
    [2, "List<int>", ""],
    [3, undefined, "&amp;"],
  ]);
});
