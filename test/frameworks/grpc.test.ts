import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { filesOf, snapshotOf } from "../support/chart.ts";
import { wiring } from "../support/wiring.ts";

const SHOP = `
//- protos/shop.proto
syntax = "proto3";
package acme.shop.v1;
option go_package = "example.com/app/gen/shop;shoppb";
option java_package = "com.acme.shop";
service Orders {
  rpc PlaceOrder(Order) returns (Order);
  rpc Watch(Order) returns (stream Order) { option deprecated = true; }
}
message Order {}`;
const PLACE = "RPC /acme.shop.v1.Orders/PlaceOrder";
const WATCH = "RPC /acme.shop.v1.Orders/Watch";

async function check(code, handlers, clients) {
  const { routes, wired, unmatched, gaps } = await wiring(SHOP + code);
  expect(routes).toEqual([[PLACE, ...handlers].join(" -> "), WATCH]);
  expect(wired("requests")).toEqual(clients.map((client) => `${client} -> ${PLACE}`));
  expect([...unmatched, ...gaps]).toEqual([]);
}

test("copies of a file give one route, and versions are told apart by where their code lies", async () => {
  const { graph, wired } =
    await wiring(`${SHOP}${SHOP.replace("protos/", "billing/api/")}${SHOP.replace("protos/", "protos/v2/").replace(".v1", ".v2").replace("gen/shop", "gen/shop2")}
//- go.mod
module example.com/app
//- main.go
package main
import (
  "example.com/app/gen/shop2"
  "example.com/app/gen/elsewhere"
)
func second(c shop2.OrdersClient) { c.Watch(nil, nil) }
func either(c elsewhere.OrdersClient) { c.Watch(nil, nil) }
`);
  expect(
    graph
      .routes()
      .map(({ node }) => `${node.name} ${node.path}:${node.line}`)
      .sort(),
  ).toEqual([
    `${PLACE} protos/shop.proto:6`,
    `${WATCH} protos/shop.proto:7`,
    "RPC /acme.shop.v2.Orders/PlaceOrder protos/v2/shop.proto:6",
    "RPC /acme.shop.v2.Orders/Watch protos/v2/shop.proto:7",
  ]);
  expect(wired("requests")).toEqual(["second -> RPC /acme.shop.v2.Orders/Watch"]);
});

const GO = `
//- go.mod
module example.com/app
require other.org/api v1.0.0
//- server.go
package main
import pb "example.com/app/gen/shop"
type server struct { pb.UnimplementedOrdersServer }
type plain struct{}
func (plain) PlaceOrder() {}
type decoy struct{}
func (decoy) PlaceOrder(any) {}
func main() { pb.RegisterOrdersServer(nil, &plain{}) }
//- methods.go
package main
func (s *server) PlaceOrder() {}
func (s *server) watch() {}
//- client.go
package main
import (
  pb "example.com/app/gen/shop"
  other "other.org/api"
)
type front struct { orders pb.OrdersClient }
func (f *front) field() { f.orders.PlaceOrder(nil, nil) }
func chained() { pb.NewOrdersClient(nil).PlaceOrder(nil, nil) }
func namesakes(d decoy) { d.PlaceOrder(nil); other.NewOrdersClient(nil).PlaceOrder(nil, nil) }`;

test.each([
  ["left to the build", ""],
  [
    "checked in",
    `
//- gen/shop/shop_grpc.pb.go
package shoppb
import "google.golang.org/grpc"
const name = "/acme.shop.v1.Orders/PlaceOrder"
type OrdersClient interface { PlaceOrder(a, b any) }
func NewOrdersClient(cc grpc.ClientConnInterface) OrdersClient { return nil }
type UnimplementedOrdersServer struct{}
func (UnimplementedOrdersServer) PlaceOrder() {}
func (UnimplementedOrdersServer) Watch() {}
func RegisterOrdersServer(s, srv any) {}`,
  ],
])("Go, with generated code %s", (_, generated) =>
  check(GO + generated, ["server.PlaceOrder", "plain.PlaceOrder"], ["chained", "front.field"]),
);

test("Python follows a stub into the functions that it is passed to", () =>
  check(
    `
//- app/__init__.py
//- app/server.py
from . import shop_pb2_grpc
class Base(shop_pb2_grpc.OrdersServicer): pass
class Orders(Base):
    def PlaceOrder(self, request, context): pass
//- app/client.py
import shop_pb2_grpc
import other_pb2_grpc
def place(stub): stub.PlaceOrder(1)
def main(channel): place(shop_pb2_grpc.OrdersStub(channel))
class Front:
    def __init__(self, channel): self.stub = shop_pb2_grpc.OrdersStub(channel)
    def later(self): self.stub.PlaceOrder.future(1)
def namesakes(channel, anything):
    other_pb2_grpc.OrdersStub(channel).PlaceOrder(1)
    anything.PlaceOrder(1)
`,
    ["Orders.PlaceOrder"],
    ["Front.later", "place"],
  ));

