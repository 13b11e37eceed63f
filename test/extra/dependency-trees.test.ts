/** Maven and Gradle resolve from a repository of files that the test makes, and need no network. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { chainsOf, coordinates, gapsOf, pom, project, setVariable, uses } from "../features/vulns/jvm-project.ts";
import { reasonsOf } from "../features/vulns/scan.ts";
import { folder } from "../scan/folder.ts";
import { testWithTool } from "../support/tools.ts";

/** Where Debian's libmaven-dependency-plugin-java and junit4 put the plugin and what it needs. */
const PLUGINS = "/usr/share/maven-repo";
const PLUGIN_VERSIONS = join(PLUGINS, "org/apache/maven/plugins/maven-dependency-plugin");

function published() {
  const managed = `<packaging>pom</packaging><dependencyManagement>${uses(["mast", "2"], ["probe", "4"])}</dependencyManagement>`;
  const poms = [
    ["bom", "1", managed],
    ["mast", "2", uses(["rope", "3"])],
    ["rope", "3"],
    ["probe", "4", uses(["flag", "5"])],
    ["flag", "5"],
  ];
  const files = poms.map(([name, version, body]) => [
    `sea/${name}/${version}/${name}-${version}.pom`,
    pom(name, version, body),
  ]);
  return pathToFileURL(folder(Object.fromEntries(files))).href;
}

testWithTool(
  ["mvn", PLUGIN_VERSIONS],
  "Maven resolves what an outside parent manages, until a POM changes",
  async () => {
    const version = readdirSync(PLUGIN_VERSIONS).sort().at(-1);
    const mirror = (id, of, url) => `<mirror><id>${id}</id><mirrorOf>${of}</mirrorOf><url>${url}</url></mirror>`;
    const parent = (name) => `<parent>${coordinates(name, "1")}</parent>`;
    const home = folder({
      "settings.xml": `<settings><mirrors>${mirror("sea", "sea", published())}${mirror("plugins", "*", pathToFileURL(PLUGINS))}</mirrors></settings>`,
    });
    const app = project({
      ".mvn/maven.config": `--settings=${join(home, "settings.xml")}\n-Dmaven.repo.local=${join(home, "local")}\n`,
      "pom.xml": pom(
        "top",
        "1",
        `${parent("bom")}<packaging>pom</packaging><modules><module>core</module><module>app</module></modules>
      <repositories><repository><id>sea</id><url>file:///</url></repository></repositories>
      <build><plugins><plugin><artifactId>maven-dependency-plugin</artifactId><version>${version}</version></plugin></plugins></build>`,
      ),
      "core/pom.xml": pom("core", "1", parent("top") + uses(["mast"])),
      "app/pom.xml": pom(
        "app",
        "1",
        parent("top") + uses(["core", "1"], ["probe", "", "<scope>test</scope>"], ["lost", "9"]),
      ),
    });
    const before = await app.vulns();
    expect(before.unknown.map((each) => each.package)).toEqual(["sea:probe", "sea:mast"]);
    expect(gapsOf(before)).toEqual([expect.stringContaining("`portolan vulns --configure` runs Maven")]);

    const resolved = await app.vulns({ configure: true });
    expect(reasonsOf(resolved)).toEqual(["sea:lost: Maven could not read its POM, so what it depends on is not known"]);
    expect(chainsOf(resolved)).toEqual([
      "app/pom.xml:3 test sea:probe@4 > sea:flag@5",
      "core/pom.xml:2 runtime sea:mast@2 > sea:rope@3",
      "app/pom.xml:2 runtime sea:core > sea:mast@2 > sea:rope@3",
    ]);
    expect(resolved.gaps).toEqual([]);
    expect(app.changes()).toBe("");
    expect((await app.vulns()).findings).toEqual(resolved.findings);
    expect((await app.cached()).findings).toEqual(resolved.findings);

    app.edit("core/pom.xml");
    const after = await app.vulns();
    expect(after.unknown).toEqual(before.unknown);
    expect(gapsOf(after)).toEqual([expect.stringContaining("core/pom.xml has changed since Maven was run")]);
  },
);

testWithTool("gradle", "Gradle resolves what an outside platform manages, until a script changes", async () => {
  setVariable("GRADLE_USER_HOME", folder());
  const app = project({
    "settings.gradle": `dependencyResolutionManagement.repositories.maven { url = "${published()}" }\ninclude "core"`,
    "gradle.properties": "org.gradle.configuration-cache=true",
    "core/build.gradle": `plugins { id "java-library" }\ndependencies {\n api platform("sea:bom:1")\n api "sea:mast"\n}`,
    "build.gradle": `plugins { id "java" }\ndependencies {\n testImplementation "sea:probe"\n testImplementation project(":core")\n implementation "sea:lost:9"\n}`,
  });
  const resolved = await app.vulns({ configure: true });
  expect(reasonsOf(resolved)).toEqual(["sea:lost: Gradle could not resolve it as 9"]);
  expect(chainsOf(resolved)).toEqual([
    "build.gradle:3 test sea:probe@4 > sea:flag@5",
    "core/build.gradle:4 runtime sea:mast@2 > sea:rope@3",
    "build.gradle:4 test :core > sea:mast@2 > sea:rope@3",
  ]);
  expect(resolved.gaps).toEqual([]);
  expect(app.changes()).toBe("");
  app.edit("gradle.properties");
  expect(gapsOf(await app.vulns())).toEqual([expect.stringContaining("gradle.properties has changed since Gradle")]);
});
