/** Checkouts as CI makes them. Each error must name a command after which the answer is that of a full clone. */
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { forkPointOf } from "../../src/scan/git-history.ts";
import { scanRevision } from "../../src/scan/revision.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { clone, commit, folder, git, read, repository, runNamedCommand, write } from "./folder.ts";

afterEach(() => vi.unstubAllEnvs());

const since = async (root, revision) => scanRevision(root, await scanWorkTree(root), await forkPointOf(root, revision));
const changed = ({ differences }) => differences.map(({ status, path }) => `${status} ${path}`);
const failureOf = (root, revision) =>
  since(root, revision).then(
    () => "no failure",
    ({ message }) => message,
  );
const ON_TOPIC = ["changed app/a.py", "added app/new.py"];

/** `topic` left `main` at the tag `v1`, and both went on. */
function origin() {
  const root = repository({ "app/a.py": "0", "lib/b.py": "0" });
  git(root, "branch", "-M", "main");
  const fork = commit(root, { "app/a.py": "1" });
  git(root, "tag", "-am", "First", "v1");
  for (const text of ["1", "2"]) commit(root, { "lib/b.py": text });
  git(root, "checkout", "-b", "topic", fork);
  for (const text of ["2", "3"]) commit(root, { "app/a.py": text, "app/new.py": text });
  return { root, fork };
}

describe("the command that an error names cures it", () => {
  test.each([
    ["a shallow clone with no merge base", ["--depth=1", "--no-single-branch"], "origin/main", "shallow"],
    ["a branch that was never fetched", ["--single-branch"], "origin/main", "knows no such"],
    ["the same, in a shallow clone", ["--depth=1"], "origin/main", "--unshallow"],
    ["a local name for such a branch", ["--depth=1"], "main", "main:main"],
    ["a branch that only the remote has", [], "main", "give origin/main"],
    ["a tag that was never fetched", ["--depth=1", "--no-tags"], "v1", "tag v1"],
    ["an ancestor beyond the depth", ["--depth=1"], "HEAD~2", "shallow"],
    ["an id beyond the depth", ["--depth=1"], (fork) => fork, "knows no such"],
    ["the start of such an id", ["--depth=1"], (fork) => fork.slice(0, 8), "knows no such"],
    ["an id that a shallow, partial clone lacks", ["--depth=1", "--filter=blob:none"], (fork) => fork, "knows no such"],
    ["a clone without blobs", ["--filter=blob:none"], "origin/main", "partial clone"],
    ["a clone without trees", ["--filter=tree:0"], "origin/main", "partial clone"],
  ])("%s", async (_, options, named, cause) => {
    const { root, fork } = origin();
    const [checkout, revision] = [clone(root, ...options), typeof named === "string" ? named : named(fork)];
    const failure = await failureOf(checkout, revision);
    expect(failure).toContain(cause);
    expect(await failureOf(checkout, revision), "asking fetched nothing").toBe(failure);
    runNamedCommand(checkout, failure);
    // The commits come first, and then their files.
    if (options.length === 2 && options[1].startsWith("--filter"))
      runNamedCommand(checkout, await failureOf(checkout, revision));
    const snapshot = await since(checkout, revision);
    expect([snapshot.commit, changed(snapshot), read(snapshot, "app/a.py")]).toEqual([fork, ON_TOPIC, "1"]);
  });

  test("a merge base that is too early, since the way to the right one is cut", async () => {
    const root = repository({ "a.py": "0" });
    git(root, "branch", "-M", "main");
    const early = commit(root, { "a.py": "1" });
    const fork = commit(root, { "a.py": "2" });
    commit(root, { "a.py": "3" });
    git(root, "checkout", "-b", "side", early);
    commit(root, { "side.py": "" });
    git(root, "checkout", "-b", "topic", fork);
    for (const text of ["1", "2", "3"]) commit(root, { "b.py": text });
    git(root, "merge", "side");
    const checkout = clone(root, "--depth=3", "--no-single-branch");
    expect(git(checkout, "merge-base", "HEAD", "origin/main").toString().trim()).toBe(early);
    runNamedCommand(checkout, await failureOf(checkout, "origin/main"));
    expect(await forkPointOf(checkout, "origin/main")).toBe(fork);
  });

  test("a pull request's merge commit, fetched by itself", async () => {
    const { root } = origin();
    git(root, "checkout", "--detach", "main");
    git(root, "merge", "topic");
    git(root, "update-ref", "refs/pull/1/merge", "HEAD");
    const checkout = folder();
    git(checkout, "init");
    git(checkout, "remote", "add", "origin", `file://${root}`);
    git(checkout, "fetch", "--depth=1", "origin", "refs/pull/1/merge:refs/remotes/pull/1/merge");
    git(checkout, "checkout", "pull/1/merge");
    runNamedCommand(checkout, await failureOf(checkout, "origin/main"));
    expect(changed(await since(checkout, "origin/main"))).toEqual(ON_TOPIC);
  });

  test("a shallow submodule that has moved on", async () => {
    const [root, library] = [repository({}), repository({ "c.py": "1", "d.py": "" })];
    git(root, "submodule", "add", `file://${library}`, "my lib");
    commit(root, {});
    commit(library, { "c.py": "2" });
    git(root, "submodule", "update", "--remote");
    commit(root, {});
    const checkout = clone(root);
    const absent = await since(checkout, "HEAD~1");
    expect(absent.differences).toEqual([{ path: "my lib", status: "changed", note: "submodule" }]);
    runNamedCommand(checkout, absent.partial[0]);
    expect(changed(await since(checkout, "HEAD~1"))).toEqual(["changed my lib/c.py"]);

    const shallow = clone(root, "--recurse-submodules", "--shallow-submodules");
    runNamedCommand(shallow, await failureOf(shallow, "HEAD~1"));
    expect(changed(await since(shallow, "HEAD~1"))).toEqual(["changed my lib/c.py"]);
  });
});

