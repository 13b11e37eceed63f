import { expect, test } from "vitest";
import { PROGRAMMING_LANGUAGES } from "../../support/languages.ts";
import { writing } from "./support.ts";

const scripts = (extension, open = "") => `
//- cart.ts
class Base { clear() {} }
export class Cart extends Base { add(item: string) {} }
//- pay.${extension}
${open}import { Cart } from "./cart";
export function pay(cart: Cart) {
  cart.add("fee");
  cart.clear();
}
${open && "</script>"}
//- main.${extension}
${open}import { Cart } from "./cart";
function refund(cart: Cart) {
  cart.add("fee");
  if (ready) {
    log(cart.$0`;

/** Each file with the cursor stops there, inside blocks and a call. `clear` is inherited where the language can. */
const FIXTURES = {
  typescript: scripts("ts"),
  vue: scripts("vue", '<script lang="ts">\n'),
  svelte: scripts("svelte", '<script lang="ts">\n'),
  javascript: scripts("js")
    .replaceAll(/: \w+/g, "")
    .replace("cart.ts", "cart.js")
    .replace("refund(cart) {", "refund() {\n  const cart = new Cart();"),
  python: `
//- cart.py
class Base:
    def clear(self): pass
class Cart(Base):
    def add(self, item): pass
//- pay.py
def pay(cart):
    cart.add("fee")
    cart.clear()
//- main.py
from cart import Cart
def refund(cart: Cart):
    cart.add("fee")
    if ready:
        while log(cart.$0`,
  java: `
//- shop/Base.java
package shop;
class Base { void clear() {} }
//- shop/Cart.java
package shop;
class Cart extends Base { void add(String item) {} }
//- shop/pay.java
package shop;
class Pay {
  void pay(Cart cart) {
    cart.add("fee");
    cart.clear();
  }
}
//- shop/Main.java
package shop;
class Main {
  void refund(Cart cart) {
    cart.add("fee");
    items.forEach(item -> {
      log(cart.$0`,
  kotlin: `
//- Cart.kt
open class Base {
  fun clear() {}
}
class Cart : Base() {
  fun add(item: String) {}
}
//- pay.kt
fun pay(cart: Cart) {
  cart.add("fee")
  cart.clear()
}
//- Main.kt
fun refund(cart: Cart?) {
  cart.add("fee")
  if (ready) {
    log(cart?.$0`,
  go: `
//- go.mod
module example.com/shop
//- cart.go
package shop
type Base struct{}
type Cart struct{ Base }
func (b *Base) clear() {}
func (c *Cart) add(item string) {}
//- pay.go
package shop
func pay(cart *Cart) {
	cart.add("fee")
	cart.clear()
}
//- main.go
package shop
func refund(cart *Cart) {
	cart.add("fee")
	for {
		if log(cart.$0`,
  rust: `
//- Cargo.toml
[package]
name = "shop"
//- src/cart.rs
pub struct Cart;
pub trait Base { fn clear(&self) {} }
impl Base for Cart {}
impl Cart {
    pub fn add(&self, item: &str) {}
}
//- src/pay.rs
fn pay(cart: &Cart) {
    cart.add("fee");
    cart.clear();
}
//- src/lib.rs
mod cart;
use crate::cart::{Base, Cart};
fn refund<'a>(cart: &'a Box<Cart>) {
    cart.add("fee");
    if ready {
        log(cart.$0`,
  ruby: `
//- cart.rb
class Base
  def clear; end
end
class Cart < Base
  def add(item); end
end
//- pay.rb
def pay(cart)
  cart.add("fee")
  cart.clear()
end
//- main.rb
require_relative "cart"
class Till
  def refund
    cart = Cart.new
    cart.add("fee")
    items.each do |item|
      log(cart.$0`,
  c: `
//- cart.h
struct Cart {
  void (*add)(const char *item);
  void (*clear)(void);
};
//- pay.c
void pay(struct Cart *cart) {
  cart->add("fee");
  cart->clear();
}
//- main.c
#include "cart.h"
void refund(struct Cart *cart) {
  cart->add("fee");
  if (ready) {
    log(cart->$0`,
  cpp: `
//- cart.hpp
struct Base { void clear(); };
struct Cart : Base { void add(const char *item); };
//- pay.cpp
void pay(Cart &cart) {
  cart.add("fee");
  cart.clear();
}
//- main.cpp
#include "cart.hpp"
namespace shop {
void refund(Cart &cart) {
  cart.add("fee");
  if (ready) {
    log(cart.$0`,
  csharp: `
//- Cart.cs
class Base { public void clear() {} }
class Cart : Base { public void add(string item) {} }
//- pay.cs
class Pay
{
    void Run(Cart cart)
    {
        cart.add("fee");
        cart.clear();
    }
}
//- Main.cs
class Till
{
    void Refund(Cart cart)
    {
        cart.add("fee");
        if (ready)
        {
            log(cart.$0`,
  php: `
//- Cart.php
<?php
class Base { function clear() {} }
class Cart extends Base { function add($item) {} }
//- pay.php
<?php
function pay(Cart $cart) {
    $cart->add("fee");
    $cart->clear();
}
//- main.php
<?php
function refund(Cart $cart) {
    $cart->add("fee");
    if ($ready) {
        log($cart->$0`,
};

test.each(PROGRAMMING_LANGUAGES.map(({ name }) => name))(
  "%s: code that stops halfway gets members and a snippet",
  async (name) => {
    const { definitions, snippets, infill } = await writing(FIXTURES[name]).complete();
    const members = definitions.flatMap(({ kind, members }) => (kind === "receiver" ? members : []));
    expect(members.map((id) => /#.*\.(\w+)/.exec(id)[1])).toEqual(expect.arrayContaining(["add", "clear"]));
    expect(snippets[0].path).toMatch(/pay\.\w+$/);
    expect(infill.prefix).toMatch(/^(\/\/|#)\s+\$?cart(\.|->)clear\(\)/m);
    expect(infill.prefix).toMatch(/log\(\$?cart(\??\.|->)$/);
  },
);

async function receiverIn(body, more = "") {
  const { definitions } = await writing(`
//- Cart.java
class Cart {
  private int secret;
  Cart() {}
  Item first() { return null; }
  void add(Item item) {}
}
//- Item.java
class Item { int price() { return 1; } }
//- Main.java
class Main {
  void run(Cart cart, java.util.List<Item> items) {
${body}
  }
${more}}
`).complete();
  return definitions.flatMap(({ kind, members }) => (kind === "receiver" ? members : []));
}

test.each([
  ["    cart.first().$0"],
  ["    cart.first().pr$0"],
  ["    cart.first().pr$0ize();"],
  ["    cart.first().$0\n    int next = 1;"],
  ["    cart.first()\n        .$0"],
  ["    print(cart.first().$0);"],
  ["    print(1, cart.first().$0\n    done();"],
  ["    if (cart.first().$0"],
  ["    if (ready) {\n      cart.first().$0"],
  ["    items.forEach(item -> item.$0"],
  ["    for (var item : items) item.$0"],
])("the receiver is typed in the middle of a file: %j", async (body) => {
  expect(await receiverIn(body, "  void later() {}\n")).toEqual(["Item.java#Item.price()"]);
});

test("private members and constructors are not offered, and neither is anything for an unknown receiver", async () => {
  expect(await receiverIn("    cart.$0")).toEqual(["Cart.java#Cart.first()", "Cart.java#Cart.add(Item)"]);
  expect(await receiverIn("    unknown.$0")).toEqual([]);
  expect(await receiverIn("    // see cart.$0")).toEqual([]);
});
