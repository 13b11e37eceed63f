/** Preloaded into every Node process under measurement: notes when it lived and its peak resident memory. */
const { appendFileSync, readFileSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");

if (isMainThread) {
  process.on("exit", () => {
    const life = { start: Date.now() - process.uptime() * 1000, end: Date.now(), kilobytes: peakKilobytes() };
    appendFileSync(process.env.BENCH_MEMORY_LOG, `${JSON.stringify(life)}\n`);
  });
}

function peakKilobytes() {
  // On Linux a child's maxRSS starts at the size of the parent that forked it.
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}
