import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, write } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { checkout, listing, literalMap, nodeNamed, outline, problemsOf } from "./native.ts";

const HEADER = "cmake_minimum_required(VERSION 3.16)\nproject(shop NONE)";
const SHOP = `
//- CMakeLists.txt
cmake_minimum_required(VERSION 3.16)
project(shop C)
include(CTest)
include(cmake/helpers.cmake)
option(SHOP_EXTRA "" OFF)
find_package(Threads REQUIRED)
add_library(base OBJECT src/base.c)
add_library(core STATIC src/core.c $<TARGET_OBJECTS:base>)
add_library(shop::core ALIAS core)
target_link_libraries(core PUBLIC m $<$<PLATFORM_ID:Windows>:ws2_32>)
add_library(threaded INTERFACE)
target_link_libraries(threaded INTERFACE Threads::Threads)
add_library(cart SHARED src/cart.c)
target_link_libraries(cart PUBLIC shop::core threaded -Wl,--as-needed)
add_executable(app src/app.c)
target_link_libraries(app cart)
add_custom_target(everything)
add_dependencies(everything app)
add_custom_target(demo COMMAND app \${CMAKE_SOURCE_DIR}/src/app.c \${CMAKE_BINARY_DIR}/out.txt)
if(SHOP_EXTRA)
  add_executable(extra src/app.c)
endif()
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
//- cmake/helpers.cmake
function(shop_test name)
  add_executable(\${name} \${name}.c)
  target_link_libraries(\${name} \${ARGN})
  add_test(NAME \${name}.run COMMAND ./\${name})
endfunction()
//- tests/CMakeLists.txt
shop_test(cart_test cart)
//- tests/cart_test.c
int main(void) { return 0; }
//- src/app.c
int main(void) { return 0; }
//- src/base.c
int base;
//- src/core.c
int core;
//- src/cart.c
int cart;
`;
const SHOP_OUTLINE = [
  "aggregator everything CMakeLists.txt:17 -> app",
  "executable app CMakeLists.txt:15 -> cart",
  "static_library base CMakeLists.txt:7",
  "shared_library cart CMakeLists.txt:13 -> core + Threads",
  "static_library core CMakeLists.txt:8 -> base + m",
  "executable cart_test tests/CMakeLists.txt:1 -> cart",
  "runner demo CMakeLists.txt:19 -> app",
  "test cart_test.run tests/CMakeLists.txt:1 -> cart_test",
];

