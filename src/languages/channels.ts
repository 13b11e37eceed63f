/**
 * Sends and receives on a channel that a field or a package's variable holds. `link/channel-edges.ts` joins them.
 *
 * A sender must find its receivers in other files, so each receive is a hidden declaration, which is published.
 */
import { type Expression, global, type Member, type Name, UNKNOWN } from "../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../syntax/facts/facts-builder.ts";
import { SEND } from "../syntax/facts/mentions.ts";
import type { SyntaxNode } from "../syntax/parse/node.ts";

/** Goes before the channel's name in that of a receive, whose value is the channel. */
export const RECEIVE = "<-";

const SEND_CALLEE = global(SEND);

export function noteSend(facts: FactsBuilder, written: Expression, node: SyntaxNode): void {
  const channel = holderOf(facts, written);
  if (channel) facts.call(SEND_CALLEE, node, [], () => UNKNOWN).args = [channel];
}

export function noteReceive(facts: FactsBuilder, written: Expression, node: SyntaxNode): void {
  const channel = holderOf(facts, written);
  if (channel) facts.declare({ kind: "variable", name: RECEIVE + channel.name, node, hidden: true }).value = channel;
}

/** A local counts as the field that it was declared with. */
function holderOf(facts: FactsBuilder, written: Expression): Name | Member | undefined {
  if (written.kind !== "name") return written.kind === "member" ? written : undefined;
  const local = facts.localNamed(written.name);
  if (!local) return written;
  return local.kind === "variable" && local.value?.kind === "member" ? local.value : undefined;
}
