import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const PETS = `
//- pets.ts
export class Cat { speak() {} }
export class Dog { speak() {} }
`;

/** Each line of the code must call `Cat.speak`, and none `Dog.speak`. */
async function checkEachLineCallsCat(lines) {
  const graph = await chart(`${PETS}//- main.ts\nimport { Cat, Dog } from "./pets";\n${lines.join("\n")}\n`);
  const sites = graph.sites("calls").filter((site) => site.endsWith(".speak"));
  expect(new Set(sites)).toEqual(new Set(lines.map((_, index) => `main.ts:${index + 2} -> pets.ts#Cat.speak`)));
}

async function checkCalls(fixture, expected) {
  expect((await chart(fixture)).edges("calls")).toEqual(expected);
}

test("types flow through containers, loops and callbacks", () =>
  checkEachLineCallsCat([
    "function a(all: Cat[]) { for (const pet of all) pet.speak(); }",
    "function b(all: readonly Cat[]) { all.filter(Boolean).forEach((pet) => pet.speak()); }",
    "function c(all: Dog[]) { all.map(() => new Cat())[0].speak(); }",
    "function d(all: Map<Dog, Cat>) { for (const [, pet] of all) pet.speak(); }",
    "function e(all: Record<string, Cat>, key: string) { all[key].speak(); }",
    "function f(all: { [name: string]: Cat }) { Object.values(all).at(0)?.speak(); }",
    "function g(all: Set<Cat>) { [...all][0].speak(); }",
    "function h(...all: Cat[]) { all[0].speak(); }",
  ]));

test("types flow through promises", () =>
  checkEachLineCallsCat([
    "async function a() { (await adopt()).speak(); } async function adopt() { return new Cat(); }",
    "function b(later: Promise<Dog>) { later.then(adopt).then((pet) => pet.speak()); }",
    "async function c(get: <T>() => Promise<T>) { const pet = await get<Cat>(); pet.speak(); }",
    "async function d(all: AsyncIterable<Cat>) { for await (const pet of all) pet.speak(); }",
    "async function e(x: Promise<Dog>) { const [, pet] = await Promise.all([x, adopt()]); pet.speak(); }",
  ]));

test("types flow through patterns, literals and later assignment", () =>
  checkEachLineCallsCat([
    "function a({ home: { pet } }: { home: { pet: Cat; other: Dog } }) { pet.speak(); }",
    "function b(pet = new Cat()) { pet.speak(); }",
    "function c() { const home = { ...{ pet: new Cat() }, other: new Dog() }; home.pet.speak(); }",
    "function d() { let pet; pet = new Cat(); pet.speak(); }",
    "function e(x: unknown, ready: Dog) { ready && (x as Cat)!.speak(); }",
    "function f() { const run = () => pet.speak(); const pet = new Cat(); }",
    "function g(pet: Dog) { return () => { { var pet = new Cat(); } pet.speak(); }; }",
    "function h(this: Cat) { this.speak(); }",
  ]));

test("utility types and lookups keep their members", () =>
  checkEachLineCallsCat([
    "function a(home: Partial<Home>) { home.pet?.speak(); } interface Home { pet: Cat; other: Dog }",
    'function b(pet: Home["pet"]) { pet.speak(); }',
    "function c(pet: ReturnType<typeof make>) { pet.speak(); } const make = () => new Cat();",
    "function d(pet: InstanceType<typeof Cat>) { pet.speak(); }",
    "function e(home: { readonly [K in keyof Home]: Home[K] }) { home.pet.speak(); }",
    "function f<T extends Cat>(pet: T & { age: number }) { pet.speak(); }",
    'function g(home: Omit<Home, "other"> & { other: Cat }) { home.other.speak(); }',
  ]));

