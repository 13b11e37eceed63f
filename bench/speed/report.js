/** Lays out one folder's samples as Markdown tables: the medians on each Node, and then the ratios. */
import { median, table } from "../figures.js";

const WORK = [
  ["firstQuestion", "Empty cache to the first `context`"],
  ["firstCallers", "Empty cache to the first `callers`"],
  ["cold", "Cold index"],
  ["secondTree", "`index` in a second work tree"],
  ["edited", "Refresh after one edit, then `callers`"],
  ["unchanged", "`callers`, nothing changed"],
  ["question", "A one-line question"],
];

export function formatReport({ folder, sourceFiles, sourceMegabytes, subject, question, tools, ratios }) {
  const [owns, peers, floors] = ["own", "peer", "floor"].map((role) => tools.filter((tool) => tool.role === role));
  const ratioRows = Object.entries(ratios).map(([label, byName]) => [
    label,
    ...owns.map(({ name }) => byName[name].toFixed(2)),
  ]);
  return [
    `## ${folder}: ${sourceFiles.toLocaleString("en")} source files, ${sourceMegabytes.toFixed(1)} MB\n`,
    ...owns.map((own, index) => `${tableOfMedians([own, ...peers, floors[index]], sourceMegabytes)}\n`),
    `${table([["Ratio of times", ...owns.map(({ name }) => name)], ...ratioRows])}\n`,
    `Callers of ${subject.name}; edited ${subject.caller.path}:${subject.line}. Question: "${question}"`,
    ...tools.flatMap(({ notes }) => notes.map((note) => `- ${note}`)),
  ].join("\n");
}

/** With the ratio of the first tool to each other one. */
function tableOfMedians(tools, sourceMegabytes) {
  const row = (label, digits, valuesOf) => {
    const [own, ...others] = tools.map((tool) => valuesOf(tool) || []);
    const ratios = others.map((values) => (values.length > 0 ? (median(own) / median(values)).toFixed(2) : ""));
    return [label, ...[own, ...others].map((values) => formatCell(values, digits)), ...ratios];
  };
  const names = tools.map(({ name }) => name);
  return table([
    ["Median (range)", ...names, ...names.slice(1).map((name) => `Ratio to ${name}`)],
    ...WORK.flatMap(([work, label]) => [
      row(`${label}, s`, 2, ({ samples }) => samples[work]?.map(({ seconds }) => seconds)),
      row("Its peak memory, MB", 0, ({ samples }) => samples[work]?.map(({ megabytes }) => megabytes)),
    ]),
    row("Cold index, s per MB", 3, ({ samples }) => samples.cold?.map(({ seconds }) => seconds / sourceMegabytes)),
    row("Index on disk, MB", 1, ({ indexMegabytes }) => indexMegabytes && [indexMegabytes]),
    row("Installed, MB", 0, ({ installedMegabytes }) => installedMegabytes && [installedMegabytes]),
  ]);
}

function formatCell(values, digits) {
  if (values.length === 0) return "";
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return values.length === 1 ? middle : `${middle} (${least}–${most})`;
}
