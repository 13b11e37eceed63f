import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

/** The calls in one file, as `caller -> callee` without the path. */
async function callsIn(source) {
  const graph = await chart(`//- a.cc\n${source}`);
  expect(graph.diagnostics()).toEqual([]);
  return graph.edges("calls").map((edge) => edge.replaceAll("a.cc#", ""));
}

const PETS = `
struct Cat { void feed() {} void reset() {} };
struct Dog { void feed() {} };
`;

test("a method declared in a header leads to its definition, which sees the class", async () => {
  const graph = await chart(`
//- cart.h
namespace shop {
class Cart { public: void add(int id, int count = 1); void add(const char *name); private: void log(); };
}
//- cart.cc
#include "cart.h"
void log() {}
namespace shop {
void Cart::add(int id, int count) { log(); }
void Cart::add(const char *name) {}
}
void shop::Cart::log() {}
//- main.cc
#include "cart.h"
void run(shop::Cart &cart) { cart.add(7); }
`);
  expect(graph.edges("calls")).toEqual([
    "cart.cc#Cart.add(int,int) -> cart.cc#Cart.log()",
    "main.cc#run(Cart) -> cart.cc#Cart.add(int,int)",
  ]);
});

test("a function may be defined with its namespace as a qualifier", async () => {
  const graph = await chart(`
//- text.h
namespace text { void trim(); }
//- text.cc
#include "text.h"
void trim() {}
void text::trim() {}
//- main.cc
#include "text.h"
void run() { text::trim(); }
`);
  expect(graph.edges("calls").map((edge) => graph.node(edge.split(" -> ")[1]).line)).toEqual([3]);
});

test("names are found through namespaces, using and aliases", async () => {
  expect(
    await callsIn(`
namespace a::b { struct One { static void go() {} }; inline namespace v1 { void inner() {} } }
namespace c { struct One { static void go() {} }; void outer(int) {} }
void outer() {}
namespace short_name = a::b;
void aliased() { short_name::inner(); }
void directed() { using namespace a::b; inner(); }
void declared() { using c::outer; outer(1); }
namespace c { void rooted() { ::outer(); } }
`),
  ).toEqual(["aliased() -> inner()", "declared() -> outer(int)", "directed() -> inner()", "rooted() -> outer()"]);
});

test("overloads are chosen by the types of the arguments", async () => {
  expect(
    await callsIn(`
struct Base {};
struct Derived : Base {};
void put(int) {}
void put(double) {}
void put(const char *) {}
void put(Base *) {}
void small(short n) { put(n); }
void real() { put(1.5f); }
void text() { put("a"); }
void object(Derived d) { put(&d); }
`),
  ).toEqual([
    "object(Derived) -> put(Base*)",
    "real() -> put(double)",
    "small(short) -> put(int)",
    "text() -> put(char*)",
  ]);
});

test("every way of constructing calls the constructor", async () => {
  expect(
    await callsIn(`
struct Lock { Lock(int) {} Lock(int, int) {} };
struct Guard : Lock { Guard(int size) : Lock(size, 2), size(size) {} int size; };
void direct(int n) { Lock lock(n); }
void braced() { Lock lock{1, 2}; }
void heap() { new Lock(1); }
void made() { std::make_unique<Lock>(1, 2); }
void pointer(Lock *other) { Lock *lock(other); }
`),
  ).toEqual([
    "Guard.Guard(int) -> Lock.Lock(int,int)",
    "braced() -> Lock.Lock(int,int)",
    "direct(int) -> Lock.Lock(int)",
    "heap() -> Lock.Lock(int)",
    "made() -> Lock.Lock(int,int)",
  ]);
});

test("an arrow goes through a smart pointer and a dot does not", async () => {
  expect(
    await callsIn(`${PETS}
template <class T> struct Handle { T *operator->(); };
void arrow(std::unique_ptr<Cat> cat) { cat->reset(); }
void dot(std::unique_ptr<Cat> cat) { cat.reset(); }
void own(Handle<Dog> dog) { dog->feed(); }
`),
  ).toEqual(["arrow(unique_ptr) -> Cat.reset()", "own(Handle) -> Dog.feed()"]);
});

test("types flow through auto, containers, loops, bindings and lambdas", async () => {
  expect(
    await callsIn(`${PETS}
using Cats = std::vector<std::shared_ptr<Cat>>;
auto adopt() { return Dog(); }
void loop(Cats cats) { for (const auto &cat : cats) cat->feed(); }
void found(std::map<int, Dog *> dogs) { auto it = dogs.find(1); it->second->feed(); }
void bound(std::map<Cat, Dog> pairs) { for (auto &[cat, dog] : pairs) dog.feed(); }
void lambda(Cat cat) { auto run = [pet = adopt()](Cat &other) { pet.feed(); }; }
void cast(void *pet) { static_cast<Cat *>(pet)->feed(); }
`),
  ).toEqual([
    "adopt() -> Dog",
    "bound(map) -> Dog.feed()",
    "cast(void*) -> Cat.feed()",
    "found(map) -> Dog.feed()",
    "lambda(Cat) -> Dog.feed()",
    "lambda(Cat) -> adopt()",
    "loop(Cats) -> Cat.feed()",
  ]);
});

