import { expect, test } from "vitest";
import { described } from "./described.ts";

const CASE = "from django.test import TestCase\nclass It(TestCase):\n    def test_it(self): pass";
const SETTINGS = "from .base import *";

async function mapOf(files) {
  const all = Object.entries({ "requirements.txt": "django", ...files });
  const { tests, commands } = await described(all.map(([path, text]) => `//- ${path}\n${text}\n`).join(""));
  return [...commands.filter((line) => line.includes(" test ")), ...tests].map((line) =>
    line.replace(/^pip test | of \w+/, ""),
  );
}

test("tests have Django's names, and the whole run names those that its discovery would miss", async () => {
  expect(
    await mapOf({
      "manage.py": "",
      "shop/__init__.py": "",
      "shop/tests_cart.py": CASE,
      "shop/testing.py": "class Base(TestCase): pass",
      "shop/cart_tests.py": CASE,
      "shop/loose/test_a.py": CASE,
      "shop/test_plain.py": "def test_it(): pass",
    }),
  ).toEqual([
    ".$ python manage.py test . shop.cart_tests shop.loose.test_a",
    "shop/cart_tests.py (django): .$ python manage.py test shop.cart_tests",
    "shop/loose/test_a.py (django): .$ python manage.py test shop.loose.test_a",
    "shop/test_plain.py (UNKNOWN): .$ python -m pytest shop/test_plain.py",
    "shop/tests_cart.py (django): .$ python manage.py test shop.tests_cart",
  ]);
});

test.each([
  [{ "site/settings/test.py": SETTINGS }, " --settings=site.settings.test"],
  [{ "site/test_settings.py": SETTINGS }, " --settings=site.test_settings"],
  [
    { "site/ci.py": SETTINGS, Makefile: "check:\n\tDJANGO_SETTINGS_MODULE=site.ci \\\n ./manage.py test" },
    " --settings=site.ci",
  ],
  [
    { "site/ci.py": SETTINGS, ".github/workflows/a.yml": "run: python manage.py test --settings site.ci" },
    " --settings=site.ci",
  ],
  [{ "site/pg.py": SETTINGS, Makefile: "a:\n\t./manage.py test --settings=site.pg\nb:\n\t./manage.py test" }, ""],
  [{ Makefile: "a:\n\t./manage.py test --settings=gone" }, ""],
])("the settings for tests in %j are %j", async (files, option) => {
  expect(await mapOf({ "manage.py": "", "tests.py": CASE, ...files })).toEqual([
    `.$ python manage.py test${option}`,
    `tests.py (django): .$ python manage.py test${option} tests`,
  ]);
});

test.each([
  [
    { "requirements.txt": "wagtail\npytest", "manage.py": "import django" },
    "(django): .$ python manage.py test test_settings",
  ],
  [{ "requirements.txt": "django\npytest-django", "manage.py": "" }, "(pytest): .$ python -m pytest test_settings.py"],
  [{ "conftest.py": "", "manage.py": "" }, "(pytest): .$ python -m pytest test_settings.py"],
  [
    { "tests/settings.py": "INSTALLED_APPS = []" },
    "(django): .$ python -m django test --settings=tests.settings test_settings",
  ],
])("with %j, a test is %j", async (files, run) => {
  expect((await mapOf({ ...files, "test_settings.py": CASE })).slice(1)).toEqual([`test_settings.py ${run}`]);
});
