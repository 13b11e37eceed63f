import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { mapOf } from "./jvm.ts";

const tags = (fields) =>
  Object.entries(fields)
    .map(([name, text]) => (text ? `<${name}>${text}</${name}>` : ""))
    .join("");
const coordinates = (text) => {
  const [groupId, artifactId, version, scope] = text.split(":");
  return tags({ groupId, artifactId, version, scope, type: scope === "import" && "pom" });
};
const pom = (name, ...body) =>
  `<project><modelVersion>4.0.0</modelVersion>${coordinates(name)}\n${body.join("\n")}\n</project>`;
const uses = (...list) =>
  tags({ dependencies: list.map((each) => tags({ dependency: coordinates(each) })).join("\n") });
const manages = (...list) => tags({ dependencyManagement: uses(...list) });
const modules = (...names) => tags({ modules: names.map((module) => tags({ module })).join("\n") });
const parent = (name) => tags({ parent: coordinates(name) });
const profile = (id, activation, body) => tags({ profile: tags({ id, activation }) + body });
const POM = "<packaging>pom</packaging>";

const REACTOR = `
//- pom.xml
${pom(
  "g:top:${revision}",
  POM,
  modules("app", "core", "bom"),
  "<properties><revision>1.0</revision><json>2.1</json></properties>",
  uses("x:log:1.${json}"),
  tags({
    profiles:
      profile("usual", "<activeByDefault>true</activeByDefault>", modules("extra")) +
      profile("release", tags({ property: "<name>release</name>" }), modules("dist")),
  }),
)}
//- bom/pom.xml
${pom("g:bom:1.0", POM, "<properties><json>9</json></properties>", manages("x:yaml:${json}", "x:json:0", "x:check:4:test"))}
//- core/pom.xml
${pom(":core", parent("g:top:${revision}"), "<properties><json>2.2</json></properties>")}
//- app/pom.xml
${pom(
  ":app",
  parent("g:top:${revision}"),
  manages("g:bom:1.0:import", "x:json:${json}"),
  uses("${project.groupId}:core:${project.version}", "g:extra:0.9", "x:json", "x:yaml", "x:check", "x:api:3:provided"),
)}
//- extra/pom.xml
${pom("g:extra:1.0")}
//- dist/pom.xml
${pom("g:dist:1.0")}
`;

test("versions come from properties, parents, management and BOMs", async () => {
  const map = await mapOf(REACTOR);
  expect(map.packages).toEqual([
    "app: g:extra 0.9 runtime",
    "app: x:api 3 build",
    "app: x:check 4 test",
    "app: x:json 2.1 runtime",
    "app: x:log 1.2.1 runtime",
    "app: x:yaml 9 runtime",
    "core: x:log 1.2.2 runtime",
  ]);
  expect(map.edges("component")).toEqual(["app -> core"]);
  expect(map.edges("aggregator")).toEqual(["top -> app", "top -> core", "top -> extra"]);
  expect(map.node("core").artifact).toBe("core/target/core-1.0.jar");
  expect(map.roots.map(({ partial }) => partial)).toEqual([expect.stringContaining("inactive profiles")]);
  expect(map.problems).toEqual([]);
});

testWithTool("mvn", "the modules, and what each needs built first, are those that Maven finds", async () => {
  const root = folder(Object.fromEntries(filesOf(REACTOR)));
  const built = (...words) => {
    const args = ["-o", "-B", `-Dmaven.repo.local=${join(root, ".repository")}`, "validate", ...words];
    const { stdout, status } = spawnSync("mvn", args, {
      cwd: root,
      encoding: "utf8",
      shell: process.platform === "win32",
    });
    expect(status, stdout).toBe(0);
    return [...stdout.matchAll(/Building (\S+) .*\n.*\[ jar \]|Building (\S+) .*\n.* from .*\n.*\[ jar \]/g)]
      .map(([, name, newer]) => name ?? newer)
      .sort();
  };
  const map = await mapOf(REACTOR);
  expect(built()).toEqual(map.names("component"));
  const [, ...selection] = map.node("app").command.words.slice(0, -2);
  expect(built(...selection)).toEqual(map.edges("component").flatMap((edge) => edge.split(" -> ")));
});

