import { expect, test } from "vitest";
import { stockOf } from "./stock.ts";

const json = JSON.stringify;
const npm = (lock) => (asked, rest) => `//- package.json\n${json({ dependencies: { rope: asked }, ...rest })}\n${lock}`;
const packageLock = npm('//- package-lock.json\n{ "packages": { "node_modules/rope": { "version": "9.1.0" } } }');
const pnpm = npm(`//- pnpm-lock.yaml
lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      rope:
        version: 9.1.0
packages:
  rope@9.1.0:
    resolution: {integrity: a}`);
const yarn = npm('//- yarn.lock\nrope@^9.0.0:\n  version "9.1.0"');
const bun = npm('//- bun.lock\n{ "lockfileVersion": 1, "packages": { "rope": ["rope@9.1.0", "", {}] } }');
const DENO_LOCK = '//- deno.lock\n{ "version": "5", "npm": { "rope@9.1.0": {} } }';
const deno = (asked) => `//- deno.json\n${json({ imports: { rope: `npm:rope@${asked}` } })}\n${DENO_LOCK}`;
const catalog = (asked) => `${pnpm("catalog:")}\n//- pnpm-workspace.yaml\ncatalog:\n  rope: ${asked}`;

const ENTRY = '[[package]]\nname = "rope"\nversion = "9.1.0"';
const python =
  (lock) =>
  (asked, rest = "") =>
    `//- pyproject.toml\n[project]\nrequires-python = ">=3.11"\ndependencies = ['rope${asked}']\n${rest}\n${lock}`;
const uv = python(`//- uv.lock\n${ENTRY}`);
const pdm = python(`//- pdm.lock\n${ENTRY}`);
const pylock = python(`//- pylock.toml\n${ENTRY.replace("package", "packages")}`);
const rye = python("//- requirements.lock\nrope==9.1.0");
const poetry = (asked) => `//- pyproject.toml\n[tool.poetry.dependencies]\nrope = ${asked}\n//- poetry.lock\n${ENTRY}`;
const pipenv = (asked) =>
  `//- Pipfile\n[packages]\nrope = "${asked}"\n//- Pipfile.lock\n{ "default": { "rope": { "version": "==9.1.0" } } }`;

const cargo = (asked) => `//- Cargo.toml\n[package]\nname = "a"\n[dependencies]\nrope = ${asked}
//- Cargo.lock\n${ENTRY}\nsource = "sparse+https://index.crates.io/"`;
const bundler = (gemfile) =>
  `//- Gemfile\n${gemfile}\n//- Gemfile.lock\nGEM\n  specs:\n    rope (9.1.0)\nDEPENDENCIES\n  rope\n  windows-only`;
const gradle = (asked, more = "") =>
  `//- build.gradle\ndependencies { implementation 'sea:rope:${asked}' }\n//- gradle.lockfile\nsea:rope:9.1.0=runtimeClasspath\n${more}`;
const go = (file) => (asked) => `//- go.mod\nmodule a\ngo 1.22\nrequire sea.dev/rope v${asked}\n${file}`;
const goSum = go("//- go.sum\nsea.dev/rope v9.1.0 h1:a");
const goVendor = go("//- vendor/modules.txt\n# sea.dev/rope v9.1.0");

