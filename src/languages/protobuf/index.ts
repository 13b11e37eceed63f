import { nearest, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import { declaredWithin, namesOf } from "../exports.ts";
import type { Language, ModuleTarget } from "../language.ts";
import { filesEndingWith } from "../search-paths.ts";

export const protobuf: Language = {
  name: "protobuf",
  extensions: [".proto"],
  prepare: (text) => ({ grammar: async () => (await import("./parse.ts")).parse(text), text }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  syntax: {
    visibilityOf: () => "public",
    testMarkOf: () => undefined,
    bodyKindOf: ({ body }) => (body ? "code" : "none"),
  },
  conventions: {
    packages: undefined,
    hasOtherSource: undefined,
    exportsOf: (outline) => namesOf(declaredWithin(outline, "namespace")),
    hasInheritance: false,
    isDuckTyped: false,
    hasInlineTests: false,
    otherNamesOf: undefined,
    protocolMethods: undefined,
    mayCreate: () => false,
    runsTopLevel: false,
    inertLines: undefined,
    runsOnLoad: () => false,
    loadsSilently: undefined,
    moduleNameOf: undefined,
    loadUsageRules: undefined,
    obeyedComments: undefined,
    blankLineDetachesComment: false,
  },
  notation: BRACE_NOTATION,
  rules: {
    family: "protobuf",
    resolveModule,
    namespaceOf: (_, packageName = "") => packageName,
    nestedNamespaces: true,
    // Services often keep copies of one file, and each copy sees only what it imports.
    textualIncludes: true,
    prelude: [],
    unboundNames: "external",
    implicitMembers: "all",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "converts",
  },
};

/** The compiler's search path is set in scripts, so an import is of the nearest file whose path ends with it. */
function resolveModule({ specifier }: ModuleRequest, from: RepoPath, project: Project): ModuleTarget {
  const near = nearest(from, filesEndingWith(specifier, from, project, ["", "proto/", "protos/"]), (path) => path);
  // Of several, one whose root also holds the importing file.
  const [path, rival] =
    near.length > 1 ? near.filter((each) => from.startsWith(each.slice(0, -specifier.length))) : near;
  if (path && !rival) return { kind: "file", path };
  return near.length === 0 && specifier.includes("/") ? { kind: "external", name: specifier } : { kind: "unresolved" };
}