test("instanceof and type guards narrow a local", () =>
  checkEachLineCallsCat([
    "function a(pet: Cat | Dog) { if (pet instanceof Cat) pet.speak(); }",
    "function b(pet: Cat | Dog) { if (!isCat(pet)) return; pet.speak(); } declare function isCat(x: any): x is Cat;",
    "function c(pet: unknown) { return isCat(pet) && pet.speak(); }",
    `function g(pet: Cat) { ${"assertFed(pet); ".repeat(20)} pet.speak(); }`,
    "function d(pet: Cat) { if (pet instanceof Dog) {} pet.speak(); }",
    "function e(pet: Cat) { pet.speak(); if (!(pet instanceof Dog)) throw pet; }",
    "function f(pet: unknown) { check(pet); pet.speak(); } declare function check(x: any): asserts x is Cat;",
  ]));

test("they narrow a property too, but not that of another object of the same name", () =>
  checkEachLineCallsCat([
    "function a(home: { pet: Cat | Dog }) { if (home.pet instanceof Cat) home.pet.speak(); }",
    "class B { pet: unknown; m() { if (!isCat(this.pet)) return; this.pet.speak(); } } declare function isCat(x): x is Cat;",
    "function c(home: { pet: unknown }) { if (home.pet instanceof Dog) return (home: { pet: Cat }) => home.pet.speak(); }",
    "function d(home: { pet: Cat }) { if (home.pet instanceof Dog) {} home.pet.speak(); }",
  ]));

test("a handler is typed after middleware whose types have grown too large to keep", async () => {
  const graph = await chart(`${PETS}
//- main.ts
import { Cat } from "./pets";
type Handler<I, O> = ((pet: Cat, input: I) => O) | ((pet: Cat, input: I) => Promise<O>);
interface Add<S> {
  <O>(path: string, handler: Handler<S, O>): App<[S, O]>;
  <I, O, M extends Handler<S, I>>(path: string, ...all: [Handler<S, I> & M, Handler<[S, I], O>]): App<[S, S, M, O]>;
}
class App<S> { get!: Add<S> }
declare function guard<S>(): Handler<S, string>;
new App<string>()
${'  .get("/", guard(), (pet) => pet.speak())\n'.repeat(12)}`);
  expect(graph.sites("calls").filter((site) => site.endsWith("#Cat.speak"))).toHaveLength(12);
});

test("a callback takes its parameters from the type expected of it", () =>
  checkEachLineCallsCat([
    "const a: Visit = (pet) => pet.speak(); type Visit = (pet: Cat) => void;",
    "function b(run: (options: { visit: Visit }) => void) { run({ visit: (pet) => pet.speak() }); }",
    'const e = new Map<string, Visit>([["key", (pet) => pet.speak()]]);',
    "function c(): Visit { return (pet) => pet.speak(); }",
    "const d = { visit(pet) { pet.speak(); } } satisfies { visit: Visit };",
    "function f(on: (...all: [string, Visit]) => void) { on('key', (pet) => pet.speak()); }",
  ]));

test("overload signatures give the result, and the implementation takes the edge", async () => {
  const graph = await chart(`${PETS}
//- main.ts
import { Cat, Dog } from "./pets";
function find(id: number): Dog;
function find(name: string): Cat;
function find(key: any): any {}
function main() { find("tom").speak(); }
`);
  expect(graph.edges("calls")).toEqual(["main.ts#main -> main.ts#find", "main.ts#main -> pets.ts#Cat.speak"]);
  expect(graph.node("main.ts#find")).toMatchObject({ startLine: 2, line: 4 });
});

