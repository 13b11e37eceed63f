import { componentLanguage } from "../typescript/script-blocks.ts";

export const svelte = componentLanguage("svelte");
