/** Expands names as PHP does: from the namespace and its `use` declarations alone, whatever other files hold. */
import { type Expression, global, type Space } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

type NameKind = "class" | "function" | "const";

const SPACES: Readonly<Record<NameKind, Space>> = { class: "type", function: "function", const: "data" };

export class Names {
  /** A namespace, or the file for the global one. */
  readonly namespace: Declaration;
  private readonly facts: FactsBuilder;
  private readonly imported = new Map<string, readonly string[]>();
  private readonly globals = new Map<string, Expression>();

  constructor(facts: FactsBuilder, namespace: Declaration) {
    this.facts = facts;
    this.namespace = namespace;
  }

  visitUse(node: SyntaxNode): void {
    const prefix = segmentsOf(node.child("namespace_name")?.text ?? "");
    for (const clause of (node.field("body") ?? node).childrenOfType("namespace_use_clause")) {
      const path = [...prefix, ...segmentsOf(clause.children[0]?.text ?? "")];
      const kind = (clause.field("type") ?? node.field("type"))?.type ?? "class";
      this.imported.set(keyOf(kind, clause.field("alias")?.text ?? path.at(-1) ?? ""), path);
      this.facts.import(this.globalAt(path), clause);
    }
  }

  /** Records a use of the name. */
  visit(word: Word, kind: NameKind): Expression {
    const path = this.expand(word.text, kind);
    // A plain function or constant is sought in this namespace and then in the global one.
    if (!path) return this.facts.name(word, SPACES[kind]);
    const text = path.at(-1) ?? "";
    return this.facts.block(() => {
      this.facts.bind(text, this.globalAt(path));
      return this.facts.name({ text, line: word.line }, SPACES[kind]);
    });
  }

  /** A class, with no use recorded. */
  silentClass(name: string): Expression {
    return this.globalAt(this.expand(name, "class") ?? []);
  }

  /** One expression for each name, so that it is stored and looked up once. */
  private globalAt(path: readonly string[]): Expression {
    const name = path.join(".");
    const expression = this.globals.get(name) ?? global(name);
    this.globals.set(name, expression);
    return expression;
  }

  private expand(name: string, kind: NameKind): readonly string[] | undefined {
    const segments = segmentsOf(name);
    if (name.startsWith("\\")) return segments;
    const [head = "", ...rest] = segments;
    const own = this.namespace.name ? [this.namespace.name] : [];
    if (rest.length > 0 && head.toLowerCase() === "namespace") return [...own, ...rest];
    const imported = this.imported.get(keyOf(rest.length > 0 ? "class" : kind, head));
    if (imported) return [...imported, ...rest];
    return kind === "class" || rest.length > 0 ? [...own, ...segments] : undefined;
  }
}

export function segmentsOf(name: string): string[] {
  return name.match(/[^\\\s]+/g) ?? [];
}

export function isName(node: SyntaxNode | undefined): node is SyntaxNode & { readonly isNamed: true } {
  return node?.type === "name" || node?.type === "qualified_name" || node?.type === "relative_name";
}

function keyOf(kind: string, name: string): string {
  return `${kind} ${kind === "const" ? name : name.toLowerCase()}`;
}
