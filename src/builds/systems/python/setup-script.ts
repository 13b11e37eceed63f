/** Reads the arguments of `setup()` in a `setup.py`. The script is never run, so only literals are seen. */
import type { RepoPath } from "../../../base/paths.ts";
import type { SyntaxNode } from "../../../syntax/parse/node.ts";
import { parse } from "../../../syntax/parse/parser.ts";
import { Field, type KeyLine, type Keys } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";

/** Stands for a value that only running the script would tell. */
export const COMPUTED = null;

// Names that refer to each other could otherwise expand without end.
const MAX_STEPS = 20_000;
const MAX_DEPTH = 8;

/** The field is empty when the script calls no `setup()`. */
export async function readSetupScript(project: Project, path: RepoPath): Promise<Field> {
  const { root } = await parse("python", project.text(path) ?? "");
  const nodes = root ? [root] : [];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  const call = nodes.find(
    (node) => /^([\w.]+\.)?setup$/.test(calleeOf(node)) && node.field("arguments")?.children.length,
  );
  if (!call) return Field.of(path, undefined, []);
  const literals = new Literals(nodes);
  const setup = literals.table(call.field("arguments"), ["setup"], 0);
  return Field.of(path, { setup }, [{ keys: ["setup"], line: call.line }, ...literals.lines]).at("setup");
}

class Literals {
  readonly lines: KeyLine[] = [];
  /** A name that is assigned twice has no value here. */
  private readonly values = new Map<string, SyntaxNode | undefined>();
  /** The lists that the script adds to. */
  private readonly extended = new Set<string | undefined>();
  private steps = 0;

  constructor(nodes: readonly SyntaxNode[]) {
    for (const node of nodes) {
      const name = node.type === "assignment" ? node.field("left")?.text : undefined;
      if (name) this.values.set(name, this.values.has(name) ? undefined : node.field("right"));
      if (node.type === "augmented_assignment") this.extended.add(node.field("left")?.text);
      this.extended.add(/^(\w+)\.(append|extend|insert)$/.exec(calleeOf(node))?.[1]);
    }
  }

  /** From the entries of a dictionary, or the keywords of a call. */
  table(node: SyntaxNode | undefined, keys: Keys, depth: number): unknown {
    return Object.fromEntries(
      (node?.children ?? []).flatMap((entry) => {
        if (entry.type === "dictionary_splat")
          return Object.entries(this.value(entry.children[0], keys, depth + 1) ?? {});
        const key = entry.field("name")?.text ?? stringOf(entry.field("key"));
        return key === undefined ? [] : [[key, this.value(entry.field("value"), [...keys, key], depth + 1)]];
      }),
    );
  }

  private value(written: SyntaxNode | undefined, keys: Keys, depth: number): unknown {
    const node = written?.type === "identifier" ? this.values.get(written.text) : written;
    if (!node || this.isSpent(depth)) return COMPUTED;
    this.lines.push({ keys, line: node.line });
    if (node.type === "string") return stringOf(node) ?? COMPUTED;
    if (node.type === "dictionary") return this.table(node, keys, depth);
    if (calleeOf(node) === "dict") return this.table(node.field("arguments"), keys, depth);
    return this.items(written, depth).map((item, index) => this.value(item, [...keys, index], depth + 1));
  }

  /** Those of a list, or of a sum of lists, with a gap where more may be. */
  private items(node: SyntaxNode | undefined, depth: number): (SyntaxNode | undefined)[] {
    if (!node || this.isSpent(depth)) return [undefined];
    if (node.type === "list" || node.type === "tuple") return [...node.children];
    if (node.type === "binary_operator" && node.has("+"))
      return node.children.flatMap((side) => this.items(side, depth + 1));
    if (node.type !== "identifier") return [undefined];
    return [...this.items(this.values.get(node.text), depth + 1), ...(this.extended.has(node.text) ? [undefined] : [])];
  }

  private isSpent(depth: number): boolean {
    return depth > MAX_DEPTH || ++this.steps > MAX_STEPS;
  }
}

/** Empty for what is no call. */
function calleeOf(node: SyntaxNode): string {
  return node.field("function")?.text ?? "";
}

function stringOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type !== "string" || node.has("interpolation")) return undefined;
  return node.child("string_content")?.text ?? "";
}
