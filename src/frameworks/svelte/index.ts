import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

/** Stores, and the runes, which are also in scope in `.svelte.ts` files. */
export const svelte: Framework = {
  name: "svelte",
  language: typescript,
  finds: [{ path: /(^|\/)(\+[\w.@-]+|hooks(\.\w+)?|params\/\w+)\.[jt]s$/ }],
};
