import fc from "fast-check";
import { expect, test } from "vitest";
import { parseScript } from "../../src/builds/systems/gradle/parse.ts";
import { mapOf } from "./jvm.ts";

/** The packages of a build of one project, without that project's name. */
async function packagesOf(fixture) {
  const { packages, problems } = await mapOf(fixture);
  expect(problems).toEqual([]);
  return packages.map((line) => line.replace(/^\S+ /, ""));
}

test("Groovy's notations give names, versions and scopes", async () => {
  expect(
    await packagesOf(`
//- gradle.properties
# comment
fromFile = 1.1
//- gradle/versions.gradle
ext.versions = [:]
versions += [b: '2.0']
versions.e = '5'
//- build.gradle
buildscript { ext.early = '3'; dependencies { classpath 'x:plugin:1' } }
plugins { id 'java-library' }
apply from: "$rootDir/gradle/versions.gradle"
ext { libraries = [list: ["x:c:$early", 'x:d:4:linux@zip']] }
def pattern = ~/it's {/
dependencies {
  // api 'x:commented:1'
  api "x:a:$fromFile",
      "x:b:\${versions.b}"
  runtimeOnly libraries.list
  compileOnly group: 'x', name: 'e', version: versions['e']
  testImplementation('x:f') { exclude group: 'y'; version { strictly '6' } }
  implementation platform('x:bom:1'), files('a.jar'), fileTree(dir: 'libs')
  implementation 'x:g', named('h')
  constraints { implementation 'x:g:7'; implementation 'x:unused:1' }
}
String named(String name) { return "x:$name:" + (findProperty('unset') ?: '8') }`),
  ).toEqual([
    "x:a 1.1 runtime",
    "x:b 2.0 runtime",
    "x:c 3 runtime",
    "x:d 4 runtime",
    "x:e 5 build",
    "x:f 6 test",
    "x:g 7 runtime",
    "x:h 8 runtime",
  ]);
});

test("Kotlin's notations, catalogs and constants in buildSrc do too", async () => {
  expect(
    await packagesOf(`
//- settings.gradle.kts
dependencyResolutionManagement { versionCatalogs { create("tools") {
  version("lint", "9"); library("lint", "x", "lint").versionRef("lint")
} } }
//- gradle.properties
given=5
//- gradle/libs.versions.toml
[versions]
json = { strictly = "[1, 2[", prefer = "1.5" }
[libraries]
json = { module = "x:json", version.ref = "json" }
json-extra = { group = "x", name = "extra", version = "2" }
check_kit = "x:kit:3"
[bundles]
checks = ["check-kit"]
//- buildSrc/build.gradle.kts
plugins { \`kotlin-dsl\` }
//- buildSrc/src/main/kotlin/Deps.kt
object Deps { const val io = "x:io:\${Versions.io}" }
//- buildSrc/src/main/kotlin/Versions.kt
object Versions { const val io = "4" }
//- build.gradle.kts
plugins { kotlin("jvm") version "2.0.0" }
/* outer /* nested */ dependencies { api("x:commented:1") } */
val given: String by project
val shared by extra("6")
dependencies {
  api(libs.json)
  implementation(libs.json.extra)
  "testImplementation"(libs.bundles.checks)
  add("kapt", tools.lint)
  implementation(Deps.io)
  implementation(group = "x", name = "given", version = given)
  listOf("p", "q").forEach { implementation("x:$it:$shared") }
  implementation("x:same:\${libs.versions.json.get()}")
  testImplementation(kotlin("test"))
}`),
  ).toEqual([
    "org.jetbrains.kotlin:kotlin-test ? test",
    "x:extra 2 runtime",
    "x:given 5 runtime",
    "x:io 4 runtime",
    "x:json 1.5 runtime",
    "x:kit 3 test",
    "x:lint 9 build",
    "x:p 6 runtime",
    "x:q 6 runtime",
    "x:same 1.5 runtime",
  ]);
});

