/** The packages that a Maven artifact is imported as. */
import { type ImportRule, same } from "../import-names.ts";

export const MAVEN: ImportRule = { ecosystem: "Maven", isExact: false, prefixesOf: jvmPackages, fold: same };

const JVM_PACKAGES = new Map(
  Object.entries({
    "ch.qos.logback:logback-classic": ["ch.qos.logback", "org.slf4j"],
    "com.fasterxml.jackson.core:jackson-annotations": ["com.fasterxml.jackson.annotation"],
    "com.fasterxml.jackson.core:jackson-databind": ["com.fasterxml.jackson.databind"],
    "com.google.code.gson:gson": ["com.google.gson"],
    "com.google.guava:guava": ["com.google.common"],
    "com.h2database:h2": ["org.h2"],
    "com.squareup.okhttp3:okhttp": ["okhttp3"],
    "com.squareup.okio:okio": ["okio"],
    "com.squareup.retrofit2:retrofit": ["retrofit2"],
    "junit:junit": ["org.junit", "junit"],
    "log4j:log4j": ["org.apache.log4j"],
    "mysql:mysql-connector-java": ["com.mysql"],
    "org.apache.httpcomponents:httpclient": ["org.apache.http"],
    "org.apache.tomcat.embed:tomcat-embed-core": ["org.apache.catalina", "org.apache.coyote", "org.apache.tomcat"],
    "org.jetbrains.kotlin:kotlin-stdlib": ["kotlin"],
    "org.springframework:spring-core": ["org.springframework.core", "org.springframework.util"],
    "org.springframework:spring-webmvc": ["org.springframework.web.servlet", "org.springframework.web.bind"],
  }),
);

/** Words that end the name of a project's main artifact. Calls to its API run its core, so both get the group. */
const MAIN_ARTIFACT = /^(core|api|all|java|jvm|jdk\w+)$/;

/** The group, and then the words of the artifact that the group lacks: `org.springframework` and `web`. */
function jvmPackages(name: string): readonly string[] {
  const [written = "", artifact = ""] = name.split(":");
  const group = written.startsWith("commons-") ? "org.apache.commons" : written;
  const segments = group.split(".");
  const words = artifact.split(/[-_.]/).filter((word) => !segments.some((segment) => segment.startsWith(word)));
  const own = MAIN_ARTIFACT.test(words.at(-1) ?? "") ? words.slice(0, -1) : words;
  return JVM_PACKAGES.get(name) ?? [[group, ...own].join(".")];
}
