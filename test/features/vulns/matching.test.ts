import fc from "fast-check";
import { expect, test } from "vitest";
import { groupsOf, upgradeOf } from "../../../src/features/vulns/groups.ts";
import { verdictOn } from "../../../src/features/vulns/matching.ts";
import { plainText } from "../../../src/features/vulns/plain-text.ts";
import { ratingOf } from "../../../src/features/vulns/rating.ts";
import { readRecord } from "../../../src/features/vulns/record.ts";
import { ORDERS } from "../../../src/features/vulns/versions.ts";
import { advisory, CRITICAL } from "../../support/osv-server.ts";

const ROPE = { ecosystem: "npm", name: "rope", version: "1.0.0" };
const record = (fields) => readRecord(advisory({ id: "SEA-1", name: "rope", ...fields }));
const range = (events, type = "SEMVER") => ({ ranges: [{ type, events }] });
const affectedAmong = (entry, versions) =>
  versions.filter((version) => verdictOn(record({ entry }), { ...ROPE, version }) === "affected");

test.each([
  ["Maven", "1.0-alpha1 1.0-beta2 1.0-M1 1.0-rc1 1.0-SNAPSHOT 1.0 1.0-sp1 1.0-jre 1.9 1.10.0", "1.0 1.0.0.Final"],
  ["PyPI", "1.0.dev1 1.0a1 1.0b1 1.0rc1 1.0 1.0.post1 1.10 1!0.1", "1.0 1.0.0"],
  ["RubyGems", "1.0.a 1.0.beta2 1.0.beta10 1.0.0.rc1 1.0 1.0.0.1 1.9 1.10", "1.a 1.0.0.a"],
  ["Go", "0.0.0-20200101000000-abc 0.0.0 1.21.0-0 1.21.0-rc.1 1.21.0 1.21.10", "2.0 2.0.0+incompatible"],
  ["NuGet", "1.0-1 1.0.0-alpha 1.0.0-Beta 1.0.0-rc.2 1.0.0-rc.10 1.0 1.0.0.1 1.10", "1.0-RC 1.0.0.0-rc+a"],
  ["Packagist", "1.0-dev 1.0-alpha2 v1.0.0-BETA 1.0-beta.2 1.0-b10 1.0RC1 v1.0 1.0-p1 1.0.0.1 1.10", "v1.0 1.0.0"],
  ["Pub", "1.0.0-a 1.0.0-a+1 1.0.0 1.0.0+2 1.0.0+10 1.0.0+a 1.0.1", "1.0.0+01 1.0.0+1"],
  ["CRAN", "0.9 1.0 1.0.0 1.0-2 1.0.10", "1.0-1 1.0.1"],
  ["opam", "1.0~beta 1.0 1.0a 1.0+dune 1.0.1 1.10 v0.9", "1.0 1.00"],
])("%s orders its versions", (ecosystem, ascending, equal) => {
  const { compare, isValid } = ORDERS[ecosystem];
  const versions = ascending.split(" ");
  expect(versions.filter(isValid).reverse().sort(compare)).toEqual(versions);
  expect(Math.abs(compare(...equal.split(" ")))).toBe(0);
});

test("events give the same verdicts in any order", () => {
  const events = [{ introduced: "0" }, { fixed: "1.0.0" }, { introduced: "2.0.0" }, { fixed: "2.1.0" }];
  const versions = ["0.0.0-a", "1.0.0-rc.1", "1.0.0", "1.5.0", "2.0.0", "2.1.0"];
  const holds = (shuffled) => affectedAmong(range(shuffled), versions).join() === "0.0.0-a,1.0.0-rc.1,2.0.0";
  fc.assert(fc.property(fc.shuffledSubarray(events, { minLength: 4 }), holds), { seed: 1, numRuns: 30 });
});

test.each([
  ["last_affected is included", range([{ introduced: "2.0.0" }, { last_affected: "2.0.0" }]), ["2.0.0"]],
  ["a range may have no end", range([{ introduced: "2.0.0" }]), ["2.0.0", "3.0.0"]],
  ["a limit ends it", range([{ introduced: "0" }, { limit: "1.0.0" }, { limit: "3.0.0" }]), ["1.0.0", "2.0.0"]],
  ["a starred limit does not", range([{ introduced: "3.0.0" }, { limit: "1.0.0" }, { limit: "*" }]), ["3.0.0"]],
  ["commits are skipped", range([{ introduced: "0" }, { fixed: "abc" }], "GIT"), []],
  ["a list is compared by order", { ranges: [], versions: ["2.0"] }, ["2.0.0"]],
])("%s", (_, entry, expected) => {
  expect(affectedAmong(entry, ["1.0.0", "2.0.0", "3.0.0"])).toEqual(expected);
});