test("every signature is an overload where none has a body", () =>
  checkEachLineCallsCat([
    "declare function a(id: number): Dog; declare function a(name: string): Cat; a('tom').speak();",
    "function b(find: B) { find('tom').speak(); } interface B { (id: number): Dog; (name: string): Cat }",
    "function c(find: { (name: string): Cat; (id: number): Dog }) { find('tom').speak(); }",
    "function d(find: ((id: number) => Dog) & ((name: string) => Cat)) { find('tom').speak(); }",
    "function e(find: E) { find('tom').speak(); } interface E extends B { (id: number, age: number): Dog }",
    "function f(all: F) { all.pipe(() => new Cat(), (pet) => pet.speak()); } interface F { pipe<A>(a: () => A): A; pipe<A>(a: () => A, b: (a: A) => void): void }",
    "declare function g<A>(): Dog; declare function g<A, B>(): Cat; g<1, 2>().speak();",
    "function h(all: { find(name: string): Cat; find(id: number): Dog }) { all.find('tom').speak(); }",
    "function i() { function find(id: number): Dog; function find(name: string): Cat; function find(key): any {} find('tom').speak(); }",
  ]));

test("a function in a field or variable is called as its written type says", async () => {
  await checkEachLineCallsCat([
    "const a: Same = (x: any) => x; a(new Cat()).speak(); interface Same { <T>(x: T): T }",
    "class B<T> { each: (visit: (pet: T) => void) => void = (visit) => {} } new B<Cat>().each((pet) => pet.speak());",
    "const c = ((x: any) => x) as Same; c(new Cat()).speak();",
    "const d: () => Cat = (): Dog => new Dog(); d().speak();",
    "const e: Missing = () => new Cat(); e().speak();",
    "const f: () => any = () => new Cat(); f().speak();",
  ]);
  await checkCalls(
    "//- a.ts\ninterface Run { (a: string): void; (): void }\nconst run: Run = () => {};\nfunction main() { run(); }",
    ["a.ts#main -> a.ts#run"],
  );
});

test("a string that is passed first chooses an overload or a member", () =>
  checkEachLineCallsCat([
    "function a(get: <K extends keyof Pets>(key: K) => Pets[K]) { get('cat').speak(); } interface Pets { dog: Dog; cat: Cat }",
    "class Bus<T> { on<K extends keyof T>(key: K, run: (value: T[K]) => void) {} } new Bus<Pets>().on('cat', (pet) => pet.speak());",
    "declare function c<K extends keyof T, T>(key: K, of: T): T[K][]; c('cat', { dog: new Dog(), cat: new Cat() })[0].speak();",
    "function d(on: { (key: 'dog' | 'pup'): Dog; (key: 'cat'): Cat; (key: string): Dog }) { on('cat').speak(); }",
    "function e<K extends string>(key: K, pet: Record<string, Cat>[K]) { pet.speak(); }",
  ]));

test("a string that may be a secret is not kept, and so chooses nothing", () =>
  checkCalls(
    `${PETS}//- main.ts
import { Cat } from "./pets";
interface Pets { tom: Cat; a1b2c3d4e5f6g7h8i9j0k: Cat }
function plain(get: <K extends keyof Pets>(key: K) => Pets[K]) { get("tom").speak(); }
function token(get: <K extends keyof Pets>(key: K) => Pets[K]) { get("a1b2c3d4e5f6g7h8i9j0k").speak(); }
function named(setPassword: <K extends keyof Pets>(key: K) => Pets[K]) { setPassword("tom").speak(); }
`,
    ["main.ts#plain -> pets.ts#Cat.speak"],
  ));

test("a dot reads an index signature where no member has the name", () =>
  checkEachLineCallsCat([
    "function a(pets: Record<'tom' | 'kit', Cat>) { pets.tom.speak(); }",
    "function b({ tom }: { [name: string]: Cat }) { tom.speak(); }",
    "function c(pets: Record<string, Dog> & { tom: Cat }) { pets.tom.speak(); }",
    "function d(pets: Dog[], tom: Cat) { pets.length.speak(); tom.speak(); }",
  ]));

test("the default of a type parameter may be an earlier one", () =>
  checkEachLineCallsCat([
    "function a(box: Box<Cat>) { box.out.speak(); } interface Box<In, Out = In> { out: Out }",
    "declare function b<A, B = A[]>(): B; b<Cat>()[0].speak();",
  ]));

