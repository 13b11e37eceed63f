/** Names the middleware in one of tower's layers. */
import type { Run, Target } from "../wiring/rules.ts";
import { callBehind, type Value } from "../wiring/value.ts";

const FROM_FUNCTION = /^axum\.middleware\.(?:from_fn|map_request|map_response)(?:_with_state)?$/;
const MAX_LAYERS = 32;

/** Outermost first. */
export function guardsOf(layer: Value, run: Run, depth = 0): Target[] {
  const within = (inner: Value): Target[] => (depth < MAX_LAYERS ? guardsOf(inner, run, depth + 1) : []);
  const call = callBehind(layer);
  if (!call) return layer.isCollection ? layer.items().flatMap(within) : [layer];
  if (call.word === "layer" || call.word === "option_layer") return [call.receiver, call.arg(0)].flatMap(within);
  // Any other method only sets an option of what it is called on.
  if (callBehind(call.receiver)) return within(call.receiver);
  const { name } = call;
  if (FROM_FUNCTION.test(name)) return [call.arg(-1)];
  if (name.startsWith("axum.middleware.from_extractor")) return call.typeArguments?.items().slice(0, 1) ?? [];
  // An extension only hands a value to handlers.
  if (/^tower\.(?:builder\.)?ServiceBuilder\.|^axum\.(?:extract\.)?Extension$/.test(name)) return [];
  if (name !== "") return [name.split(".").findLast((word) => /^[A-Z]/.test(word)) ?? call.word];
  return [(call.callee.declaration?.static && run.typeOf(layer).declaration) || call.callee];
}
