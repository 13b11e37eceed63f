/** How languages and test frameworks run code without a call that the graph could see. */

import { baseName, folderOf, isWithin, type RepoPath } from "../../base/paths.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import { lastSegment } from "../../graph/ids.ts";
import type { EdgeKind, Evidence, GraphNode, SymbolNode } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import type { CodeView } from "./source.ts";

const DYNAMIC = new Set(["python", "javascript", "typescript", "vue", "svelte", "ruby", "php"]);

/** Operators, destructors and the methods of built-in protocols. */
const HOOK = /^__|^[^\p{L}_$#]|^operator\b/u;
const SCRIPT_HOOK = /^(toString|toJSON|valueOf|then|next|handleEvent)$/;
const HOOKS = new Map([
  ["javascript", SCRIPT_HOOK],
  ["typescript", SCRIPT_HOOK],
  ["ruby", /^(to_\w+|each|call|inspect|hash|eql\?|coerce|method_missing|respond_to_missing\?)$/],
  ["java", /^(toString|equals|hashCode|compareTo|close|iterator)$/],
  ["csharp", /^(Dispose(Async)?|GetEnumerator|Equals|CompareTo|Deconstruct)$/],
  ["go", /^(String|Error|Unwrap|Is|As|Format|Read|Write|Close|Len|Less|Swap|ServeHTTP|RoundTrip|(Unm|M)arshal\w+)$/],
]);
const OVERRIDE_MARK = /@Override\b|\boverride\b/;
/** Base classes that call no ordinary method of their subclasses. */
const PASSIVE_BASE = /^(object|Object|ABC|Generic|Protocol|NamedTuple|TypedDict|\w*(Enum|Flag|Error|Exception))$/;
const PROPERTY_MARK = /@[\w.]*(property|\.setter|\.deleter)\b|^\s*(static\s+)?[gs]et\s+\w+\(/;
const TYPE_TEST = /\b(isinstance|issubclass)\([^()]*,[^)]*$|\binstanceof\s+$/;
const ANNOTATION = /(^\s*[\w.]+|[(,]\s*\**\w+):[^=]*$|->[^:]*$|\b(Union|Optional)\[[^\]]*$/;
const INERT_BLOCK = /^if\s+(__name__\s*==\s*["']__main__["']|(\w+\.)?TYPE_CHECKING)\s*:/;

const inertLines = new WeakMap<readonly string[], ReadonlySet<number>>();

/** Whether importing a file runs the statements at its top level. */
export function runsTopLevel(language: string): boolean {
  return DYNAMIC.has(language) || language === "go";
}

/** Whether the language itself, or a supertype outside the repository, may call this method. */
export function isCalledFromOutside(source: CodeView, method: SymbolNode): boolean {
  const { graph } = source;
  const language = source.languageOf(method);
  if (HOOK.test(method.name) || HOOKS.get(language)?.test(method.name)) return true;
  if (DYNAMIC.has(language)) return isDuckTyped(source, method) && hasActiveForeignBase(source, method.parent);
  if (graph.edgesFrom(method.id, ["overrides"]).length > 0) return false;
  const isOfTrait = language === "rust" && /\](~\d+)?$/.test(method.id);
  return isOfTrait || OVERRIDE_MARK.test(source.signatureOf(method));
}

/** Whether any code that holds the object can call this method, without knowing its class. */
export function isDuckTyped(source: CodeView, symbol: SymbolNode): boolean {
  return symbol.kind === "method" && DYNAMIC.has(source.languageOf(symbol)) && !/^[_#]/.test(symbol.name);
}

/** A read of these on a value of unknown type leaves no trace in the graph, as a call would. */
export function isReadUnseen(source: CodeView, symbol: SymbolNode): boolean {
  if (!DYNAMIC.has(source.languageOf(symbol))) return false;
  return symbol.kind === "field" || (symbol.kind === "method" && PROPERTY_MARK.test(source.signatureOf(symbol)));
}

/** The files that load a file without naming it: the rest of its package, or the tests below a `conftest.py`. */
export function silentLoadersOf(source: CodeView, path: RepoPath): RepoPath[] {
  const [name, folder] = [baseName(path), folderOf(path)];
  const isPackageWide = name === "__init__.py" || name === "conftest.py";
  if (!isPackageWide && !name.endsWith(".go")) return [];
  const language = source.languageOf({ path });
  return source.graph
    .files()
    .filter((file) => file.language === language && file.path !== path)
    .map((file) => file.path)
    .filter((other) => (isPackageWide ? isWithin(other, folder) : folderOf(other) === folder));
}

/** The name by which tests ask for a pytest fixture; `true` for one that they get unasked, and for a hook. */
export function fixtureNameOf(source: CodeView, symbol: SymbolNode): string | boolean {
  if (symbol.kind !== "function" || source.languageOf(symbol) !== "python") return false;
  const signature = source.signatureOf(symbol);
  if (!/@[\w.]*fixture\b/.test(signature)) return symbol.name.startsWith("pytest_");
  return /\bautouse\s*=\s*True/.test(signature) || (/\bname\s*=\s*["'](\w+)/.exec(signature)?.[1] ?? symbol.name);
}

/** Whether a top-level function or variable takes effect just by being loaded: a route, a command, Go's `init`. */
export function runsOnLoad(source: CodeView, symbol: SymbolNode, isUnused: boolean): boolean {
  if (source.languageOf(symbol) === "go") return symbol.name === "init" || symbol.name === "_";
  return isUnused && symbol.signature.startLine < symbol.line;
}

/** Python that does not run when its file is imported: a script's main block, and imports for type checkers. */
export function isInert(source: CodeView, { path, line }: Evidence): boolean {
  if (source.languageOf({ path }) !== "python") return false;
  const lines = source.lines(path);
  const inert = inertLines.get(lines) ?? findInertLines(lines);
  inertLines.set(lines, inert);
  return inert.has(line);
}

/**
 * Whether naming a class on a line may lead to an instance, as a literal does or passing the class on. An annotation,
 * a test of a value's type and a static member's name do not.
 */
export function mayCreate(source: CodeView, type: SymbolNode, site: Evidence): boolean {
  const line = source.lineAt(site);
  const language = source.languageOf(site);
  const mentions = [...line.matchAll(/[\p{L}\p{N}_$]+/gu)].filter(([word]) => word === type.name);
  if (type.kind === "enum" || mentions.length === 0) return true;
  return mentions.some(({ index }) => {
    const [before, after] = [line.slice(0, index), line.slice(index + type.name.length)];
    if (language === "java") return /^(\.class|::new)\b/.test(after);
    if (TYPE_TEST.test(before)) return false;
    return language !== "python" || !(ANNOTATION.test(before) || /^["']|^\.(?!__new__)/.test(after));
  });
}

/** Rust keeps tests in the file that they test. */
export function inlineTestsIn(source: CodeView, path: RepoPath): GraphNode[] {
  if (source.languageOf({ path }) !== "rust") return [];
  const isTest = (symbol: SymbolNode): boolean => /#\[(\w+::)*\w*test\b/.test(source.signatureOf(symbol));
  return source.graph.symbolsIn(path).filter((symbol) => symbol.kind === "function" && isTest(symbol));
}

/** The supertypes of a type, or the methods that a method overrides, nearest first. */
export function ancestorsOf({ graph }: CodeView, id: string, kinds: readonly EdgeKind[]): string[] {
  const above = walk(
    [id],
    (each) => graph.edgesFrom(each, kinds),
    ({ to }) => to,
  );
  return [...above].filter(({ isRepeat }) => !isRepeat).map(({ step }) => step.to);
}

function hasActiveForeignBase(source: CodeView, type: string): boolean {
  return [type, ...ancestorsOf(source, type, SUPERTYPE_EDGES)]
    .flatMap((id) => source.graph.unboundReferencesFrom(id))
    .some(({ kind, name }) => SUPERTYPE_EDGES.includes(kind) && !PASSIVE_BASE.test(lastSegment(name)));
}

/** A block ends at the next line that is not indented, unless that lies inside a long string. */
function findInertLines(lines: readonly string[]): Set<number> {
  const inert = new Set<number>();
  let [isInBlock, isInString] = [false, false];
  for (const [index, text] of lines.entries()) {
    if (!isInString && /^[^\s#)\]}]/.test(text)) isInBlock = INERT_BLOCK.test(text);
    if (isInBlock) inert.add(index + 1);
    if (isInBlock && text.split(/"""|'''/).length % 2 === 0) isInString = !isInString;
  }
  return inert;
}
