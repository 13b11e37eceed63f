import { componentLanguage } from "../typescript/script-blocks.ts";

export const vue = componentLanguage("vue");
