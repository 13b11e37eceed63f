/** Sibling checkouts with real git. */
import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PAIRS, sideBySide } from "../../builds/siblings.ts";
import { clone, commit, git, repository, runNamedCommand, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";

const { npm, go } = PAIRS;

function siblings(checkouts, loose = {}) {
  const made = project({ ...Object.fromEntries(sideBySide(checkouts)), ...loose });
  const at = (name) => join(made.root, name);
  for (const name of Object.keys(checkouts)) {
    git(at(name), "init", "--initial-branch=main");
    commit(at(name), {});
  }
  return { ...made, at };
}

const edited = ({ lib, source }) => ({ [source]: lib[source].replace("20", "21") });
const selected = ({ tests }) => tests.flatMap((each) => (each.selected ? each.name : []));
const changed = ({ changes }) => changes.map(({ node }) => node.path);
const notes = (text) => ({ "notes.txt": text });

test.each(Object.entries(PAIRS))("%s: a change to a library selects the tests of its sibling", async (_, pair) => {
  const { at, open } = siblings({ lib: pair.lib, app: pair.app(pair.versions[0]), other: pair.app(undefined) });
  git(at("lib"), "switch", "--create", "topic");
  commit(at("lib"), edited(pair));
  const result = await (await open()).impact({ since: "main" });
  expect([selected(result), result.partial]).toEqual([[`app/${pair.test}`], []]);
  expect(new Set(result.commands.map(({ folder }) => folder))).toEqual(new Set(["app"]));
  expect(result.siblings).toEqual([
    expect.stringContaining(`The tests of app run against an installed release of ${pair.name} `),
  ]);
});

test("the executable prints the command, what it would test, and the versions that differ", () => {
  const { at, run, json } = siblings({ lib: npm.lib, app: npm.app("^2.0.0") });
  write(at("lib"), edited(npm));
  const { stdout, stderr, status } = run("impact", "--since", "HEAD");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Changed since app=\w{10}, lib=\w{10}:/);
  expect(stdout).toContain("(cd ./app && npm run test -- --run cart.test.js)");
  expect(stdout.replace(/\s+/g, " ")).toContain(
    "The tests of app run against an installed release of @acme/tax (for ^2.0.0), not the source in lib (1.2.0), unless you first run `(cd ./app && npm install --no-save ../lib)`.",
  );
  expect(stderr).toContain("app/package.json:1: asks for @acme/tax ^2.0.0, but is linked to lib, which is at 1.2.0");
  const { checkouts, skipped } = json("status");
  expect([checkouts, skipped]).toEqual([["app", "lib"], []]);
});

test("a path runs the sibling's source, and two providers are named", async () => {
  const checkouts = { lib: npm.lib, fork: npm.lib, app: npm.app("file:../lib"), other: npm.app("^1") };
  const { at, open } = siblings(checkouts);
  write(at("lib"), edited(npm));
  const repo = await open();
  const result = await repo.impact({ since: "HEAD" });
  expect(selected(result)).toEqual(["app/cart.test.js"]);
  expect(result.siblings).toEqual([expect.stringMatching(/^other needs @acme\/tax, which fork .* and lib .* publish/)]);
  expect((await repo.build.validate()).findings.map(({ category }) => category)).toEqual(["ambiguous_provider"]);

  write(at("."), { "portolan.json": '{ "exclude": ["/fork"] }' });
  const chosen = await repo.impact({ since: "HEAD" });
  expect([selected(chosen), chosen.partial]).toEqual([["app/cart.test.js", "other/cart.test.js"], []]);
});

test("a file that the graph cannot judge selects no test of an unrelated checkout", async () => {
  const { at, open } = siblings({ lib: npm.lib, app: npm.app("^1"), other: go.app(undefined) });
  write(at("lib"), { "src/packed.js": "a(b,c);".repeat(500) });
  expect(selected(await (await open()).impact({ since: "HEAD" }))).toEqual(["app/cart.test.js", "app/other.test.js"]);
});

