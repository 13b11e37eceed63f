/** Turns a repository's commits into questions with known answers. */
import { git, pathsAt } from "./git.js";

const MOST_FILES = 3;
const CODE = /\.([cm]?[jt]sx?|vue|svelte|py|java|kt|go|rs|rb|cs|php|c|cc|cpp|cxx|h|hpp)$/;
const TEMPLATE = /(^|\/)(templates?|views)\/.*\.(html|erb|twig|cshtml)$/;

// Portolan's own roles are not used, or it would set its own questions.
const BESIDE_THE_PRODUCT = [
  /(^|\/)([\w.-]*[._-])?(tests?|specs?|e2e|fixtures?|testdata|mocks?)_*\//i,
  /(^|\/)(docs?|examples?|samples?|bench|benches|benchmarks?|vendor|third_party|node_modules|dist)\//i,
  /(^|\/)(deps|extras|single_?(include|header))\/|\wTest\//,
  /(^|\/)(test_[^/]*|conftest\.py|tests?\.\w+)$|[._-](test|test-d|spec|bench)\.\w+$|Tests?\.\w+$/,
];

/** Messages that say nothing of where the change is. */
const CHORE =
  /^\W*(revert|merge|bump|release|prepare|v?\d+\.\d+)|\b(typos?|lint\w*|clippy|rubocop|spelling|whitespace|copyright)\b/i;
const LINK = /https?:\/\/\S+|\(?#\d+\)?|<?[\w.+-]+@[\w-]+\.[\w.]+>?/g;
const LONGEST_MESSAGE = 1200;

export const isCode = (path) => CODE.test(path);

export function isProduct(path) {
  return (isCode(path) || TEMPLATE.test(path)) && !BESIDE_THE_PRODUCT.some((pattern) => pattern.test(path));
}

/** The commit that is `depth` first parents before `tip`, or else the first of all. */
export function commitBefore(repository, tip, depth) {
  return git(repository, "rev-list", "--first-parent", `--max-count=${depth + 1}`, tip)
    .match(/.+/g)
    .at(-1);
}

/** The commits that modify one to three product files of the base, and add or delete none. Latest first. */
export function tasksOf(repository, base, tip) {
  const present = pathsAt(repository, base);
  const layout = "--format=%x01%H%x00%B%x00%(trailers)%x00";
  return git(repository, "log", "-z", "--no-merges", "--no-renames", "--name-status", layout, `${base}..${tip}`)
    .split("\x01")
    .slice(1)
    .flatMap((record) => {
      const [commit, message, trailers, ...listing] = record.split("\0");
      const changes = [...listing.join("\0").matchAll(/([A-Z])\0([^\0]+)/g)].filter(([, , path]) => isProduct(path));
      const question = message.replace(trailers, "").replace(LINK, "").trim().slice(0, LONGEST_MESSAGE);
      const [title] = question.split("\n");
      const fits = changes.every(([, status, path]) => status === "M" && present.has(path));
      if (!fits || changes.length === 0 || changes.length > MOST_FILES) return [];
      if (CHORE.test(title) || title.split(/\s+/).length < 3) return [];
      return [{ commit, question, changed: changes.map(([, , path]) => path) }];
    });
}
