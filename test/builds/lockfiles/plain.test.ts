import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { admits } from "../../../src/builds/lockfiles/plain/ranges.ts";
import { COMPOSER } from "../../../src/builds/lockfiles/version-orders.ts";
import { filesOf } from "../../support/chart.ts";
import { stockOf } from "./stock.ts";

const SAMPLES = filesOf(readFileSync(new URL("../../faults/samples/lockfiles.txt", import.meta.url), "utf8"));
const LOCKFILE = /lock|freeze|resolved|Manifest/;
const FORMATS = [
  "paket",
  "mix",
  "rebar",
  "cabal",
  "stack",
  "renv",
  "julia",
  "opam",
  "pub",
  "swift",
  "sbt",
  "packagist",
];

const NOT_PUBLIC = "not from the public registry";
const EXPECTED = {
  paket: [
    "Mast@1.2 paket.lock:3",
    "Rope@2.0.1 paket.lock:5",
    "Rope@3.0 paket.lock:12",
    "paket.dependencies:2 runtime Mast@1.2",
    "paket.dependencies:2 runtime Mast@1.2 > Rope@2.0.1",
    "paket.dependencies:4 test Rope@3.0",
    `sea/flag: it comes from git or a URL, ${NOT_PUBLIC}`,
  ],
  mix: [
    "rope@2.0.1 mix.lock:4",
    "sea_mast@1.2.0 mix.lock:3",
    "mix.exs:4 runtime sea_mast@1.2.0",
    "mix.exs:4 runtime sea_mast@1.2.0 > rope@2.0.1",
    `flag: it comes from git, ${NOT_PUBLIC}`,
  ],
  rebar: [
    "probe@4.0.0 rebar.config:3",
    "rope@2.0.1 rebar.lock:4",
    "sea_mast@1.2.0 rebar.lock:3",
    "rebar.config:1 runtime sea_mast@1.2.0",
    "rebar.config:3 test probe@4.0.0",
    `flag: it comes from git, ${NOT_PUBLIC}`,
  ],
  cabal: [
    "mast@1.2.0 cabal.project.freeze:1",
    "rope@2.0.1 cabal.project.freeze:3",
    "ship/ship.cabal:5 runtime mast@1.2.0",
    "ship/ship.cabal:7 test rope@2.0.1",
  ],
  stack: [
    "sea-mast@1.2.0 stack.yaml.lock:3",
    "stack.yaml:3 runtime sea-mast@1.2.0",
    `flag: it comes from git, ${NOT_PUBLIC}`,
    "lts-22.0: the packages of a Stack snapshot are listed outside the repository",
  ],
  renv: [
    "mast@1.2.0 renv.lock:2",
    "rope@2.0-1 renv.lock:3",
    "DESCRIPTION:3 runtime mast@1.2.0",
    "DESCRIPTION:3 runtime mast@? > rope@2.0-1",
    `flag: it comes from GitHub, ${NOT_PUBLIC}`,
  ],
  julia: [
    "Mast@1.2.0 Manifest.toml:4",
    "Rope_jll@2.0.1+1 Manifest.toml:8",
    "Project.toml:2 runtime Mast@1.2.0",
    "Project.toml:2 runtime Mast@1.2.0 > Rope_jll@2.0.1+1",
  ],
  opam: [
    "mast@1.2.0 ship.opam.locked:6",
    "probe@v4.0 ship.opam.locked:7",
    "ship.opam:3 runtime mast@1.2.0",
    "ship.opam:4 test probe@v4.0",
    `flag: it comes from a pin, ${NOT_PUBLIC}`,
  ],
  pub: [
    "mast@1.2.0+3 pubspec.lock:4",
    "probe@4.0.0 pubspec.lock:5",
    "pubspec.yaml:3 runtime mast@1.2.0+3",
    "pubspec.yaml:6 test probe@4.0.0",
    `flag: it comes from git, ${NOT_PUBLIC}`,
  ],
  swift: [
    "example.org/sea/Mast@1.2.0 Package.resolved:2",
    "Package.swift:2 runtime example.org/sea/Mast@1.2.0",
    "example.org/sea/flag: it is at a branch or commit, not at a release",
  ],
  sbt: ["sea:mast_3@1.2.0 build.sbt.lock:2", "build.sbt:1 sbt is not run, so its lockfiles are taken as they stand"],
};

