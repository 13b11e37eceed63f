export const CONFIGS = ["next.config.js", "next.config.mjs", "next.config.ts", "next.config.mts"];
