import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { vulnsFlow, vulnsFlowWithTools } from "../../../src/features/vulns/operation.ts";
import { folder, git } from "../../scan/folder.ts";
import { advisory, osvDatabase } from "../../support/osv-server.ts";
import { chainsOf, gapsOf, pom, project, setVariable, uses } from "./jvm-project.ts";
import { checkout, reasonsOf } from "./scan.ts";

describe.skipIf(process.platform === "win32")("with a wrapper that stands in for the tool", () => {
  const TREE = String.raw`printf 'sea:app:jar:1\n\\- sea:rope:jar:%s:compile\n' "$(git describe --tags | cut -c2-)" > portolan-tree.txt`;
  const wrapped = (script, body = "") =>
    project({ "pom.xml": pom("app", "1", uses(["rope"]) + body), mvnw: `#!/bin/sh\n${script}` });

  test("the build sees the history, and writes nothing into the checkout", async () => {
    const app = wrapped(`${TREE}; mkdir -p .git/hooks; touch .git/hooks/planted left-behind`);
    expect(chainsOf(await app.vulns({ configure: true }))).toEqual(["pom.xml:2 runtime sea:rope@7"]);
    expect(app.changes()).toBe("");
    expect(existsSync(join(app.root, ".git/hooks/planted"))).toBe(false);
  });

  test("so it is for sibling checkouts, also where they are linked work trees", async () => {
    const origin = wrapped(`${TREE}; git tag planted`);
    const both = checkout({});
    for (const name of ["one", "two"]) git(origin.root, "worktree", "add", "--detach", join(both.root, name));
    const db = osvDatabase([advisory({ id: "A-rope", ecosystem: "Maven", name: "sea:rope" })]);
    expect(chainsOf(await both.run(vulnsFlowWithTools, { db, configure: true }))).toEqual([
      "one/pom.xml:2 runtime sea:rope@7",
      "two/pom.xml:2 runtime sea:rope@7",
    ]);
    expect(git(origin.root, "tag")).not.toContain("planted");
  });

  test("the tree is used by every later run, until a build file changes", async () => {
    const app = wrapped(TREE);
    const before = await app.vulns();
    expect(gapsOf(before)).toEqual([expect.stringContaining("`portolan vulns --configure` runs Maven")]);
    expect((await app.cached()).findings).toEqual([]);
    await app.vulns({ configure: true });
    for (const later of [await app.cached(), await app.vulns()]) {
      expect([chainsOf(later), later.unknown, later.gaps]).toEqual([["pom.xml:2 runtime sea:rope@7"], [], []]);
    }
    app.edit("pom.xml");
    const after = await app.vulns();
    expect(after.unknown).toEqual(before.unknown);
    expect(gapsOf(after)).toEqual([expect.stringContaining("pom.xml has changed since Maven was run")]);
  });

  test("nothing runs unless it is asked for, and a server cannot ask", async () => {
    const app = wrapped(TREE);
    expect((await app.vulns()).findings).toEqual([]);
    expect((await app.vulns({ configure: true, ignore: ["./"] })).findings).toEqual([]);
    expect((await app.vulns()).findings).toEqual([]);
    expect(vulnsFlow.input.safeParse({ configure: true }).success).toBe(false);
  });

  test("a run that is too long is unknown, and spoils no earlier result", async () => {
    const app = wrapped(`[ -n "$STALL" ] && exec sleep 60; ${TREE}`);
    await app.vulns({ configure: true });
    setVariable("STALL", "yes");
    const result = await app.vulns({ configure: true, timeLimit: 1 });
    expect(reasonsOf(result)).toEqual(["pom.xml: ./mvnw was stopped at the time limit of 1 s. Raise --time-limit"]);
    expect(chainsOf(result)).toEqual(["pom.xml:2 runtime sea:rope@7"]);
  });

  test.each([
    [TREE, []],
    [
      "echo '[ERROR] No parent.'; exit 1",
      [
        expect.stringMatching(
          /^pom.xml: .\/mvnw failed with status 3: offline; mvn failed with status 1: No parent\. /,
        ),
        expect.stringMatching(/^sea:rope/),
      ],
    ],
  ])("the installed tool is tried after a wrapper that fails: %#", async (script, reasons) => {
    const programs = folder({ mvn: `#!/bin/sh\n${script}` });
    chmodSync(join(programs, "mvn"), 0o755);
    setVariable("PATH", `${programs}:${process.env.PATH}`);
    expect(reasonsOf(await wrapped("echo offline; exit 3").vulns({ configure: true }))).toEqual(reasons);
  });

  test("a POM that filters the tree is unknown", async () => {
    const plugin =
      "<artifactId>maven-dependency-plugin</artifactId><configuration><scope>compile</scope></configuration>";
    const result = await wrapped(TREE, `<build><plugins><plugin>${plugin}</plugin></plugins></build>`).vulns({
      configure: true,
    });
    expect(reasonsOf(result)).toEqual(["pom.xml: the dependency plugin's `scope` hides part of the tree"]);
  });
});
