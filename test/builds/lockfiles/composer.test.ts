import { expect, test } from "vitest";
import { stockOf } from "./stock.ts";

const entry = (name, version, rest = {}) => JSON.stringify({ name, version, ...rest });

test("composer.lock gives versions, scopes and chains, also through what a package replaces", async () => {
  expect(
    await stockOf(`
//- composer.json
{ "require": { "php": "^8.2", "ext-json": "*",
  "Sea/Sail": "^1.0",
  "own/deck": "*" },
  "require-dev": { "sea/probe": "~4.1.0" } }
//- composer.lock
{ "packages": [
${entry("sea/ship", "v2.0.0", { replace: { "sea/sail": "1.0" }, require: { php: ">=8", "sea/rope": "^3" } })},
${entry("sea/rope", "3.1")},
${entry("sea/flag", "1.0.0")},
${entry("own/deck", "dev-main", { dist: { type: "path", url: "deck" }, require: { "sea/flag": "*" } })}
], "packages-dev": [${entry("sea/probe", "4.1.7")}] }
//- deck/composer.json
{ "name": "own/deck", "require": { "sea/flag": "*" },
  "require-dev": { "sea/probe": "^1" } }`),
  ).toMatchObject({
    chains: [
      "composer.json:2 runtime sea/ship@v2.0.0",
      "composer.json:2 runtime sea/ship@v2.0.0 > sea/rope@3.1",
      "composer.json:3 runtime own/deck@?",
      "composer.json:3 runtime own/deck@? > sea/flag@1.0.0",
      "composer.json:4 test sea/probe@4.1.7",
      "deck/composer.json:1 runtime sea/flag@1.0.0",
    ],
    doubts: [],
    unread: [],
    gaps: ["deck/composer.json:2 an optional or development dependency that is not locked is not checked"],
  });
});

test("branches, forks, outside folders and what the lockfile is behind on are unknown", async () => {
  const { doubts } = await stockOf(`
//- composer.json
{ "repositories": [{ "type": "vcs", "url": "git@example.org:Us/fork.git" }],
  "require": { "sea/old": "^2.0", "sea/new": "^1", "sea/fork": "^1", "sea/moved": "dev-main", "sea/alias": "1.2.0 as 1.0.0" } }
//- composer.lock
{ "packages": [${entry("sea/old", "1.9.0")}, ${entry("sea/tip", "6.4.x-dev")}, ${entry("sea/moved", "1.0.0")},
${entry("sea/alias", "v1.2")}, ${entry("sea/fork", "1.0.0", { source: { url: "https://example.org/us/fork" } })},
${entry("sea/away", "1.0.0", { dist: { type: "path", url: "../away" } })}] }`);
  expect(doubts).toEqual([
    "sea/away: it comes from a folder outside the repository, not from the public registry",
    "sea/fork: it comes from git, not from the public registry",
    "sea/moved: composer.lock is out of date: it has 1.0.0, where dev-main is asked for",
    "sea/new: it is not in composer.lock, which may be out of date",
    "sea/old: composer.lock is out of date: it has 1.9.0, where ^2.0 is asked for",
    "sea/tip: 6.4.x-dev is a branch, not a release",
  ]);
});

test("without a lockfile, only exact versions are known", async () => {
  const { packages, gaps } = await stockOf(`
//- composer.json
{ "require": { "sea/rope": "1.2.3", "sea/mast": "1.2.*", "sea/tip": "1.x-dev", "sea/mine": "*" }, "replace": { "sea/mine": "*" } }`);
  expect(packages).toEqual([
    "sea/mast@? composer.json:1",
    "sea/rope@1.2.3 composer.json:1",
    "sea/tip@? composer.json:1",
  ]);
  expect(gaps).toEqual(["composer.json:1 transitive dependencies are not visible: there is no composer.lock"]);
});
