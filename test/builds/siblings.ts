/** For each build system, a library and an application that needs it, as they would lie in two checkouts. */

export const pom = (name, version, needs = "") =>
  `<project><modelVersion>4.0.0</modelVersion><groupId>com.acme</groupId><artifactId>${name}</artifactId>
<version>${version}</version><dependencies>${needs}</dependencies></project>`;

export const dependency = (name, version, scope = "compile") =>
  `<dependency><groupId>com.acme</groupId><artifactId>${name}</artifactId><version>${version}</version><scope>${scope}</scope></dependency>`;

const csproj = (properties, packages) =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net8.0</TargetFramework>${properties}</PropertyGroup>
<ItemGroup>${Object.entries(packages)
    .map(([name, version]) => (version ? `<PackageReference Include="${name}" Version="${version}" />` : ""))
    .join("")}</ItemGroup></Project>`;

const JAVA_LIBRARY = {
  "src/main/java/com/acme/tax/Tax.java": `package com.acme.tax;
public class Tax {
  public static int rate() { return 20; }
}`,
};

const JAVA_APPLICATION = {
  "src/main/java/shop/Cart.java": `package shop;
import com.acme.tax.Tax;
public class Cart { static int total() { return Tax.rate(); } }`,
  "src/test/java/shop/CartTest.java": `package shop;
import org.junit.jupiter.api.Test;
class CartTest { @Test void total() { Cart.total(); } }`,
  "src/test/java/shop/OtherTest.java": `package shop;
