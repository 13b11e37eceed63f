import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { autoImports } from "./auto-imports.ts";

export const nuxt: Framework = { name: "nuxt", language: typescript, autoImports };
