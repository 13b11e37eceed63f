import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";

export function writeWeights(weights) {
  const written = (value) => (Array.isArray(value) ? `[${value.map(written).join(", ")}]` : Number(value.toFixed(2)));
  const models = Object.entries(weights).flatMap(([model, own]) => [
    `  ${model}: {`,
    ...Object.entries(own).map(([name, value]) => `    ${name}: ${written(value)},`),
    "  },",
  ]);
  const lines = [
    "/** Written by `npm run bench:train`. The three weights of a signal are for a change, a report and a question. */",
    'import type { ConfidenceWeights } from "./confidence.ts";',
    'import type { RankingWeights } from "./model.ts";',
    "",
    "export const WEIGHTS: RankingWeights & ConfidenceWeights = {",
    ...models,
    "};",
  ];
  writeFileSync(join(ROOT, "src/retrieval/weights.ts"), `${lines.join("\n")}\n`);
}
