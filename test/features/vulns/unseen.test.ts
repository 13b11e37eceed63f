/** What keeps Portolan from looking must keep the gate shut. */
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, write } from "../../scan/folder.ts";
import { advisory, osvDatabase } from "../../support/osv-server.ts";
import { checkout, idsOf, pinned, reasonsOf, scan } from "./scan.ts";

const RECORDS = [advisory({ id: "SEA-1", name: "rope", fixed: "2.0.0" })];
const MANIFEST = pinned({ rope: "1.0.0" })["package.json"];

async function reasonsFor({ vulns }) {
  const result = await vulns({ db: osvDatabase(RECORDS), failOn: "any" });
  expect(result.passed).toBe(false);
  return reasonsOf(result);
}

test("a manifest that portolan.json leaves out is unknown, and its folder is not named", async () => {
  const files = { "portolan.json": '{ "exclude": ["private"] }', "private/package.json": MANIFEST };
  expect(await reasonsFor(checkout(files))).toEqual(["portolan.json: it leaves out 1 dependency file: package.json"]);
  expect((await scan(files, RECORDS, { failOn: "any", ignore: ["portolan.json"] })).passed).toBe(true);
});

test("so are a submodule that is not initialised and what a sparse checkout leaves out", async () => {
  const repository = checkout({ "api/package.json": MANIFEST, "web/a.js": "" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: repository.root,
      stdio: "pipe",
    });
  git("init");
  git("add", ".");
  git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},web/module`);
  git("commit", "-m", "a");
  git("reset", "--hard");
  git("sparse-checkout", "set", "web");
  expect(await reasonsFor(repository)).toEqual([
    expect.stringMatching(/^api\/package.json: .*sparse checkout/),
    expect.stringMatching(/^web\/module: .*git submodule update --init/),
  ]);
});

test.each(["package.json", "pyproject.toml", "Cargo.toml", "Gemfile", "build.gradle", "environment.yml"])(
  "a %s that cannot be opened is unknown",
  async (name) => {
    const repository = checkout({
      [`utf16/${name}`]: Buffer.from("# rope\n", "utf16le"),
      [`lfs/${name}`]: "version https://git-lfs.github.com/spec/v1\n",
    });
    symlinkSync(join(folder({ [name]: "" }), name), join(repository.root, name));
    expect((await reasonsFor(repository)).sort()).toEqual(
      [
        `${name}: it is too large, missing, a link out of the repository, or may not be read`,
        `lfs/${name}: it is a Git LFS pointer`,
        `utf16/${name}: it is not text, or UTF-16 without a byte-order mark`,
      ].sort(),
    );
  },
);

test("a damaged record leaves its package unknown, and one that names none leaves all", async () => {
  const { vulns } = checkout(pinned({ mast: "1.0.0", rope: "2.0.0" }));
  const unknownWith = async (text) =>
    (await vulns({ db: write(osvDatabase(RECORDS), { "SEA-2.json": text }) })).unknown.map((each) => each.package);
  expect(await unknownWith('{ "id": "SEA-2", "affected": [{ "package": { "name": "mast"')).toEqual(["mast"]);
  expect(await unknownWith("")).toEqual(["mast", "rope"]);
});

test("a last slash ignores a folder, which a package of the same name does not", async () => {
  const files = { "demo/package.json": MANIFEST, "demo/build.sbt": "" };
  expect(await scan(files, RECORDS, { ignore: ["demo/"] })).toMatchObject({ findings: [], unknown: [], gaps: [] });
  expect(idsOf(await scan(files, RECORDS, { ignore: ["demo"] }))).toEqual(["SEA-1"]);
});
