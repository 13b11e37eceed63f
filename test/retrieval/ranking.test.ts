import { describe, expect, test } from "vitest";
import { ask, asker, excerptsOf, linesOf, nodesOf, pathsOf } from "../features/context/ask.ts";

const SHOP = `
//- src/delivery.ts
import { doubled } from "./maths";
/** Schedules another attempt after a parcel could not be delivered. */
export function retryDelivery(parcel) {
  parcel.attempts += 1;
  return doubled(parcel.attempts);
}

export function printLabel(parcel) {
  return parcel.address;
}
//- src/maths.ts
export function doubled(times) {
  let result = 1;
  while (times--) result *= 2;
  return result;
}

export function halved(value) {
  return value / 2;
}
//- src/basket.ts
export function addItem(basket, item) {
  basket.items.push(item);
}

export function readConfigDir(env) {
  return env.HOME;
}
//- test/delivery.test.ts
import { retryDelivery } from "../src/delivery";
test("a delivery is retried, and retried again, when the parcel is not delivered", () => retryDelivery({}));
//- docs/delivery.md
A delivery is retried when the parcel is not delivered. Retried deliveries are free.
`;

test("prose finds a function through split and stemmed names", async () => {
  const result = await ask(SHOP, "how are deliveries retried?");
  expect(result.confidence).toBe("high");
  expect(result.files[0].excerpts[0]).toMatchObject({
    node: "src/delivery.ts#retryDelivery",
    startLine: 2,
    endLine: 6,
    extent: "whole",
  });
  expect(nodesOf(result)).not.toContain("src/basket.ts#addItem");
});

test("the function that does the work comes along, though it shares no word with the question", async () => {
  const result = await ask(SHOP, "how are deliveries retried?");
  const maths = result.files.find(({ path }) => path === "src/maths.ts");
  expect(maths.reasons).toEqual(["called by `retryDelivery`"]);
  expect(maths.excerpts).toMatchObject([{ node: "src/maths.ts#doubled", reasons: ["called by `retryDelivery`"] }]);
});

test("a word finds its usual abbreviation", async () => {
  expect(nodesOf(await ask(SHOP, "where is the configuration directory?"))).toEqual(["src/basket.ts#readConfigDir"]);
});

test.each([
  ["how is a delivery retried?", "src/delivery.ts"],
  ["which tests cover a retried delivery?", "test/delivery.test.ts"],
  ["what do the docs say about a retried delivery?", "docs/delivery.md"],
])("%j puts %s first", async (question, path) => {
  expect(pathsOf(await ask(SHOP, question))[0]).toBe(path);
});

test("a declaration outranks the uses of its name", async () => {
  const files = `
//- a.py
from b import load_all
def run():
    load_all(); load_all(); load_all()
//- b.py
def load_all():
    pass
`;
  const [best] = (await ask(files, "`load_all` is slow")).files;
  expect(best).toMatchObject({ path: "b.py", reasons: ["declares `load_all`", "called by `run`"] });
});

test("code is quoted before the tests beside it", async () => {
  const files = `
//- lib.rs
fn trim_margin(text: &str) -> &str {
    text
}
mod tests {
    fn trim_margin_trims_the_margin() {
        assert_eq!(trim_margin(" margin"), "margin");
    }
}
`;
  expect(nodesOf(await ask(files, "how is the margin trimmed?", { budget: 100 }))).toEqual(["lib.rs#trim_margin"]);
});

test("a language without a parser is searched as text", async () => {
  const text = `${linesOf(100, (line) => `local v${line} = 0`)}\nfunction spawn_enemy() end\n`;
  const [excerpt] = excerptsOf(await ask(`//- game.tcl\n${text}`, "where are enemies spawned?"));
  expect(excerpt).toMatchObject({ node: "game.tcl", endLine: 101 });
  expect(excerpt.startLine).toBeGreaterThan(60);
});

test("every file that matches is listed, up to the limit, quoted or not", async () => {
  const askAbout = await asker(linesOf(60, (at) => `//- f${at}.ts\nexport const widget${at} = 1;`));
  expect((await askAbout("widget", { maxFiles: 50, budget: 100 })).files).toHaveLength(50);
  expect((await askAbout("widget", { maxFiles: 1 })).files).toHaveLength(1);
});

test("a long function is quoted around each of its matches", async () => {
  const filler = linesOf(300, (line) => `  total += step(${line});`);
  const body = [filler, "  chargeShipping();", filler, "  refundShipping();", filler].join("\n");
  const result = await ask(`//- a.js\nfunction settle() {\n${body}\n}`, "shipping is charged but not refunded");
  const quoted = excerptsOf(result).map(({ text }) => text);
  expect(["chargeShipping", "refundShipping"].map((call) => quoted.findIndex((text) => text.includes(call)))).toEqual([
    1, 2,
  ]);
});

