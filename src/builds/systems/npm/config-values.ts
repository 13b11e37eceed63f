/** Reads what a configuration file exports. It is never run, so only literals are seen. Its `__dirname` starts at the repository's root. */
import { posix } from "node:path";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { SyntaxNode } from "../../../syntax/parse/node.ts";
import { parse } from "../../../syntax/parse/parser.ts";
import { readJson } from "../../manifests/json.ts";
import { entriesAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

/** Stands for a value that only running the file would tell. */
export const COMPUTED = null;

/** The source of a regular expression, where a plain string would be a glob. */
export class Expression {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** The key of an object that takes in settings from elsewhere. */
const REST = "...";
// Names that refer to each other could otherwise expand without end.
const MAX_STEPS = 5000;
const MAX_DEPTH = 40;
const TRANSPARENT = /^(as|satisfies|parenthesized|await|non_null)_expression$|^return_statement$/;

export async function readConfig(project: Project, path: RepoPath): Promise<unknown> {
  if (path.endsWith(".json")) {
    const { data, diagnostics } = readJson(project, path);
    return diagnostics.length > 0 ? COMPUTED : (data ?? COMPUTED);
  }
  const { root, diagnostics } = await parse("typescript", project.text(path) ?? "");
  if (!root || diagnostics.length > 0) return COMPUTED;
  const exported = root.children.findLast((statement) => /^(export default|module\.exports\s*=)/.test(statement.text));
  return new Literals(root, `/${folderOf(path)}`).of(
    exported?.field("value") ?? exported?.children[0]?.field("right"),
    0,
  );
}

/** Whether a value is an object with nothing in it but what is seen. */
export function isWhole(value: unknown): boolean {
  return value !== COMPUTED && valueAt(value, REST) === undefined;
}

class Literals {
  readonly #values = new Map<string, SyntaxNode | undefined>();
  readonly #folder: string;
  #steps = 0;

  constructor(root: SyntaxNode, folder: string) {
    this.#folder = folder;
    for (const statement of root.children) {
      for (const declarator of (statement.field("declaration") ?? statement).children) {
        if (declarator.type === "variable_declarator")
          this.#values.set(declarator.field("name")?.text ?? "", declarator.field("value"));
      }
      // Any other statement may change what it names, as `config.include.push(…)` does.
      if (/_declaration$|^(import|export)_/.test(statement.type) || statement.text.startsWith("module.exports"))
        continue;
      for (const [name] of statement.text.matchAll(/[\w$]+/g)) this.#values.delete(name);
    }
  }

  of(node: SyntaxNode | undefined, depth: number): unknown {
    if (!node || depth > MAX_DEPTH || this.#steps++ > MAX_STEPS) return COMPUTED;
    const inner = (child: SyntaxNode | undefined): unknown => this.of(child, depth + 1);
    if (TRANSPARENT.test(node.type)) return inner(node.children[0]);
    switch (node.type) {
      case "string":
      case "template_string":
        return textOf(node);
      case "regex":
        return new Expression((node.field("flags")?.text.includes("i") ? "(?i)" : "") + node.field("pattern")?.text);
      case "true":
        return true;
      case "identifier":
      case "shorthand_property_identifier":
        return node.text === "__dirname" ? this.#folder : inner(this.#values.get(node.text));
      case "array":
        return node.children.flatMap((item) => inner(item.type === "spread_element" ? item.children[0] : item));
      case "object":
        return Object.fromEntries(node.children.flatMap((member) => entriesOf(member, inner)));
      case "arrow_function":
        return inner(node.field("body"));
      case "statement_block":
        return node.children.length === 1 ? inner(node.children[0]) : COMPUTED;
      case "call_expression":
        return resultOf(node.field("function")?.text ?? "", node.field("arguments")?.children.map(inner) ?? []);
      default:
        return COMPUTED;
    }
  }
}

function entriesOf(member: SyntaxNode, inner: (node: SyntaxNode | undefined) => unknown): [string, unknown][] {
  if (member.type === "shorthand_property_identifier") return [[member.text, inner(member)]];
  if (member.type === "spread_element") {
    const spread = inner(member.children[0]);
    return spread === COMPUTED ? [[REST, true]] : entriesAt(spread);
  }
  const key = member.field("key");
  return key ? [[key.text.replace(/^["']|["']$/g, ""), inner(member.field("value"))]] : [];
}

/** `defineConfig` gives what it is given. Any other function, such as `mergeConfig`, is taken to add to its last object. */
function resultOf(callee: string, args: readonly unknown[]): unknown {
  if (/^(path\.)?(join|resolve)$/.test(callee))
    return args.every((part) => typeof part === "string") ? posix.join(...args) : COMPUTED;
  if (/^define(Config|Project)$/.test(callee) && args.length === 1) return args[0];
  return Object.fromEntries([...entriesAt(args.findLast((each) => entriesAt(each).length > 0)), [REST, true]]);
}

function textOf({ children }: SyntaxNode): string | typeof COMPUTED {
  const isPlain = ({ type, text }: SyntaxNode): boolean => type === "string_fragment" || /^\\\W$/.test(text);
  return children.every(isPlain) ? children.map(({ text }) => text.replace(/^\\/, "")).join("") : COMPUTED;
}