describe("a clone that has enough", () => {
  test.each([
    ["down to the fork", ["--depth=3", "--no-single-branch"], "origin/main"],
    ["for an ancestor", ["--depth=3"], "HEAD~2"],
  ])("history %s", async (_, options, revision) => {
    expect(changed(await since(clone(origin().root, ...options), revision))).toEqual(ON_TOPIC);
  });

  test.each(["blob:none", "tree:0"])("for its own edits, with the filter %s", async (filter) => {
    const checkout = write(clone(origin().root, `--filter=${filter}`, "--sparse"), { "new.py": "" });
    expect(changed(await since(checkout, "HEAD"))).toEqual(["added new.py"]);
  });
});

describe("a sparse checkout", () => {
  test.each([
    ["in cone mode", ["sparse-checkout", "set", "--cone", "lib"]],
    ["by patterns", ["sparse-checkout", "set", "--no-cone", "b.py"]],
    ["with a sparse index", ["sparse-checkout", "set", "--cone", "--sparse-index", "lib"]],
  ])("%s has only the changes of its branch, and says what it lacks", async (_, command) => {
    const checkout = clone(origin().root, "--filter=blob:none");
    git(checkout, ...command);
    expect(await since(checkout, "HEAD")).toMatchObject({
      differences: [],
      partial: [expect.stringContaining("lacks 2 files,")],
    });
    const snapshot = await since(checkout, "origin/main");
    expect(changed(snapshot)).toEqual(ON_TOPIC);
    expect(snapshot.differences.map(({ note }) => note)).toEqual(["not checked out", "not checked out"]);
    expect(snapshot.entries.map(({ path }) => path)).toEqual(["lib/b.py"]);
    expect(snapshot.partial[0]).toContain("2 files (2 changed)");
    runNamedCommand(checkout, snapshot.partial[0]);
    expect(await since(checkout, "HEAD")).toMatchObject({ differences: [], partial: [] });
  });
});

test("a file that is marked skip-worktree and then deleted is not checked out either", async () => {
  const root = repository({ "a.py": "1" });
  git(root, "update-index", "--skip-worktree", "a.py");
  rmSync(join(root, "a.py"));
  const { differences, partial } = await since(root, "HEAD");
  expect(differences).toEqual([]);
  runNamedCommand(root, partial[0]);
  expect(existsSync(join(root, "a.py"))).toBe(true);
});

test("a clone without blobs needs none of the rules that its sparse checkout leaves out", async () => {
  const source = repository({
    ".gitattributes": "*.py text",
    ".gitignore": "*.log",
    "app/.gitattributes": "*.c text",
    "app/a.py": "1",
  });
  const checkout = clone(source, "--filter=blob:none", "--no-checkout");
  git(checkout, "sparse-checkout", "set", "--no-cone", "*.py");
  git(checkout, "checkout");
  expect(changed(await since(write(checkout, { "app/a.py": "2" }), "HEAD"))).toEqual(["changed app/a.py"]);
});

test("a branch is compared from where the checkout left it", async () => {
  const { root, fork } = origin();
  expect(await forkPointOf(root, "main")).toBe(fork);
  git(root, "checkout", fork);
  expect(await forkPointOf(root, "main")).toBe(fork);
});

test("unrelated histories have no such place, nor has a branch with no commit", async () => {
  const { root } = origin();
  git(root, "checkout", "--orphan", "pages");
  expect(await failureOf(root, "main")).toContain("no commit yet");
  const first = commit(root, {});
  const failure = await failureOf(root, "main");
  expect(failure).toContain("unrelated");
  expect(await forkPointOf(root, runNamedCommand(root, failure).trim())).toBe(first);
});

describe.runIf(process.platform !== "win32")("a repository of another user", () => {
  /** Only root could really give it away, so git is told to take it for another's. */
  function foreign() {
    const root = repository({ "a.py": "1" }, { "a.py": "2" });
    const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
    const programs = folder({ git: `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec '${real}' "$@"\n` });
    chmodSync(join(programs, "git"), 0o755);
    vi.stubEnv("PATH", programs + delimiter + process.env.PATH);
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
    vi.stubEnv("GIT_CONFIG_GLOBAL", join(folder(), "config"));
    return root;
  }

  test("is refused with the command that admits it", async () => {
    const root = foreign();
    runNamedCommand(root, await failureOf(root, "HEAD"));
    expect(changed(await since(root, "HEAD"))).toEqual(["changed a.py"]);
  });

  test.each([
    [{ GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "safe.directory", GIT_CONFIG_VALUE_0: "*" }],
    [{ GIT_CONFIG_PARAMETERS: "'safe.directory=*'" }],
  ])("is admitted by %j", async (variables) => {
    const root = foreign();
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    expect(changed(await since(root, "HEAD"))).toEqual(["changed a.py"]);
  });
});

test("settings from the environment do not bring a file-system monitor back", async () => {
  const [root, marker] = [repository({ "a.py": "1" }), join(folder(), "ran")];
  vi.stubEnv("GIT_CONFIG_PARAMETERS", `'core.fsmonitor=touch "${marker}" #'`);
  await since(root, "HEAD");
  expect(existsSync(marker)).toBe(false);
});