test("a version that may be set outside the repository is left out", async () => {
  const map = await mapOf(`
//- pom.xml
${pom("g:app:1", parent("o:outside:7"), manages("o:bom:1:import", "g:bom:1:import", "x:b:2"), uses("x:a", "x:b:${theirs}", "x:${name}:1"))}
//- bom/pom.xml
${pom("g:bom:1", POM, manages("x:a:1"))}`);
  expect(map.packages).toEqual(["app: x:a ? runtime", "app: x:b ? runtime"]);
  expect(map.roots[0].partial).toMatch(/versions set outside.*pom.xml:6 and 1 more.*unknown names.*effective-pom/);
});

test("a profile that activates turns the default one off, and maven.config counts", async () => {
  const profiles = [
    profile("usual", "<activeByDefault>true</activeByDefault>", uses("x:usual:1")),
    profile("file", "<file><exists>${basedir}/.mvn</exists></file>", uses("x:file:${v}")),
    profile("windows", "<os><family>windows</family></os>", uses("x:windows:1")),
    profile("old", "<jdk>[1.6,1.8]</jdk>", uses("x:old:1")),
    profile("new", "<jdk>[11,)</jdk><property><name>!skip</name></property>", uses("x:new:1")),
    profile("asked", "", uses("x:asked:1")),
  ];
  const map = await mapOf(`
//- pom.xml
${pom("g:app:1", "<properties><v>1</v></properties>", tags({ profiles: profiles.join("") }))}
//- .mvn/maven.config
-Dv=2 -Pasked`);
  expect(map.packages).toEqual(["app: x:asked 1 runtime", "app: x:file 2 runtime", "app: x:new 1 runtime"]);
});

test("namespaces, comments, CDATA, a BOM and CRLF read as clean XML, with exact lines", async () => {
  const text = `\ufeff<?xml version="1.0"?>
<m:project xmlns:m="http://maven.apache.org/POM/4.0.0">
  <!-- <artifactId>decoy</artifactId> -->
  <m:artifactId>app</m:artifactId><m:url/>
  <m:properties><constructor><![CDATA[1.10]]></constructor><__proto__>0</__proto__></m:properties>
  <m:dependencies><m:dependency>
    <m:groupId> x </m:groupId>
    <m:artifactId>a<!-- ! --></m:artifactId>
    <m:version>\${constructor}.\${__proto__}</m:version>
  </m:dependency></m:dependencies>
</m:project>`;
  const map = await mapOf(new Map([["pom.xml", text.replaceAll("\n", "\r\n")]]));
  expect(map.packages).toEqual(["app: x:a 1.10.0 runtime"]);
  expect([map.node("app").evidence[0].line, map.node("app").packages[0].evidence.line]).toEqual([4, 8]);
});

test("entities, and properties that are circular or explode, give no version", async () => {
  const doubling = Array.from({ length: 40 }, (_, level) => tags({ [`p${level}`]: `\${p${level + 1}}`.repeat(2) }));
  const properties = `<properties><c>\${c}</c>${doubling.join("")}<p40>1</p40></properties>`;
  const map = await mapOf(`
//- pom.xml
<!DOCTYPE project [<!ENTITY v "1.0">]>
${pom("g:app:1", properties, uses("x:a:&v;", "x:b:${c}", "x:c:${p0}"))}`);
  expect(map.packages).toEqual(["app: x:a ? runtime", "app: x:b ? runtime", "app: x:c ? runtime"]);
});

test("a bad module is reported and spares the others", async () => {
  const map = await mapOf(`
//- pom.xml
${pom("g:top:1", POM, modules("good", "gone", "../away", "broken", ".", "a"))}
//- good/pom.xml
${pom("g:good:1")}
//- a/pom.xml
${pom("g:a:1", "<parent><artifactId>a</artifactId><relativePath>.</relativePath></parent>")}
//- broken/pom.xml
<project>
<artifactId>broken</project>`);
  expect(map.names("component")).toEqual(["a", "good"]);
  expect(map.problems).toEqual([
    "a/pom.xml:2 parent a inherits from this POM",
    expect.stringMatching(/^broken\/pom.xml:2 invalid XML: Expected closing tag 'artifactId'/),
    "pom.xml:4 module gone has no pom.xml",
    "pom.xml:5 module ../away lies outside the repository",
    "pom.xml:7 module . contains the POM that names it",
  ]);
});