test.each([
  ["npm", packageLock("^9.0.0"), packageLock("1.0.0")],
  ["an npm tag or git", packageLock("latest"), packageLock("sea/rope#main")],
  ["an npm alias", packageLock("npm:rope@9"), packageLock("npm:line@9")],
  [
    "an npm override",
    packageLock("1", { overrides: { rope: "9.1.0" } }),
    packageLock("*", { overrides: { rope: "1.0.0" } }),
  ],
  [
    "an optional package",
    packageLock("9", { peerDependencies: { a: "1" } }),
    packageLock("9", { optionalDependencies: { a: "1" } }),
  ],
  ["pnpm", pnpm("9.x"), pnpm("<9")],
  [
    "a pnpm override",
    pnpm("1", { pnpm: { overrides: { "app@1>rope@<2": "9" } } }),
    pnpm("1", { pnpm: { overrides: { "rope>a": "9" } } }),
  ],
  ["a pnpm catalog", catalog("^9.0.0"), catalog("1.0.0")],
  ["Yarn", yarn("^9.0.0"), yarn("1.0.0")],
  [
    "a Yarn resolution or patch",
    yarn("1", { resolutions: { rope: "patch:rope@9.1.0#a" } }),
    yarn("^9.0.0", { resolutions: { "**/rope": "1" } }),
  ],
  ["Bun", bun("9"), bun("1.0.0")],
  ["Deno", deno("^9"), deno("1.0.0")],
  ["uv", uv(">=1,<10"), uv("==1.0.0")],
  ["a marker", uv('==1.0.0; python_version < "3.11"'), uv('==1.0.0; python_version < "3.12"')],
  ["a URL", uv(""), uv(" @ git+https://example.com/rope")],
  [
    "a uv override",
    uv("==1", '[tool.uv]\noverride-dependencies = ["rope>9"]'),
    uv("", '[tool.uv]\noverride-dependencies = ["rope==1"]'),
  ],
  ["PDM", pdm("==1", '[tool.pdm.resolution.overrides]\nrope = "9.1.0"'), pdm("~=9.0.0")],
  ["pylock.toml", pylock("==9.1"), pylock("<9")],
  ["Rye", rye(">=9"), rye("<9")],
  ["Poetry's caret", poetry('"^1 || ^9.0"'), poetry('"^8.0"')],
  ["Poetry's tilde", poetry('{ version = "~9" }'), poetry('"~9.0"')],
  ["Poetry's spaces", poetry('">= 9 < 10"'), poetry('"1.0.0"')],
  ["Pipenv", pipenv("*"), pipenv("==1.0.0")],
  ["Cargo", cargo('"9.0"'), cargo('"=1.0.0"')],
  ["Cargo's lists and git", cargo('">= 1, < 10"'), cargo('{ git = "https://example.com/rope" }')],
  ["Bundler", bundler('gem "rope", "~> 9.0"'), bundler('gem "rope", "~> 9.0.0"')],
  ["a second constraint", bundler('gem "rope", ">= 1", "!= 2"'), bundler('gem "rope", ">= 1", # why\n  "< 9"')],
  ["a new gem", bundler('gem "windows-only"\nif ENV["A"]\n  gem "new"\nend'), bundler('gem "new"')],
  ["Gradle", gradle("9.+"), gradle("10.0", "sea:mast:1.0=runtimeClasspath")],
  ["what Gradle raises", gradle("1.0.0", "sea:mast:1.0=runtimeClasspath"), gradle("1.0.0")],
  [
    "a forced or new Gradle dependency",
    gradle("10.0").replace("dependencies", "configurations.all { resolutionStrategy.force 'sea:rope:9.1.0' }\n$&"),
    gradle("9.1.0").replace("}", "; implementation 'sea:new:1.0' }"),
  ],
  ["go.sum", goSum("9.1.0"), goSum("1.0.0")],
  ["vendored Go", goVendor("9.1.0"), goVendor("1.0.0")],
])("a lockfile is doubted only when it disagrees: %s", async (_, agreeing, disagreeing) => {
  const [sound, stale] = [await stockOf(agreeing), await stockOf(disagreeing)];
  expect([...sound.doubts, ...sound.unread]).toEqual([]);
  expect(sound.packages).toContainEqual(expect.stringContaining("rope@9.1.0"));
  expect(stale.doubts).toEqual([expect.stringContaining("out of date")]);
});

test("the reason names both versions", async () => {
  const { doubts } = await stockOf(packageLock("1.0.0"));
  expect(doubts).toEqual(["rope: package-lock.json is out of date: it has 9.1.0, where 1.0.0 is asked for"]);
});
