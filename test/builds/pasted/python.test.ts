import { expect } from "vitest";
import { project } from "../../support/portolan.ts";
import { testWithTool } from "../../support/tools.ts";
import { ANSWER, checkPasted, paste } from "./paste.ts";

const FOLDERS = ["[id]", "(group)", "a b", "c++", "$x", "-d", "@at", "v1.2", "plain"];
const PROJECT = '[project]\nname = "shop"\nversion = "1"\n';
const ANSWER_MODULE = `def answer():\n    return ${ANSWER}\n`;

const body = (name, indent) =>
  [`with open(os.environ["RAN"], "a") as log: log.write("${name}\\n")`, "assert answer() == 42"]
    .map((line) => indent + line)
    .join("\n");
const asFunction = (name) => `def test_it():\n${body(name, "    ")}`;
const asCase = (name) => `class It(unittest.TestCase):\n    def test_it(self):\n${body(name, "        ")}`;

function checkFolders(folders, manifest, declare) {
  const tests = folders.map((name, index) => [
    `${name}/test_${index}.py`,
    `import os, unittest\nfrom shop import answer\n${declare(name)}\n`,
  ]);
  const files = { "pyproject.toml": manifest, "shop.py": ANSWER_MODULE, "test_idle.py": "def test_idle(): pass\n" };
  const { script, ran } = checkPasted({ ...files, ...Object.fromEntries(tests) }, "shop.py");
  expect(ran, script).toEqual(folders.toSorted());
}

testWithTool(["python", "pytest"], "pytest", () => {
  const folders = FOLDERS.map((name) => name.replace("[", "app/["));
  checkFolders(folders, `${PROJECT}[tool.pytest.ini_options]\n`, asFunction);
});

testWithTool("python", "unittest", () => checkFolders(FOLDERS, PROJECT, asCase));

testWithTool(["python", "pytest"], "plain functions are not left to unittest, though the file imports it", () => {
  checkFolders(["tests"], PROJECT, asFunction);
});

testWithTool("python", "the build's own command finds unittest's cases outside a package", () => {
  const { root, json } = project({
    "pyproject.toml": PROJECT,
    "shop.py": ANSWER_MODULE,
    "tests/test_a.py": "import unittest\nclass It(unittest.TestCase):\n    def test_it(self): self.fail()\n",
  });
  expect(paste(json("build").roots[0].commands.test, root).output).toContain("FAILED (failures=1)");
});
