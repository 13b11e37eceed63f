/** Calls that say whose method they mean, as `super().pay()` and `Base.pay(self)` do, and so run no override of it. */
import type { Expression } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { locate, selfOf } from "./evaluate.ts";
import { linearizationOf } from "./linearization.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { subtypesOf } from "./subtypes.ts";

/** The class must be named, since a variable may hold a subclass. Through an interface, as in Rust, a call dispatches. */
export function bypassesOverrides(binder: Binder, callee: Expression, file: SourceFile): boolean {
  if (callee.kind !== "member") return false;
  if (callee.of.kind === "super") return true;
  const named = locate(binder, callee.of.kind === "generic" ? callee.of.base : callee.of, file);
  return named?.kind === "found" && named.found.every(({ declaration }) => declaration.kind === "class");
}

/** What a member of `super` is in each subclass, where multiple inheritance may put another class next. */
export function nextInSubtypes(binder: Binder, callee: Expression, file: SourceFile): Declaration[] {
  if (!file.rules.cooperativeSuper || callee.kind !== "member" || callee.of.kind !== "super") return [];
  const self = selfOf(binder, callee.of.owner);
  if (self.kind !== "instance") return [];
  return subtypesOf(binder, self, file).flatMap((subtype) => {
    const order = linearizationOf(binder, subtype, file).layers.map(({ declaration }) => declaration);
    const later = order.slice(order.indexOf(self.declaration) + 1);
    const members = later.flatMap((owner) => fileOf(owner).membersNamed(owner, callee.name));
    return members.slice(0, 1).filter(({ kind }) => kind === "method" || kind === "constructor");
  });
}
