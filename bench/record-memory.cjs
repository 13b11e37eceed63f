/** Preloaded into every Node process under measurement: notes its peak resident memory, threads included. */
const { appendFileSync } = require("node:fs");

process.on("exit", () => appendFileSync(process.env.BENCH_MEMORY_LOG, `${process.resourceUsage().maxRSS}\n`));
