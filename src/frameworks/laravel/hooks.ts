/** What Laravel binds by convention: Eloquent's generated members, factories, facades and the signed-in user. */
import { instanceNamedBy } from "../../languages/php/standard.ts";
import type { PhpHooks, Walk } from "../../languages/php/walk.ts";
import { global, instance, self, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareGeneratedMembers, queryGivenTo } from "./eloquent.ts";
import { joinFactory } from "./factories.ts";

const APPLICATION = instance(global("Illuminate.Foundation.Application"));
/** The stubs call it. */
const USER_FUNCTION = "__authenticatedUser";

export const hooks: PhpHooks = {
  firstParameterOf: queryGivenTo,
  leaveMethod(walk, node, method) {
    if (method.name === "getFacadeAccessor") frontService(walk);
    else declareGeneratedMembers(walk, node, method);
  },
  leaveClass(walk, node, owner) {
    const parent = owner.parent.kind === "global" ? owner.parent.name : "";
    if (parent === "Illuminate.Foundation.Auth.User") publishUser(walk, node);
    if (parent) joinFactory(walk, node, owner, parent);
  },
  resultOf: (call) => (call.end - call.start === "app()".length && call.text === "app()" ? APPLICATION : UNKNOWN),
};

/** A facade has the methods of its service, before those that its docblock repeats. One named by a key is unknown. */
function frontService({ owner, returned }: Walk): void {
  if (!owner) return;
  const type = instanceNamedBy(union(returned));
  const service = { relation: "implements", type, static: true, prepended: true } as const;
  owner.declaration.supertypes = [service, ...(owner.declaration.supertypes ?? [])];
}

function publishUser({ facts, owner }: Walk, node: SyntaxNode): void {
  const published = facts.declare({ kind: "function", name: USER_FUNCTION, parent: facts.file, node, hidden: true });
  published.value = self(owner?.declaration);
}
