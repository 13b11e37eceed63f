/** The tables of docs/ranking.md. */
import { percent, table } from "../figures.js";

const KINDS = { issue: "Issues", commit: "Commit messages", question: "Questions", absent: "Questions with no answer" };

export function accuracyTable(outcomes) {
  const rows = byKind(outcomes).flatMap(([kind, own]) => {
    if (kind === "absent") return [];
    const placed = own.filter(({ quoted }) => quoted !== undefined);
    const quoted = placed.reduce((sum, each) => sum + (each.confidence === "low" ? 0 : each.quoted), 0);
    const repositories = new Set(own.map(({ task }) => task.repository)).size;
    const complete = shareOf(own, ({ isComplete }) => isComplete);
    return [[KINDS[kind], own.length, repositories, complete, percent(quoted, placed.length)]];
  });
  return table([["Tasks", "Number", "Repositories", "Every file in the top five", "Code quoted"], ...rows]);
}

export function confidenceTable(outcomes) {
  const levels = ["high", "medium", "low"];
  const rows = byKind(outcomes).map(([kind, own]) => [
    KINDS[kind],
    ...levels.map((level) => {
      const given = own.filter(({ confidence }) => confidence === level);
      const share = percent(given.length, own.length);
      return kind === "absent" || given.length === 0 ? share : `${share} (${shareOf(given, ({ isRight }) => isRight)})`;
    }),
  ]);
  return table([["Tasks", ...levels.map((level) => `\`${level}\``)], ...rows]);
}

function byKind(outcomes) {
  return Object.keys(KINDS)
    .map((kind) => [kind, outcomes.filter(({ task }) => task.kind === kind)])
    .filter(([, own]) => own.length > 0);
}

function shareOf(items, test) {
  return percent(items.filter(test).length, items.length);
}
