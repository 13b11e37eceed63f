import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

/** What `inject` gives. */
export const angular: Framework = { name: "angular", language: typescript, hasStubs: true };