test("a Go module's version is its last tag, or the commit that is asked for", async () => {
  const { at, open } = siblings({ lib: go.lib, app: go.app("v1.3.0") });
  const repo = await open();
  const warnings = async () => (await repo.status()).warnings.map(({ message }) => message.replace(/.*is at /, ""));
  git(at("lib"), "tag", "v1.2.0");
  expect(await warnings()).toEqual(["v1.2.0 by its last tag"]);
  const id = commit(at("lib"), {}).slice(0, 12);
  git(at("lib"), "tag", "v1.3.0");
  expect(await warnings()).toEqual([]);
  write(at("app"), go.app(`v0.0.0-20240101000000-${id}`));
  expect(await warnings()).toEqual([]);
  write(at("app"), go.app("v0.0.0-20240101000000-0123456789ab"));
  expect(await warnings()).toEqual([`commit ${id}`]);
});

test("each checkout reads a revision in its own history, and one that lacks it is named", async () => {
  const { at, open } = siblings({ a: notes("1"), b: notes("b") });
  const first = commit(at("a"), notes("2"));
  commit(at("a"), notes("3"));
  commit(at("b"), { "more.txt": "" });
  const repo = await open();
  const since = async (revision) => {
    const result = await repo.impact({ since: revision });
    return [changed(result), result.partial];
  };
  const lacking = (revision) =>
    `b has no "${revision}", so only its uncommitted changes are seen; to see more, give ${revision},b=REV`;
  expect(await since("HEAD~1")).toEqual([["a/notes.txt", "b/more.txt"], []]);
  expect(await since("HEAD~2")).toEqual([["a/notes.txt"], [lacking("HEAD~2")]]);
  expect(await since(first)).toEqual([["a/notes.txt"], [lacking(first)]]);
  expect(await since("HEAD~2,b=HEAD~1")).toEqual([["a/notes.txt", "b/more.txt"], []]);
  expect(await since("b=HEAD~1")).toEqual([["b/more.txt"], []]);
  expect(await since((await repo.impact({ since: "HEAD~1" })).since)).toEqual(await since("HEAD~1"));
  await expect(since("nowhere")).rejects.toThrow('no checkout has "nowhere"');
  await expect(since("b=HEAD~2")).rejects.toThrow('cannot read the revision "HEAD~2" in b');
  await expect(since("c=HEAD")).rejects.toThrow('"c" is no checkout here; they are a, b');

  expect((await repo.clones({ since: first })).partial).toEqual([lacking(first)]);
  expect((await repo.batches({ since: first })).warnings).toEqual([lacking(first)]);
  expect((await repo.build.diff({ revision: first })).partial).toEqual([lacking(first)]);
});

test("a checkout with no commit is all new, and what lies in none is said to be unseen", async () => {
  const { at, open } = siblings({ a: notes("1") }, { "go.work": "go 1.22", "new/notes.txt": "" });
  git(at("new"), "init");
  const result = await (await open()).impact({ since: "HEAD" });
  expect(changed(result)).toEqual(["new/notes.txt"]);
  expect(result.partial).toEqual(["changes to what lies in no checkout are not seen: go.work"]);
});

test("the cure for a shallow clone can be pasted in the folder above it", async () => {
  const source = repository(notes("1"));
  git(source, "branch", "base");
  commit(source, notes("2"));
  git(source, "switch", "--create", "topic", "base");
  commit(source, { "more.txt": "" });
  git(source, "switch", "-");
  const { root, at, open } = siblings({ a: notes("1") });
  renameSync(clone(source, "--depth=1", "--no-single-branch"), at("b"));
  const repo = await open();
  const failure = await repo.impact({ since: "b=origin/topic" }).catch(({ message }) => message);
  runNamedCommand(root, failure);
  expect(changed(await repo.impact({ since: "b=origin/topic" }))).toEqual(["b/notes.txt"]);
});

test("linked work trees of repositories elsewhere are checkouts, and a second one of a sibling is not", async () => {
  const { at, open } = siblings({ app: npm.app("^1") });
  git(repository(npm.lib), "worktree", "add", at("lib"));
  git(at("app"), "worktree", "add", at("app-topic"));
  write(at("lib"), edited(npm));
  expect(selected(await (await open()).impact({ since: "HEAD" }))).toEqual(["app/cart.test.js"]);
});

test("a repository that holds several untracked checkouts is compared with them", async () => {
  const { root, at, open } = siblings({ lib: npm.lib, app: npm.app("^1") }, notes("1"));
  git(root, "init");
  git(root, "add", "notes.txt");
  git(root, "commit", "-m", "Start");
  write(at("lib"), edited(npm));
  write(root, notes("2"));
  expect(changed(await (await open()).impact({ since: "HEAD" }))).toEqual(["lib/src/index.js", "notes.txt"]);
});
