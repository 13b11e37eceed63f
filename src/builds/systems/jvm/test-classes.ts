/** Finds the classes that a JVM test runner would run. */

import { baseName, extensionOf, type RepoPath } from "../../../base/paths.ts";
import { SUPERTYPE_EDGES } from "../../../graph/edge-kinds.ts";
import { type Evidence, isTypeKind, type SymbolNode } from "../../../graph/model.ts";
import { lineFinder } from "../../../scan/text.ts";
import type { MapContext } from "../../build-system.ts";
import { headerOf, linesOf } from "../../map/headers.ts";
import { jvmLanguageOf } from "./module.ts";

export interface TestClass {
  /** With its package. */
  readonly name: string;
  readonly framework: string;
  readonly evidence: Evidence;
  /** A filter on its name alone may leave those out. */
  readonly hasNestedTests: boolean;
}

const TEST_ANNOTATION =
  /^[^/*"\n]*@(?:\w+\.)*(?:(?!Before|After)\w*Test|TestFactory|TestTemplate|Theory|RunWith|Suite|Property)\b(?!\.)/m;
/** JUnit 3, and the frameworks whose tests are declared by extending a class. */
const TEST_BASE = /(?:\bextends|:)\s+(?:\w+\.)*(?:TestCase|Specification|\w+Spec|Any\w+Suite|FunSuite)\b/;
const SUITE_METHOD = /\bstatic\s+(?:\w+\.)*Test(?:Suite)?\s+suite\s*\(/;

/** By the package that a file imports. The first that fits wins, since newer tests often keep older assertions. */
const FRAMEWORKS: readonly (readonly [RegExp, string])[] = [
  [/\bspock\.lang\./, "Spock"],
  [/\bio\.kotest\.core\./, "Kotest"],
  [/\borg\.scalatest\./, "ScalaTest"],
  [/\borg\.testng\.annotations\./, "TestNG"],
  [/\borg\.junit\.(jupiter|platform)\.|\borg\.junit\.(Test\b|runner\.|\*)|\bjunit\.framework\./, "JUnit"],
  [/\bkotlin\.test\.(Test\b|\*)/, "kotlin.test"],
];

export function testClassesIn(context: MapContext, files: readonly RepoPath[]): TestClass[] {
  return files.filter(jvmLanguageOf).flatMap((path) => {
    const text = context.project.text(path) ?? "";
    const prefix = /^\s*package\s+([\w.`]+)/m.exec(text)?.[1]?.replaceAll("`", "").concat(".") ?? "";
    const classes = context.graph.file(path)?.language ? parsedClasses(context, path) : classByText(path, text);
    return classes.map((found) => ({ ...found, name: prefix + found.name }));
  });
}

function parsedClasses(context: MapContext, path: RepoPath): TestClass[] {
  return context.graph.symbolsIn(path).flatMap((symbol) => {
    if (symbol.kind !== "class" || symbol.parent !== path) return [];
    if (/\b(abstract|sealed|annotation)\s[\w\s]*\bclass\b/.test(headerOf(context.project, symbol))) return [];
    const declaring = withTests(context, symbol, new Set());
    if (!declaring) return [];
    const framework = frameworkOf(context.project.cached(linesOf, declaring.path).join("\n"));
    const hasNestedTests = context.graph
      .members(symbol.id)
      .some((member) => isTypeKind(member.kind) && withTests(context, member, new Set()));
    return { name: symbol.name, framework, evidence: { path, line: symbol.line }, hasNestedTests };
  });
}

/** The type that gives this one its tests: itself, one nested in it, or one that it inherits from. */
function withTests(context: MapContext, type: SymbolNode, seen: Set<string>): SymbolNode | undefined {
  if (seen.has(type.id)) return undefined;
  seen.add(type.id);
  const { graph, project } = context;
  const members = graph.members(type.id);
  const header = headerOf(project, type);
  if (TEST_ANNOTATION.test(header) || TEST_BASE.test(header)) return type;
  const methods = members.filter(({ kind }) => kind === "method").map((method) => headerOf(project, method));
  if (methods.some((method) => TEST_ANNOTATION.test(method) || SUITE_METHOD.test(method))) return type;
  const supertypes = graph.edgesFrom(type.id, SUPERTYPE_EDGES).map(({ to }) => graph.node(to));
  for (const related of [...members, ...supertypes]) {
    const found = related && related.kind !== "file" && isTypeKind(related.kind) && withTests(context, related, seen);
    if (found) return found;
  }
  return undefined;
}

/** Groovy and Scala have no symbols in the graph, so the class named like the file stands for it. */
function classByText(path: RepoPath, text: string): TestClass[] {
  const name = baseName(path).slice(0, -extensionOf(path).length);
  const declaration = [...text.matchAll(/^((?:\w+ +)*)class +(\w+).*/gm)].find((match) => match[2] === name);
  if (!declaration || declaration[1]?.includes("abstract")) return [];
  if (!TEST_ANNOTATION.test(text) && !TEST_BASE.test(declaration[0])) return [];
  const evidence = { path, line: lineFinder(text)(declaration.index) };
  return [{ name, framework: frameworkOf(text), evidence, hasNestedTests: /^[ \t]+(\S+ +)*class /m.test(text) }];
}

function frameworkOf(text: string): string {
  return FRAMEWORKS.find(([imported]) => imported.test(text))?.[1] ?? "UNKNOWN";
}
