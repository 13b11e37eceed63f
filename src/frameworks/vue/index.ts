import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

/** The reactive values of the composition API. */
export const vue: Framework = { name: "vue", language: typescript };