test("a local hides an import, and a library's function is not a namesake here", async () => {
  const graph = await chart(`
//- main.ts
import { save } from "./save";
import disk, { load } from "disk";
function main(save: () => void) { save(); load(); disk.wipe(); }
//- save.ts
export function save() {}
export function load() {}
`);
  expect(graph.edges("calls")).toEqual([]);
  expect(graph.external("calls")).toEqual(["main.ts#main -> disk.load", "main.ts#main -> disk.wipe"]);
});

test("re-exports lead to the declaration, and what is not exported is not found", () =>
  checkCalls(
    `
//- main.ts
import start, { tools, hidden } from "./barrel";
function main() { start(); tools.cut(); hidden(); }
//- barrel.ts
import { go } from "./tools";
export * from "./tools";
export * as tools from "./tools";
export default go;
//- tools.ts
function hidden() {}
function slice() {}
function cut() {}
export const go = () => {};
export { slice as cut };
`,
    ["main.ts#main -> tools.ts#go", "main.ts#main -> tools.ts#slice"],
  ));

test("static and instance members are apart, and super skips the override", () =>
  checkCalls(
    `
//- a.ts
class Base { constructor() {} run() {} }
class Job extends Base {
  constructor() { super(); }
  static make() { this.check(); }
  static check() {}
  run() { super.run(); this.#stop(); }
  #stop = () => {};
}
`,
    [
      "a.ts#Job.constructor -> a.ts#Base.constructor",
      "a.ts#Job.make -> a.ts#Job.check",
      "a.ts#Job.run -> a.ts#Base.run",
      "a.ts#Job.run -> a.ts#Job.#stop",
    ],
  ));

test("namespaces nest and merge, and declared globals need no import", () =>
  checkCalls(
    `
//- a.ts
export namespace Geo.Flat { export function area() {} }
export namespace Geo { export function size() { Flat.area(); } }
function area() {}
function main() { Geo.size(); track(); report(); }
//- globals.d.ts
declare function track(): void;
//- more.ts
export function report() {}
declare global { function report(): void; }
`,
    [
      "a.ts#Geo.size -> a.ts#Geo.Flat.area",
      "a.ts#main -> a.ts#Geo.size",
      "a.ts#main -> globals.d.ts#track",
      "a.ts#main -> more.ts#report~2",
    ],
  ));

test("an object's methods are symbols, unless its type declares them", () =>
  checkCalls(
    `
//- a.ts
interface Sink { write(): void }
const loose = { write() { this.flush(); }, flush: () => {} };
const typed: Sink = { write() {} };
function make() { return { close() {} }; }
function one() { loose.write(); make().close(); }
function two() { const { write } = typed; write(); }
`,
    [
      "a.ts#loose.write -> a.ts#loose.flush",
      "a.ts#one -> a.ts#loose.write",
      "a.ts#one -> a.ts#make",
      "a.ts#one -> a.ts#make.close",
      "a.ts#two -> a.ts#Sink.write",
    ],
  ));

test("a component is referred to by its tag, and an element of the page is not", async () => {
  const graph = await chart(`${PETS}
//- view.tsx
import { Cat } from "./pets";
function label() {}
function List(props: { each: (pet: Cat) => void }) {}
const Page = () => <label><List each={(pet) => pet.speak()}></List></label>;
`);
  expect(graph.edges("references")).toEqual(["view.tsx#List -> pets.ts#Cat", "view.tsx#Page -> view.tsx#List"]);
  expect(graph.edges("calls")).toEqual(["view.tsx#Page -> pets.ts#Cat.speak"]);
});

test("a decorator is called from what it decorates", () =>
  checkCalls(
    `
//- a.ts
function Route() {}
@Route() export class Shop { @Route() list() {} @Route bare() {} other() {} }
`,
    ["a.ts#Shop -> a.ts#Route", "a.ts#Shop.bare -> a.ts#Route", "a.ts#Shop.list -> a.ts#Route"],
  ));

