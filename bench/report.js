/** Reduces samples to medians and lays them out as a Markdown table. */
const MEASURES = [
  { key: "coldSeconds", label: "Cold index, s", digits: 2 },
  { key: "peakMegabytes", label: "Its peak memory, MB", digits: 0 },
  { key: "refreshSeconds", label: "Refresh after one edit, s", digits: 2 },
  { key: "querySeconds", label: "Query, s", digits: 2 },
];

export function summarise(samples) {
  return Object.fromEntries(MEASURES.map(({ key }) => [key, median(samples.map((sample) => sample[key]))]));
}

export function formatTable({ machine, runs, edited, question, tools }) {
  const rows = [
    ["Median (range)", ...tools.map(({ name }) => name)],
    ["---", ...tools.map(() => "---")],
    ...MEASURES.map((measure) => [measure.label, ...tools.map((tool) => formatCell(tool, measure))]),
  ];
  const table = rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  return `${table}\n\nRuns: ${runs}. Edited: ${edited}. Question: "${question}"\n${machine}`;
}

function formatCell(tool, { key, digits }) {
  const values = tool.samples.map((sample) => sample[key]);
  const [middle, least, most] = [tool.median[key], Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return `${middle} (${least}–${most})`;
}

function median(values) {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
