/** Lowers a template. Its variables come from a controller's model, so only what starts from `T(…)` can be bound. */
import { type Expression, global, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { calledAs, callOf, lower, type Meanings } from "../markup/lowering.ts";

export function extract(root: SyntaxNode, facts: FactsBuilder): void {
  /** The types of the nodes around the one being lowered. */
  const around = new Set<string>();
  const readProperty = (of: Expression, { text, line }: Word): Expression => {
    const stem = text.charAt(0).toUpperCase() + text.slice(1);
    const get = (prefix: string) =>
      callOf(meanings, facts.member(of, { text: prefix + stem, line }), { text, line }, []);
    if (around.has("condition")) get("is");
    return get("get");
  };
  const meanings: Meanings = {
    facts,
    special(node) {
      const [callee, type] = node.children;
      if (node.type === "call" && callee?.text === "T" && type) return typeNamed(facts, type);
      if (node.type !== "condition" && node.type !== "selection") return undefined;
      around.add(node.type);
      for (const child of node.children) lower(meanings, child);
      around.delete(node.type);
      return UNKNOWN;
    },
    name(name) {
      // `#strings` and its kin are the engine's own, and `@name` is a bean. `__${…}__` spells a name at run time.
      if (name.text.startsWith("#")) return global(name.text);
      return around.has("selection") && !/^(?:@|__)/.test(name.text) ? readProperty(UNKNOWN, name) : UNKNOWN;
    },
    callee: (name) => calledAs(name),
    // A type's members are its constants.
    property: (of, name) => (of.kind === "name" ? facts.member(of, name, "data") : readProperty(of, name)),
    filter: () => UNKNOWN,
  };
  lower(meanings, root);
}

function typeNamed(facts: FactsBuilder, node: SyntaxNode): Expression {
  const text = node.text.replaceAll("$", ".");
  return facts.block(() => {
    facts.bind(text, global(text.includes(".") ? text : `java.lang.${text}`));
    return facts.name({ text, line: node.line }, "type");
  });
}
