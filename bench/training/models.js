/** Fits the weights of files, of passages and of confidence, and fits them again with repositories left out. */
import { choiceOf, fit, scoresOf } from "./fit.js";

const FOLDS = 5;
/** Commits are plentiful, and the least like what people ask. */
const IMPORTANCE = { commit: 1, issue: 4, question: 2.5, absent: 2.5 };

/** Gives the weights from all the examples, and a function for those that a task's own repository had no part in. */
export function crossFitted(examples, fitTo) {
  const repositories = [...new Set(examples.map(({ task }) => task.repository))].sort();
  const foldOf = ({ repository }) => repositories.indexOf(repository) % FOLDS;
  const all = fitTo(examples);
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    fitTo(
      examples.filter(({ task }) => foldOf(task) !== fold),
      all,
    ),
  );
  return { all, without: (task) => folds[foldOf(task)] ?? all };
}

export function fitRanking(examples, start) {
  const files = fitFiles(examples, start?.files);
  return { files, passages: fitPassages(examples, files, start?.passages) };
}

export function fitFiles(examples, start) {
  return fitNamed(namesIn(examples, "files"), examples.map(fileGroupOf), start);
}

function fitPassages(examples, fileWeights, start) {
  const groups = examples.map((example) => passageGroupOf(example, fileWeights));
  return fitNamed([...namesIn(examples, "passages"), "file"], groups, start);
}

export function fileGroupOf({ task, blend, files }) {
  return { ...files, blend, weight: IMPORTANCE[task.kind] };
}

export function passageGroupOf(example, fileWeights) {
  const { task, blend, passages } = example;
  const scores = scoresOf(fileGroupOf(example), Object.values(fileWeights));
  const rows = passages.rows.map((row, at) => [...row, scores[passages.files[at]]]);
  return { rows, gold: passages.gold, blend, weight: IMPORTANCE[task.kind] };
}

/** An outcome is a task with the `signals` of confidence in its answer, and whether one of the first three files `isRight`. */
export function fitConfidence(outcomes) {
  const logistic = (cases, isTrue) => {
    const choices = cases.map((each) =>
      choiceOf(Object.values(each.signals), isTrue(each), IMPORTANCE[each.task.kind]),
    );
    const weights = fit(choices);
    return Object.fromEntries(Object.keys(cases[0].signals).map((name, at) => [name, weights[at][0]]));
  };
  // "Fix typo" has its answer in any repository, and so teaches nothing of what one lacks.
  const asked = outcomes
    .filter(({ task }) => task.kind !== "commit")
    // Only questions lack an answer here, but any text may.
    .map((outcome) => ({ ...outcome, signals: { ...outcome.signals, question: 0 } }));
  return {
    present: logistic(asked, ({ task }) => task.kind !== "absent"),
    right: logistic(outcomes, ({ isRight }) => isRight),
  };
}

export function namesIn(examples, level) {
  return examples.find((example) => example[level].rows.length > 0)[level].names;
}

function fitNamed(names, groups, start) {
  const weights = fit(groups, start && names.map((name) => start[name]));
  return Object.fromEntries(names.map((name, at) => [name, weights[at]]));
}