test("Java and Kotlin", () =>
  check(
    `
//- Server.java
import com.acme.shop.OrdersGrpc;
class Server extends OrdersGrpc.OrdersImplBase {
  public void placeOrder(Object request, Object observer) {}
  OrdersGrpc.OrdersBlockingStub stub;
  void field() { stub.withDeadlineAfter(1, null).placeOrder(null); }
  void local() { var made = OrdersGrpc.newFutureStub(null); made.placeOrder(null); }
  void namesake() { org.other.OrdersGrpc.newStub(null).placeOrder(null); }
}
//- Coroutines.kt
import com.acme.shop.OrdersGrpcKt.OrdersCoroutineStub
import com.acme.shop.OrdersGrpcKt
class Suspending : OrdersGrpcKt.OrdersCoroutineImplBase() {
  private val stub = OrdersCoroutineStub(null)
  override suspend fun placeOrder(request: Any) {}
  suspend fun relay() { stub.placeOrder(1) }
}
`,
    ["Suspending.placeOrder(Any)", "Server.placeOrder(Object,Object)"],
    ["Server.field()", "Server.local()", "Suspending.relay()"],
  ));

test("C#", () =>
  check(
    `
//- Service.cs
using Acme.Shop.V1;
class Service : Orders.OrdersBase { public override void PlaceOrder(object request) {} }
class Front(Orders.OrdersClient client, Other.Orders.OrdersClient other) {
  async void Place() { await client.PlaceOrderAsync(null); }
  void Namesake() { other.PlaceOrder(null); }
}
`,
    ["Service.PlaceOrder(object)"],
    ["Front.Place()"],
  ));

test("Node, with files loaded as it runs, generated code and NestJS", () =>
  check(
    `
//- loaded.js
const grpc = require("@grpc/grpc-js");
const { v1, v9 } = grpc.loadPackageDefinition(definition).acme.shop;
function placeOrder() {}
new grpc.Server().addService(v1.Orders.service, { placeOrder });
function dynamic() { new v1.Orders("host").placeOrder({}); }
function namesake() { new v9.Orders("host").placeOrder({}); }
//- generated.ts
import { OrdersClient, OrdersService } from "./gen/shop_grpc_pb";
class Impl { placeOrder() {} }
export function serve(server) { server.addService(OrdersService, new Impl()); }
export function typed(client: OrdersClient) { client.placeOrder({}); }
//- nest.ts
import { type ClientGrpc, GrpcMethod } from "@nestjs/microservices";
export class Controller {
  private orders;
  constructor(private client: ClientGrpc) {}
  onModuleInit() { this.orders = this.client.getService("Orders"); }
  @GrpcMethod("Orders") placeOrder() {}
  relay() { this.orders.placeOrder({}); }
}
`,
    ["Impl.placeOrder", "placeOrder", "Controller.placeOrder"],
    ["Controller.relay", "dynamic", "typed"],
  ));

test("tonic", () =>
  check(
    `
//- Cargo.toml
[package]
name = "app"
[dependencies]
tonic = "0.12"
//- src/main.rs
pub mod pb { tonic::include_proto!("acme.shop.v1"); }
use pb::orders_client::OrdersClient;
use pb::orders_server::Orders;
struct Server { next: OrdersClient<Channel> }
impl Orders for Server { async fn place_order(&self, request: u8) {} }
impl Server { async fn relay(&self) { self.next.clone().place_order(1).await; } }
async fn main() { let mut client = OrdersClient::connect("host").await?; client.place_order(1).await?; }
async fn namesake(other: Other) { other.place_order(1); }
`,
    ["Server.place_order[Orders]"],
    ["Server.relay", "main"],
  ));

test("C++", () =>
  check(
    `
//- main.cc
#include "shop.grpc.pb.h"
using acme::shop::v1::Orders;
class Server final : public Orders::Service {
  Status PlaceOrder(int context) override { return 0; }
};
class Front {
  void Place() { stub_->PlaceOrder(1); }
  std::unique_ptr<Orders::Stub> stub_;
};
void local() { auto stub = Orders::NewStub(0); stub->async()->PlaceOrder(1); }
void namesake() { other::Orders::NewStub(0)->PlaceOrder(1); }
`,
    ["Server.PlaceOrder(int)"],
    ["Front.Place()", "local()"],
  ));

test("a new method is joined to code that has not changed", async () => {
  const files = filesOf(`${SHOP}
//- client.js
import { OrdersClient } from "./shop_pb";
export function cancel() { new OrdersClient().cancel({}); }
`);
  const { store, wired } = await wiring(files);
  expect(wired("requests")).toEqual([]);
  files.set("protos/shop.proto", files.get("protos/shop.proto").replace("Watch", "Cancel"));
  await refresh(store, snapshotOf(files));
  const edges = new StoredGraph(store.db).edgesIn("client.js", ["requests"]);
  expect(edges.map(({ to }) => to)).toEqual(["protos/shop.proto#RPC /acme.shop.v1.Orders/Cancel"]);
});
