/** Lets the examples of a group see what it describes, and what its `let`s hold, such as the path that they request. */
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";
import { blockOf, classAround } from "./ruby.ts";

const GROUP = "RSpec.Core.Group";
const LET = "RSpec.Core.Let";
const DESCRIBED = "<described>";

export const SPEC_RULES: Readonly<Record<string, CallRule>> = {
  "*.{describe,context,feature}"(call, run) {
    const block = blockOf(call);
    if (!run.isTest || !block || classAround(run.place)) return;
    const outer = call.hasReceiver ? undefined : call.receiver.object?.fields;
    const described: Record<string, Value> = call.arg(0).peek()?.kind === "class" ? { [DESCRIBED]: call.arg(0) } : {};
    return run.invoke(block, [], { self: run.make(GROUP, { ...Object.fromEntries(outer ?? []), ...described }) });
  },
  [`${GROUP}.let`](call, run) {
    const block = blockOf(call);
    if (block) call.receiver.object?.fields.set(call.arg(0).text, run.make(LET, { value: run.invoke(block) }));
  },
  [`${LET}()`]: ({ callee }) => callee.field("value"),
};

export function describedClassOf({ receiver }: Call): Declaration | undefined {
  return receiver.field(DESCRIBED).declaration;
}
