import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

test("types are found through packages and imports, and never in a copy that is not imported", async () => {
  const graph = await chart(`
//- api/shop/orders.proto
package acme.shop;
import "common/money.proto";
import "google/protobuf/empty.proto";
message Order {
  message Line { .acme.common.Money price = 1 [(rule) = { min: 1; max: 2 }]; }
  enum State { option allow_alias = true; OPEN = 0; reserved 3; }
  map<string, Line> lines = 1;
  oneof payment { common.Card card = 2; string message = 3; }
  repeated State states = 4;
}
service Orders { rpc Place(stream Order.Line) returns (Order) {} rpc Ping(google.protobuf.Empty) returns (Order); }
//- api/common/money.proto
package acme.common;
message Money {}
message Card {}
//- copy/common/money.proto
package acme.common;
message Money {}
message Card {}
`);
  const short = (kind) => graph.edges(kind).map((edge) => edge.replaceAll("api/shop/orders.proto#", ""));
  expect(graph.edges("imports")).toEqual(["api/shop/orders.proto -> api/common/money.proto"]);
  expect(short("field")).toEqual([
    "Order -> api/common/money.proto#Card",
    "Order -> Order.Line",
    "Order -> Order.State",
    "Order.Line -> api/common/money.proto#Money",
  ]);
  expect(short("parameter")).toEqual(["Orders -> Order.Line"]);
  expect(short("returns")).toEqual(["Orders -> Order"]);
  expect(
    graph.graph.symbolsIn("api/shop/orders.proto").flatMap(({ kind, name }) => (kind === "field" ? name : [])),
  ).toEqual(["price", "OPEN", "lines", "card", "message", "states"]);
});

test("a mistake costs only its own statement", async () => {
  const { graph } = await chart(`
//- a.proto
message A { int32 = ; string b = 1 [open; B c = 2; }
} message B { /* not closed
`);
  expect(graph.symbolsIn("a.proto").map(({ name }) => name)).toEqual(["A", "b", "c", "B"]);
});
