/** What each signal is worth: how much less likely the right answers of left-out repositories are without it. */
import { table } from "../figures.js";
import { fit, lossOf } from "./fit.js";
import { crossFitted, fileGroupOf, fitFiles, namesIn, passageGroupOf } from "./models.js";

export function ablationTables(examples) {
  const fileWeights = fitFiles(examples);
  const groupsBy = (groupOf) => examples.map((example) => ({ ...groupOf(example, fileWeights), task: example.task }));
  return [
    tableOf("File signal", namesIn(examples, "files"), groupsBy(fileGroupOf)),
    tableOf("Passage signal", [...namesIn(examples, "passages"), "file"], groupsBy(passageGroupOf)),
  ].join("\n\n");
}

function tableOf(heading, names, groups) {
  const whole = leftOut(groups);
  const rows = names.map((name, at) => {
    const without = groups.map((group) => ({ ...group, rows: group.rows.map((row) => row.toSpliced(at, 1)) }));
    return [`\`${name}\``, Math.round(leftOut(without, whole.weights.toSpliced(at, 1)).loss - whole.loss)];
  });
  return table([[heading, "Log-likelihood lost without it"], ...rows.sort(([, left], [, right]) => right - left)]);
}

function leftOut(groups, start) {
  const { all, without } = crossFitted(groups, (some, nearer) => fit(some, nearer ?? start));
  return { weights: all, loss: groups.reduce((sum, group) => sum + lossOf(group, without(group.task)), 0) };
}
