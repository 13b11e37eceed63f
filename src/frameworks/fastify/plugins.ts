/** Runs a plug-in on the instance that Fastify would give it. */
import { defaultExportOf } from "../wiring/node.ts";
import type { Run, Texts } from "../wiring/rules.ts";
import { collection, type Value } from "../wiring/value.ts";

export const INSTANCE = "fastify.FastifyInstance";

export function register(
  run: Run,
  parent: Value,
  given: Value,
  options: Value,
  prefix: Texts = options.field("prefix"),
): void {
  const exported = defaultExportOf(run, given);
  const origin = exported.object?.origin;
  const isWrapped = origin !== undefined && /^fastify-plugin\b/.test(origin.name);
  const plugin = isWrapped ? origin.arg(0) : exported;
  if (plugin.shape.kind === "unknown") run.gap("a plug-in that is registered here could not be followed");
  // Such a plug-in shares its parent's instance, and any prefix is ignored.
  const isShared = isWrapped && !origin.arg(1).field("encapsulate").isTrue;
  for (const each of plugin.options().filter(({ shape }) => shape.kind === "function"))
    run.invoke(each, [isShared ? parent : childOf(run, parent, prefix), options.isGiven ? options : collection([])]);
}

export function childOf(run: Run, parent: Value, path: Texts): Value {
  const child = run.make(INSTANCE);
  run.mount(parent, child, { path });
  return child;
}
