import { expect, test } from "vitest";
import { described } from "./described.ts";

const json = (value) => JSON.stringify(value);
const testCase = (name, head = "") => `<?php\n${head}\nclass ${name} extends TestCase { function testIt() {} }`;
const suites = (inner, attributes = "") => `<phpunit ${attributes}><testsuites>${inner}</testsuites></phpunit>`;
const SUITE = suites('<testsuite name="all"><directory>tests</directory></testsuite>');

test("a library is what it autoloads, and lists its packages and scripts", async () => {
  const map = await described(`
//- composer.json
{
  "name": "Acme/Shop",
  "require": { "php": "^8.1", "ext-json": "*", "Brick/Money": "^0.8" },
  "require-dev": { "phpunit/phpunit": "^11" },
  "autoload": {
    "psr-4": { "Shop\\\\": ["src/"] }, "psr-0": { "Old_": "old" },
    "classmap": ["addons/*/lib"], "files": ["./functions.php"]
  },
  "autoload-dev": { "psr-4": { "Shop\\\\Dev\\\\": "src/Dev" } },
  "bin": "bin/shop",
  "scripts": { "test": "phpunit", "lint": ["phpcs"], "post-install-cmd": "true" }
}
//- bin/shop
//- functions.php
//- rector.php
//- addons/a/lib/A.php
//- addons/a/demo.php
//- old/Old/Cart.php
//- src/Cart.php
//- src/Dev/Seed.php
//- src/Test/CartAssertions.php
//- tests/CartTest.php
${testCase("CartTest")}
//- tests/BaseTest.php
<?php abstract class BaseTest extends TestCase {}
//- tests/Fixtures/app/composer.json
{ "name": "sample/app" }
//- tests/Fixtures/app/SampleTest.php
${testCase("SampleTest")}
//- tools/composer.json
{ "require": { "phpstan/phpstan": "^2" } }
`);
  expect(map.components).toEqual(["acme/shop executable composer.json:2"]);
  expect(map.node("component", "acme/shop").sources).toEqual([
    "addons/a/lib/A.php",
    "bin/shop",
    "functions.php",
    "old/Old/Cart.php",
    "src/Cart.php",
    "src/Test/CartAssertions.php",
  ]);
  expect(map.packages).toEqual([
    "acme/shop: brick/money ^0.8 runtime composer.json:3",
    "acme/shop: phpunit/phpunit ^11 test composer.json:4",
  ]);
  expect(map.tests).toEqual(["tests/CartTest.php (phpunit) of acme/shop: .$ vendor/bin/phpunit tests/CartTest.php"]);
  expect(map.names("runner")).toEqual(["lint"]);
  expect(map.commands).toEqual(["composer configure .$ composer install", "composer test .$ composer run-script test"]);
  expect(map.problems).toEqual([]);
});

test("a Laravel application needs its path repositories, whose tests run where a suite collects them", async () => {
  const requiring = { "require-dev": { "phpunit/phpunit": "^11" } };
  const map = await described(`
//- composer.json
{
  "repositories": { "local": { "type": "path", "url": "packages/*" } },
  "require": { "acme/tax": "*" },
  "require-dev": { "acme/fakes": "*", "pestphp/pest": "^3", "nunomaduro/collision": "^8" },
  "autoload": { "psr-4": { "App\\\\": "app" } }
}
//- artisan
//- app/AbTest.php
<?php class AbTest extends Model {}
//- routes/web.php
//- phpunit.xml
${suites('<testsuite name="all"><directory>tests</directory><directory>packages/t*/tests</directory></testsuite>')}
//- tests/Pest.php
//- tests/CartTest.php
<?php
it("adds", function () {});
//- packages/tax/composer.json
${json({ name: "acme/tax", ...requiring })}
//- packages/tax/phpunit.xml.dist
${SUITE}
//- packages/tax/tests/TaxTest.php
${testCase("TaxTest")}
//- packages/fakes/composer.json
${json({ name: "acme/fakes", config: { "bin-dir": "tools" }, ...requiring })}
//- packages/fakes/phpunit.xml.dist
${SUITE}
//- packages/fakes/tests/FakeTest.php
${testCase("FakeTest")}
//- archive/tax/composer.json
{ "name": "acme/tax" }
`);
  expect(map.node("component", "root")).toMatchObject({
    type: "interpreted",
    sources: ["app/AbTest.php", "routes/web.php"],
  });
  expect(map.node("component", "root").dependsOn.map(({ to }) => to)).toEqual([
    "component:composer:packages/tax:acme/tax",
  ]);
  expect(map.testEdges).toContain("tests/CartTest.php -> acme/fakes composer.json:4");
  expect(map.tests).toEqual([
    "packages/fakes/tests/FakeTest.php (phpunit) of acme/fakes: packages/fakes$ tools/phpunit tests/FakeTest.php",
    "packages/tax/tests/TaxTest.php (pest) of acme/tax: .$ vendor/bin/pest packages/tax/tests/TaxTest.php",
    "tests/CartTest.php (pest) of root: .$ vendor/bin/pest tests/CartTest.php",
  ]);
  expect(map.commands).toEqual([
    "composer configure .$ composer install",
    "composer test .$ php artisan test",
    "composer configure packages/fakes$ composer install",
    "composer test packages/fakes$ tools/phpunit",
  ]);
});

