// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Maven writes a property
import { expect, test } from "vitest";
import { stockOf } from "./stock.ts";

const dependency = (name, version, rest = "") =>
  `<dependency><groupId>sea</groupId><artifactId>${name}</artifactId>${version ? `<version>${version}</version>` : ""}${rest}</dependency>`;

test("Maven versions come from properties, parents and managed entries, and are otherwise unknown", async () => {
  const { chains, doubts, gaps } = await stockOf(`
//- pom.xml
<project><groupId>sea</groupId><artifactId>top</artifactId><version>1</version><packaging>pom</packaging>
<modules><module>app</module></modules><properties><mast>1.0</mast></properties>
<dependencyManagement><dependencies>${dependency("mast", "${mast}")}</dependencies></dependencyManagement></project>
//- app/pom.xml
<project><parent><groupId>sea</groupId><artifactId>top</artifactId><version>1</version></parent>
<artifactId>app</artifactId><properties><mast>1.5</mast></properties><dependencies>
${dependency("mast")}
${dependency("probe", "[2.0]", "<scope>test</scope>")}
${dependency("ranged", "[1,2)")}
${dependency("managed-elsewhere")}
${dependency("top", "1", "<type>pom</type>")}
</dependencies></project>`);
  expect(chains).toEqual([
    "app/pom.xml:3 runtime sea:mast@1.5",
    "app/pom.xml:4 test sea:probe@2.0",
    "app/pom.xml:5 runtime sea:ranged@?",
    "app/pom.xml:6 runtime sea:managed-elsewhere@?",
  ]);
  expect(doubts[0]).toContain("BOM");
  expect(gaps).toEqual([
    expect.stringMatching(/^pom.xml:1 transitive dependencies are not visible: `portolan vulns --configure`/),
  ]);
});

const withTree = (version) => `
//- pom.xml
<project><groupId>sea</groupId><artifactId>app</artifactId><version>1</version><dependencies>
${dependency("managed-elsewhere")}
${dependency("probe", version, "<scope>test</scope>")}
</dependencies></project>
//- dependency-tree.txt
sea:app:jar:1
+- sea:managed-elsewhere:jar:1.0:compile
|  +- sea:mast:jar:2.0:compile
|  |  \\- sea:rope:jar:linux:3.0:runtime (optional)
|  \\- (sea:rope:jar:2.9:runtime - omitted for conflict with 3.0)
\\- sea:probe:jar:4.0:test
`;

test("a saved Maven tree gives transitive and managed versions", async () => {
  const { chains, gaps } = await stockOf(withTree("4.0"));
  expect(chains).toEqual([
    "pom.xml:2 runtime sea:managed-elsewhere@1.0",
    "pom.xml:2 runtime sea:managed-elsewhere@1.0 > sea:mast@2.0",
    "pom.xml:2 runtime sea:managed-elsewhere@1.0 > sea:mast@2.0 > sea:rope@3.0",
    "pom.xml:3 test sea:probe@4.0",
  ]);
  expect(gaps).toEqual([]);
});

test("a tree that disagrees with its POM is named, and the POM counts", async () => {
  const { packages, unread } = await stockOf(withTree("4.1"));
  expect(packages).toEqual(["sea:managed-elsewhere@? pom.xml:2", "sea:probe@4.1 pom.xml:3"]);
  expect(unread).toEqual(["dependency-tree.txt:1 it is out of date: the POM differs on sea:probe"]);
});

test("a Gradle catalog is checked whole, and a library in use has its script's line", async () => {
  const { packages, gaps } = await stockOf(`
//- build.gradle.kts
dependencies {
  implementation(libs.mast)
  implementation("sea:moving:1.+")
}
//- gradle/libs.versions.toml
[versions]
sea = "1.5"
[libraries]
mast = { module = "sea:mast", version.ref = "sea" }
spare = "sea:spare:2.0"`);
  expect(packages).toEqual([
    "sea:mast@1.5 build.gradle.kts:2",
    "sea:moving@? build.gradle.kts:3",
    "sea:spare@2.0 gradle/libs.versions.toml:5",
  ]);
  expect(gaps).toEqual([expect.stringContaining("--configure` runs Gradle")]);
});

test("a Gradle lockfile overrules the script, and adds what is transitive", async () => {
  const { chains, scopes, gaps, unread } = await stockOf(`
//- build.gradle
dependencies { implementation 'sea:mast:1.+' }
//- gradle.lockfile
# Generated
sea:mast:1.7=compileClasspath,runtimeClasspath
nonsense
sea:probe:3.0=testRuntimeClasspath
empty=annotationProcessor
//- old/gradle/dependency-locks/runtimeClasspath.lockfile
sea:rope:2.0`);
  expect(chains).toEqual(["build.gradle:1 runtime sea:mast@1.7"]);
  expect(scopes).toEqual(["sea:mast runtime", "sea:probe test", "sea:rope runtime"]);
  expect(unread).toEqual([expect.stringContaining("gradle.lockfile:3 expected")]);
  expect(gaps).toEqual([]);
});

test("every Maven profile counts, with the versions and modules that it sets", async () => {
  const { packages } = await stockOf(`
//- pom.xml
<project><groupId>sea</groupId><artifactId>top</artifactId><version>1</version><packaging>pom</packaging>
<modules><module>app</module></modules><properties><mast>2.0</mast></properties><profiles>
<profile><id>old</id><properties><mast>1.0</mast></properties></profile>
<profile><id>all</id><modules><module>extra</module></modules></profile></profiles></project>
//- app/pom.xml
<project><parent><groupId>sea</groupId><artifactId>top</artifactId><version>1</version></parent>
<artifactId>app</artifactId><dependencies>${dependency("mast", "${mast}")}</dependencies>
<profiles><profile><id>prod</id><dependencies>${dependency("rope", "3.0")}</dependencies></profile></profiles></project>
//- extra/pom.xml
<project><groupId>sea</groupId><artifactId>extra</artifactId><version>1</version>
<dependencies>${dependency("app", "1")}${dependency("flag", "4.0")}</dependencies></project>`);
  expect(packages).toEqual([
    "sea:flag@4.0 extra/pom.xml:2",
    "sea:mast@1.0 app/pom.xml:2",
    "sea:mast@2.0 app/pom.xml:2",
    "sea:rope@3.0 app/pom.xml:3",
  ]);
});

test("a Gradle dependency that is computed is unknown", async () => {
  const { unread } = await stockOf("//- build.gradle\ndependencies { implementation lookUp('rope') }");
  expect(unread).toEqual(["build.gradle:1 Gradle is not run, so computed dependencies are left out"]);
});
