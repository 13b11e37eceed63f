/** Lowers a template. Its variables come from whoever renders it, so reading a member of one is an unresolved call. */
import { type Expression, global, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { calledAs, callOf, lower, type Meanings } from "../markup/lowering.ts";
import { FILTERS, FUNCTIONS, STATEMENTS, TAGS, VARIABLES } from "./built-in.ts";
import { LIBRARY_STYLE, REGISTRY, registeredName } from "./modules.ts";

/** Each tag is sought in all of them. */
const MAX_LIBRARIES = 32;

export function extract(root: SyntaxNode, facts: FactsBuilder): void {
  lower(new Template(facts, root), root);
}

class Template implements Meanings {
  readonly facts: FactsBuilder;
  /** The macros that it declares, and what it imports. */
  private readonly known: Set<string>;
  /** The last to be loaded comes first. `only` holds the names that were taken from it, if not all were. */
  private readonly libraries: { readonly registry: Expression; readonly only?: readonly string[] }[] = [];

  constructor(facts: FactsBuilder, root: SyntaxNode) {
    this.facts = facts;
    this.known = new Set(root.childrenOfType("macro").flatMap((macro) => nameOfMacro(macro)?.text ?? []));
  }

  special(node: SyntaxNode): Expression | undefined {
    if (node.type === "tag") return this.tag(node);
    if (node.type === "macro") return this.macro(node);
    return node.type === "member" && VARIABLES.has(/^\w*/.exec(node.text)?.[0] ?? "") ? UNKNOWN : undefined;
  }

  name(name: Word): Expression {
    return this.known.has(name.text) ? this.facts.name(name) : UNKNOWN;
  }

  callee(name: Word): Expression {
    if (this.known.has(name.text)) return this.facts.name(name);
    return FUNCTIONS.has(name.text) ? global(name.text) : calledAs(name);
  }

  property(of: Expression, name: Word): Expression {
    return callOf(this, this.facts.member(of, name), name, []);
  }

  filter(name: Word): Expression {
    return this.registered("filter", name, FILTERS);
  }

  private registered(kind: "tag" | "filter", name: Word, builtIn: ReadonlySet<string>): Expression {
    const loaded = this.libraries
      .filter(({ only }) => only?.includes(name.text) ?? true)
      .map(({ registry }) => member(registry, registeredName(kind, name.text)));
    return calledAs(name, builtIn.has(name.text) ? [...loaded, global(name.text)] : loaded);
  }

  private tag(node: SyntaxNode): Expression {
    const [name, ...args] = node.children;
    if (!name) return UNKNOWN;
    if (name.text === "load") this.load(node);
    else if (name.text === "import" || name.text === "from") this.import(name.text, args);
    else if (name.text === "filter" && args[0]?.type === "name") return callOf(this, this.filter(args[0]), name, []);
    else if (name.text === "filter" || name.text.startsWith("end") || STATEMENTS.has(name.text))
      for (const argument of args) lower(this, argument);
    else return callOf(this, this.registered("tag", name, TAGS), name, args);
    return UNKNOWN;
  }

  /** `load a b.c`, or `load x y from a`. */
  private load(node: SyntaxNode): void {
    const words = node.children.slice(1).map(({ text }) => text);
    const only = words.at(-2) === "from" ? words.slice(0, -2) : undefined;
    for (const word of only ? words.slice(-1) : words) {
      const library = this.facts.module(word, LIBRARY_STYLE);
      this.facts.import(library, node);
      if (this.libraries.length < MAX_LIBRARIES) this.libraries.unshift({ registry: member(library, REGISTRY), only });
    }
  }

  /** `import "a.html" as a`, or `from "a.html" import b as c, d`. */
  private import(keyword: string, [source, ...rest]: readonly SyntaxNode[]): void {
    if (source?.type !== "string") return;
    const module = this.facts.module(source.text.slice(1, -1));
    this.facts.import(module, source);
    const words = rest.slice(1).map(({ text }) => text);
    if (words.at(-1) === "context") words.splice(-2);
    for (const [index, word] of words.entries()) {
      if (word === "as" || words[index + 1] === "as") continue;
      const original = words[index - 1] === "as" ? (words[index - 2] ?? word) : word;
      this.facts.alias(word, keyword === "import" ? module : member(module, original), "inside", this.facts.file);
      this.known.add(word);
    }
  }

  private macro(node: SyntaxNode): Expression {
    const [head, body, ...contents] = node.children;
    const nameNode = nameOfMacro(node);
    const macro = nameNode && this.facts.declare({ kind: "function", name: nameNode.text, node, nameNode, body });
    const parameters = head?.children[0]?.children.slice(1) ?? [];
    this.facts.within(macro ?? this.facts.current, () => {
      for (const parameter of parameters) this.facts.variable((parameter.children[0] ?? parameter).text);
      for (const each of [...parameters, ...contents]) lower(this, each);
    });
    return UNKNOWN;
  }
}

function nameOfMacro(macro: SyntaxNode): SyntaxNode | undefined {
  const written = macro.children[0]?.children[0];
  const name = written?.type === "call" ? written.children[0] : written;
  return name?.type === "name" ? name : undefined;
}