test("settings name the projects, and shared blocks and conventions configure them", async () => {
  const map = await mapOf(`
//- settings.gradle
pluginManagement { includeBuild 'logic' }
rootProject.name = 'shop'
includeBuild 'money'
include 'app', ':libs:http-client',
  'bom'
['old'].each { include it }
project(':old').projectDir = file('legacy')
project(':old').buildFileName = "shop-old.gradle" - 'shop-'
if (System.getenv('ANDROID_HOME') != null) include 'phone'
//- build.gradle
plugins { id 'shop.base' apply false }
allprojects { version = '1.0' }
subprojects { plugins.withType(JavaPlugin) { dependencies { testImplementation 'x:check:1' } } }
configure(subprojects.findAll { it.name.endsWith('-client') }) { apply plugin: 'java-library' }
//- logic/build.gradle
plugins { id 'groovy-gradle-plugin' }
//- logic/src/main/groovy/shop.base.gradle
plugins { id 'application' }
dependencies { implementation 'x:log:2' }
//- money/settings.gradle
//- money/build.gradle
apply plugin: 'java'
group = 'shop'
//- bom/build.gradle
plugins { id 'java-platform' }
dependencies { constraints { api 'x:json:3' } }
//- libs/http-client/README.md
//- legacy/old.gradle
apply plugin: 'java'
dependencies { api project(path: ':libs:http-client'); testImplementation project(':app') }
//- app/build.gradle.kts
plugins { id("shop.base") }
dependencies {
  implementation(platform(project(":bom")))
  implementation(projects.libs.httpClient)
  implementation("x:json")
  implementation("shop:money:0.1")
}`);
  expect(map.names("component")).toEqual(["app", "http-client", "money", "old"]);
  expect(map.edges("component")).toEqual(["app -> http-client", "app -> money", "old -> http-client"]);
  expect(map.edges("aggregator")).toEqual(["libs -> http-client", "shop -> app", "shop -> libs", "shop -> old"]);
  expect(map.packages).toEqual([
    "app: x:check 1 test",
    "app: x:json 3 runtime",
    "app: x:log 2 runtime",
    "http-client: x:check 1 test",
    "old: x:check 1 test",
  ]);
  expect(map.node("app")).toMatchObject({
    type: "executable",
    artifact: "app/build/libs/app-1.0.jar",
    evidence: [{ path: "settings.gradle", line: 4 }],
  });
  expect(map.node("app").packages[2].evidence).toEqual({ path: "logic/src/main/groovy/shop.base.gradle", line: 2 });
  expect(map.roots.map(({ folder, partial }) => [folder, partial])).toEqual([
    ["", undefined],
    ["money", undefined],
  ]);
  expect(map.problems).toEqual([]);
});

test("what a script computes is left out and named", async () => {
  const map = await mapOf(`
//- settings.gradle
include discover(), 'odd'
project(':odd').buildFileName = guess()
//- odd/README.md
//- build.gradle
apply plugin: 'java'
def v = '1'
if (JavaVersion.current().isJava11()) { v = '2' }
def pick() { if (moon.full) return '1'; return '2' }
dependencies {
  implementation "x:a:$v", "x:b:\${pick()}"
  implementation lookUp('c')
  if (moon.full) implementation 'x:d:1'
  if (hasProperty('never')) implementation 'x:e:1'
}`);
  expect(map.packages).toEqual(["root: x:a ? runtime", "root: x:b ? runtime", "root: x:d 1 runtime"]);
  expect(map.roots[0].partial).toMatch(
    /computed projects.*settings.gradle:1.*computed names.*versions.*gradle:6.*computed dependencies.*gradle:7.*condition.*gradle:8/,
  );
});

