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

/** Only the whole is 100%; what merely rounds to it is 100.0%. */
export function percent(part, whole) {
  if (whole === 0) return "none";
  return part === whole ? "100%" : `${((100 * part) / whole).toFixed(1)}%`;
}

/** At most `count` items, at even steps through the list. */
export function spread(items, count) {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}