test("what the repository adds to Window is found on window", async () => {
  const graph = await chart(`${PETS}
//- setup.ts
import { Cat } from "./pets";
declare global { interface Window { pet: Cat } }
//- more.d.ts
interface Window { ready: boolean }
//- main.ts
export function main() { window.pet.speak(); window.alert(); }
`);
  expect(graph.edges("calls")).toEqual(["main.ts#main -> pets.ts#Cat.speak"]);
  expect(graph.external("calls")).toEqual(["main.ts#main -> globalThis.alert"]);
});

test("a function has the members of the namespace that shares its name", () =>
  checkCalls(
    `
//- a.ts
function parse() {}
namespace parse { export function strict(text: string): void; export function strict() {} }
function strict() {}
function main() { parse.strict(""); }
`,
    ["a.ts#main -> a.ts#parse~2.strict"],
  ));

test("types flow through the hooks of React and the refs of Vue", () =>
  checkEachLineCallsCat([
    'function a() { React.useRef<Cat>(null).current?.speak(); } import React, { useState } from "react";',
    "function b() { const [pet] = useState(() => new Cat()); pet.speak(); }",
    "const Home = React.createContext<Cat | null>(null); function c() { React.useContext(Home)!.speak(); }",
    "const D: React.FC<{ pet: Cat }> = ({ pet }) => pet.speak();",
    "const E = React.forwardRef<Dog, { pet: Cat }>((props) => props.pet.speak());",
    'function f() { computed(() => new Cat()).value.speak(); } import { computed } from "vue";',
  ]));

test("a function in one of React's wrappers takes the name of its variable", () =>
  checkCalls(
    `
//- a.ts
import { forwardRef, memo, useCallback } from "react";
function save() {}
export const Form = memo(forwardRef(() => {
  const submit = useCallback(() => save(), []);
  submit();
}));
const timer = setTimeout(() => (save as any)());
`,
    ["a.ts#Form -> a.ts#Form.submit", "a.ts#Form.submit -> a.ts#save", "a.ts#timer -> a.ts#save"],
  ));

test("a constant that wraps a function literal calls and is called", async () => {
  const graph = await chart(`
//- a.ts
function store() {}
export const save = traced("save", retried(() => store()));
export const saved = store();
export function main() { save(); }
`);
  expect(graph.edges("calls")).toEqual(["a.ts -> a.ts#store", "a.ts#main -> a.ts#save", "a.ts#save -> a.ts#store"]);
});

test("a constant alias of a function is that function, unlike a variable", async () => {
  const graph = await chart(`
//- a.ts
function store() {}
const keep = store, bound = store.bind(null);
let current = store;
function a() { keep(); }
function b() { bound(); }
function c() { current(); }
`);
  expect(graph.edges("calls")).toEqual(["a.ts#a -> a.ts#store", "a.ts#b -> a.ts#store"]);
});

test("adding to a built-in interface does not capture its uses", async () => {
  const graph = await chart(`
//- more.d.ts
interface HTMLElement { flash(): void }
interface Array<T> { last(): T }
//- a.ts
class Tab extends HTMLElement { host: HTMLElement; show(tabs: Tab[]) { tabs.last().flash(); } }
`);
  expect(graph.edges("calls")).toEqual([
    "a.ts#Tab.show -> more.d.ts#Array.last",
    "a.ts#Tab.show -> more.d.ts#HTMLElement.flash",
  ]);
  expect(graph.edges("field")).toEqual([]);
  expect(graph.edges("implements")).toEqual([]);
});

test("members are found through a mixin and an injection", async () => {
  const graph = await chart(`
//- a.ts
import { inject } from "@angular/core";
class Hull { float() {} }
class Boat extends Painted(Hull) { a() { this.float(); } }
function b() { inject(Hull).float(); }
`);
  expect(graph.edges("calls")).toEqual(["a.ts#Boat.a -> a.ts#Hull.float", "a.ts#b -> a.ts#Hull.float"]);
});
