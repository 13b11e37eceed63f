/** A controller is a router, with a route for each action that it declares or inherits. */
import { firstOfEach } from "../../base/collections.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { methodOf } from "../wiring/middleware.ts";
import type { Run } from "../wiring/rules.ts";
import { ABSENT, type Value } from "../wiring/value.ts";
import { versionsOf } from "./addresses.ts";
import { type Decorator, decoratorsOf, named } from "./decorators.ts";

const ACTION = /^(?:Get|Post|Put|Patch|Delete|Head|Options|Search|All|Sse)$/;

export function addController(run: Run, type: Declaration): void {
  const own = decoratorsOf(run, type);
  const options = named(own, "Controller").at(-1)?.arg(0);
  if (!options || type.abstract) return;
  const isRecord = options.entries().some(({ name }) => name !== undefined);
  const bases = run.supertypesOf(type).flatMap(({ declaration }) => declaration ?? []);
  const router = run.instanceOf(type);
  run.serve(router);
  run.prefix(router, isRecord ? options.field("path") : options);
  const classGuards = guardsIn([...bases.toReversed().flatMap((base) => decoratorsOf(run, base)), ...own]);

  // A method that overrides an action is none, unless it is marked again.
  for (const handler of firstOfEach(run.membersOf(type), ({ name }) => name)) {
    const decorators = handler.kind === "method" ? decoratorsOf(run, handler) : [];
    const action = decorators.findLast(({ name }) => ACTION.test(name));
    if (!action) continue;
    const version = named(decorators, "Version").at(-1)?.arg(0) ?? (isRecord ? options.field("version") : ABSENT);
    run.route(router, {
      methods: action.name === "Sse" ? "GET" : methodOf(action.name),
      path: action.call.arg(0),
      handler,
      guards: [...classGuards, ...guardsIn(decorators)],
      site: action.site,
      tags: version.isGiven ? { versions: versionsOf(version).join() } : {},
    });
  }
}

function guardsIn(decorators: readonly Decorator[]): Value[] {
  return named(decorators, "UseGuards").flatMap(({ args }) => args);
}
