import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

export const zustand: Framework = { name: "zustand", language: typescript };
