/**
 * What code writes to use a package. Prefixes are compared with the names that the graph keeps for external uses.
 *
 * Only for npm and Go is the package's name sure to be its import name. Elsewhere the rule is a convention, or a table
 * of well-known exceptions, so that finding no use proves nothing.
 */
import type { Ecosystem } from "../../builds/lockfiles/resolution.ts";

export interface ImportRule {
  readonly languages: readonly string[];
  readonly isExact: boolean;
  /** Folded. */
  prefixesOf(name: string): readonly string[];
  /** Drops what may differ between a package's name and the code that uses it. */
  fold(name: string): string;
}

const PYTHON_MODULES = new Map(
  Object.entries({
    attrs: ["attr", "attrs"],
    beautifulsoup4: ["bs4"],
    djangorestframework: ["rest_framework"],
    "djangorestframework-simplejwt": ["rest_framework_simplejwt"],
    dnspython: ["dns"],
    gitpython: ["git"],
    grpcio: ["grpc"],
    "mysql-connector-python": ["mysql.connector"],
    mysqlclient: ["MySQLdb"],
    "opencv-contrib-python": ["cv2"],
    "opencv-python": ["cv2"],
    "opencv-python-headless": ["cv2"],
    pillow: ["PIL"],
    protobuf: ["google.protobuf"],
    pycrypto: ["Crypto"],
    pycryptodome: ["Crypto"],
    pycryptodomex: ["Cryptodome"],
    pyjwt: ["jwt"],
    pymongo: ["pymongo", "bson", "gridfs"],
    pymupdf: ["pymupdf", "fitz"],
    pynacl: ["nacl"],
    pyopenssl: ["OpenSSL"],
    pysaml2: ["saml2"],
    pyserial: ["serial"],
    pyyaml: ["yaml"],
    pyzmq: ["zmq"],
    "scikit-image": ["skimage"],
    "scikit-learn": ["sklearn"],
    setuptools: ["setuptools", "pkg_resources"],
    "websocket-client": ["websocket"],
  }),
);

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

const same = (name: string): string => name;
const loosely = (name: string): string => name.toLowerCase().replaceAll("_", "").replaceAll("/", ".");

export const IMPORT_RULES: Readonly<Record<Ecosystem, ImportRule>> = {
  npm: {
    languages: ["typescript", "javascript", "vue", "svelte"],
    isExact: true,
    prefixesOf: (name) => [name],
    fold: same,
  },
  Go: { languages: ["go"], isExact: true, prefixesOf: (name) => [name], fold: same },
  "crates.io": { languages: ["rust"], isExact: false, prefixesOf: (name) => [name.replaceAll("-", "_")], fold: same },
  PyPI: { languages: ["python"], isExact: false, prefixesOf: pythonModules, fold: loosely },
  RubyGems: { languages: ["ruby"], isExact: false, prefixesOf: rubyNames, fold: loosely },
  Maven: { languages: ["java", "kotlin"], isExact: false, prefixesOf: jvmPackages, fold: same },
};

export function hasPrefix(name: string, prefix: string): boolean {
  return name.startsWith(prefix) && /^[./]?$/.test(name.charAt(prefix.length));
}

function pythonModules(name: string): string[] {
  const bare = name.replace(/^python-|-(python|py|binary)$/g, "");
  const usual = [name, bare].flatMap((each) => [each.replaceAll("-", "_"), each.replaceAll("-", ".")]);
  return (PYTHON_MODULES.get(name) ?? usual).map(loosely);
}

/** Folding makes one of `rack/test` and `Rack::Test`, and of `activesupport` and `active_support`. */
function rubyNames(name: string): string[] {
  return [name, name.replaceAll("-", "/"), name.replace(/^ruby-?|-(ruby|rb)$/, "")].map(loosely);
}

/** The group, and then the words of the artifact that the group lacks: `org.springframework` and `web`. */
function jvmPackages(name: string): readonly string[] {
  const [written = "", artifact = ""] = name.split(":");
  const group = written.startsWith("commons-") ? "org.apache.commons" : written;
  const segments = group.split(".");
  const words = artifact.split(/[-_.]/).filter((word) => !segments.some((segment) => segment.startsWith(word)));
  const own = MAIN_ARTIFACT.test(words.at(-1) ?? "") ? words.slice(0, -1) : words;
  return JVM_PACKAGES.get(name) ?? [[group, ...own].join(".")];
}
