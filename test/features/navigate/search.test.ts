import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { globTest, regexPattern } from "../../../src/features/navigate/patterns.ts";
import { project } from "../../support/portolan.ts";
import { SHOP } from "./shop.ts";

const places = ({ files }) => files.map(({ path, lines }) => `${path.replace(/.*\//, "")}:${lines}`);

test("matches are gathered by file and symbol, with lines around them on request", () => {
  const { text } = project(SHOP);
  expect(text("search", "-E", String.raw`\bpay\(|List;`, "shop/Till.java", "Card.java")).toBe(`\
4 lines in 2 files, as a regular expression:
shop/Till.java
2:import java.util.List;
 in Till.charge
 9:payment.pay(cents);
 in Till.charge
 13:prices.stream().mystery().pay(1);
shop/pay/Card.java
 in Card
 3:public void pay(int cents) { authorise(); }
`);
  expect(text("search", "prices.s", "--context", "1")).toBe(`\
2 lines in 1 file:
shop/Till.java
 in Till.charge
 11-public void charge(List<Integer> prices) {
 12:  charge(prices.size());
 13:  prices.stream().mystery().pay(1);
 14-}
`);
});

test.each([
  [{ pattern: "a|b" }, ["a.txt:1"]],
  [{ pattern: "a|b", regex: true }, ["a.txt:1,3"]],
  [{ pattern: "one|two" }, ["a.txt:2,4"]],
  [{ pattern: "one|two", regex: false }, []],
  [{ pattern: String.raw`one(\|two` }, ["a.txt:2,4"]],
  [{ pattern: "one(|" }, []],
  [{ pattern: "Two" }, ["a.txt:4"]],
  [{ pattern: "TWO" }, []],
  [{ pattern: "TWO", ignoreCase: true }, ["a.txt:4"]],
  [{ pattern: String.raw`\Swo$`, regex: true }, ["a.txt:4"]],
  [{ pattern: "(?-i)two", regex: true }, []],
  [{ pattern: "X(?i)|TWO", regex: true }, ["a.txt:4"]],
  [{ pattern: " one" }, []],
  [{ pattern: "ew Parsers(toBe, UR" }, ["a.txt:3"]],
  [{ pattern: "(tobe," }, ["a.txt:3"]],
  [{ pattern: "^$", regex: true }, []],
])("search %j finds %j", async (input, expected) => {
  const repository = await project({ "a.txt": "a|b\r\none(\r\nnew Parsers(toBe, URL)\r\nTwo\r\n", "b.txt": "" }).open();
  expect(places(await repository.search(input))).toEqual(expected);
});

test("a long list folds tests, shares its limit among files, and still lists every line", async () => {
  const boat = project({ "a.test.js": "knot();\n".repeat(30), "b.js": "knot();\n".repeat(9), "c.js": "knot();\n" });
  expect(boat.text("search", "knot", "--limit", "4")).toBe(`\
40 lines in 3 files:
b.js
1:knot();
2:knot();
3:knot();
also 4,5,6,7,8,9
c.js
1:knot();
Tests, 30 lines in 1 file: a.test.js (30)
To quote those, give a path, or --all.
`);
  const repository = await boat.open();
  for (const input of [{ all: true }, { in: ["*.test.js"] }, { in: ["a.test.js", "b.js"] }]) {
    const { files } = await repository.search({ pattern: "knot", ...input });
    expect(files.at(-1).excerpts[0].lines).toHaveLength(30);
  }
});

test("when nothing matches, the text files that were not searched are named", () => {
  const { text } = project({ "a.js": "", ".env": "KNOT=1", "logo.png": "\0\0" });
  expect(text("search", "KNOT")).toMatch(
    /^No line of 1 indexed file has .*\n\nNot indexed, so not searched: \.env\.\n$/,
  );
});

test("a pattern that would backtrack for ever is answered, and a bad one is refused", async () => {
  const repository = await project({ "a.txt": `${"a".repeat(5000)}!\n` }).open();
  const search = (pattern) => repository.search({ pattern, regex: true });
  expect(places(await search("^(a+)+$"))).toEqual([]);
  expect((await search("a!")).files[0].excerpts[0].lines).toEqual([`…${"a".repeat(61)}!`]);
  await expect(search("a(?=b)")).rejects.toThrow(/not a regular expression.*look-around/);
  await expect(search("a{1000}b{1000}c{1000}")).rejects.toThrow("too large");
  await expect(search("a\nb")).rejects.toThrow("must be one line");
});

test("a right guess at a secret gets the same answer as a wrong one", async () => {
  const repository = await project({ "key.js": `open("ghp_${"a1B2c3".repeat(6)}");` }).open();
  for (const guess of ["ghp_a1B", "ghp_b2C"]) {
    expect(places(await repository.search({ pattern: guess }))).toEqual([]);
    expect(places(await repository.search({ pattern: String.raw`${guess}|\*\*\*`, regex: true }))).toEqual([
      "key.js:1",
    ]);
  }
});

test("skipping by required text never loses a match", () => {
  const signs = String.raw`a b ab A . | ( ) (?: (?i) (?P<n> * + ? {0,2} {2} { [ab] [^a] []a] [[:alpha:]] \. \b \x61 \141 \pL ^ $ \Q \E`;
  const source = fc.array(fc.constantFrom(...signs.split(" ")), { maxLength: 7 }).map((parts) => parts.join(""));
  const lines = fc.array(fc.string({ unit: fc.constantFrom(..."abAB.{]"), maxLength: 5 }), { minLength: 10 });
  const holds = fc.property(source, lines, (text, samples) => {
    let plain: RE2JS;
    try {
      plain = RE2JS.compile(text);
    } catch {
      return;
    }
    const pattern = regexPattern(text, false);
    expect(samples.filter(pattern.matches)).toEqual(samples.filter((line) => plain.test(line)));
  });
  fc.assert(holds, { seed: 1, numRuns: 4000 });
});

test.each([
  ["*.py", ["a.py", "src/b.py", "src/c/d.py"]],
  ["src/*.py", ["src/b.py"]],
  ["./src/**/*.{py,ts}", ["src/b.py", "src/c/d.py", "src/c/e.ts"]],
  ["src/?/", ["src/c/d.py", "src/c/e.ts"]],
])("the glob %s takes %j", (glob, expected) => {
  expect(["a.py", "a.pyc", "src/b.py", "src/c/d.py", "src/c/e.ts"].filter(globTest(glob))).toEqual(expected);
});
