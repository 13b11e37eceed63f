/** For events and messages, whose handlers are chosen by type. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { hierarchyOf } from "./classes.ts";
import type { Run } from "./rules.ts";
import type { Value } from "./value.ts";

/** Only the repository's types have keys. Two programs may each have a type of one name, so its file is part of it. */
export function eventKeyOf(type: Declaration, run: Run): string {
  return `event ${run.siteOf(type).path} ${run.qualifiedNameOf(type)} ${type.tag ?? ""}`;
}

/** Type arguments are not compared, so a handler for only some events of a generic type is left out. */
export function provideHandler(event: Value, handler: Declaration, run: Run): void {
  const type = event.declaration;
  const takesAll = !type?.typeParameters?.length || handler.parent?.typeParameters?.length;
  if (type && takesAll) run.provide(eventKeyOf(type, run), handler);
}

/** Reaches the handlers of the event's type, and those of its supertypes. */
export function publish(event: Value, run: Run): void {
  const types = event.options().flatMap(({ declaration }) => (declaration ? hierarchyOf(declaration, run) : []));
  run.ask(
    "triggers",
    types.map((type) => eventKeyOf(type, run)),
  );
}
