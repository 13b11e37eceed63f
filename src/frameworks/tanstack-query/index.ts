import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

/** What queries fetch and mutations are given. */
export const tanstackQuery: Framework = { name: "tanstack-query", language: typescript };
