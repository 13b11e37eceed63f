import { expect } from "vitest";
import { testWithTool } from "../../support/tools.ts";
import { ANSWER, checkPasted } from "./paste.ts";

const TOOLS = ["composer", "phpunit"];
const SHOP = `<?php\nnamespace Shop;\nclass Cart { static function answer() { return ${ANSWER}; } }\n`;
const AUTOLOAD = { "psr-4": { "Shop\\": "src" } };
const OFFLINE = { "packagist.org": false };
const OPTIONS = {
  prepare: "composer install -n",
  env: { COMPOSER_ALLOW_SUPERUSER: "1", COMPOSER_DISABLE_NETWORK: "1" },
};

const testCase = (name, { head = "", actual = "\\Shop\\Cart::answer()" } = {}) => `<?php
${head}
class ${name} extends PHPUnit\\Framework\\TestCase {
  function testIt() {
    file_put_contents(getenv("RAN"), "${name}\\n", FILE_APPEND);
    $this->assertSame(42, ${actual});
  }
}
`;

testWithTool(TOOLS, "PHPUnit runs every selected file, whatever its configuration leaves out by default", () => {
  const { script, ran } = checkPasted(
    {
      "composer.json": JSON.stringify({ repositories: [OFFLINE], autoload: AUTOLOAD }),
      "phpunit.xml.dist": `<phpunit bootstrap="vendor/autoload.php" defaultTestSuite="unit">
        <testsuites>
          <testsuite name="unit"><directory>tests/Unit</directory></testsuite>
          <testsuite name="the db"><directory suffix="Check.php">tests/Db</directory></testsuite>
        </testsuites>
        <groups><exclude><group>slow</group></exclude></groups>
      </phpunit>`,
      "src/Cart.php": SHOP,
      "tests/Unit/[id]/ATest.php": testCase("ATest"),
      "tests/Unit/a b/BTest.php": testCase("BTest"),
      "tests/Unit/IdleATest.php": testCase("IdleATest", { actual: "42" }),
      "tests/Unit/SlowTest.php": testCase("SlowTest", { head: "/** @group slow */" }),
      "tests/Db/DbCheck.php": testCase("DbCheck"),
      "tests/$x/StrayTest.php": testCase("StrayTest"),
    },
    "src/Cart.php",
    OPTIONS,
  );
  expect(ran, script).toEqual(["ATest", "BTest", "DbCheck", "SlowTest", "StrayTest"]);
});

testWithTool(TOOLS, "a package that Composer copies is installed again before the tests that use it", () => {
  const { script, ran } = checkPasted(
    {
      ".gitignore": "vendor\n",
      "app/composer.json": JSON.stringify({
        repositories: [OFFLINE, { type: "path", url: "../shop", options: { symlink: false } }],
        require: { "acme/shop": "1.0" },
      }),
      "app/tests/AppTest.php": testCase("AppTest"),
      "shop/composer.json": JSON.stringify({ name: "acme/shop", version: "1.0", autoload: AUTOLOAD }),
      "shop/src/Cart.php": SHOP,
    },
    "shop/src/Cart.php",
    { ...OPTIONS, prepare: `cd app && ${OPTIONS.prepare}` },
  );
  expect(ran, script).toEqual(["AppTest"]);
});
