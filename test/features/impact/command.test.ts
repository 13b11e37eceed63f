import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, git, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";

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

Used directly by 2 symbols in 1 file:
  Bill  calls Rate  bill.go:2
  and 1 more; --limit shows them

Run 1 of 1 test.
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

test.runIf(process.platform !== "win32")(
  "files that are not indexed are named and never quoted, and select tests",
  () => {
    const { root, text, json } = shop();
    const hidden = (secret) => ({ ".env.test": `A=${secret}`, "private/keys.go": `package keys // ${secret}` });
    commit(root, {
      "portolan.json": '{ "exclude": ["private"] }',
      "run.sh": "",
      data: { link: "go.mod" },
      ...hidden("swordfish"),
    });
    rmSync(join(root, "data"));
    chmodSync(join(write(root, { data: { link: "run.sh" }, ...hidden("marlinfish") }), "run.sh"), 0o755);
    const output = text("impact", "--since", "HEAD");
    expect(
      output
        .split("\n")
        .slice(1, 5)
        .map((line) => line.trim().replace(/ +/g, " ")),
    ).toEqual([
      "changed file .env.test (environment file, which may hold secrets)",
      "changed file data (symbolic link)",
      "changed file private/keys.go (left out by portolan.json)",
      "changed file run.sh (file mode)",
    ]);
    expect(output).toContain("Run 1 of 1 test.");
    expect(output + JSON.stringify(json("impact", "--since", "HEAD"))).not.toContain("fish");
  },
);

test("a link to a module that now leads elsewhere reaches those who import it", async () => {
  const { root, open } = shop();
  const test = "from price import get\ndef test_it(): get()\n";
  commit(root, {
    "v1.py": "def get(): 1\n",
    "v2.py": "def get(): 2\n",
    "price.py": { link: "v1.py" },
    "test_a.py": test,
  });
  rmSync(join(root, "price.py"));
  write(root, { "price.py": { link: "v2.py" } });
  const { tests } = await (await open()).impact({ since: "HEAD" });
  expect(tests[0]).toMatchObject({ name: "test_a.py", reach: "direct", selected: true });
});

test("where git converts line endings, a comment is still only a comment", async () => {
  const { root, open } = shop();
  git(root, "config", "core.autocrlf", "true");
  write(root, { "tax.go": "package shop\r\n// Flat.\r\nfunc Rate() int { return 1 }\r\n" });
  expect(await (await open()).impact({ since: "HEAD" })).toMatchObject({ changes: [], cosmetic: ["tax.go"] });
});

test("every answer about a part of the work tree says so", () => {
  const { root, run, text } = shop();
  commit(root, { "a/a.go": "package a\n", "b/b.go": "package b\n" });
  expect(text("-C", "a", "impact", "--since", "HEAD")).toMatch(
    /in this part of the work tree\.\n\nPartial: the root is a subfolder/,
  );
  git(root, "sparse-checkout", "set", "a");
  const gap = "this sparse checkout lacks 1 file,";
  expect(text("impact", "--since", "HEAD")).toContain(`in this part of the work tree.\n\nPartial: ${gap}`);
  expect(text("impact", "--since", "HEAD~1")).toMatch(/added file +b\/b.go +\(not checked out\).*Run 1 of 1/s);
  for (const command of ["clones --since HEAD", "batches --since HEAD", "build diff HEAD"]) {
    expect(run(...command.split(" "))).toMatchObject({ status: 0, stderr: expect.stringContaining(gap) });
  }
  expect(text("build", "diff", "HEAD")).toBe("The build is the same.\n");
});