test("POMs among tests and templates are no builds, and one on its own is", async () => {
  const paths = ["", "src/it/sample/", "src/test/resources/case/", "src/main/resources/archetype/", "tools/"];
  const map = await mapOf(new Map(paths.map((path, index) => [`${path}pom.xml`, pom(`g:p${index}:1`)])));
  expect(map.roots.map((root) => root.folder)).toEqual(["", "tools"]);
});

test("tests are the concrete classes that have tests and a test's name", async () => {
  const plugins = `<build><plugins><plugin><artifactId>maven-failsafe-plugin</artifactId></plugin>
    <plugin><artifactId>maven-surefire-plugin</artifactId>
    <configuration><includes><include>**/*Check.java</include></includes></configuration></plugin></plugins></build>`;
  const source = (name, text) => `//- app/src/test/java/p/${name}.java\npackage p;\nimport org.junit.Test;\n${text}`;
  const map = await mapOf(`
//- pom.xml
${pom("g:top:1", POM, modules("app", "kit"))}
//- mvnw
//- kit/pom.xml
${pom("g:kit:1")}
//- app/pom.xml
${pom("g:app:1", uses("g:kit:1:test"), plugins)}
//- app/src/main/java/p/App.java
package p; class App {}
${source("BaseTest", "abstract class BaseTest {\n@Test void a() {} }")}
${source("ChildTest", "class ChildTest extends BaseTest {}")}
${source("OuterCheck", "class OuterCheck {\nclass Inner {\n@Test void a() {} } }")}
${source("WebIT", "class WebIT {\n@Test void a() {} }")}
${source("Misnamed", "class Misnamed {\n@Test void a() {} }")}
${source("TestData", "class TestData {\n// @Test\nvoid a() {} }")}`);
  const lenient = (plugin) => `-D${plugin}.failIfNoSpecifiedTests=false`;
  expect(map.tests).toEqual([
    `p.ChildTest JUnit: ./mvnw -pl app -am test ${lenient("surefire")} -Dtest=p.ChildTest`,
    `p.OuterCheck JUnit: ./mvnw -pl app -am test ${lenient("surefire")} '-Dtest=p.OuterCheck,p.OuterCheck$*'`,
    expect.stringMatching(/^p.WebIT JUnit: .\/mvnw -pl app -am verify .* -Dit.test=p.WebIT$/),
  ]);
  expect(map.node("app")).toMatchObject({ language: "java", sources: ["app/src/main/java/p/App.java"], dependsOn: [] });
  expect(map.edges("test")).toContain("p.WebIT -> kit");
});

test.each([
  ["", "", "mvn test -Dtest=ATest"],
  ["<skipTests>true</skipTests>", "", "mvn test -DskipTests=false -Dtest=ATest"],
  ["<lax>true</lax>", "<testFailureIgnore>${lax}</testFailureIgnore>", "mvn test -Dlax=false -Dtest=ATest"],
  ["", "<testFailureIgnore>true</testFailureIgnore>", "no command"],
])(
  "with the properties %j and the settings %j, a failure comes out through: %s",
  async (properties, settings, command) => {
    const plugin = `<plugin><artifactId>maven-surefire-plugin</artifactId><configuration>${settings}</configuration></plugin>`;
    const map = await mapOf(`
//- pom.xml
${pom("g:a:1", `<properties>${properties}</properties><build><plugins>${plugin}</plugins></build>`)}
//- src/test/java/ATest.java
import org.junit.Test;
class ATest {\n@Test void a() {} }`);
    expect(map.tests).toEqual([`ATest JUnit: ${command}`]);
  },
);