import org.junit.jupiter.api.Test;
class OtherTest { @Test void other() {} }`,
};

const JAVA = {
  source: "src/main/java/com/acme/tax/Tax.java",
  test: "src/test/java/shop/CartTest.java",
  call: "app/src/main/java/shop/Cart.java#Cart.total -> lib/src/main/java/com/acme/tax/Tax.java#Tax.rate",
  name: "com.acme:tax",
};

/** `app(version)` asks for that version, or without one does not declare the library. That is at 1.2.0. */
export const PAIRS = {
  npm: {
    lib: {
      "package.json": '{ "name": "@acme/tax", "version": "1.2.0", "main": "dist/index.js" }',
      "src/index.js": "export function rate() { return 20; }",
    },
    app: (version) => ({
      "package.json": JSON.stringify({
        name: "shop",
        scripts: { test: "vitest" },
        dependencies: { "@acme/tax": version },
        devDependencies: { vitest: "3" },
      }),
      "cart.js": 'import { rate } from "@acme/tax";\nexport function total() { return rate(); }',
      "cart.test.js": 'import { total } from "./cart.js";\ntest("total", () => total());',
      "other.test.js": 'test("other", () => {});',
    }),
    source: "src/index.js",
    test: "cart.test.js",
    call: "app/cart.js#total -> lib/src/index.js#rate",
    name: "@acme/tax",
    versions: ["^1.0.0", "^2.0.0"],
  },
  python: {
    lib: {
      "pyproject.toml": '[project]\nname = "Acme_Tax"\nversion = "1.2.0"',
      "src/tax/__init__.py": "def rate():\n    return 20\n",
    },
    app: (version) => ({
      "requirements.txt": `pytest\n${version ? `acme-tax${version}` : ""}`,
      "cart.py": "from tax import rate\ndef total():\n    return rate()\n",
      "tests/test_cart.py": "from cart import total\ndef test_total():\n    total()\n",
      "tests/test_other.py": "def test_other():\n    pass\n",
    }),
    source: "src/tax/__init__.py",
    test: "tests/test_cart.py",
    call: "app/cart.py#total -> lib/src/tax/__init__.py#rate",
    name: "acme-tax",
    versions: [">=1.1", "==2.0"],
  },
  go: {
    lib: { "go.mod": "module example.com/tax\n", "tax.go": "package tax\nfunc Rate() int { return 20 }\n" },
    app: (version) => ({
      "go.mod": `module example.com/shop\n${version ? `require example.com/tax ${version}` : ""}\n`,
      "cart/cart.go": 'package cart\nimport "example.com/tax"\nfunc Total() int { return tax.Rate() }\n',
      "cart/cart_test.go": 'package cart\nimport "testing"\nfunc TestTotal(t *testing.T) { Total() }\n',
      "other/other_test.go": 'package other\nimport "testing"\nfunc TestOther(t *testing.T) {}\n',
    }),
    source: "tax.go",
    test: "cart/cart_test.go",
    call: "app/cart/cart.go#Total -> lib/tax.go#Rate",
    name: "example.com/tax",
    versions: ["v1.2.0", "v1.3.0"],
  },
  cargo: {
    lib: {
      "Cargo.toml": '[package]\nname = "acme-tax"\nversion = "1.2.0"\nedition = "2021"',
      "src/lib.rs": "pub fn rate() -> u32 { 20 }",
    },
    app: (version) => ({
      "Cargo.toml": `[package]\nname = "shop"\nedition = "2021"\n[dependencies]\n${version ? `acme-tax = "${version}"` : ""}`,
      "src/lib.rs": "use acme_tax::rate;\npub fn total() -> u32 { rate() }",
      "tests/cart.rs": "#[test]\nfn total() { shop::total(); }",
      "tests/other.rs": "#[test]\nfn other() {}",
    }),
    source: "src/lib.rs",
    test: "tests/cart.rs",
    call: "app/src/lib.rs#total -> lib/src/lib.rs#rate",
    name: "acme-tax",
    versions: ["1.1", "0.9"],
  },
  maven: {
    ...JAVA,
    lib: { "pom.xml": pom("tax", "1.2.0"), ...JAVA_LIBRARY },
    app: (version) => ({ "pom.xml": pom("shop", "1", version && dependency("tax", version)), ...JAVA_APPLICATION }),
    versions: ["[1.0,2.0)", "1.1.0"],
  },
  gradle: {
    ...JAVA,
    lib: {
      "settings.gradle": "rootProject.name = 'tax'",
      "build.gradle": "plugins { id 'java-library' }\ngroup = 'com.acme'\nversion = '1.2.0'",
      ...JAVA_LIBRARY,
    },
    app: (version) => ({
      "settings.gradle.kts": 'rootProject.name = "shop"',
      "build.gradle.kts": `plugins { java }\ndependencies { ${version ? `implementation("com.acme:tax:${version}")` : ""} }`,
      ...JAVA_APPLICATION,
    }),
    versions: ["1.+", "2.+"],
  },
  bundler: {
    lib: {
      "acme.gemspec": 'Gem::Specification.new do |s|\n  s.name = "tax"\n  s.version = "1.2.0"\nend',
      "lib/tax.rb": "module Tax\n  def self.rate\n    20\n  end\nend\n",
    },
    app: (version) => ({
      Gemfile: `gem "rspec"\n${version ? `gem "tax", "${version}"` : ""}`,
      "lib/cart.rb": 'require "tax"\nclass Cart\n  def total\n    Tax.rate\n  end\nend\n',
      "spec/cart_spec.rb": 'require "cart"\nRSpec.describe(Cart) { it("adds") { Cart.new.total } }',
      "spec/other_spec.rb": 'RSpec.describe("other") { it("passes") {} }',
    }),
    source: "lib/tax.rb",
    test: "spec/cart_spec.rb",
    call: "app/lib/cart.rb#Cart.total -> lib/lib/tax.rb#Tax.rate",
    name: "tax",
    versions: ["~> 1.1", "~> 2.0"],
  },
  composer: {
    lib: {
      "composer.json": JSON.stringify({ name: "acme/tax", version: "1.2.0", autoload: { classmap: ["src"] } }),
      "src/Rates.php": "<?php\nnamespace Acme;\nclass Rates { static function rate() { return 20; } }",
    },
    app: (version) => ({
      "composer.json": JSON.stringify({ require: { "acme/tax": version, "phpunit/phpunit": "^11" } }),
      "src/Cart.php": "<?php\nuse Acme\\Rates;\nclass Cart { static function total() { return Rates::rate(); } }",
      "tests/CartTest.php": "<?php\nclass CartTest extends TestCase { function testTotal() { Cart::total(); } }",
      "tests/OtherTest.php": "<?php\nclass OtherTest extends TestCase { function testOther() {} }",
    }),
    source: "src/Rates.php",
    test: "tests/CartTest.php",
    call: "app/src/Cart.php#Cart.total -> lib/src/Rates.php#Rates.rate",
    name: "acme/tax",
    versions: ["^1.0", "^2.0"],
  },
  dotnet: {
    lib: {
      "Lib.csproj": csproj("<PackageId>Acme.Tax</PackageId><Version>1.2.0</Version>", {}),
      "Rates.cs": "namespace Acme;\npublic class Rates { public static int Rate() => 20; }",
    },
    app: (version) => ({
      "Shop.csproj": csproj("", { "Microsoft.NET.Test.Sdk": "17.0.0", xunit: "2.9.0", "Acme.Tax": version }),
      // An import that cannot be followed may refer to any project of the checkout.
      "Directory.Build.props": '<Project><Import Project="$(Elsewhere)" /></Project>',
      "Cart.cs": "class Cart { public static int Total() => Acme.Rates.Rate(); }",
      "CartTest.cs": "public class CartTest { [Xunit.Fact] public void Total() { Cart.Total(); } }",
      "OtherTest.cs": "public class OtherTest { [Xunit.Fact] public void Other() {} }",
    }),
    source: "Rates.cs",
    test: "CartTest.cs",
    call: "app/Cart.cs#Cart.Total -> lib/Rates.cs#Rates.Rate",
    name: "Acme.Tax",
    versions: ["1.2.0", "2.0.0"],
  },
};

/** The files of each checkout under its name. */
export function sideBySide(checkouts) {
  return Object.entries(checkouts).flatMap(([name, files]) =>
    Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]),
  );
}
