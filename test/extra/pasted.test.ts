/** Pastes `impact`'s commands for the runners that are slow to install or to start. Each is skipped where it is absent. */
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { chained, formatCommand } from "../../src/graph/commands.ts";
import { checkOddPaths, checkOtherScript } from "../builds/pasted/javascript.ts";
import * as jvm from "../builds/pasted/jvm.ts";
import { checkPasted } from "../builds/pasted/paste.ts";
import { folder } from "../scan/folder.ts";
import { testWithTool } from "../support/tools.ts";

const { ANSWER_CLASS, SUBJECT, JUNIT_4, JUNIT_5, dependencies, plugins, pom, properties } = jvm;
const TESTS = "src/test/java/p";

for (const test of ["jasmine", "ava", "tap --disable-coverage --allow-empty-coverage", "tape", "playwright test"]) {
  const [runner] = test.split(" ");
  testWithTool(runner, runner, () =>
    checkOddPaths(runner, { scripts: { test } }, runner === "tap" ? { folders: ["[id]"] } : {}),
  );
}
testWithTool("playwright", "Playwright, with a script that has other settings", () => {
  const scripts = { test: "playwright test", "test:full": "WANT=42 playwright test -c config/full.js" };
  checkOtherScript("playwright", scripts, {
    "playwright.config.js": 'module.exports = { testDir: "unit" };',
    // Any test that drives a browser is selected.
    "e2e/idle.test.js": 'require("@playwright/test").test("t", () => {});',
    "config/full.js": 'module.exports = { testDir: "../e2e" };',
  });
});
testWithTool("vitest", "Vitest, with a script for each project", () => {
  const projects = ["unit", "e2e"].map((name) => ({ test: { name, globals: true, include: [`${name}/*`] } }));
  const scripts = { test: "vitest --project unit", "test:full": "WANT=42 vitest --project e2e" };
  checkOtherScript("vitest", scripts, {
    "vitest.config.mjs": `export default ${JSON.stringify({ test: { projects } })};`,
  });
});
testWithTool("bun", "bun", () => checkOddPaths("bun", { packageManager: "bun@1.5.0" }));

for (const version of ["2.22.2", "3.2.5"]) {
  testWithTool("mvn", `Surefire ${version}, with JUnit 4 and a POM that ignores failures`, () => {
    const ignoring = properties("<maven.test.failure.ignore>true</maven.test.failure.ignore>");
    const manifest = pom("a", ignoring, dependencies(JUNIT_4), plugins({ surefire: version }));
    checkPasted(
      { "pom.xml": manifest, [SUBJECT]: ANSWER_CLASS, [`${TESTS}/ATest.java`]: jvm.junit4Test("ATest") },
      SUBJECT,
    );
  });

  testWithTool("mvn", `Surefire ${version}, with JUnit 5's nested classes in another module`, () => {
    const common = [properties(), plugins({ surefire: version })];
    const fixture = {
      "pom.xml": pom("top", "<packaging>pom</packaging><modules><module>lib</module><module>-app</module></modules>"),
      "lib/pom.xml": pom("lib", ...common),
      [`lib/${SUBJECT}`]: ANSWER_CLASS,
      "-app/pom.xml": pom("app", ...common, dependencies(JUNIT_5, jvm.dependency("g", "lib", "1"))),
      [`-app/${TESTS}/ATest.java`]: jvm.nestedTest("ATest"),
    };
    checkPasted(fixture, `lib/${SUBJECT}`);
  });

  for (const goals of [[], ["integration-test"], ["integration-test", "verify"]]) {
    testWithTool("mvn", `Failsafe ${version}, with the goals [${goals}] bound`, () => {
      const bound = `<executions><execution><goals>${goals.map((goal) => `<goal>${goal}</goal>`).join("")}</goals></execution></executions>`;
      const fixture = {
        "pom.xml": pom("a", properties(), dependencies(JUNIT_5), plugins({ failsafe: version }, bound)),
        [SUBJECT]: ANSWER_CLASS,
        [`${TESTS}/AIT.java`]: jvm.nestedTest("AIT"),
      };
      checkPasted(fixture, SUBJECT);
    });
  }
}

for (const declare of [jvm.plainTest, jvm.nestedTest]) {
  testWithTool("gradle", `Gradle, with a ${declare.name} in another project`, () => {
    const fixture = {
      "gradle.properties": "org.gradle.daemon=false",
      "settings.gradle": "include 'lib', 'app'",
      "lib/build.gradle": "plugins { id 'java-library' }",
      [`lib/${SUBJECT}`]: ANSWER_CLASS,
      "app/build.gradle": `plugins { id 'java' }
repositories { mavenLocal(); mavenCentral() }
dependencies {
  implementation project(':lib')
  testImplementation 'org.junit.jupiter:junit-jupiter:5.10.2'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher:1.10.2'
}
test { useJUnitPlatform() }`,
      [`app/${TESTS}/ATest.java`]: declare("ATest"),
      [`app/${TESTS}/IdleTest.java`]: jvm.idleTest("IdleTest"),
    };
    expect(checkPasted(fixture, `lib/${SUBJECT}`).script).toContain("--tests=p.ATest");
  });
}

testWithTool("pwsh", "PowerShell runs every line, stays put, and stops at a failure", () => {
  const root = folder({ "[a]/here": "", "it's/here": "" });
  const run = (...statuses) => {
    const lines = ["[a]", "it's"].map((place, index) => {
      const code = `console.log(path.basename(process.cwd()), ...process.argv.slice(1)); process.exit(${statuses[index]})`;
      return formatCommand({ folder: place, words: ["node", "-e", code, "--", "-Da.b=$c"] }, { shell: "powershell" });
    });
    const script = `${chained(lines).join("\n")}\n$?\n(Get-Location).Path`;
    return execFileSync("pwsh", ["-NoProfile", "-Command", script], { cwd: root, encoding: "utf8" }).trim().split("\n");
  };
  expect(run(0, 0)).toEqual(["[a] -Da.b=$c", "it's -Da.b=$c", "True", root]);
  expect(run(1, 0)).toEqual(["[a] -Da.b=$c", "False", root]);
});
