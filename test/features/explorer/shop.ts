/** A small workspace in three layers: `app` uses `orders`, and both use `money`. */
export const SHOP = `
//- package.json
{ "name": "shop", "private": true, "workspaces": ["app", "orders", "money"] }
//- app/package.json
{ "name": "@shop/app", "dependencies": { "@shop/orders": "*" } }
//- app/main.ts
import { Till } from "../orders/till";
import { format } from "../money/format";

export function checkOut(): string {
  return format(new Till().total());
}
//- orders/package.json
{
  "name": "@shop/orders",
  "dependencies": { "@shop/money": "*" }
}
//- orders/till.ts
import { Money } from "../money/money";
import { Register } from "./register";

export class Till extends Register {
  total(): Money {
    return this.subtotal().plus(new Money());
  }

  subtotal(): Money {
    return new Money();
  }
}
//- orders/register.ts
export class Register {}
//- orders/till.test.ts
import { Till } from "./till";
new Till().total();
//- money/package.json
{ "name": "@shop/money" }
//- money/money.ts
export class Money {
  plus(other: Money): Money {
    return other;
  }
}
//- money/format.ts
import type { Money } from "./money";

export function format(amount: Money): string {
  return String(amount);
}
//- tools/report.py
def report():
    return 1
`;

/** A small project opens by itself, so tests of opening start from here. */
export const ALL_CLOSED = ["app/", "orders/", "money/", "tools/"].map((id) => `closed=${id}`).join("&");
