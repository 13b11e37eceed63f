/** What only Node has: `.proto` files that are loaded as the program runs, servers made of object literals, and NestJS. */

import type { Call } from "../wiring/call.ts";
import { fold } from "../wiring/own-names.ts";
import type { CallRule, Run } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";
import { GENERATORS } from "./generators.ts";
import { catalogueOf, pathOf, type Service, serviceAt } from "./services.ts";
import { stubs } from "./stubs.ts";

/** The packages of the loaded files are its members. */
const LOADED = "grpc.packages";
const DEFINITION = /\b(\w+)(?:Service|Client\.service)$/;

export const NODE_CALLS: Readonly<Record<string, CallRule>> = {
  "{@grpc/grpc-js,grpc}.{loadPackageDefinition,load}": (_, run) => run.make(LOADED),
  "*.addService"(call, run) {
    const [definition, server] = [call.arg(0), call.arg(1)];
    const generated = serviceAt(run, definition.source.origin?.(), DEFINITION, GENERATORS.node.namespaceOf);
    const service = generated.length > 0 ? generated : loadedService(definition.source.receiver ?? definition, run);
    if (service.length === 0) return;
    const { declaration } = server;
    const methods = declaration
      ? run.membersOf(declaration).map((member) => ({ name: member.name, value: member }))
      : server.entries();
    for (const { name = "", value } of methods) {
      const path = pathOf(service, name);
      if (path) run.handle(path, value);
    }
  },
  "@nestjs/microservices.{GrpcMethod,GrpcStreamMethod,GrpcStreamCall}"(call, run) {
    const { target } = call;
    const service = serviceCalled(call.arg(0).literal ?? target?.parent?.name, run);
    const path = target && pathOf(service, call.arg(1).literal ?? target.name);
    if (path) run.handle(path, target);
  },
  "@nestjs/microservices.{ClientGrpc,ClientGrpcProxy}.getService": (call, run) =>
    stubs.make(run, "grpc.Stub", serviceCalled(call.arg(0).literal, run)),
};

/** For `new packages.shop.Orders(address)`. */
export function serviceLoadedAs(call: Call, run: Run): Service[] {
  return catalogueOf(run).services.has(fold(call.word)) ? loadedService(call.callee, run) : [];
}

function loadedService({ name }: Value, run: Run): Service[] {
  const fullName = name.startsWith(`${LOADED}.`) ? name.slice(LOADED.length + 1).replace(/\.service$/, "") : "";
  const named = catalogueOf(run).services.get(fold(fullName.slice(fullName.lastIndexOf(".") + 1)));
  return named?.filter((service) => service.fullName === fullName) ?? [];
}

/** Nothing if several packages have one of this name. */
function serviceCalled(name: string | undefined, run: Run): readonly Service[] {
  const named = catalogueOf(run).services.get(fold(name ?? "")) ?? [];
  return named.every(({ fullName }) => fullName === named[0]?.fullName) ? named : [];
}