test("Julia's builds count in a SEMVER range", () => {
  const found = record({ ecosystem: "Julia", entry: range([{ introduced: "0" }, { fixed: "2.0.0+1" }]) });
  const verdicts = ["2.0.0+0", "2.0.0+1"].map((version) => verdictOn(found, { ...ROPE, ecosystem: "Julia", version }));
  expect(verdicts).toEqual(["affected", "unaffected"]);
});

test("what cannot be compared is unknown, unless a list has it", () => {
  const odd = { ...ROPE, version: "tip" };
  expect(verdictOn(record({ fixed: "2.0.0" }), odd)).toBe("unknown");
  expect(verdictOn(record({ entry: { versions: ["tip"] } }), odd)).toBe("affected");
  expect(verdictOn(record({ fixed: "soon" }), ROPE)).toBe("unknown");
});

test("names of PyPI are normalised, and a suffix of the ecosystem is dropped", () => {
  const release = { ecosystem: "PyPI", name: "sea-mast", version: "1.0" };
  expect(verdictOn(record({ ecosystem: "PyPI:mirror", name: "Sea_Mast" }), release)).toBe("affected");
});

test("aliases merge through each other, under the smallest CVE id, and related records do not", () => {
  const groups = groupsOf(
    [
      record({ id: "SEA-1", aliases: ["CVE-2021-10000"], related: ["SEA-9"] }),
      record({ id: "SEA-2", aliases: ["CVE-2021-10000", "CVE-2021-9999"] }),
      record({ id: "SEA-9", aliases: ["GHSA-aaaa"] }),
    ],
    ROPE,
  );
  expect(groups.map(({ id, aliases }) => [id, ...aliases].join(" "))).toEqual([
    "CVE-2021-9999 CVE-2021-10000 SEA-1 SEA-2",
    "GHSA-aaaa SEA-9",
  ]);
});

test("a fix must satisfy every alias that names one", () => {
  const records = [{ fixed: "1.1.0" }, { fixed: "1.2.0" }, {}].map((fields, index) =>
    record({ id: `SEA-${index}`, aliases: ["CVE-1-1"], ...fields }),
  );
  expect(groupsOf(records, ROPE).map(({ fixes }) => fixes)).toEqual([["1.2.0"]]);
});

test("the upgrade is the lowest that fixes the most, and steps over a flaw that came back", () => {
  const twice = [{ introduced: "0" }, { fixed: "1.1.0" }, { introduced: "2.0.0" }, { fixed: "2.2.0" }];
  const records = [
    record({ id: "SEA-1", entry: range([...twice, { introduced: "3.0.0" }, { fixed: "3.0.1" }]) }),
    record({ id: "SEA-2", fixed: "2.1.0" }),
    record({ id: "SEA-3" }),
  ];
  expect(upgradeOf(ROPE, groupsOf(records, ROPE))).toMatchObject({
    to: "2.2.0",
    fixes: ["SEA-1", "SEA-2"],
    leaves: ["SEA-3"],
  });
});

const vector = (score) => ({ severity: [{ type: "CVSS", score }] });
const labelled = (severity) => ({ database_specific: { severity } });

test.each([
  [vector("CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N"), "medium", 6.1],
  [vector("CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:N"), "none", 0],
  [vector("CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N"), "critical", 9.3],
  [{ entry: { severity: CRITICAL }, ...labelled("LOW") }, "critical", 9.8],
  [{ ...vector("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H"), ...labelled("MODERATE") }, "medium", undefined],
  [{ ...vector("9.8"), ...labelled("constructor") }, "unknown", undefined],
])("the rating of %j", (fields, severity, score) => {
  const rating = ratingOf([record(fields)], ROPE);
  expect([rating.severity, rating.score]).toEqual([severity, score]);
});

test("the most severe alias gives the rating, and is named", () => {
  const records = [record(labelled("LOW")), record({ id: "SEA-2", ...labelled("HIGH") })];
  expect(ratingOf(records, ROPE)).toEqual({ severity: "high", ratedBy: "SEA-2" });
});

test("no escape or markup survives in advisory text", () => {
  const text = "# \u001b[31mRed\u001b]0;title\u0007\n<img src=x> **`a`** ![b](http://x) [c]\u202e\u009b";
  expect(plainText(text)).toBe("Red ‹img src=x› 'a' b (c)");
  expect(plainText("long ".repeat(1000))).toHaveLength(200);
  expect(record({ aliases: ["<b>", "CVE-1-1"] }).aliases).toEqual(["CVE-1-1"]);
});
