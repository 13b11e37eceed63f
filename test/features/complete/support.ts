import { onTestFinished } from "vitest";
import { completeFlow } from "../../../src/features/complete/operation.ts";
import { Runner } from "../../../src/service/runner.ts";
import { filesOf } from "../../support/chart.ts";
import { project } from "../../support/portolan.ts";

/** `$0` in the fixture is the cursor. The project's `complete` calls no model unless told `promptOnly: false`. */
export function writing(fixture) {
  const files = filesOf(fixture);
  const [file, text] = [...files].find(([, text]) => text.includes("$0"));
  const above = text.slice(0, text.indexOf("$0")).split("\n");
  const cursor = { file, line: above.length, column: above.at(-1).length + 1 };
  const made = project(Object.fromEntries(files.set(file, text.replace("$0", ""))));
  const runner = new Runner(made.root, made.cache);
  onTestFinished(() => runner.close());
  const complete = (input, controls) => runner.run(completeFlow, { ...cursor, promptOnly: true, ...input }, controls);
  return { ...made, cursor, complete };
}

export const SHOP = `
//- shop/cart.py
class Basket:
    def clear(self):
        self.items = []

class Cart(Basket):
    def add(self, item, count=1):
        self.items.append((item, count))

def price_of(item, currency):
    return item.cents * RATES[currency]
//- shop/checkout.py
from shop.cart import Cart, price_of

def check_out(cart: Cart, order):
    ledger = open_ledger(order.shop)
    ledger.lock(order.id)
    receipt = ledger.record(order, paid=True)
    ledger.unlock(order.id)
    return receipt
//- shop/weather.py
def forecast(city):
    readings = load_readings(city)
    return sum(readings) / len(readings)
//- shop/refund.py
from shop.cart import Cart, price_of

def refund(cart: Cart, order):
    ledger = open_ledger(order.shop)
    ledger.lock(order.id)
    $0
`;
