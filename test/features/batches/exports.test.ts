import { expect, test } from "vitest";
import { batchesOperation } from "../../../src/features/batches/operation.ts";
import { chart } from "../../support/chart.ts";

async function exportsOf(fixture) {
  const { document } = await batchesOperation.run({}, await chart(fixture));
  return Object.fromEntries(Object.entries(document.exportsByPath).map(([path, names]) => [path, names.join(" ")]));
}

test("TypeScript and JavaScript export what they say, and a default goes by its own name", async () => {
  expect(
    await exportsOf(`
//- a.ts
import { used } from "./b";
export function over(a: string): void;
export function over(a: unknown) { function inner() {} }
export const one = 1, { two } = used;
export interface Shape { side: number }
export namespace Tools { export const member = 1; }
const kept = 1, late = 2;
export { late as renamed };
export { used as passed } from "./b";
export * as all from "./b";
export default class Main { method() {} }
//- b.ts
export const used = {};
export default () => 1;
//- types.d.ts
export declare function announced(): void;
//- common.js
function named() {}
function kept() {}
module.exports = { named, inline() {} };
//- parts.js
exports.first = function () {};
exports.size = 3;
//- whole.js
class Whole {}
module.exports = Whole;
//- Card.vue
<script>
export const shared = 1;
export default { name: "Card" };
</script>
`),
  ).toEqual({
    "Card.vue": "shared default",
    "a.ts": "over one two Shape Tools renamed passed all Main",
    "b.ts": "used default",
    "common.js": "named inline",
    "parts.js": "first size",
    "types.d.ts": "announced",
    "whole.js": "Whole",
  });
});

test("Python exports its __all__, else what has no leading underscore", async () => {
  expect(
    await exportsOf(`
//- plain.py
import os
from listed import chosen
LIMIT = 3
def _kept(): pass
def shown():
    def inner(): pass
class Shop:
    def method(self): pass
//- listed.py
from plain import Shop
__all__ = ["chosen", "Shop"]
def chosen(): pass
def passed_over(): pass
`),
  ).toEqual({ "plain.py": "LIMIT shown Shop", "listed.py": "chosen Shop" });
});

test("Go exports capitals, methods included, and Rust what is pub", async () => {
  expect(
    await exportsOf(`
//- shop.go
package shop
type Shop struct{ Name string }
type Seller interface{ Sell() }
const Limit, kept = 1, 2
func (s Shop) Order() {}
func (s Shop) tidy() {}
func Émile() {}
//- src/lib.rs
use std::fmt;
pub use inner::Passed;
pub mod open;
mod closed;
mod inner { pub struct Passed; }
pub struct Shop { pub name: String }
pub enum Size { Small }
impl Shop { pub fn order() {} }
pub(crate) fn shared() {}
fn kept() {}
#[macro_export]
macro_rules! shown { () => {} }
macro_rules! own { () => {} }
`),
  ).toEqual({ "shop.go": "Shop Seller Limit Order Émile", "src/lib.rs": "Shop Size shared shown Passed open" });
});

test("Java, Kotlin, C#, PHP and Ruby export their top-level types and functions, through namespaces", async () => {
  expect(
    await exportsOf(`
//- Shop.java
package shop;
public class Shop { public class Inner {} public void order() {} }
class Helper {}
//- shop.kt
package shop
class Till { fun open() {} }
fun Till.close() {}
val limit = 3
private fun kept() {}
//- Shop.cs
namespace Town.Shops { public class Shop { public class Inner {} } internal record Till(); file class Kept {} }
//- shop.php
<?php
namespace Town;
const LIMIT = 3;
class Shop { public function order() {} }
function open() {}
//- lib/shop.rb
module Town
  class Shop
    def order; end
  end
  def self.open; end
end
def helper; end
`),
  ).toEqual({
    "Shop.java": "Shop",
    "shop.kt": "Till close limit",
    "Shop.cs": "Shop Till",
    "shop.php": "LIMIT Shop open",
    "lib/shop.rb": "Town Shop helper",
  });
});

test("a C header exports all that it declares, and a source file what it defines for the linker", async () => {
  expect(
    await exportsOf(`
//- shop.h
#ifndef SHOP_H
#define SHOP_H
#define LIMIT 3
struct elsewhere;
typedef struct shop { int size; } shop_t;
extern int total;
int order(shop_t *shop);
static inline int twice(int n) { return 2 * n; }
#endif
//- shop.c
#include "shop.h"
#define OWN 1
struct own { int n; };
extern int foreign;
int announced(void);
int total;
static int kept(void) { return 0; }
int order(shop_t *shop) { return kept(); }
//- till.hpp
namespace town { class Till { public: void open(); }; }
//- till.cpp
#include "till.hpp"
namespace town { void Till::open() {} int count() { return 0; } namespace { void kept() {} } }
`),
  ).toEqual({
    "shop.c": "total order",
    "shop.h": "LIMIT shop shop_t total order twice",
    "till.cpp": "count",
    "till.hpp": "Till",
  });
});
