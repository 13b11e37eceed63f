/** Reads under which `cfg` conditions the tests of a Rust file are compiled and run. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";

/** `other` is about the platform, the compiler or the like, which no feature changes. */
export type Condition =
  | { readonly kind: "feature"; readonly name: string }
  | { readonly kind: "all" | "any" | "not"; readonly of: readonly Condition[] }
  | { readonly kind: "test" | "other" };

/** Each list holds all the conditions, within the file, on one thing. */
export interface Gates {
  readonly tests: readonly (readonly Condition[])[];
  readonly examples: readonly (readonly Condition[])[];
  /** The modules that lie in other files, by the last part of their path. */
  readonly modules: readonly { readonly name: string; readonly conditions: readonly Condition[] }[];
}

interface Item {
  conditions: Condition[];
  isTest: boolean;
  path?: string;
  docs: string[];
}

const STRING = String.raw`r(#*)"[\s\S]*?(?:"\1|$)|"(?:[^"\\]|\\[\s\S]?)*"?`;
const TOKEN = new RegExp(String.raw`//.*|/\*[\s\S]*?(?:\*/|$)|${STRING}|'(?:\\.|[^'\\])'|#!?\[|\w+|[{}()[\];,=]`, "g");
/** The last name in `#[test]`, `#[tokio::test]`, `#[rstest]` and the like. */
const TEST_ATTRIBUTE = /^(\w*test|test_case|quickcheck)$/;
/** What may follow the fence of an example that rustdoc compiles. */
const RUST_FENCE = /^(rust|should_panic|no_run|compile_fail|edition\d+|[\s,])*$/;
const MAX_DEPTH = 50;

export function gatesIn(project: Project, path: RepoPath): Gates {
  return project.cached(readGates, path);
}

/** Undefined when that depends on something other than features. */
export function holds(condition: Condition, features: ReadonlySet<string>): boolean | undefined {
  if (condition.kind === "feature") return features.has(condition.name);
  if (!("of" in condition)) return condition.kind === "test" || undefined;
  const values = condition.of.map((inner) => holds(inner, features));
  const decisive = condition.kind === "any";
  const value = values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
  return condition.kind === "not" && value !== undefined ? !value : value;
}

export function featuresIn(condition: Condition): string[] {
  return condition.kind === "feature" ? [condition.name] : "of" in condition ? condition.of.flatMap(featuresIn) : [];
}

/** By tokens, so that the tests written inside a macro's call are seen too. */
function readGates(project: Project, path: RepoPath): Gates {
  const tokens = (project.text(path) ?? "").match(TOKEN) ?? [];
  const gates = {
    tests: [] as Condition[][],
    examples: [] as Condition[][],
    modules: [] as Gates["modules"][number][],
  };
  const file = newItem();
  const open = [file];
  let item = newItem();
  /** Notes what stood before the item that ends here, or whose body starts. */
  const finish = (): Item => {
    const outer = open.at(-1) ?? file;
    const isTest = item.isTest || outer.isTest;
    const own = item.conditions.length > 0;
    const conditions = own ? [...outer.conditions, ...item.conditions].slice(-MAX_DEPTH) : outer.conditions;
    if (item.isTest || (isTest && own)) gates.tests.push(conditions);
    if (hasExample(item.docs)) gates.examples.push(conditions);
    item = newItem();
    return { conditions, isTest, docs: [] };
  };

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    if (token.startsWith("//!")) file.docs.push(token.slice(3));
    else if (token.startsWith("///")) item.docs.push(token.slice(3));
    else if (/^\/\*[*!]/.test(token)) item.docs.push(...token.split("\n").map((line) => line.replace(/^\s*\*/, "")));
    else if (token.startsWith("#")) {
      const end = closing(tokens, at);
      applyAttribute(tokens.slice(at + 1, end), token === "#[" ? item : (open.at(-1) ?? file));
      at = end;
    } else if (token === "mod" && tokens[at + 2] === ";") {
      const name = /([^/"]+?)(\/mod)?\.rs"$/.exec(item.path ?? "")?.[1] ?? tokens[at + 1] ?? "";
      gates.modules.push({ name, conditions: finish().conditions });
    } else if (token === "{") open.push(finish());
    else if (token === ";" || token === "}") {
      finish();
      if (token === "}" && open.length > 1) open.pop();
    } else if (token === "(" || token === "[") {
      // A signature may hold a `;`, as in `[u8; 4]`.
      if (item.isTest) at = closing(tokens, at);
    }
  }
  if (hasExample(file.docs)) gates.examples.push(file.conditions);
  return gates;
}

function newItem(): Item {
  return { conditions: [], isTest: false, docs: [] };
}

function applyAttribute(tokens: readonly string[], item: Item): void {
  const [name] = tokens;
  const [first, ...rest] = name === "cfg" || name === "cfg_attr" ? argumentsOf(tokens) : [];
  if (first) {
    const condition = conditionOf(first, 0);
    const isIgnoring = rest.some(([word]) => word === "ignore");
    const isTesting = rest.some(isTestAttribute);
    if (name === "cfg" || isTesting) item.conditions = [...item.conditions, condition];
    else if (isIgnoring) item.conditions = [...item.conditions, { kind: "not", of: [condition] }];
    item.isTest ||= isTesting;
  } else if (name === "path") item.path = tokens[2];
  // The file that is taken in is most often a README with examples.
  else if (name === "doc" && tokens.includes("include_str")) item.docs.push("```", "```");
  else item.isTest ||= isTestAttribute(tokens);
}

function isTestAttribute(tokens: readonly string[]): boolean {
  const end = tokens.findIndex((token) => token === "(" || token === "=");
  return TEST_ATTRIBUTE.test(tokens.at(end < 0 ? -1 : end - 1) ?? "");
}

function conditionOf(tokens: readonly string[], depth: number): Condition {
  const [kind, , value = ""] = tokens;
  if (kind === "feature") return { kind, name: value.slice(1, -1) };
  if ((kind === "all" || kind === "any" || kind === "not") && depth < MAX_DEPTH)
    return { kind, of: argumentsOf(tokens).map((inner) => conditionOf(inner, depth + 1)) };
  return { kind: kind === "test" ? kind : "other" };
}

/** Of `name(a, b(c, d))`. */
function argumentsOf(tokens: readonly string[]): string[][] {
  const found: string[][] = [[]];
  let depth = 0;
  for (const token of tokens.slice(2, -1).filter((each) => !each.startsWith("/"))) {
    depth += Number(token === "(") - Number(token === ")");
    if (token === "," && depth === 0) found.push([]);
    else found.at(-1)?.push(token);
  }
  return found.filter(({ length }) => length > 0);
}

function closing(tokens: readonly string[], start: number): number {
  let at = start;
  for (let depth = 1; depth > 0 && ++at < tokens.length; )
    depth += Number(/^(\(|#?!?\[)$/.test(tokens[at] ?? "")) - Number(/^[)\]]$/.test(tokens[at] ?? ""));
  return at;
}

function hasExample(docs: readonly string[]): boolean {
  const fences = docs.flatMap((line) => /^\s*(?:`{3,}|~{3,})(.*)/.exec(line)?.[1] ?? []);
  return fences.some((info, index) => index % 2 === 0 && RUST_FENCE.test(info));
}
