import { describe, expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

async function importsOf(fixture) {
  return (await chart(fixture)).edges("imports");
}

describe("with CMake", () => {
  test("only quotes look beside the file, and folders are searched in order", async () => {
    expect(
      await importsOf(`
//- CMakeLists.txt
add_executable(app app/main.c)
target_include_directories(app PRIVATE second)
target_include_directories(app BEFORE PRIVATE first)
//- app/main.c
#include "near.h"
#include <far.h>
//- app/near.h
//- app/far.h
//- first/near.h
//- first/far.h
//- second/far.h
`),
    ).toEqual(["app/main.c -> app/near.h", "app/main.c -> first/far.h"]);
  });

  test("public folders pass through links and aliases, and private ones do not", async () => {
    const graph = await chart(`
//- CMakeLists.txt
project(shop)
add_executable(app main.c)
target_link_libraries(app PRIVATE shop::cart)
add_subdirectory(cart)
//- cart/CMakeLists.txt
add_library(cart cart.c)
add_library(shop::cart ALIAS cart)
add_library(money INTERFACE)
target_include_directories(money INTERFACE
  $<BUILD_INTERFACE:\${shop_SOURCE_DIR}/money> $<INSTALL_INTERFACE:installed>)
target_include_directories(cart PRIVATE secret)
target_link_libraries(cart PUBLIC money)
//- main.c
#include <coin.h>
#include <till.h>
//- cart/cart.c
#include <till.h>
//- cart/secret/till.h
//- cart/installed/till.h
//- money/coin.h
`);
    expect(graph.edges("imports")).toEqual(["cart/cart.c -> cart/secret/till.h", "main.c -> money/coin.h"]);
    expect(graph.external("imports")).toEqual(["main.c -> till.h"]);
  });

  test("modules, functions, loops, globs and conditions are evaluated", async () => {
    expect(
      await importsOf(`
//- CMakeLists.txt
list(APPEND CMAKE_MODULE_PATH "\${CMAKE_CURRENT_LIST_DIR}/cmake")
include(Tools)
if(WIN32 OR CMAKE_SYSTEM_NAME MATCHES "^(Darwin|iOS)$")
  set(PORT other)
else()
  set(PORT posix)
endif()
foreach(name IN ITEMS one two)
  tool(\${name} FOLDERS \${name}/api ports/\${PORT})
endforeach()
//- cmake/Tools.cmake
function(tool name)
  cmake_parse_arguments(ARG "" "" FOLDERS \${ARGN})
  file(GLOB_RECURSE sources \${name}/*.c)
  add_executable(\${name} \${sources})
  target_include_directories(\${name} PRIVATE \${ARG_FOLDERS})
endfunction()
//- one/deep/main.c
#include <api.h>
#include <port.h>
//- two/main.c
#include <api.h>
//- one/api/api.h
//- two/api/api.h
//- ports/other/port.h
//- ports/posix/port.h
`),
    ).toEqual([
      "one/deep/main.c -> one/api/api.h",
      "one/deep/main.c -> ports/posix/port.h",
      "two/main.c -> two/api/api.h",
    ]);
  });

  test("a target behind an option is read, and a header borrows the search path of its folder", async () => {
    expect(
      await importsOf(`
//- CMakeLists.txt
include_directories(shared)
option(WITH_CHECKS "" OFF)
if(WITH_CHECKS)
  add_subdirectory(checks)
endif()
//- checks/CMakeLists.txt
add_executable(check check.c)
//- checks/check.c
#include "check.h"
//- checks/check.h
#include <log.h>
//- shared/log.h
//- include/log.h
`),
    ).toEqual(["checks/check.c -> checks/check.h", "checks/check.h -> shared/log.h"]);
  });

  test("a generated header is not taken for its namesake", async () => {
    const graph = await chart(`
//- CMakeLists.txt
configure_file(settings.txt config.h)
add_executable(app main.c)
//- main.c
#include "config.h"
//- windows/config.h
`);
    expect(graph.unresolved("imports")).toEqual(["main.c -> config.h"]);
  });

  test("a broken file is reported, and what comes before the error counts", async () => {
    const graph = await chart(`
//- CMakeLists.txt
include_directories(api ../outside /usr/include)
add_executable(app main.c)
message("never closed)
//- main.c
#include <api.h>
//- api/api.h
`);
    expect(graph.diagnostics()).toEqual(["CMakeLists.txt:3 invalid CMake: message( is not closed"]);
    expect(graph.edges("imports")).toEqual(["main.c -> api/api.h"]);
  });

  test("recursion, runaway loops and values that keep doubling all end", async () => {
    expect(
      await importsOf(`
//- CMakeLists.txt
include_directories(api)
add_executable(app main.c)
macro(again)
  again()
endmacro()
again()
include(CMakeLists.txt)
add_subdirectory(.)
foreach(i RANGE 999999999)
  foreach(j RANGE 999999999)
    set(text "x\${text}\${text}")
  endforeach()
endforeach()
//- main.c
#include <api.h>
//- api/api.h
`),
    ).toEqual(["main.c -> api/api.h"]);
  });
});

test("a compilation database wins over CMake", async () => {
  expect(
    await importsOf(`
//- build/compile_commands.json
[{"directory": ".", "file": "../a.c", "command": "cc -isystem ../last -I\\"../my api\\" -c ../a.c"},
 {"directory": "..", "file": "b.c", "arguments": ["cc", "-iquote", "my api", "-Ilast", "b.c"]}]
//- CMakeLists.txt
include_directories(stale)
add_executable(app a.c b.c)
//- a.c
#include <api.h>
//- b.c
#include <api.h>
//- my api/api.h
//- last/api.h
//- stale/api.h
`),
  ).toEqual(["a.c -> my api/api.h", "b.c -> last/api.h"]);
});

describe("with no known build", () => {
  test("the usual folders are tried, then a quoted name that only one file has", async () => {
    const graph = await chart(`
//- lib/src/main.c
#include <lib/api.h>
#include "only.h"
#include "twice.h"
#include <time.h>
#include <zlib.h>
#include "gtest/gtest.h"
//- lib/include/lib/api.h
//- lib/src/time.h
//- extra/only.h
//- extra/zlib.h
//- a/twice.h
//- b/twice.h
`);
    expect(graph.edges("imports")).toEqual([
      "lib/src/main.c -> extra/only.h",
      "lib/src/main.c -> lib/include/lib/api.h",
    ]);
    expect(graph.unresolved("imports")).toEqual(["lib/src/main.c -> twice.h"]);
    expect(graph.external("imports")).toEqual([
      "lib/src/main.c -> gtest/gtest.h",
      "lib/src/main.c -> time.h",
      "lib/src/main.c -> zlib.h",
    ]);
  });

  test("includes count on every platform and in any place, but not in comments or dead code", async () => {
    const graph = await chart(`
//- main.c
#ifdef _WIN32
#  include "windows_port.h"
#endif
#if 0
#include "old.h"
#endif
/*
#include "old.h"
*/
int table[] = {
#include "rows.h"
};
//- windows_port.h
//- old.h
//- rows.h
`);
    expect(graph.sites("imports")).toEqual(["main.c:11 -> rows.h", "main.c:2 -> windows_port.h"]);
  });
});
