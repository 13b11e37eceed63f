/**
 * Draws the tasks that ranking is fitted to: commit messages, reported issues and newcomers' questions.
 *
 * A task is `{ kind, repository, base, question, files, sites }`. It is asked at the commit `base`, and its answer is
 * in `files`, at the lines in `sites`. A task of the kind `absent` has no answer.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { spread } from "../figures.js";
import { git, pathsAt } from "../ranking/git.js";
import { isProduct, tasksOf } from "../ranking/history.js";
import { editSitesOf, sitesAt } from "./edit-sites.js";

const COMMITS_EACH = 80;
const MOST_FILES = 3;
/** Issues this close in time are asked at the earliest of their commits, which saves indexing each of them. */
const SHARED_SECONDS = 300 * 24 * 3600;

export function drawTasks(corpus) {
  const { histories, issues } = JSON.parse(readFileSync(new URL("sources.json", import.meta.url), "utf8"));
  return [
    ...histories.flatMap((history) => commitTasks(corpus, history)),
    ...issueTasks(
      corpus,
      issues.flatMap((source) => issuesIn(corpus, source)),
    ),
    ...questionTasks(),
  ];
}

export function cloneOf(corpus, repository) {
  return join(corpus, repository.replace("/", "+"));
}

function commitTasks(corpus, { repository, base, tip }) {
  const clone = cloneOf(corpus, repository);
  return spread(tasksOf(clone, base, tip), COMMITS_EACH).map(({ commit, question, changed }) => {
    const edited = editSitesOf(git(clone, "diff", "--no-renames", `${commit}^`, commit, "--", ...changed));
    const sites = sitesAt(clone, base, `${commit}^`, edited);
    return { kind: "commit", repository, base, question, files: changed, sites };
  });
}

/** Reads SWE-bench's format, as JSON, and Multi-SWE-bench's, as JSON Lines. */
function issuesIn(corpus, { dataset, commit, files, repositories }) {
  const spelling = new Map(repositories.map((repository) => [repository.toLowerCase(), repository]));
  return [...pathsAt(cloneOf(corpus, dataset), commit)]
    .filter((path) => new RegExp(files).test(path))
    .flatMap((path) => {
      const text = git(cloneOf(corpus, dataset), "show", `${commit}:${path}`);
      return path.endsWith(".jsonl") ? text.match(/.+/g).map((line) => JSON.parse(line)) : JSON.parse(text);
    })
    .map((row) =>
      row.org
        ? {
            repository: `${row.org}/${row.repo}`,
            commit: row.base.sha,
            question: row.resolved_issues.map(({ title, body }) => `${title}\n${body ?? ""}`).join("\n\n"),
            patch: row.fix_patch,
          }
        : { repository: row.repo, commit: row.base_commit, question: row.problem_statement, patch: row.patch },
    )
    .flatMap(({ repository: written, commit, question, patch }) => {
      const repository = spelling.get(written.toLowerCase());
      const sites = editSitesOf(patch).filter(({ path }) => isProduct(path));
      return repository ? { repository, commit, question, sites } : [];
    });
}

export function issueTasks(corpus, issues) {
  // A few of the commits were on branches that have since been deleted, and so have no time.
  const timeOf = ({ repository, commit }) =>
    Number.parseInt(
      git(cloneOf(corpus, repository), "rev-list", "--ignore-missing", "--no-walk", "--timestamp", commit),
      10,
    );
  const shared = new Map();
  // The data sets overlap.
  return [...new Map(issues.map((issue) => [issue.question, issue])).values()]
    .map((issue) => ({ ...issue, files: [...new Set(issue.sites.map(({ path }) => path))] }))
    .filter(({ files }) => files.length > 0 && files.length <= MOST_FILES)
    .map((issue) => ({ ...issue, time: timeOf(issue) }))
    .filter(({ time }) => time > 0)
    .sort((left, right) => left.time - right.time)
    .flatMap(({ repository, commit, question, files, sites, time }) => {
      const clone = cloneOf(corpus, repository);
      const hasAnswer = ({ paths }) => files.every((path) => paths.has(path));
      let last = shared.get(repository);
      if (!last || time - last.time > SHARED_SECONDS || !hasAnswer(last)) {
        last = { base: commit, time, paths: pathsAt(clone, commit) };
        if (!hasAnswer(last)) return [];
        shared.set(repository, last);
      }
      const { base } = last;
      return { kind: "issue", repository, base, question, files, sites: sitesAt(clone, base, commit, sites) };
    });
}

function questionTasks() {
  return readFileSync(new URL("questions.jsonl", import.meta.url), "utf8")
    .match(/.+/g)
    .map((line) => questionTask(JSON.parse(line)));
}

export function questionTask({ repository, base, question, answers }) {
  return {
    kind: answers.length > 0 ? "question" : "absent",
    repository,
    base,
    question,
    files: [...new Set(answers.map(({ path }) => path))],
    sites: answers.map(({ path, startLine, endLine }) => ({ path, line: startLine, endLine })),
  };
}
