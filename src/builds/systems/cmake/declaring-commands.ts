/** What the commands that declare targets, custom commands and tests mean for the build map. */
import { binaryPath, type Call, Sections, settle, TARGET_MARK } from "./arguments.ts";
import { isTrue } from "./conditions.ts";
import type { Declarations, Declare, DeclaredTarget, Rule } from "./declarations.ts";

export const DECLARING_COMMANDS: ReadonlyMap<string, Declare> = new Map<string, Declare>([
  ["add_executable", (into, call) => addCompiled(into, call, "executable")],
  ["add_library", (into, call) => addCompiled(into, call, libraryKind(call))],
  ["add_custom_target", addCustomTarget],
  ["add_custom_command", addCustomCommand],
  ["add_jar", addJar],
  ["target_sources", (into, call) => addFiles(into.targets.get(call.values[0] ?? ""), call)],
  ["target_link_libraries", (into, call) => mention(into, call, "links")],
  ["add_dependencies", (into, call) => mention(into, call, "needs")],
  ["link_libraries", linkEverything],
  ["set_target_properties", setProperties],
  ["add_test", addTest],
  ["gtest_discover_tests", addDiscoveredTests],
  ["catch_discover_tests", addDiscoveredTests],
  ["doctest_discover_tests", addDiscoveredTests],
  ["include", includeModule],
  ["project", setVersion],
]);

const LIBRARY_KINDS = new Map<string, DeclaredTarget["kind"]>([
  ["STATIC", "static"],
  ["SHARED", "shared"],
  ["MODULE", "shared"],
  ["OBJECT", "object"],
  ["INTERFACE", "interface"],
]);
const LINK_KEYWORD = /^(?:(?:LINK_)?(?:PUBLIC|PRIVATE|INTERFACE)(?:_LIBRARIES)?|debug|optimized|general)$/;
const RULE_KEYWORDS = `OUTPUT COMMAND MAIN_DEPENDENCY DEPENDS BYPRODUCTS IMPLICIT_DEPENDS WORKING_DIRECTORY COMMENT
  DEPFILE JOB_POOL JOB_SERVER_AWARE VERBATIM APPEND USES_TERMINAL COMMAND_EXPAND_LISTS CODEGEN SOURCES TARGET`;
const JAR_KEYWORDS = `SOURCES RESOURCES INCLUDE_JARS ENTRY_POINT VERSION MANIFEST OUTPUT_NAME OUTPUT_DIR
  GENERATE_NATIVE_HEADERS`;
const OUTPUT_FOLDERS = ["RUNTIME", "LIBRARY", "ARCHIVE"].map((kind) => `${kind}_OUTPUT_DIRECTORY`);
/** Holds what `link_libraries` names, since that is inherited by subfolders just as a variable is. */
const COMMON_LINKS = "<link_libraries>";

function libraryKind({ values, context }: Call): DeclaredTarget["kind"] {
  const byDefault = isTrue(context.variables.get("BUILD_SHARED_LIBS")) ? "shared" : "static";
  return LIBRARY_KINDS.get(values[1] ?? "") ?? byDefault;
}

function addCompiled(into: Declarations, call: Call, kind: DeclaredTarget["kind"]): void {
  const { values, context, evidence } = call;
  const [name = "", option, original = ""] = values;
  if (option === "ALIAS") {
    const aliased = into.targets.get(original);
    if (aliased) into.targets.set(name, aliased);
    return;
  }
  const target = declare(into, call, values.includes("IMPORTED") ? "imported" : kind);
  addFiles(target, call);
  for (const link of context.variables.list(COMMON_LINKS)) target?.links.push({ name: link, evidence: evidence[0] });
  for (const property of OUTPUT_FOLDERS) {
    const value = context.variables.get(`CMAKE_${property}`);
    if (value) target?.properties.set(property, value);
  }
}

function declare(
  into: Declarations,
  call: Call,
  kind: DeclaredTarget["kind"],
  rule?: Rule,
): DeclaredTarget | undefined {
  const [name = ""] = call.values;
  if (!name || call.nameHasGaps || into.targets.has(name)) return undefined;
  const target = { name, kind, call, files: [], links: [], needs: [], properties: new Map(), rule };
  into.targets.set(name, target);
  return target;
}

