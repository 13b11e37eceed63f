import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { checkout, listing, literalMap, nodeNamed, outline, problemsOf } from "./native.ts";

const TOOLS = ["meson", "ninja", "cc"];
const SHOP = `
//- meson.build
project('shop', 'c', default_options: ['default_library=static'])
m = meson.get_compiler('c').find_library('m')
core = library('core', files('core.c'), dependencies: m)
core_dep = declare_dependency(link_with: core, dependencies: m)
bundle = declare_dependency(dependencies: [core_dep, dependency('threads')])
cart = shared_library('cart', 'cart.c', version: '1.2.3',
  dependencies: bundle)
app = executable('cart', 'app.c', link_with: cart)
alias_target('everything', app)
run_target('demo', command: [app, files('app.c')])
if get_option('extra').enabled() or host_machine.system() in ['windows', 'darwin']
  executable('extra', 'app.c')
endif
subdir('tests')
//- meson_options.txt
option('extra', type: 'feature', value: 'disabled')
//- tests/meson.build
foreach name, used : {'core': core_dep}
  test('@0@ works'.format(name), executable(f'@name@_test', name + '_test.c', dependencies: used))
endforeach
//- tests/core_test.c
int main(void) { return 0; }
//- app.c
int main(void) { return 0; }
//- core.c
int core;
//- cart.c
int cart;
`;
const SHOP_OUTLINE = [
  "aggregator everything meson.build:9 -> cart",
  "shared_library cart meson.build:6 -> core + threads",
  "executable cart meson.build:8 -> cart",
  "static_library core meson.build:3 + m",
  "executable core_test tests/meson.build:2 -> core",
  "runner demo meson.build:10 -> cart",
  "test core works tests/meson.build:2 -> core_test",
];
const CHECKED = `
//- meson.build
project('checked', 'c')
core = static_library('core', 'app.c')
if meson.get_compiler('c').has_header('stdio.h')
  executable('probed', 'app.c', link_with: core)
endif
absent = dependency('portolan-absent', required: false)
executable('app', 'app.c', dependencies: absent)
//- app.c
int main(void) { return 0; }
`;

describe("from the build files alone", () => {
  test("the default setup's targets, with direct edges only", async () => {
    const map = await literalMap(SHOP);
    expect(outline(map)).toEqual(SHOP_OUTLINE);
    expect(map.problems).toEqual([]);
    expect(map.roots[0].partial).toContain("--configure");
    expect(nodeNamed(map, "cart")).toMatchObject({
      artifact: "build/libcart.so.1.2.3",
      dependsOn: [{ evidence: { path: "meson.build", line: 7 } }],
    });
    expect(nodeNamed(map, "core works")).toMatchObject({
      sources: ["tests/core_test.c"],
      covers: ["component:meson:.:core"],
      selector: { command: { words: ["meson", "test", "-C", "build"] }, item: "core works" },
    });
  });

  test("a byte-order mark and CRLF change nothing", async () => {
    const saved = [...filesOf(SHOP)].map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
    expect(await literalMap(new Map(saved))).toEqual(await literalMap(SHOP));
  });

  test("what hangs on a compiler check is left out, and packages are taken to be there", async () => {
    expect(outline(await literalMap(CHECKED))).toEqual([
      "executable app meson.build:7 + portolan-absent",
      "static_library core meson.build:2",
    ]);
  });

  test("a disabler switches a target off, and a subproject is a package", async () => {
    const map = await literalMap(`
//- meson.build
project('p')
executable('off', dependencies: disabler())
executable('on', dependencies: subproject('zip').get_variable('zip_dep'))
//- subprojects/zip/meson.build
project('zip')
library('zip')
`);
    expect(outline(map)).toEqual(["executable on meson.build:3 + zip"]);
  });

  test("faults are named, and the rest is kept", async () => {
    const map = await literalMap(`
//- meson.build
project('p')
subdir('gone')
subdir('../outside')
static_library('core', 'lost.c')
executable('broken',
`);
    expect(outline(map)).toEqual(["static_library core meson.build:4"]);
    expect(problemsOf(map)).toEqual([
      'broken_dependency meson.build:2 "gone" has no meson.build',
      'broken_dependency meson.build:3 "../outside" lies outside the repository and was not read',
      "missing_source_file meson.build:4 core lists lost.c, which does not exist",
      "malformed_manifest meson.build:5 invalid Meson: ( has no )",
    ]);
  });

  test.each([
    ["evaluation was stopped", `${"foreach i : range(99999)\n".repeat(3)}${"endforeach\n".repeat(3)}`],
    ["levels deep", `x = ${"[".repeat(50_000)}`],
    ["levels deep", `x = 1${" + 1".repeat(50_000)}`],
    ["a string is not closed", "x = 'a"],
  ])("a script that cannot be finished says: %s", async (cause, script) => {
    const map = await literalMap(`//- meson.build\nproject('p')\nexecutable('app')\n${script}`);
    expect(problemsOf(map)).toEqual([expect.stringContaining(cause)]);
    expect(outline(map)).toEqual(["executable app meson.build:2"]);
  });
});

describe("with meson", () => {
  testWithTool(TOOLS, "the configured map agrees with the literal one, and is reused until an edit", async () => {
    const { root, map } = checkout(SHOP);
    const before = listing(root);
    const configured = await map({ configure: true });
    expect(configured.problems).toEqual([]);
    expect(configured.roots[0].partial).toBeUndefined();
    expect(configured.nodes).toEqual((await literalMap(SHOP)).nodes);
    expect(listing(root)).toEqual(before);
    expect(await map()).toEqual(configured);
    appendFileSync(join(root, "meson_options.txt"), "# edited\n");
    expect((await map()).roots[0].partial).toContain("meson_options.txt has changed since meson was run");
  });

  testWithTool(TOOLS, "Meson settles compiler checks and optional packages", async () => {
    expect(outline(await checkout(CHECKED).map({ configure: true }))).toEqual([
      "executable app meson.build:7",
      "static_library core meson.build:2",
      "executable probed meson.build:4 -> core",
    ]);
  });

  testWithTool(TOOLS, "a wrap is not downloaded, and the failure names its line", async () => {
    const failed = await checkout(`
//- meson.build
project('p')
subproject('remote')
//- subprojects/remote.wrap
[wrap-git]
url = ${folder()}
revision = head
`).map({ configure: true });
    expect(problemsOf(failed)).toEqual([
      expect.stringMatching(/^tool_failure meson.build:2 meson failed with status 1: .*downloading is disabled/),
    ]);
  });

  testWithTool(TOOLS, "an existing tree is read with its options, and is not written to", async () => {
    const { root, map } = checkout(SHOP);
    const buildFolder = folder();
    execFileSync("meson", ["setup", "-Dextra=enabled", buildFolder, root]);
    const before = listing(buildFolder);
    expect(outline(await map({ buildFolder }))).toEqual(
      SHOP_OUTLINE.toSpliced(4, 0, "executable extra meson.build:12"),
    );
    expect(listing(buildFolder)).toEqual(before);
  });
});
