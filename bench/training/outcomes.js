/** Answers a task as `context` does, and judges the answer. */
export const LIMITS = { budget: 4000, maxFiles: 8 };
/** Of a long function, this much counts as the whole. */
const ENOUGH_LINES = 40;

/** The answer is made as if it were not `low`, since what is `low` is fitted to these outcomes. */
export async function outcomeOf(task, weights, product, session) {
  const measurement = product.measure(task.question, LIMITS.maxFiles, session);
  const ranking = { confidence: "medium", ...product.ranked(measurement, weights) };
  const answer = await product.pack(product.findingsOf(ranking, LIMITS, session), LIMITS);
  return { task, signals: product.confidenceSignalsOf(ranking), ...judged(task, answer) };
}

export function judged({ files, sites }, answer) {
  const paths = answer.files.map(({ path }) => path);
  const isQuoted = ({ path, line, endLine = line }) => {
    const excerpts = answer.files.find((file) => file.path === path)?.excerpts ?? [];
    const overlaps = excerpts.map((each) => Math.min(endLine, each.endLine) - Math.max(line, each.startLine) + 1);
    const lines = overlaps.reduce((sum, overlap) => sum + Math.max(0, overlap), 0);
    return lines >= Math.min((endLine - line + 1) / 2, ENOUGH_LINES);
  };
  return {
    isRight: files.some((path) => paths.slice(0, 3).includes(path)),
    isComplete: files.every((path) => paths.slice(0, 5).includes(path)),
    quoted: sites.length > 0 ? sites.filter(isQuoted).length / sites.length : undefined,
  };
}
