/** Turns a repository's latest commits into questions with known answers. */
import { execFileSync } from "node:child_process";

const MOST_FILES = 3;
const CODE = /\.([cm]?[jt]sx?|vue|svelte|py|java|kt|go|rs|rb|cs|php|c|cc|cpp|cxx|h|hpp)$/;

// Portolan's own roles are not used, or it would set its own questions.
const BESIDE_THE_PRODUCT = [
  /(^|\/)([\w.-]*[._-])?(tests?|specs?|e2e|fixtures?|testdata|mocks?)_*\//i,
  /(^|\/)(docs?|examples?|samples?|bench|benches|benchmarks?|vendor|third_party|node_modules|dist)\//i,
  /(^|\/)(test_[^/]*|conftest\.py)$|[._-](test|test-d|spec|bench)\.\w+$|Tests?\.\w+$/,
];

export const isCode = (path) => CODE.test(path);
const isProduct = (path) => isCode(path) && !BESIDE_THE_PRODUCT.some((pattern) => pattern.test(path));

/** Checks out into `copy` what the repository was `depth` commits ago. The copy borrows its objects. */
export function goBack(repository, depth, copy) {
  const line = git(repository, "rev-list", "--first-parent", `--max-count=${depth + 1}`, "HEAD").match(/.+/g);
  const [tip, base] = [line[0], line.at(-1)];
  git(repository, "clone", "--quiet", "--shared", "--no-checkout", ".", copy);
  git(copy, "checkout", "--quiet", "--detach", base);
  return { tip, base, paths: git(copy, "ls-files", "-z").split("\0").slice(0, -1) };
}

/** The commits that modify one to three product files of the base, and add or delete none. */
export function tasksOf(copy, { tip, base, paths }) {
  const present = new Set(paths);
  const layout = "--format=%x01%h%x00%B%x00%(trailers)%x00";
  const log = git(copy, "log", "-z", "--no-merges", "--no-renames", "--name-status", layout, `${base}..${tip}`);
  return log
    .split("\x01")
    .slice(1)
    .flatMap((record) => {
      const [commit, message, trailers, ...listing] = record.split("\0");
      const changes = [...listing.join("\0").matchAll(/([A-Z])\0([^\0]+)/g)].filter(([, , path]) => isProduct(path));
      const question = message.replace(trailers, "").trim();
      const fits = changes.every(([, status, path]) => status === "M" && present.has(path));
      if (!fits || !question || changes.length === 0 || changes.length > MOST_FILES) return [];
      return [{ commit, question, changed: changes.map(([, , path]) => path) }];
    });
}

function git(folder, ...args) {
  const env = { ...process.env, GIT_LFS_SKIP_SMUDGE: "1" };
  return execFileSync("git", args, { cwd: folder, env, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}
