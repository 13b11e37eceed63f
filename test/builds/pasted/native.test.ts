import { expect } from "vitest";
import { project } from "../../support/portolan.ts";
import { testWithTool } from "../../support/tools.ts";
import { ANSWER, checkPasted, paste, printedCommands } from "./paste.ts";

const SOURCES = `
//- .gitignore
build
//- answer.h
int answer(void);
//- answer.c
#include "answer.h"
int answer(void) { return ${ANSWER}; }
//- tests/test_answer.c
#include "../answer.h"
int main(void) { return answer() != 42; }
//- tests/test_idle.c
int main(void) { return 0; }
`;
const cmake = (options = "", condition = "TRUE") => `${SOURCES}//- CMakeLists.txt
cmake_minimum_required(VERSION 3.20)
project(p C)
enable_testing()
option(CHECKED "" ON)
add_library(answer answer.c)
add_executable(checks ${options} tests/test_answer.c)
target_link_libraries(checks answer)
add_executable(idle tests/test_idle.c)
if(${condition})
  add_test(NAME "c++ [a](b)$" COMMAND checks)
endif()
add_test(NAME idle COMMAND idle)
`;
const meson = (name) => `${SOURCES}//- meson.build
project('p', 'c')
answer = static_library('answer', 'answer.c')
test('${name}', executable('checks', 'tests/test_answer.c', link_with: answer))
test('idle', executable('idle', 'tests/test_idle.c'))
`;
const CMAKE = ["cmake", "cc", "make", "ninja"];

testWithTool(CMAKE, "CTest, with no build tree", () => {
  expect(checkPasted(cmake(), "answer.c").script).toContain(" -R ");
});

testWithTool(CMAKE, "CTest, in a tree of several configurations, with a program that is not built by default", () => {
  const prepare = "cmake -S . -B build -G 'Ninja Multi-Config' && cmake --build build --target checks";
  checkPasted(cmake("EXCLUDE_FROM_ALL"), "answer.c", { prepare });
});

testWithTool(CMAKE, "CTest fails in a tree that lacks the test", () => {
  const { root, text } = project(cmake("", "CHECKED"));
  const script = printedCommands(text("impact", "answer.c"));
  const { status, output } = paste(`cmake -S . -B build -DCHECKED=OFF && ${script}`, root);
  expect(output).toContain("No tests were found");
  expect(status).not.toBe(0);
});

testWithTool(["meson", "cc"], "Meson, by name", () => {
  expect(checkPasted(meson("the answer"), "answer.c").script).toMatch(/ 'the answer'$/);
});

testWithTool(["meson", "cc"], "Meson, with a name that it would take for a pattern", () => {
  checkPasted(meson("a:b [1]"), "answer.c", { prepare: "meson setup build" });
});
