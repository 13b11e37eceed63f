/** Medians, Markdown tables, and the machine that they come from. */
import { availableParallelism, cpus } from "node:os";

export function median(values) {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function table([head, ...rows]) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function machine() {
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}`;
}
