import { expect, test } from "vitest";
import { stockOf } from "./stock.ts";

test("a replacement gives the version, and a module of the repository is no package", async () => {
  const { packages, chains } = await stockOf(`
//- go.work
toolchain go1.22.1
use (
  ./app
  ./lib
)
replace sea.dev/shared => sea.dev/shared v3.0.0
//- lib/go.mod
module sea.dev/lib
//- app/go.mod
module sea.dev/app
require (
  sea.dev/lib v1.0.0
  sea.dev/mast v1.0.0
  sea.dev/rope v0.0.0-20200101000000-abcdef123456 // indirect
  sea.dev/shared v1.0.0 // indirect
  sea.dev/inside v1.0.0
  sea.dev/outside v1.0.0 // indirect
)
replace sea.dev/mast => sea.dev/any v9.0.0
replace sea.dev/mast v1.0.0 => sea.dev/fork v1.1.0
replace sea.dev/rope v0.5.0 => sea.dev/unused v1.0.0
replace sea.dev/shared => sea.dev/shared v2.0.0
replace sea.dev/inside => ./inside
replace sea.dev/outside => ../../outside`);
  expect(packages).toEqual([
    "sea.dev/fork@1.1.0 app/go.mod:11",
    "sea.dev/outside@? app/go.mod:15",
    "sea.dev/rope@0.0.0-20200101000000-abcdef123456 app/go.mod:5",
    "sea.dev/shared@3.0.0 go.work:6",
    "stdlib@1.22.1 go.work:1",
    "toolchain@1.22.1 go.work:1",
  ]);
  expect(chains).toEqual([
    "app/go.mod:4 runtime sea.dev/fork@1.1.0",
    "go.work:1 build toolchain@1.22.1",
    "go.work:1 runtime stdlib@1.22.1",
  ]);
});

test.each([
  ["go 1.21.2", []],
  ["go 1.21\ntoolchain go1.22.3-custom", ["stdlib@1.22.3", "toolchain@1.22.3"]],
  ["go 1.21\ntoolchain go1.23rc1", ["stdlib@1.23.0-rc.1", "toolchain@1.23.0-rc.1"]],
  ["go 1.21.2\ntoolchain default", []],
])("the release of Go in %j", async (directives, expected) => {
  const { packages, gaps } = await stockOf(`//- go.mod\nmodule x\n${directives}`);
  expect(packages.map((each) => each.split(" ")[0])).toEqual(expected);
  expect(gaps).toHaveLength(expected.length > 0 ? 0 : 1);
});

test("an old go.mod is said to be incomplete", async () => {
  const { gaps } = await stockOf("//- go.mod\nmodule x\ngo 1.16\nrequire sea.dev/mast v1.0.0");
  expect(gaps).toContainEqual(expect.stringContaining("before Go 1.17"));
});

test("go.sum completes an old go.mod with the highest version whose code it sums", async () => {
  const { packages } = await stockOf(`
//- go.mod
module x
require sea.dev/mast v1.0.0
//- go.sum
sea.dev/mast v1.0.0 h1:a
sea.dev/rope v1.9.0 h1:a
sea.dev/rope v1.10.0 h1:a
sea.dev/unbuilt v1.0.0/go.mod h1:a`);
  expect(packages).toEqual(["sea.dev/mast@1.0.0 go.mod:2", "sea.dev/rope@1.10.0 go.sum:3"]);
});