describe("a stack trace", () => {
  const twin = "def first():\n    pass\n\ndef second():\n    pass\n";
  const files = `//- app/util.py\n${twin}//- lib/util.py\n${twin}`;

  test.each([
    'File "/srv/site-packages/lib/util.py", line 5, in <lambda>',
    "at C:\\work\\lib\\util.py:5:9",
    "see https://example.com/blob/main/lib/util.py#L5",
  ])("%s leads to its function", async (frame) => {
    const result = await ask(files, `It crashes\n${frame}`);
    expect(result.confidence).not.toBe("low");
    expect(result.files[0].reasons[0]).toBe("named in the question");
    const pointedAt = excerptsOf(result).filter(({ reasons }) => reasons.includes("the question points at line 5"));
    expect(pointedAt.map(({ node }) => node)).toEqual(["lib/util.py#second"]);
  });

  test.each([
    'File "lib/util.py", line 2, in second',
    "lib/util.py:2:in 'Util#second'",
    "at shop.Util.second(lib/util.py:2)",
    "at async second (/srv/lib/util.py:2:9)",
  ])("%s, from another version, leads to the function that it names", async (frame) => {
    const excerpts = excerptsOf(await ask(files, `It crashes\n${frame}`));
    const reasonsOf = (id) => excerpts.find(({ node }) => node === id)?.reasons ?? [];
    expect(reasonsOf("lib/util.py#second")).toContain("named in the question");
    expect(reasonsOf("lib/util.py#first")).not.toContain("the question points at line 2");
  });
});

test("a word beside a file and line does not move it to the function of that name", async () => {
  const files = "//- a.py\ndef run():\n    pass\n\ndef divide(a):\n    return 1 / a\n";
  expect(excerptsOf(await ask(files, "a.py:5 crashes when I run it"))).toContainEqual(
    expect.objectContaining({ node: "a.py#divide", reasons: ["the question points at line 5"] }),
  );
});

test("a sentence that ends like a line of versions is searched for", async () => {
  const result = await ask("//- a.py\ndef parse_header():\n    pass\n", "Wrong result\nparse_header returns None");
  expect(nodesOf(result)).toEqual(["a.py#parse_header"]);
});

test("files that cannot be listed take none of the budget", async () => {
  const file = (at) =>
    `//- f${at}.js\nfunction settleInvoice() {\n${linesOf(100, (line) => `  add(${at}, ${line});`)}\n}`;
  const result = await ask(linesOf(12, file), "settle invoice", { maxFiles: 1, budget: 2000 });
  expect(excerptsOf(result).map(({ extent }) => extent)).toEqual(["whole"]);
});

describe("confidence", () => {
  test("is low, and nothing is quoted, when only a stray word matches", async () => {
    const result = await ask(SHOP, "kubernetes billing invoice address");
    expect(result).toMatchObject({ confidence: "low", unknownWords: ["kubernetes", "billing", "invoice"] });
    expect(pathsOf(result)).toEqual(["src/delivery.ts"]);
    expect(excerptsOf(result)).toEqual([]);
  });

  test.each(["?!", "how is the", "*"])("is low for %j, which has nothing to search for", async (question) => {
    expect(await ask(SHOP, question)).toMatchObject({ confidence: "low", files: [] });
  });

  test("is low in an empty repository", async () => {
    expect(await ask(new Map(), "anything")).toMatchObject({ confidence: "low", files: [] });
  });
});

test.each(['"retry" NEAR(delivery', "retry* -delivery", "retry AND NOT delivery'; --", "__proto__ retry delivery"])(
  "%j is plain text",
  async (question) => {
    expect(pathsOf(await ask(SHOP, question))[0]).toBe("src/delivery.ts");
  },
);

test("upkeep scripts rank below the product, unless the question is about them", async () => {
  const fixture = `${SHOP}
//- src/stock.ts
export function countStock() {}
//- src/till.ts
export function openTill() {}
//- scripts/delivery.ts
/** Retries the delivery of a parcel. */
export function retryDelivery(parcel) { if (parcel) return retryDelivery(parcel.retry); }
`;
  expect(pathsOf(await ask(fixture, "how is the delivery of a parcel retried?"))[0]).toBe("src/delivery.ts");
  expect(pathsOf(await ask(fixture, "which scripts retry the delivery of a parcel?"))[0]).toBe("scripts/delivery.ts");
});

test("a matching test speaks for the file beside it, not for a namesake elsewhere", async () => {
  const fixture = `
//- boats/list.go
package boats
func Fetch() {}
//- ships/list.go
package ships
func Fetch() {}
//- ships/list_test.go
package ships
// Overdue entries are fetched last.
func TestOverdue() {}
`;
  const { files } = await ask(fixture, "overdue entries are not fetched");
  expect(files.filter(({ signals }) => signals.tested > 0).map(({ path }) => path)).toEqual(["ships/list.go"]);
});