describe("from the build files alone", () => {
  test("the default configuration's targets, with direct edges only", async () => {
    const map = await literalMap(SHOP);
    expect(outline(map)).toEqual(SHOP_OUTLINE);
    expect(map.problems).toEqual([]);
    expect(map.roots).toMatchObject([{ folder: "", partial: expect.stringContaining("--configure") }]);
    expect(nodeNamed(map, "cart")).toMatchObject({
      artifact: "build/libcart.so",
      language: "c",
      sources: ["src/cart.c"],
    });
    expect(nodeNamed(map, "demo").arguments).toEqual(["app", "src/app.c", "build/out.txt"]);
    expect(nodeNamed(map, "cart_test.run")).toMatchObject({
      evidence: [
        { path: "tests/CMakeLists.txt", line: 1 },
        { path: "cmake/helpers.cmake", line: 4 },
      ],
      sources: ["tests/cart_test.c"],
      covers: ["component:cmake:.:cart"],
      selector: { item: "^cart_test\\.run$", separator: "|" },
    });
  });

  test("a byte-order mark and CRLF change nothing", async () => {
    const saved = [...filesOf(SHOP)].map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
    expect(await literalMap(new Map(saved))).toEqual(await literalMap(SHOP));
  });

  test("a custom target that yields a jar is a component, and other jars on its class path are packages", async () => {
    const map = await literalMap(`
//- CMakeLists.txt
add_jar(api Api.java)
add_custom_command(OUTPUT classes/Tool.class DEPENDS Tool.java api
  COMMAND javac -cp \${CMAKE_SOURCE_DIR}/lib/guava-33.0.jar:\${CMAKE_BINARY_DIR}/api.jar Tool.java)
add_custom_target(tool ALL DEPENDS classes/Tool.class)
add_test(NAME smoke COMMAND java -cp classes Tool)
//- Api.java
//- Tool.java
`);
    expect(outline(map)).toEqual([
      "package_library api CMakeLists.txt:1",
      "package_library tool CMakeLists.txt:4 -> api + guava",
      "test smoke CMakeLists.txt:5 -> tool",
    ]);
    expect(nodeNamed(map, "tool")).toMatchObject({ language: "java", artifact: "build/classes/Tool.class" });
  });

  test("packages go by the name that was looked for, and discovered cases by their program", async () => {
    const map = await literalMap(`
//- CMakeLists.txt
find_package(ZLIB 1.2)
find_package(Unused)
pkg_check_modules(GLIB IMPORTED_TARGET glib-2.0>=2.60)
find_library(MATH NAMES m)
add_executable(checks a_test.cpp)
target_link_libraries(checks \${ZLIB_LIBRARIES} PkgConfig::GLIB \${MATH} GTest::gtest_main)
gtest_discover_tests(checks)
add_executable(tool_\${UNSET} a_test.cpp)
//- a_test.cpp
`);
    const [program, suite, ...others] = map.nodes;
    expect(program.packages.map(({ manager, name, version = "" }) => `${manager} ${name}${version}`)).toEqual([
      "cmake GTest",
      "cmake ZLIB1.2",
      "pkg-config glib-2.0>=2.60",
      "system m",
    ]);
    expect(suite).toMatchObject({ framework: "gtest", selector: { command: { words: ["build/checks"] } } });
    expect(others).toEqual([]);
  });

  test("each project is a root, unless another adds it or it is a fixture", async () => {
    const { roots } = await literalMap(`
//- a/CMakeLists.txt
project(a)
add_subdirectory(inner)
//- a/inner/CMakeLists.txt
project(inner)
//- a/tests/sample/CMakeLists.txt
project(sample)
//- b/CMakeLists.txt
project(b)
`);
    expect(roots.map((root) => root.buildFolder)).toEqual(["a/build", "b/build"]);
  });

  test("faults are named, and the rest is kept", async () => {
    const map = await literalMap(`
//- CMakeLists.txt
add_subdirectory(gone)
add_subdirectory(../outside out)
add_library(core lost.c)
add_library(broken
`);
    expect(outline(map)).toEqual(["static_library core CMakeLists.txt:3"]);
    expect(problemsOf(map)).toEqual([
      'broken_dependency CMakeLists.txt:1 "gone" has no CMakeLists.txt',
      'broken_dependency CMakeLists.txt:2 "../outside" lies outside the repository and was not read',
      "missing_source_file CMakeLists.txt:3 core lists lost.c, which does not exist",
      "malformed_manifest CMakeLists.txt:4 invalid CMake: add_library( is not closed",
    ]);
  });
});

