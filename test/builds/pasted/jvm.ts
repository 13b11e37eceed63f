/** Maven and Gradle builds in which one test calls the function that is broken. */
import { ANSWER } from "./paste.ts";

export const SUBJECT = "src/main/java/p/Answer.java";
export const ANSWER_CLASS = `package p; public class Answer { public static int get() { return ${ANSWER}; } }`;

const BODY = "public void gets() { if (Answer.get() != 42) throw new AssertionError(); }";
const JUPITER = "package p;\nimport org.junit.jupiter.api.*;\n";

export const JUNIT_4 = dependency("junit", "junit", "4.13.2");
export const JUNIT_5 = dependency("org.junit.jupiter", "junit-jupiter", "5.10.2");

export const plainTest = (name) => `${JUPITER}class ${name} {\n@Test ${BODY}\n}`;
export const idleTest = (name) => `${JUPITER}class ${name} {\n@Test void idles() {}\n}`;
export const nestedTest = (name) =>
  `${JUPITER}class ${name} {\n@Test void idles() {}\n@Nested class In {\n@Nested class Deep {\n@Test ${BODY}\n} } }`;
export const junit4Test = (name) =>
  `package p;\nimport org.junit.Test;\npublic class ${name} {\n@Test public void idles() {}\npublic static class In {\n@Test ${BODY}\n} }`;

export function pom(name, ...parts) {
  return `<project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>${name}</artifactId><version>1</version>
${parts.join("\n")}</project>`;
}

export function properties(more = "") {
  return `<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target>${more}</properties>`;
}

export function plugins(versions, settings = "") {
  const each = Object.entries(versions).map(
    ([name, version]) =>
      `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version>${settings}</plugin>`,
  );
  return `<build><plugins>${each.join("")}</plugins></build>`;
}

export function dependency(group, name, version) {
  return `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></dependency>`;
}

export function dependencies(...each) {
  return `<dependencies>${each.join("")}</dependencies>`;
}
