import { expect, test } from "vitest";
import { stockOf } from "./stock.ts";

const PACKAGE = '{ "dependencies": { "rope": "1.0.0" } }';
const COORDINATES = "<groupId>sea</groupId><artifactId>rope</artifactId><version>1.0.0</version>";
const pom = (body) => `<project><groupId>a</groupId><artifactId>a</artifactId><version>1</version>${body}</project>`;
const MANIFESTS = {
  "package.json": PACKAGE,
  "deno.json": '{ "imports": { "rope": "npm:rope@1.0.0" } }',
  "pyproject.toml": '[project]\ndependencies = ["rope==1.0.0"]',
  "go.mod": "module a\nrequire sea.dev/rope v1.0.0",
  "Cargo.toml": '[package]\nname = "a"\n[dependencies]\nrope = "=1.0.0"',
  "a.gemspec": 'spec.add_dependency "rope", "1.0.0"',
  "pom.xml": pom(`<dependencies><dependency>${COORDINATES}</dependency></dependencies>`),
  "build.gradle": "dependencies { implementation 'sea:rope:1.0.0' }",
};
const FOLDERS = [
  "services/vendor",
  "external/api",
  "third_party/a",
  "tests/e2e",
  "apps/fixtures",
  "testdata",
  "_tools",
];

const ropesIn = ({ packages }) =>
  packages.filter((each) => each.includes("rope@1.0.0")).map((each) => each.replace(/.* |:\d+$/g, ""));

test.each(Object.entries(MANIFESTS))("no folder's name hides a %s", async (name, text) => {
  const paths = FOLDERS.map((folder) => `${folder}/${name}`);
  const stock = await stockOf(paths.map((path) => `//- ${path}\n${text}\n`).join(""));
  expect(ropesIn(stock)).toEqual(paths.sort());
});

test.each([
  ["tests/fixtures/a/package.json", "tests/unit/a.test.js", "data of the tests"],
  ["pkg/testdata/package.json", "pkg/a_test.go", "data of the tests"],
  ["src/it/a/package.json", "build.gradle", "data of the tests"],
  ["node_modules/a/package.json", "a.js", "installed copy"],
  ["vendor/sea.dev/a/package.json", "vendor/modules.txt", "installed copy"],
  ["crates/a/package.json", "crates/a/.cargo-checksum.json", "installed copy"],
])("%s is skipped, and named, because of %s", async (path, sign, reason) => {
  const { packages, gaps } = await stockOf(`//- ${path}\n${PACKAGE}\n//- ${sign}\n`);
  expect(packages).toEqual([]);
  expect(gaps).toEqual([expect.stringMatching(`^${path}:1 .*${reason}`)]);
});

test("the tests of other applications, or its own, do not make data of a project", async () => {
  const stock = await stockOf(`
//- apps/fixtures/package.json
${PACKAGE}
//- apps/fixtures/a.test.js
//- apps/shop/a.test.js`);
  expect(ropesIn(stock)).toEqual(["apps/fixtures/package.json"]);
});

test.each([
  ["Requirements.TXT", "rope==1.0.0"],
  ["requirements-dev.lock", "-e file:.\nrope==1.0.0"],
  ["requirements/prod/web.pip", "rope==1.0.0"],
  ["environment.yml", '{ "dependencies": [{ "pip": ["rope==1.0.0"] }] }'],
  ["pyproject.toml", '[tool.rye]\ndev-dependencies = ["rope==1.0.0"]'],
  ["locks/app.lockfile", "sea:rope:1.0.0=runtimeClasspath"],
  ["constraints.txt", "rope==1.0.0"],
  ["pyproject.toml", '[build-system]\nrequires = ["rope==1.0.0"]'],
  ["package.json", '{ "optionalDependencies": { "rope": "1.0.0" } }'],
  ["package.json", '{ "overrides": { "mast": { "rope": "1.0.0" } } }'],
  ["gemfiles/old.gemfile", 'gem "rope",\n  "1.0.0"'],
  ["build.gradle", "buildscript { dependencies {\n  classpath 'sea:rope:1.0.0'\n} }"],
  ["pom.xml", pom(`<build><plugins><plugin>${COORDINATES}</plugin></plugins></build>`)],
  [
    "pom.xml",
    pom(`<dependencyManagement><dependencies><dependency>${COORDINATES}</dependency></dependencies></dependencyManagement>
      <dependencies><dependency>${COORDINATES.replace("rope", "mast")}</dependency></dependencies>`),
  ],
])("a pin in %s is found: %j", async (path, text) => {
  expect(ropesIn(await stockOf(`//- ${path}\n${text}`))).toEqual([path]);
});

test("a project that its workspace or settings leave out is read by itself", async () => {
  const stock = await stockOf(`
//- package.json
{ "workspaces": ["lib"] }
//- lib/package.json
{}
//- lib/example/package.json
${PACKAGE}
//- settings.gradle
//- sample/build.gradle
${MANIFESTS["build.gradle"]}`);
  expect(ropesIn(stock).sort()).toEqual(["lib/example/package.json", "sample/build.gradle"]);
});

test("every file of a kind that is not read is unknown", async () => {
  const paths = `a/conan.lock b/conan.lock build.sbt bun.lockb gleam.toml packrat.lock a-1.rockspec pixi.lock
    gradle/verification-metadata.xml bom.xml a.cdx.json a.spdx.json`.split(/\s+/);
  const { unread } = await stockOf(paths.map((path) => `//- ${path}\n`).join(""));
  expect(unread.map((each) => each.split(":")[0])).toEqual(paths.sort());
});

test.each([
  ["package.json", '{ "dependencies": { "rope": "file:../rope" } }'],
  ["requirements.txt", "./wheels/rope-1.0.0-py3-none-any.whl"],
  [
    "Cargo.toml",
    `${MANIFESTS["Cargo.toml"]}\n[patch.crates-io]\nrope = { path = "../rope" }
//- Cargo.lock\n[[package]]\nname = "rope"\nversion = "1.0.0"`,
  ],
  ["Gemfile", "%w[rope].each do |name|\n  gem name\nend"],
  ["pom.xml", pom("<modules><module>gone</module></modules>")],
])("what %s takes from out of sight is unknown", async (path, text) => {
  const { doubts, unread } = await stockOf(`//- ${path}\n${text}`);
  expect([...doubts, ...unread]).toHaveLength(1);
});