describe("with cmake", () => {
  testWithTool(
    ["cmake", "cc"],
    "the configured map agrees with the literal one, and writes only to the cache",
    async () => {
      const { root, map } = checkout(SHOP);
      const before = listing(root);
      const configured = await map({ configure: true });
      expect(configured.problems).toEqual([]);
      expect(configured.roots[0].partial).toBeUndefined();
      expect(configured.nodes).toEqual((await literalMap(SHOP)).nodes);
      expect(listing(root)).toEqual(before);
    },
  );

  testWithTool("cmake", "a result is reused, without a run, until a file that CMake read changes", async () => {
    const runs = join(folder(), "ran");
    const { root, map } = checkout(`
//- CMakeLists.txt
${HEADER}
file(TOUCH "${runs}")
string(REGEX REPLACE "x" "computed" name "x")
add_custom_target(\${name} COMMAND true)
include(more.txt)
//- more.txt
`);
    expect(outline(await map())).toEqual([]);
    expect(existsSync(runs)).toBe(false);
    const configured = await map({ configure: true });
    expect(outline(configured)).toEqual(["runner computed CMakeLists.txt:5"]);
    rmSync(runs);
    expect(await map()).toEqual(configured);
    appendFileSync(join(root, "more.txt"), "# edited\n");
    const outdated = await map();
    expect(outline(outdated)).toEqual([]);
    expect(outdated.roots[0].partial).toContain("more.txt has changed since cmake was run");
    expect(existsSync(runs)).toBe(false);
  });

  testWithTool("cmake", "a failure gives CMake's cause at its line, and the literal map", async () => {
    const { cacheFolder, map } = checkout(`
//- CMakeLists.txt
${HEADER}
add_custom_target(all_of_it)
message(FATAL_ERROR "no luck in \${CMAKE_BINARY_DIR}/x")
`);
    const failed = await map({ configure: true });
    expect(problemsOf(failed)).toEqual([
      "tool_failure CMakeLists.txt:4 cmake failed with status 1: no luck in build/x",
    ]);
    expect(outline(failed)).toEqual(["aggregator all_of_it CMakeLists.txt:3"]);
    expect(JSON.stringify(failed)).not.toContain(cacheFolder);
  });

  testWithTool("cmake", "the cache keeps one tree, and loses those that killed runs left long ago", async () => {
    const { cacheFolder, map } = checkout(`//- CMakeLists.txt\n${HEADER}\n`);
    await map({ configure: true });
    const shelf = join(cacheFolder, readdirSync(cacheFolder)[0]);
    mkdirSync(join(shelf, "tree-killed"));
    utimesSync(join(shelf, "tree-killed"), 0, 0);
    await map({ configure: true });
    expect(readdirSync(shelf).sort()).toEqual(["configured.json", expect.stringMatching(/^tree-(?!killed)/)]);
  });

  testWithTool("cmake", "FetchContent fetches nothing", async () => {
    const marker = join(folder(), "fetched");
    const { map } = checkout(`
//- CMakeLists.txt
${HEADER}
include(FetchContent)
FetchContent_Declare(remote DOWNLOAD_COMMAND \${CMAKE_COMMAND} -E touch "${marker}")
FetchContent_MakeAvailable(remote)
`);
    await map({ configure: true });
    expect(existsSync(marker)).toBe(false);
  });

  testWithTool(["cmake", "cc"], "an existing tree is read with its options, and is not written to", async () => {
    const { root, map } = checkout(SHOP);
    const buildFolder = join(root, "out");
    const configure = () => execFileSync("cmake", ["-S", root, "-B", buildFolder, "-DSHOP_EXTRA=ON"]);
    const expected = SHOP_OUTLINE.toSpliced(5, 0, "executable extra CMakeLists.txt:21");
    configure();
    const withoutReply = await map({ buildFolder });
    expect(outline(withoutReply)).toEqual(expected);
    expect(withoutReply.roots[0].partial).toContain("query/codemodel-v2");

    write(buildFolder, { ".cmake/api/v1/query/codemodel-v2": "" });
    configure();
    const before = listing(buildFolder);
    const read = await map({ buildFolder });
    expect(outline(read)).toEqual(expected);
    expect(read.roots[0].partial).toBeUndefined();
    expect(nodeNamed(read, "app").artifact).toBe("out/app");
    expect(listing(buildFolder)).toEqual(before);

    appendFileSync(join(root, "tests/CMakeLists.txt"), "# edited\n");
    expect((await map({ buildFolder })).roots[0].partial).toContain("tests/CMakeLists.txt is newer");
  });
});

test.each([
  ["does not exist", undefined],
  ["is not a CMake or Meson build tree", {}],
  [
    "was configured from /elsewhere, outside this repository",
    { "CMakeCache.txt": "CMAKE_HOME_DIRECTORY:INTERNAL=/elsewhere" },
  ],
])("a named tree that %s is a problem", async (fault, files) => {
  const map = await checkout(SHOP).map({ buildFolder: files ? folder(files) : join(folder(), "none") });
  expect(problemsOf(map)).toEqual([`tool_failure CMakeLists.txt:2 the folder given as --build-dir ${fault}`]);
  expect(outline(map)).toEqual(SHOP_OUTLINE);
});
