import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

async function checkCalls(fixture, expected) {
  expect((await chart(fixture)).edges("calls")).toEqual(expected);
}

test("assignments to exports declare functions that have no bare name", () =>
  checkCalls(
    `
//- lib.js
const { read } = require("./disk");
exports.read = function () { read(); };
module.exports.again = () => exports.read();
//- disk.js
function load() {}
module.exports = { read: load, drop() {} };
//- main.mjs
import disk from "./disk.js";
import { again } from "./lib.js";
function main() { again(); disk.drop(); }
`,
    [
      "lib.js#again -> lib.js#read",
      "lib.js#read -> disk.js#load",
      "main.mjs#main -> disk.js#drop",
      "main.mjs#main -> lib.js#again",
    ],
  ));

test("a module may be a function with properties, or another module", () =>
  checkCalls(
    `
//- app.js
function create() {}
create.version = function () {};
exports = module.exports = create;
exports.extra = function () {};
//- index.js
module.exports = require("./app");
//- main.js
const app = require(".");
function main() { app(); app.version(); app.extra(); }
`,
    ["main.js#main -> app.js#create", "main.js#main -> app.js#create.version", "main.js#main -> app.js#extra"],
  ));

test("functions assigned to an object are its methods", () =>
  checkCalls(
    `
//- app.js
var app = exports = module.exports = {};
app.start = function () { this.stop(); };
app.stop = function () {};
function stop() {}
//- main.js
require("./app").start();
`,
    ["app.js#app.start -> app.js#app.stop", "main.js -> app.js#app.start"],
  ));

test("a function with a prototype is a class", async () => {
  const graph = await chart(`
//- a.js
function Queue() { this.log = new Log(); }
Queue.prototype.push = function () { this.log.push(); };
function Log() {}
Log.prototype = { push() {} };
function Urgent() {}
Urgent.prototype = Object.create(Queue.prototype);
Object.assign(Urgent.prototype, { jump: function () { this.push(); } });
function Slow() {}
require("util").inherits(Slow, Queue);
`);
  expect(graph.edges("calls")).toEqual([
    "a.js#Queue.constructor -> a.js#Log.constructor",
    "a.js#Queue.push -> a.js#Log.push",
    "a.js#Urgent.jump -> a.js#Queue.push",
  ]);
  expect(graph.edges("inherits")).toEqual(["a.js#Slow -> a.js#Queue", "a.js#Urgent -> a.js#Queue"]);
});

test("a field is declared by its first real value, and binding a method does not hide it", () =>
  checkCalls(
    `
//- a.js
class Pump { run() {} }
class Well {
  constructor() { this.pump = null; this.run = this.run.bind(this); }
  open() { this.pump = new Pump(); this.run(); }
  run() { this.pump.run(); }
}
`,
    ["a.js#Well.open -> a.js#Pump", "a.js#Well.open -> a.js#Well.run", "a.js#Well.run -> a.js#Pump.run"],
  ));

test("JSDoc gives types", () =>
  checkCalls(
    `
//- pets.js
export class Cat { speak() {} }
export class Dog { speak() {} }
//- main.js
/** @import { Dog as Hound } from "./pets.js" */
/** @typedef {import("./pets.js").Cat} Pet */
/** @param {?Array<Pet>} [all] */
function a(all) { all[0].speak(); }
/** @returns {Hound | null} */
function find() {}
function b() { find().speak(); }
function c(x) { /** @type {Pet} */ (x).speak(); }
`,
    [
      "main.js#a -> pets.js#Cat.speak",
      "main.js#b -> main.js#find",
      "main.js#b -> pets.js#Dog.speak",
      "main.js#c -> pets.js#Cat.speak",
    ],
  ));

test("JSDoc describes objects, in one type or property by property", () =>
  checkCalls(
    `
//- a.js
class Cat { speak() {} }
class Dog { speak() {} }
/**
 * @template T
 * @typedef {Object} Home
 * @property {T} guard
 */
/**
 * @param {{
 *   cat?: Cat;
 *   home: Home<Dog>;
 * }} options
 */
function visit({ cat, home }) { cat.speak(); home.guard.speak(); }
`,
    ["a.js#visit -> a.js#Cat.speak", "a.js#visit -> a.js#Dog.speak"],
  ));

test("a function assigned by name to a property is called through it", () =>
  checkCalls(
    `
//- a.js
function plus() {}
function read() {}
function Sum() {}
Sum.prototype.add = plus;
Sum.parse = read;
function main(add) { Sum.parse(); new Sum().add(); }
`,
    ["a.js#main -> a.js#Sum.constructor", "a.js#main -> a.js#plus", "a.js#main -> a.js#read"],
  ));