/** One folder of the samples, as a repository. `edit` gives a file's text, or nothing to leave it out. */
function stockIn(folder, edit = (_path, text) => text) {
  const files = [...SAMPLES].flatMap(([path, text]) => {
    const edited = path.startsWith(`${folder}/`) ? edit(path, text) : undefined;
    return edited === undefined ? [] : `//- ${path.slice(folder.length + 1)}\n${edited}\n`;
  });
  return stockOf(files.join(""));
}

test.each(Object.entries(EXPECTED))("%s gives its versions and chains", async (folder, expected) => {
  const { packages, chains, doubts, unread, gaps } = await stockIn(folder);
  const known = packages.filter((each) => !each.includes("@?"));
  expect([...known, ...chains.filter((each) => !each.endsWith("@?")), ...doubts, ...unread, ...gaps]).toEqual(expected);
});

test.each(FORMATS.filter((folder) => folder !== "sbt"))(
  "%s is out of date when its lockfile has another major version",
  async (folder) => {
    const { doubts } = await stockIn(folder, (path, text) =>
      LOCKFILE.test(path) ? text.replaceAll("1.2", "7.2") : text,
    );
    expect(doubts.filter((each) => each.includes("out of date"))).toEqual([
      expect.stringMatching(/mast: .* it has v?7\.2/i),
    ]);
  },
);

test.each(FORMATS)("%s is not taken for clean without its lockfile", async (folder) => {
  const { doubts, unread } = await stockIn(folder, (path, text) => (LOCKFILE.test(path) ? undefined : text));
  expect([...doubts, ...unread]).not.toEqual([]);
});

test.each([...SAMPLES.keys()].filter((path) => LOCKFILE.test(path)))(
  "%s is unknown when it is empty, or of another kind",
  async (path) => {
    for (const text of ["", "<html>Not found</html>"]) {
      expect((await stockOf(`//- ${path}\n${text}`)).unread).toEqual([expect.stringMatching(`^${path}:1 `)]);
    }
  },
);

test("a lockfile that is cut short is named with its line", async () => {
  const { unread } = await stockOf('//- mix.lock\n%{\n  "rope": {:hex, :rope, "2.0');
  expect(unread).toEqual(['mix.lock:2 unexpected "']);
});

test("a member of a workspace has the lockfile above it, and another project has not", async () => {
  const { chains, gaps } = await stockOf(`
//- pubspec.lock
packages: { mast: { source: hosted, version: "1.2.0" }, rope: { dependency: direct overridden, version: "9.0.0" } }
//- app/pubspec.yaml
{ resolution: workspace, dependencies: { mast: ^1.0.0, rope: ^1.0.0, deck: any } }
//- deck/pubspec.yaml
{ name: deck, resolution: workspace }
//- example/pubspec.yaml
dependencies: { mast: ^1.0.0 }`);
  expect(chains).toEqual([
    "app/pubspec.yaml:1 runtime mast@1.2.0",
    "app/pubspec.yaml:1 runtime rope@9.0.0",
    "example/pubspec.yaml:1 runtime mast@?",
  ]);
  expect(gaps).toEqual([expect.stringMatching(/^example/)]);
});

test.each([
  ["^1.2", "1.2.0-beta1 1.9", "1.1 2.0.0-alpha"],
  ["^0.2.1", "0.2.9", "0.2.0 0.3"],
  ["~1.3.5 || ~1.6", "1.3.9 1.9", "1.3.4 1.4 2.0"],
  ["~> 1.0 and != 1.5.0 or 3.0.0", "1.4 3.0", "1.5 2.0"],
  [">=1.0,<1.5", "1.0", "0.9 1.5"],
  ["== 1.2.*", "1.2.7", "1.3"],
  ["1.0 - 2.0", "2.0.5", "0.9 2.1"],
  ["^>= 1.2.3", "1.2.9", "1.2.2 1.3"],
  ["^1 | dev-main", "1.1", "2.0"],
  ["(>= 2 && < 3) || == { 4.0, 4.1 }", "1.0", ""],
])("%s admits %s, and not %s", (range, inside, outside) => {
  const versions = `${inside} ${outside}`.trim().split(" ");
  expect(versions.filter((version) => admits(range, version, COMPOSER)).join(" ")).toBe(inside);
});
