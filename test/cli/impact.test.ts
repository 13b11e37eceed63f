import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, write } from "../scan/folder.ts";
import { project } from "../support/portolan.ts";

function shop() {
  const made = project({
    "go.mod": "module shop\n",
    "tax.go": "package shop\nfunc Rate() int { return 1 }\n",
    "bill.go": "package shop\nfunc Bill() int { return Rate() }\nfunc Quote() int { return Rate() }\n",
    "bill_test.go": "package shop\nfunc TestBill() { Bill() }\n",
  });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(made.root, ...args);
  return made;
}

test("the text names the change, what it reaches, the command to run, and what was cut", () => {
  const { root, text } = shop();
  write(root, { "tax.go": "package shop\nfunc Rate() int { return 2 }\n" });
  expect(text("impact", "--since", "HEAD", "--limit", "1").replace(/since \w+/, "since REV")).toBe(`Changed since REV:
  changed function  Rate  tax.go:2

Affects 2 symbols in 1 file by calls and uses:
  Bill  calls Rate  bill.go:2
  and 1 more; --limit shows them

Rebuild 1 component, in this order:
  1.  shop  contains tax.go  bill.go:1

Run 1 of 1 test.

Reached by calls and uses (1):
  bill_test.go  → Bill → Rate

  go test .
`);
});

test("a deleted file reports its users, and the stored index stays that of the work tree", async () => {
  const { root, open } = shop();
  const repository = await open();
  expect(await repository.impact({ since: "HEAD" })).toMatchObject({ changes: [], tests: [] });
  rmSync(join(root, "tax.go"));
  const { symbols, tests } = await repository.impact({ since: "HEAD" });
  expect(symbols.filter(({ reach }) => reach === "direct").map(({ node }) => node.name)).toEqual(["Bill", "Quote"]);
  expect(tests).toMatchObject([{ name: "bill_test.go", selected: true }]);
  await expect(repository.show({ target: "Rate" })).rejects.toThrow("nothing in the index");
  for (const input of [{}, { since: "HEAD", targets: ["Bill"] }]) {
    await expect(repository.impact(input)).rejects.toThrow("give either targets or a revision");
  }
});
