import fc from "fast-check";
import { expect, test } from "vitest";
import { prepare } from "../../../src/languages/c/prepare/index.ts";
import { chart } from "../../support/chart.ts";

async function symbolsOf(fixture) {
  const graph = await chart(fixture);
  expect(graph.diagnostics()).toEqual([]);
  return graph.symbols().toSorted();
}

test("macros around a C declaration do not hide it", async () => {
  expect(
    await symbolsOf(`
//- api.h
BEGIN_DECLS
LIB_API HANDLE WINAPI open_port(IN const char FAR *name) NOTHROW;
LIB_FUNC(int) close_port(HANDLE port) __attribute__((nonnull(1)));
LIB_WRAP(static int flush_port(HANDLE port)) { return 0; }
local int count GUARDED_BY(lock);
DEFINE_LIST(ports)
typedef BOOL (WINAPI *on_data)(int);
struct PACKED port {
  COMMON_FIELDS
  LIST_ENTRY(port) link;
};
enum level { LEVELS(ITEM) LEVEL_MAX };
module_init(open_port)
END_DECLS
`),
  ).toEqual([
    "class api.h#port",
    "enum api.h#level",
    "field api.h#level.LEVEL_MAX",
    "field api.h#port.link",
    "function api.h#close_port",
    "function api.h#flush_port",
    "function api.h#open_port",
    "type api.h#on_data",
    "variable api.h#count",
  ]);
});

test("macros around a C++ declaration do not hide it", async () => {
  expect(
    await symbolsOf(`
//- view.h
LIB_BEGIN_NAMESPACE
LIB_EXPORT template <typename T, LIB_ENABLE_IF(sizeof(T) > 1)>
class LIB_API DB final : public Base<T> {
  Q_OBJECT
 public slots:
  LIB_CONSTEXPR DB(int size) LIB_NOEXCEPT : size_(size) {}
  LIB_CONSTEXPR operator bool() const { return true; }
  LIB_NODISCARD LIB_INLINE auto size() const -> int { return size_; }
  DISALLOW_COPY(DB);
  int size_;
};
LIB_END_NAMESPACE
`),
  ).toEqual([
    "class view.h#DB",
    "constructor view.h#DB.DB(int)",
    "field view.h#DB.size_",
    "method view.h#DB.operator bool()const",
    "method view.h#DB.size()const",
  ]);
});

test("a macro between a declaration and its doc comment does not part them", async () => {
  const graph = await chart(`
//- api.h
int first;
/** Opens it. */
LIB_API
int open_port(void);
// The most there can be.
#define MAX_PORTS \\
  8
`);
  expect(graph.node("api.h#open_port")).toMatchObject({ startLine: 2, line: 4, endLine: 4 });
  expect(graph.node("api.h#MAX_PORTS")).toMatchObject({ startLine: 5, line: 6, endLine: 7 });
});

test("whole branches are all read; of those that open one block, the likeliest is", async () => {
  expect(
    await symbolsOf(`
//- port.h
#ifndef PORT_H
#define PORT_H
#ifdef _WIN32
void for_windows(void);
#else
void for_posix(void);
#endif
#if defined(__APPLE__) && !defined(OLD)
int open_apple(void) {
#else
int open_other(void) {
#endif
  return 0;
}
#if 0
it's not code {
#endif
#endif
`),
  ).toEqual(["function port.h#for_posix", "function port.h#for_windows", "function port.h#open_other"]);
});

test("calls are found in, and among the arguments of, macros", async () => {
  const graph = await chart(`
//- main.c
void report(void) {}
void stop(void) {}
int next(void) { return 0; }
#define CHECK(a, op, stop) do { report(); stop(); } while (0)
void run(void) {
  list_for_each(item, items) {
    CHECK(next(), <, container_of(item, struct node, link));
  }
}
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.edges("calls")).toEqual([
    "main.c#CHECK -> main.c#report",
    "main.c#run -> main.c#CHECK",
    "main.c#run -> main.c#next",
  ]);
});

test("a use means the latest definition of a macro, and never another platform's stand-in for a function", async () => {
  const graph = await chart(`
//- main.c
#ifdef _MSC_VER
#define snprintf _snprintf
#endif
#define STEP(x) x
void first(void) { STEP(snprintf(0, 0, "")); }
#undef STEP
#define STEP(x) -x
void second(void) { STEP(1); }
`);
  expect(graph.edges("calls")).toEqual(["main.c#first -> main.c#STEP", "main.c#second -> main.c#STEP~2"]);
});

test("a body headed by a macro is a function that captures no name, and sees its fixture", async () => {
  const graph = await chart(`
//- cart_test.cc
void fill() {}
struct CartTest { void fill() {} };
TEST_F(CartTest, Empties) { fill(); }
TEST(Cart, Fills) { fill(); }
TEST_CASE("adds up") { Cart_Fills(); }
`);
  expect(graph.edges("calls")).toEqual([
    "cart_test.cc#CartTest.Empties -> cart_test.cc#CartTest.fill()",
    "cart_test.cc#Cart_Fills -> cart_test.cc#fill()",
  ]);
  expect(graph.symbols()).toContain("function cart_test.cc#adds_up");
});

test("a namespace that a macro opens can be named", async () => {
  const graph = await chart(`
//- base.h
#define LIB_BEGIN namespace lib { inline namespace v2 {
#define LIB_END } }
//- text.h
#include "base.h"
LIB_BEGIN
inline void print(int) {}
LIB_END
//- main.cc
#include "text.h"
void run() { lib::print(1); }
void stray() { other::print(1); }
`);
  expect(graph.edges("calls")).toEqual(["main.cc#run() -> text.h#print"]);
});

test("a C header may use the keywords of C++ as names", async () => {
  expect(
    await symbolsOf(`
//- list.h
static inline void insert(struct node *new, int class) { new->kind = class; }
`),
  ).toEqual(["function list.h#insert"]);
});

test("any soup of tokens keeps its lines", () => {
  const pieces =
    `API CALL( ) ( { } ; , < > * = :: : ~ [ ] ... x int struct class enum template operator namespace typedef
    "s" ' /* */ // R"( \\ #if #else #endif #define #include`.split(/\s+/);
  const soup = fc.array(fc.constantFrom(...pieces, "\n", "\n", "\n"), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(soup, fc.constantFrom(".c", ".h", ".cc"), (tokens, extension) => {
      const text = tokens.join(" ");
      expect(prepare(text, extension).text.split("\n").length).toBe(text.split("\n").length);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
