/** Finds the C# classes whose tests a runner would run. */
import { getOrMake, unique } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import { SUPERTYPE_EDGES } from "../../../graph/edge-kinds.ts";
import { type Evidence, isTypeKind, type SymbolNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import type { Project } from "../../manifests/project.ts";
import { headerOf, linesOf } from "../../map/headers.ts";

/** An outermost class. Those nested in it go with it. */
export interface TestClass {
  /** With its namespace, where that is certain. The full name of each of its tests holds this. */
  readonly name: string;
  readonly evidence: Evidence;
  /** More than one for a partial class. */
  readonly files: readonly RepoPath[];
  /** False when a filter on its name may match nothing though all is well. */
  readonly isSureToMatch: boolean;
}

const TEST_ATTRIBUTE_BASE = /:\s*[\w.]*(Fact|Theory|Test|TestMethod|TestCase)Attribute\b|\bITestBuilder\b/;
/** FsCheck's and xBehave's. Methods with the usual ones are marked in the graph. */
const OTHER_ATTRIBUTES = ["Property", "Scenario"];
/** A class that is named like this may inherit its tests from a package. */
const NAMED_AS_TEST = /(Tests?|Specs?)$/;
const SKIPPED = /\bSkip\s*=|[[,]\s*(Ignore|Explicit)\b/;
const ATTRIBUTE = /[[,]\s*(?:\w+\.)*(\w+)/g;

export function testClassFinder({ graph, project }: MapContext): (files: readonly RepoPath[]) => TestClass[] {
  const attributesOf = (symbol: SymbolNode): string[] =>
    [...headerOf(project, symbol).matchAll(ATTRIBUTE)].map(([, name = ""]) => name.replace(/Attribute$/, ""));
  const basesOf = ({ id }: SymbolNode): SymbolNode[] =>
    graph
      .edgesFrom(id, SUPERTYPE_EDGES)
      .flatMap(({ to }) => graph.node(to) ?? [])
      .filter((node) => node.kind !== "file");
  const nestedIn = ({ id }: SymbolNode): SymbolNode[] => graph.members(id).filter(({ kind }) => isTypeKind(kind));

  const attributes = new Map(OTHER_ATTRIBUTES.map((name) => [name, true]));
  const marksTest = (name: string): boolean =>
    getOrMake(attributes, name, () =>
      reachable(
        [name, `${name}Attribute`].flatMap((each) => graph.symbolsNamed(each)),
        basesOf,
      ).some((type) => type.kind === "class" && TEST_ATTRIBUTE_BASE.test(headerOf(project, type))),
    );
  const methods = new Map<string, SymbolNode[]>();
  const testsIn = ({ id }: SymbolNode): SymbolNode[] =>
    getOrMake(methods, id, () =>
      graph.members(id).filter((each) => each.kind === "method" && (each.isTest || attributesOf(each).some(marksTest))),
    );
  const isConcrete = (type: SymbolNode): boolean => {
    const header = headerOf(project, type);
    // Only NUnit's fixture attributes give a generic class its arguments.
    const isOpen = type.id.endsWith(">") && !header.includes("TestFixture");
    return type.kind === "class" && !isOpen && !/\babstract\s[\w\s]*\b(class|record)\b/.test(header);
  };
  const hasOutsideBase = (type: SymbolNode): boolean =>
    basesOf(type).length === 0 && /\bclass\s[^:]*:\s*(?!I[A-Z]|System\.)\w/.test(headerOf(project, type));

  function testClassOf(outer: SymbolNode): TestClass | [] {
    // NUnit leaves an explicit fixture out unless a filter names it.
    if (attributesOf(outer).includes("Explicit")) return [];
    const parts = reachable([outer], nestedIn);
    const runnable = parts.filter(isConcrete);
    const tests = reachable(runnable, basesOf).flatMap(testsIn);
    const mayInherit = runnable.some(
      (type) => NAMED_AS_TEST.test(type.name) && reachable([type], basesOf).some(hasOutsideBase),
    );
    if (tests.length === 0 && !mayInherit) return [];
    const isRenamed = runnable.some((type) => /\bTestName\s*=|\bTestFixtureSource\b/.test(headerOf(project, type)));
    const alwaysRuns = (symbol: SymbolNode): boolean =>
      !project.cached(conditionalLinesOf, symbol.path).has(symbol.line) && !SKIPPED.test(headerOf(project, symbol));
    return {
      name: [namespaceOf(project, graph.symbolsIn(outer.path), outer) ?? [], outer.name].flat().join("."),
      evidence: { path: outer.path, line: outer.line },
      files: unique([outer, ...parts.flatMap(({ id }) => graph.members(id))].map(({ path }) => path)),
      isSureToMatch: !isRenamed && alwaysRuns(outer) && tests.some(alwaysRuns),
    };
  }

  return (files) =>
    files
      .filter((path) => graph.file(path)?.language === "csharp")
      .flatMap((path) => graph.symbolsIn(path).filter(({ kind, parent }) => kind === "class" && parent === path))
      .flatMap(testClassOf);
}

function reachable(starts: readonly SymbolNode[], next: (type: SymbolNode) => readonly SymbolNode[]): SymbolNode[] {
  const found = new Map(starts.map((type) => [type.id, type]));
  for (const type of found.values()) for (const each of next(type)) found.set(each.id, each);
  return [...found.values()];
}

/** The graph holds no namespaces. Nothing unless just one is opened above the type, and is still open. */
function namespaceOf(project: Project, symbols: readonly SymbolNode[], type: SymbolNode): string | undefined {
  const lines = project.cached(linesOf, type.path).slice(0, type.line);
  const others = symbols.filter(({ parent, endLine }) => parent === type.path && endLine < type.line);
  for (const { startLine, endLine } of others) {
    // A namespace may open or close on a line of another type.
    const text = lines.slice(startLine - 1, endLine).join("");
    if (text.split("{").length !== text.split("}").length) return undefined;
    lines.fill("", startLine - 1, endLine);
  }
  const code = lines.join("\n").replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|"[^"\n]*"/g, "");
  const declared = [...code.matchAll(/\bnamespace\s+([\w.@]+)\s*[;{]/g)];
  const [only] = declared;
  if (!only || declared.length > 1 || /^[ \t]*\}/m.test(code.slice(only.index))) return undefined;
  return only[1]?.replaceAll("@", "");
}

/** Those within an `#if`, from 1. */
function conditionalLinesOf(project: Project, path: RepoPath): ReadonlySet<number> {
  const within = new Set<number>();
  let depth = 0;
  for (const [index, line] of project.cached(linesOf, path).entries()) {
    const directive = /^\s*#\s*(if|endif)\b/.exec(line)?.[1];
    if (directive) depth += directive === "if" ? 1 : -1;
    if (depth > 0) within.add(index + 1);
  }
  return within;
}
