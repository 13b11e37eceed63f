import type { CallRule } from "../wiring/rules.ts";

/** For the rules of HTTP clients, whose wrappers are often hooks. */
export const REACT_HOOKS: Readonly<Record<string, CallRule>> = { "react.useCallback": (call) => call.arg(0) };
