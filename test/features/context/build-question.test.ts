import { expect, test } from "vitest";
import { countTokens } from "../../../src/packing/tokens.ts";
import { project } from "../../support/portolan.ts";
import { asker } from "./ask.ts";

const SHOP = `
//- go.mod
module example.com/shop
//- README.md
# Shop

## Building

\`\`\`sh
# Test the network first
export CGO_ENABLED=0
\`\`\`

## Prices

They are fair.
//- cart/cart.go
package cart

// BuildReceipt builds and tests a receipt.
func BuildReceipt() {}
//- tax/tax.go
package tax
`;

const ask = await asker(SHOP);
const isAboutBuild = async (question) => (await ask(question)).markdown.includes("\n## Build\n");

test.each([
  "how is this built and tested?",
  "How do I run the tests?",
  "what build system is used",
  "How to compile Shop from source",
  "what's the test command",
])("%s is about the build", async (question) => {
  expect(await isAboutBuild(question)).toBe(true);
});

test.each([
  "how is the receipt built?",
  "how are tests run?",
  "how does `build` work here, in this project?",
  "Build fails on Windows",
  "how do I build this?\nIt fails in BuildReceipt.",
])("%j is not about the build", async (question) => {
  expect(await isAboutBuild(question)).toBe(false);
});

test("the answer is the map, the guide's own words and the manifest, within any budget", async () => {
  const repository = await project(SHOP).open();
  const question = "how is this built and tested?";
  const { markdown, files } = await repository.context({ question });
  expect(markdown).toMatch(/^Confidence: high\.\n\n## Build\n2 components.*\n- go: build `go build \.\/\.\.\.`, test /);
  expect(markdown).toContain("export CGO_ENABLED=0");
  expect(markdown).not.toContain("They are fair");
  expect(files.map(({ path }) => path)).toEqual(["README.md", "go.mod"]);
  for (const budget of [100, 140, 200, 260]) {
    expect(countTokens((await repository.context({ question, budget })).markdown)).toBeLessThanOrEqual(budget);
  }
});

test("an overview opens with the build of the folder that it maps", async () => {
  const repository = await project(SHOP).open();
  const { text, build } = await repository.overview({ folder: "tax" });
  expect(text).toMatch(/^# tax\/\n.*\n\n## Build\n1 component, /);
  expect(build.components.map(({ name }) => name)).toEqual(["tax"]);
});
