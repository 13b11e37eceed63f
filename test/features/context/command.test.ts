import { expect, test } from "vitest";
import { project } from "../../support/portolan.ts";

const TAX = "//- tax.py\ndef add_tax(price):\n    return price * 1.2\n";

test("a question may be one argument, several, or standard input", async () => {
  const { text, runWith, open } = project(TAX);
  const { markdown } = await (await open()).context({ question: "add tax" });
  expect(markdown).toContain("return price * 1.2");
  expect(text("context", "add tax")).toBe(markdown);
  expect(text("context", "add", "tax")).toBe(markdown);
  expect(runWith({ input: Buffer.from("\uFEFFadd tax\r\n", "utf16le") }, "context", "-").stdout).toBe(markdown);
});

test("--verbose puts scores on stderr, and leaves the JSON alone", () => {
  const { stdout, stderr } = project(TAX).run("context", "tax", "--json", "--verbose", "--strategy", "pagerank");
  expect(JSON.parse(stdout).files).toMatchObject([{ path: "tax.py", score: 22 }]);
  expect(stderr).toContain("22.0000  tax.py  (relevance 2, pageRank 1)");
});

test.each([
  [[" "], "", "must not be empty"],
  [["-"], "", "must not be empty"],
  [["-"], "tax ".repeat(60_000), "at most 200,000 characters"],
  [["tax", "--budget", "5"], "", "from 100"],
  [["tax", "--strategy", "magic"], "", "search, pagerank"],
  [["tax", "--order", "pagerank"], "", "needs the pagerank strategy"],
])("%j is refused in one line", (args, input, message) => {
  const { status, stdout, stderr } = project(TAX).runWith({ input }, "context", ...args);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});
