/**
 * Fits a softmax over each task's candidates, by Newton's method.
 *
 * A group is `{ rows, gold, blend, weight }`: a row of signals for each candidate, its share of the right answer, and
 * the share of each kind of question in the task. Each signal gets one weight for each kind.
 */
import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** Penalties on the square of a signal's mean weight, and on how far the kinds stray from it. */
const PENALTIES = { mean: 2, spread: 6 };
const MOST_STEPS = 25;
/** In log-likelihood. */
const LEAST_GAIN = 0.25;

export function fit(allGroups, start) {
  const groups = allGroups.filter(({ gold }) => gold.some((share) => share > 0));
  const kinds = groups[0].blend.length;
  const penalty = penaltyFor(groups[0].rows[0].length, kinds);
  const total = groups.reduce((sum, { weight }) => sum + weight, 0);
  let weights = start ?? groups[0].rows[0].map(() => new Array(kinds).fill(0));
  for (let step = 0; step < MOST_STEPS; step++) {
    const flat = Matrix.columnVector(weights.flat());
    const [gradient, hessian] = [penalty.mmul(flat).to1DArray(), penalty.to2DArray()];
    for (const group of groups) addDerivatives(group, weights, gradient, hessian);
    const move = new CholeskyDecomposition(symmetric(hessian)).solve(Matrix.columnVector(gradient));
    const gain = move.dot(gradient) / 2;
    // A full step overshoots when it starts far away.
    const moved = flat.sub(move.div(1 + Math.sqrt((2 * gain) / total))).to1DArray();
    weights = weights.map((_, signal) => moved.slice(signal * kinds, (signal + 1) * kinds));
    if (gain < LEAST_GAIN) break;
  }
  return weights;
}

export function scoresOf({ rows, blend }, weights) {
  const blended = weights.map((weight) => dot(weight, blend));
  return rows.map((row) => dot(row, blended));
}

/** The negative log-likelihood of the right answer. */
export function lossOf(group, weights) {
  const chances = chancesOf(group, weights);
  return -group.weight * group.gold.reduce((sum, share, at) => sum + share * Math.log(chances[at]), 0);
}

/** A choice between a row and nothing is logistic regression. */
export function choiceOf(row, isTrue, weight) {
  return { rows: [row, row.map(() => 0)], gold: isTrue ? [1, 0] : [0, 1], blend: [1], weight };
}

/** Only the lower triangle of `hessian` is kept up. */
function addDerivatives(group, weights, gradient, hessian) {
  const { rows, gold, blend, weight } = group;
  const [size, kinds] = [weights.length, blend.length];
  const chances = chancesOf(group, weights);
  const found = gold.reduce((sum, share) => sum + share, 0);
  const [mean, wanted, squares] = [size, size, size * size].map((length) => new Float64Array(length));
  for (const [at, row] of rows.entries()) {
    const chance = chances[at];
    for (let i = 0; i < size; i++) {
      if (row[i] === 0) continue;
      mean[i] += chance * row[i];
      wanted[i] += gold[at] * row[i];
      for (let j = 0; j <= i; j++) squares[i * size + j] += chance * row[i] * row[j];
    }
  }
  for (let i = 0; i < size; i++) {
    for (let k = 0; k < kinds; k++) {
      if (blend[k] === 0) continue;
      gradient[i * kinds + k] += weight * blend[k] * (found * mean[i] - wanted[i]);
      for (let j = 0; j <= i; j++) {
        const curve = weight * blend[k] * found * (squares[i * size + j] - mean[i] * mean[j]);
        for (let l = 0; l < kinds; l++) hessian[i * kinds + k][j * kinds + l] += curve * blend[l];
      }
    }
  }
}

function chancesOf(group, weights) {
  const scores = scoresOf(group, weights);
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

function penaltyFor(signals, kinds) {
  const averaging = Matrix.ones(kinds, kinds).div(kinds);
  const spread = Matrix.eye(kinds).sub(averaging).mul(PENALTIES.spread);
  return Matrix.eye(signals).kroneckerProduct(spread.add(averaging.mul(PENALTIES.mean / kinds)));
}

function symmetric(lower) {
  return lower.map((row, i) => row.map((value, j) => (j <= i ? value : lower[j][i])));
}

function dot(left, right) {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}
