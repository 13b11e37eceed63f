import { marked } from "marked";
import { createColors } from "picocolors";
import { expect, test } from "vitest";
import { impactReport } from "../../../src/features/impact/report.ts";
import { renderTerminal } from "../../../src/report/terminal.ts";
import { commit, git, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";
import { ofEdit } from "./impact-of.ts";

const SHOP = `
//- README.md
Shop
//- pyproject.toml
[project]
name = "shop"
dependencies = ["flask", "pytest"]
//- app.py
from flask import Flask
app = Flask(__name__)
def rate(): return 1
def tax(): return rate()
def total(): return tax()
def unused(): return 5
@app.get("/bill")
def bill(): return total()
//- test_app.py
from app import total
def test_total(): total()
`;

async function textOf(old, replacement, wording = {}) {
  const report = impactReport(await ofEdit(SHOP, old, replacement), wording);
  return renderTerminal(report, createColors(false)).replace(/ +/g, " ");
}

test("the change, its endpoints, its direct users and its tests lead, and the rest is counted", async () => {
  expect(await textOf("return 1", "return 2")).toContain(`Changed:
 changed function rate app.py:3

Reaches 1 endpoint:
 GET /bill runs bill app.py:7

Used directly by 1 symbol in 1 file:
 tax calls rate app.py:4

Further off: 2 symbols in 1 file by calls and uses; --all lists them.

Run 1 of 1 test.
 test_app.py → total → tax → rate
`);
  expect(await textOf("return 1", "return 2", { all: true })).toMatch(/\n total calls tax app.py:5\n.*Rebuild 1/s);
});

test("only a change to documentation is said to need no test", async () => {
  expect(await textOf("Shop", "Store")).toContain("Run 0 of 1 test.");
  const text = await textOf("return 5", "return 6");
  expect(text).toContain("No test is seen to run this change");
  expect(text).not.toContain("Run 0");
});

test("tests that share their reason share a line", async () => {
  expect(await textOf('"flask"', '"flask>3"')).toContain("Run 1 of 1 test.\n1 test may depend on pyproject.toml.");
});

test.runIf(process.platform !== "win32")("in a comment, the repository's text is code and nothing else", () => {
  const { root, text, run } = project({ "go.mod": "module shop\n", "a_test.go": "package shop\n" });
  git(root, "init");
  commit(root, {});
  const names = ["@octocat #12 :x:", "a`b`` <img src=x>", "a|b\n# c", "[a](www.example.com) &amp; $x$ ~~b~~", "`"];
  write(root, Object.fromEntries(names.map((name) => [`${name}.json`, "{}"])));
  const html = marked.parse(text("impact", "--since", "HEAD", "--format", "markdown"));
  expect(html).toContain("<code>@octocat #12 :x:.json</code>");
  expect(html).toContain("<code>a`b`` &lt;img src=x&gt;.json</code>");
  const outside = html.replace(/<code[^>]*>.*?<\/code>/gs, "").replace(/<\/?(h3|p|ul|li|strong|pre)>/g, "");
  expect(outside).toMatch(/^[\w\s.,:]+$/);
  expect(run("impact", "--since", "HEAD", "--format", "markdown", "--json").status).toBe(2);
});