test("a monorepo groups the packages that it replaces or merges", async () => {
  const map = await described(`
//- composer.json
{
  "name": "acme/all",
  "require": { "symfony/polyfill-php80": "*" },
  "replace": { "acme/core": "self.version", "symfony/polyfill-php80": "*",
    "acme/http": "self.version" },
  "extra": { "merge-plugin": { "include": ["modules/*/composer.json"] } }
}
//- src/Core/composer.json
{ "name": "acme/core" }
//- src/Http/composer.json
{ "name": "acme/http", "require": { "acme/core": "^2" } }
//- modules/blog/composer.json
{ "name": "acme/blog" }
//- tests/AllTest.php
${testCase("AllTest", "use PHPUnit\\Framework\\TestCase;")}
`);
  expect(map.names("aggregator")).toEqual(["acme/all"]);
  expect(map.edges).toEqual([
    "acme/all -> acme/blog composer.json:6",
    "acme/all -> acme/core composer.json:4",
    "acme/all -> acme/http composer.json:5",
    "acme/http -> acme/core src/Http/composer.json:1",
  ]);
  expect(map.testEdges).toHaveLength(3);
  expect(map.packages).toEqual([]);
});

test("PHPUnit's configuration says which files are tests, and how each is reached", async () => {
  const unit = `<testsuite name="unit"><directory suffix="Check.php" prefix="Do">checks</directory>
    <file>one/Single.php</file><directory>tests</directory><exclude>tests/Broken</exclude></testsuite>`;
  const map = await described(`
//- composer.json
{ "require-dev": { "phpunit/phpunit": "^10.5" } }
//- phpunit.xml.dist
${suites(`${unit}<testsuite name="db"><directory>db</directory></testsuite>`, 'defaultTestSuite="unit"')}
//- phpunit.e2e.xml
${suites('<testsuite name="e2e"><directory suffix=".phpt">e2e</directory></testsuite>')}
${["checks/DoCheck", "checks/NoCheck", "one/Single", "tests/Broken/OldTest", "db/DbTest", "test/StrayTest"]
  .map((path) => `//- ${path}.php\n${testCase(path.split("/").at(-1))}`)
  .join("\n")}
//- e2e/boot.phpt
`);
  const tests = map.nodes.filter(({ kind }) => kind === "test");
  expect(tests.map(({ name, selector }) => `${name}: ${selector.whole?.words.slice(1).join(" ")}`)).toEqual([
    "checks/DoCheck.php: ",
    "db/DbTest.php: --testsuite=db",
    "e2e/boot.phpt: -c phpunit.e2e.xml",
    "one/Single.php: ",
    "test/StrayTest.php: undefined",
  ]);
});

test.each([
  ["^10.4 || ^11", undefined, "tests/CartTest.php"],
  ["^10.0", "10.5.3", "tests/CartTest.php"],
  ["^10.0", undefined, "\\bCartTest::"],
  ["^11|^9.6", undefined, "\\bCartTest::"],
  ["*", undefined, "\\bCartTest::"],
])("paths are given only to a PHPUnit that is sure to take several: %s, locked at %s", async (range, version, item) => {
  const map = await described(`
//- composer.json
${json({ "require-dev": { "phpunit/phpunit": range } })}
//- composer.lock
${json({ "packages-dev": [{ name: "phpunit/phpunit", version }] })}
//- phpunit.xml
${SUITE}
//- tests/CartTest.php
${testCase("CartTest")}
`);
  expect(map.node("test", "tests/CartTest.php").selector.item).toBe(item);
});

test("what is broken is named with its line, and the rest is mapped", async () => {
  const map = await described(`
//- composer.json
{
  "repositories": [{ "type": "path", "url": "bad" }, { "type": "path", "url": "lost" }],
  "require": { "acme/bad": "*" },
  "autoload": { "psr-4": { "App": "app" },
    "files": ["gone.php", "vendor/acme/x/x.php"] }
}
//- app/Cart.php
//- phpunit.xml
<phpunit
  bootstrap="tests/start.php"/>
//- bad/composer.json
{ "name": "acme/bad",
  "require": { "psr/log" "^3" } }
//- bad/phpunit.xml
<phpunit>
  <testsuite></phpunit>
`);
  expect(map.problems).toEqual([
    "bad/composer.json:2 malformed_manifest: invalid JSON: colon expected",
    expect.stringMatching(/^bad\/phpunit.xml:2 malformed_manifest: invalid XML/),
    'composer.json:2 broken_dependency: "lost" has no composer.json',
    "composer.json:4 malformed_manifest: the PSR-4 prefix App must end with a backslash",
    "composer.json:5 missing_source_file: gone.php is not in the repository",
    "phpunit.xml:1 missing_source_file: tests/start.php is not in the repository",
  ]);
  expect(map.edges).toEqual(["root -> acme/bad composer.json:3"]);
});