function addFiles(target: DeclaredTarget | undefined, call: Call): void {
  for (const name of settle(call.values.slice(1))) target?.files.push({ name, call });
}

function mention(into: Declarations, call: Call, list: "links" | "needs"): void {
  const [name = "", ...rest] = call.values;
  const mentions = into.targets.get(name)?.[list];
  for (const each of linkNames(rest)) mentions?.push({ name: each, evidence: call.evidence[0] });
}

function linkEverything(_: Declarations, { context: { variables }, values }: Call): void {
  variables.set(COMMON_LINKS, [...variables.list(COMMON_LINKS), ...linkNames(values)].join(";"));
}

function linkNames(values: readonly string[]): string[] {
  return settle(values).filter((value) => !LINK_KEYWORD.test(value));
}

function setProperties(into: Declarations, { values, hasGaps }: Call): void {
  const sections = new Sections(values, "PROPERTIES");
  const pairs = sections.all("PROPERTIES");
  if (hasGaps && pairs.length % 2 === 1) return;
  for (const name of sections.all("")) {
    const properties = into.targets.get(name)?.properties;
    for (let at = 0; at < pairs.length; at += 2) properties?.set(pairs[at] ?? "", pairs[at + 1] ?? "");
  }
}

function addCustomTarget(into: Declarations, call: Call): void {
  const rest = call.values.slice(call.values[1] === "ALL" ? 2 : 1);
  declare(into, call, "custom", ruleOf(call, new Sections(settle(rest), RULE_KEYWORDS)));
}

function addCustomCommand({ rules }: Declarations, call: Call): void {
  const rule = ruleOf(call, new Sections(settle(call.values), RULE_KEYWORDS));
  for (const output of rule.outputs) if (!rules.has(output)) rules.set(output, rule);
}

function ruleOf(call: Call, sections: Sections): Rule {
  return {
    call,
    outputs: sections.all("OUTPUT", "BYPRODUCTS").map((output) => binaryPath(call, output)),
    commands: [...sections.each(""), ...sections.each("COMMAND")].filter((words) => words.length > 0),
    workingFolder: sections.first("WORKING_DIRECTORY"),
    inputs: sections.all("MAIN_DEPENDENCY", "DEPENDS", "SOURCES"),
  };
}

/** From CMake's module `UseJava`. */
function addJar(into: Declarations, call: Call): void {
  const sections = new Sections(call.values.slice(1), JAR_KEYWORDS);
  const name = [sections.first("OUTPUT_NAME") ?? call.values[0], ...sections.all("VERSION")].join("-");
  const inputs = sections.all("", "SOURCES", "INCLUDE_JARS");
  const outputs = [binaryPath(call, `${sections.first("OUTPUT_DIR") ?? "."}/${name}.jar`)];
  declare(into, call, "custom", { call, outputs, commands: [["javac", ...inputs]], inputs });
}

function addTest({ tests }: Declarations, call: Call): void {
  const sections = new Sections(call.values, "NAME COMMAND CONFIGURATIONS WORKING_DIRECTORY COMMAND_EXPAND_LISTS");
  const [name, ...words] = call.values[0] === "NAME" ? sections.all("NAME", "COMMAND") : call.values;
  if (name && !call.nameHasGaps) tests.push({ name, call, words: settle(words) });
}

function addDiscoveredTests({ tests }: Declarations, call: Call): void {
  const [name] = call.values;
  if (name) tests.push({ name, call, words: [TARGET_MARK + name], isDiscovered: true });
}

function includeModule(_: Declarations, { context: { variables }, values }: Call): void {
  if (values[0] === "CTest" && !variables.get("BUILD_TESTING")) variables.cache.set("BUILD_TESTING", "ON");
}

function setVersion(_: Declarations, { context: { variables }, values }: Call): void {
  const version = new Sections(values, "VERSION").first("VERSION");
  if (!version) return;
  const [major, minor, patch] = version.split(".");
  for (const prefix of ["PROJECT", values[0]]) {
    const parts = { VERSION: version, VERSION_MAJOR: major, VERSION_MINOR: minor, VERSION_PATCH: patch };
    for (const [part, value] of Object.entries(parts)) variables.set(`${prefix}_${part}`, value ?? "");
  }
}