test("source sets give sources, and tests with the task that runs them", async () => {
  const map = await mapOf(`
//- gradlew
//- settings.gradle
include 'core', 'kit'
//- kit/build.gradle
plugins { id 'java' }
//- core/build.gradle
plugins { id 'groovy' }
dependencies { testImplementation project(':kit').sourceSets.test.output }
sourceSets { main { java.srcDir 'generated' } }
tasks.register('integrationTest', Test) { useJUnitPlatform() }
//- core/generated/Made.java
class Made {}
//- core/src/main/kotlin/Core.kt
class Core
//- core/src/main/kotlin/More.kt
class More
//- core/src/test/kotlin/Checks.kt
package p
import kotlin.test.Test
class Checks {
  @Test fun a() {}
}
//- core/src/test/groovy/CoreSpec.groovy
import spock.lang.Specification
class CoreSpec extends Specification {}
//- core/src/integrationTest/java/WebTest.java
class WebTest { @org.junit.Test void a() {} }
//- core/src/otherTest/java/LooseTest.java
class LooseTest { @Test void a() {} }
//- core/src/test/resources/sample/settings.gradle
include 'missing'`);
  expect(map.node("core")).toMatchObject({
    language: "kotlin",
    sources: ["core/generated/Made.java", "core/src/main/kotlin/Core.kt", "core/src/main/kotlin/More.kt"],
  });
  expect(map.tests).toEqual([
    "CoreSpec Spock: ./gradlew :core:test --tests=CoreSpec",
    "LooseTest UNKNOWN: no command",
    "WebTest JUnit: ./gradlew :core:integrationTest --tests=WebTest",
    "p.Checks kotlin.test: ./gradlew :core:test --tests=p.Checks",
  ]);
  expect(map.edges("test")).toContain("CoreSpec -> kit");
  expect(map.problems).toEqual([]);
});

test("a task that starts another build is an edge to what that builds", async () => {
  const map = await mapOf(`
//- build.gradle
apply plugin: 'java'
task buildNative(type: Exec) {
  workingDir "$projectDir/native"
  commandLine 'cargo', 'build'
}
//- native/Cargo.toml
[package]
name = "native"
//- native/src/lib.rs
`);
  expect(map.edges("component")).toEqual(["root -> native"]);
});

test("bad input is reported and spares the rest", async () => {
  const map = await mapOf(`
//- settings.gradle
include 'good', 'broken'
include 'gone'
includeFlat 'away'
//- gradle/libs.versions.toml
[libraries
//- broken/build.gradle
apply plugin: 'java'
dependencies {
//- good/build.gradle
apply plugin: 'java'
apply from: 'build.gradle'
dependencies { api project(':typo'), 'x:a:1' }`);
  expect(map.packages).toEqual(["good: x:a 1 runtime"]);
  expect(map.problems).toEqual([
    "broken/build.gradle:2 invalid Gradle script: { is not closed",
    "good/build.gradle:3 project :typo is not in the settings",
    expect.stringMatching(/^gradle\/libs.versions.toml:1 invalid TOML/),
    "settings.gradle:2 project :gone has no folder gone",
    "settings.gradle:3 project :away lies outside the repository, or at a computed path",
  ]);
});

test("a script that would never end, or would fill the memory, is cut short", async () => {
  const map = await mapOf(`
//- build.gradle
apply plugin: 'java'
def text = 'ab'; def list = [1]
${"text = text + text; list = [list, list]\n".repeat(60)}
dependencies { api 'x:a:1'; api list; api text }
def again() { again(); again() }
again()`);
  expect(map.packages).toEqual(["root: x:a 1 runtime"]);
  expect(map.roots[0].partial).toContain("read in part");
});

test("any run of tokens parses, or is refused with a line", () => {
  const words = "a if else for in fun def val by object return as new ( ) [ ] { } < > . , : ; = ? ! -> 'x' \"$a\" 1 \n";
  const scripts = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 12 }).map((all) => all.join(" "));
  const property = fc.property(scripts, fc.constantFrom("a.gradle", "a.gradle.kts"), (text, path) => {
    const result = parseScript({ text: () => text }, path);
    return result.kind === "block" || result.line >= 1;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ["checkstyle { ignoreFailures = true }", "gradle :test --tests=ATest"],
  ["test { ignoreFailures = true }", "no command"],
  ["tasks.withType(Test) { ignoreFailures = true }", "no command"],
])("after %s, a failure comes out through: %s", async (statement, command) => {
  const map = await mapOf(`
//- build.gradle
plugins { id 'java' }
${statement}
//- src/test/java/ATest.java
import org.junit.Test;
class ATest {\n@Test void a() {} }`);
  expect(map.tests).toEqual([`ATest JUnit: ${command}`]);
});