test("a pointer is not indexed or followed by the operators of its class", async () => {
  expect(
    await callsIn(`${PETS}
struct Litter { Cat &operator[](int); Cat *operator->(); void feed() {} };
struct Farm { Litter *litters; void field() { litters[0].feed(); } };
void pointer(Litter *litter) { litter->feed(); }
void value(Litter litter) { litter[0].feed(); }
`),
  ).toEqual(["Farm.field() -> Litter.feed()", "pointer(Litter*) -> Litter.feed()", "value(Litter) -> Cat.feed()"]);
});

test("template arguments are substituted, and a parameter's members are never guessed", async () => {
  expect(
    await callsIn(`${PETS}
template <int N, class T> struct Box { T &get(); void poke() { get().feed(); } };
template <int N, class T> T &Box<N, T>::get() {}
void run(Box<1, Dog> box) { box.get().feed(); }
`),
  ).toEqual(["Box.poke() -> Box.get()", "run(Box) -> Box.get()", "run(Box) -> Dog.feed()"]);
});

test("classes give structural edges and overrides", async () => {
  const graph = await chart(`
//- a.hpp
struct Food {};
struct Bowl {};
class Pet { public: virtual Bowl *eat(Food food) = 0; };
class Cat : public Pet { std::vector<Bowl> bowls; Bowl *eat(Food food) override { return nullptr; } void eat() {} };
`);
  expect(graph.edges("inherits")).toEqual(["a.hpp#Cat -> a.hpp#Pet"]);
  expect(graph.edges("field")).toEqual(["a.hpp#Cat -> a.hpp#Bowl"]);
  expect(graph.edges("overrides")).toEqual(["a.hpp#Cat.eat(Food) -> a.hpp#Pet.eat(Food)"]);
});

test("an anonymous namespace is private to its file", async () => {
  const graph = await chart(`
//- a.cc
namespace { void helper() {} }
void first() { helper(); }
//- b.cc
void helper();
void second() { helper(); }
`);
  expect(graph.edges("calls")).toEqual(["a.cc#first() -> a.cc#helper()", "b.cc#second() -> b.cc#helper()"]);
});

test("a header's `using namespace` reaches those that include it", async () => {
  const graph = await chart(`
//- common.h
namespace net { inline void send() {} }
namespace mail { inline void send() {} }
using namespace net;
//- main.cc
#include "common.h"
void run() { send(); }
`);
  expect(graph.sites("calls").map((site) => graph.node(site.split(" -> ")[1]).line)).toEqual([1]);
});

test("a const receiver picks the const overload, and an unknown one picks neither", async () => {
  expect(
    await callsIn(`
struct List { int &front(); int front() const; int peek() const { return front(); } };
void reads(const List &list) { list.front(); }
void writes(List *list) { list->front(); }
void unknown(std::vector<List> lists) { lists[0].front(); }
`),
  ).toEqual([
    "List.peek()const -> List.front()const",
    "reads(List) -> List.front()const",
    "writes(List*) -> List.front()",
  ]);
});

test("a copy does not run another constructor of one parameter", async () => {
  expect(await callsIn("struct Id { Id(int); };\nvoid copy(Id id) { new Id(id); }")).toEqual(["copy(Id) -> Id"]);
});

test("explicit template arguments and nested types carry types along", async () => {
  expect(
    await callsIn(`${PETS}
template <class T> T adopt();
void named() { adopt<Dog>().feed(); }
void nested(std::vector<Cat *>::iterator it) { (*it)->feed(); }
void made() { auto dog = std::make_shared<Dog>(); dog->feed(); }
`),
  ).toEqual([
    "made() -> Dog",
    "made() -> Dog.feed()",
    "named() -> Dog.feed()",
    "named() -> adopt()",
    "nested(iterator) -> Cat.feed()",
  ]);
});

test("an argument converts through a constructor, unless that is explicit", async () => {
  expect(
    await callsIn(`
struct View { View(const char *); };
struct Path { explicit Path(const char *); };
void open(View) {}
void open(Path) {}
void run() { open("a"); }
`),
  ).toEqual(["run() -> open(View)"]);
});

test("a file of definitions sees the header that includes it", async () => {
  const graph = await chart(`
//- box.hpp
namespace shop { struct Box { void open(); void log(); }; }
#include "detail/box.ipp"
//- detail/box.ipp
namespace shop { inline void Box::open() { log(); } }
//- detail/stray.hpp
namespace shop { inline void stray(Box box) { box.log(); } }
//- main.cc
#include "box.hpp"
void run(shop::Box box) { box.open(); }
`);
  expect(graph.edges("calls")).toEqual([
    "detail/box.ipp#Box.open() -> box.hpp#Box.log()",
    "main.cc#run(Box) -> detail/box.ipp#Box.open()",
  ]);
});
