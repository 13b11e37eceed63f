import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { expect } from "vitest";
import { folder } from "../../scan/folder.ts";
import { testWithTool } from "../../support/tools.ts";
import { ANSWER, checkPasted } from "./paste.ts";

const PYTHONS = ["python", "/usr/bin/python3"];

const caseOf = (name) => `import os
from django.conf import settings
from django.test import SimpleTestCase
from shop.answer import answer
class It(SimpleTestCase):
    def test_it(self):
        with open(os.environ["RAN"], "a") as log: log.write("${name}\\n")
        self.assertEqual(answer(), settings.WANTED)
`;

/** Makes `python` one that has Django, which Debian installs only for its own. */
function withDjango() {
  const python = PYTHONS.find((each) => spawnSync(each, ["-c", "import django"]).status === 0);
  const env = python === "python" ? {} : { PATH: folder({ python: { link: python } }) + delimiter + process.env.PATH };
  return { env };
}

testWithTool("django-admin", "Django runs the selected tests from its own folder, with the settings for tests", () => {
  const { script, ran } = checkPasted(
    {
      "requirements.txt": "django",
      "src/manage.py": "from django.core.management import execute_from_command_line\nexecute_from_command_line()",
      "src/shop/__init__.py": "",
      "src/shop/answer.py": `def answer():\n    return ${ANSWER}\n`,
      "src/shop/test_settings.py": "INSTALLED_APPS = []\nWANTED = 42",
      "src/shop/tests_views.py": caseOf("views"),
      "src/shop/loose/test_a.py": caseOf("loose"),
      "src/shop/test_idle.py": "import unittest\nclass It(unittest.TestCase):\n    def test_it(self): self.fail()",
      "tests/test_beside.py": caseOf("beside"),
    },
    "src/shop/answer.py",
    withDjango(),
  );
  expect(ran, script).toEqual(["beside", "loose", "views"]);
});

testWithTool("django-admin", "tests with a tag that the project excludes are run apart, or not at all", () => {
  const tagged = (name, tag) =>
    `from django.test import tag\n${caseOf(name).replace("    def test_it", `    def test_other(self): pass\n    @tag("${tag}")\n$&`)}`;
  const { script, ran } = checkPasted(
    {
      "requirements.txt": "django",
      "noxfile.py": `run(
        "manage.py",
        "test",
        "--exclude-tag",
        "alone",
        "--exclude-tag=online",
      )
      run("manage.py", "test", "--tag", "alone")`,
      "manage.py": "from django.core.management import execute_from_command_line\nexecute_from_command_line()",
      "shop/__init__.py": "",
      "shop/answer.py": `def answer():\n    return ${ANSWER}\n`,
      "shop/test_settings.py": "INSTALLED_APPS = []\nWANTED = 42",
      "shop/base.py": 'from django.test import *\n@tag("online")\nclass Online(SimpleTestCase): pass',
      "shop/test_alone.py": tagged("alone", "alone"),
      "shop/test_heir.py": `from shop.base import Online\n${caseOf("heir").replace("(SimpleTestCase)", "(Online)")}`,
      "shop/test_online.py": tagged("online", "online"),
    },
    "shop/answer.py",
    withDjango(),
  );
  expect(ran, script).toEqual(["alone", "heir"]);
  expect(script).toContain(" --tag=alone shop.test_alone && ");
});

testWithTool("django-admin", "a reusable app is run without manage.py", () => {
  const { script } = checkPasted(
    {
      "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["Django"]',
      "shop/__init__.py": "",
      "shop/answer.py": `def answer():\n    return ${ANSWER}\n`,
      "tests/settings.py": "INSTALLED_APPS = []\nWANTED = 42",
      "tests/test_a.py": caseOf("a"),
    },
    "shop/answer.py",
    withDjango(),
  );
  expect(script).toBe("python -m django test --settings=tests.settings tests.test_a");
});
