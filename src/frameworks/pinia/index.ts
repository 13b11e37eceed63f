import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

export const pinia: Framework = { name: "pinia", language: typescript };
