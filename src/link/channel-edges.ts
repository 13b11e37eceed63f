/** Joins the code that sends on a channel to the code that receives from the same field or variable. */
import { RECEIVE } from "../languages/channels.ts";
import type { Call, Expression } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { SEND } from "../syntax/facts/mentions.ts";
import type { Binder } from "./binder.ts";
import type { EdgeSet } from "./edge-set.ts";
import { locate } from "./evaluate.ts";
import { allPublished } from "./namespaces.ts";
import { sourceFor } from "./nodes.ts";
import { receiverKey } from "./publications.ts";
import { fileOf, type SourceFile } from "./source-file.ts";

/** Tells whether the call was one that stands for a send. */
export function addChannelEdges(
  binder: Binder,
  call: Call,
  source: Declaration,
  file: SourceFile,
  edges: EdgeSet,
): boolean {
  if (call.callee.kind !== "global" || call.callee.name !== SEND) return false;
  const channel = holderOf(binder, call.args[0], file);
  if (!channel || fileOf(channel).isLibrary) return true;
  const key = receiverKey(file.rules, fileOf(channel).namespace, RECEIVE + channel.name);
  for (const receive of allPublished(binder, key, file)) {
    if (holderOf(binder, receive.value, fileOf(receive)) === channel)
      edges.add("triggers", source, sourceFor(binder, receive), call.line);
  }
  return true;
}

function holderOf(binder: Binder, channel: Expression | undefined, file: SourceFile): Declaration | undefined {
  const located = channel && locate(binder, channel, file);
  return located?.kind === "found" ? located.found[0]?.declaration : undefined;
}
