/** Reads the `#[…]` attributes of an item, and decides its `cfg` as for x86-64 Linux with all features and tests. */
import { member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";
import type { Extent } from "../../syntax/parse/position.ts";
import { MACRO_MARK } from "./macro-rewrite.ts";

const FLAGS = new Set(["unix", "test", "debug_assertions", "true"]);
const SETTINGS = new Map([
  ["target_os", "linux"],
  ["target_family", "unix"],
  ["target_arch", "x86_64"],
  ["target_env", "gnu"],
  ["target_vendor", "unknown"],
  ["target_endian", "little"],
  ["target_pointer_width", "64"],
  ["panic", "unwind"],
]);

/** The `attribute` nodes called `name` that stand before an item. */
export function attributesNamed(item: SyntaxNode, name: string): SyntaxNode[] {
  return attributeItems(item)
    .flatMap((wrapper) => wrapper.children)
    .filter((attribute) => attribute.children[0]?.text === name);
}

export function extentOf(item: SyntaxNode): Extent {
  return { node: item, firstNode: attributeItems(item).at(-1), nameNode: item.field("name"), body: item.field("body") };
}

/** Whether the item, or a block around it, is left out of the build. */
export function isInactive(item: SyntaxNode): boolean {
  const isOff = attributesNamed(item, "cfg").some((cfg) => conditionsIn(cfg.field("arguments"))[0] === false);
  const outer = item.parent?.parent;
  return isOff || (outer?.type === "impl_item" && isInactive(outer));
}

/** Whether the item, or any around it, is under `#[cfg(test)]`. */
export function isOnlyForTests(item: SyntaxNode): boolean {
  const isMarked = attributesNamed(item, "cfg").some(({ text }) => /^cfg\((?:all\()?test\b/.test(text));
  return isMarked || (item.parent !== undefined && isOnlyForTests(item.parent));
}

/** An attribute is a macro whose arguments are mere tokens. Of those, strings and `key = value` are kept. */
export function noteAttributes(facts: FactsBuilder, item: SyntaxNode): void {
  for (const attribute of attributeItems(item)
    .reverse()
    .flatMap((wrapper) => wrapper.children)) {
    const [name] = attribute.children;
    const tokens = attribute.field("arguments")?.children ?? attribute.fields("value");
    const args = tokens.flatMap((token): (SyntaxNode | [SyntaxNode, SyntaxNode])[] => {
      const key = token.previous?.type === "=" ? token.previous.previous : undefined;
      return key ? [[key, token]] : token.type.endsWith("string_literal") ? [token] : [];
    });
    const [head, ...rest] = name?.text.split("::") ?? [];
    const root = head
      ? facts.silentName({ text: head, line: attribute.line }, rest.length > 0 ? "type" : "macro")
      : UNKNOWN;
    const type = rest.reduce((of, word, at) => member(of, word, at < rest.length - 1 ? "type" : "macro"), root);
    facts.annotate(item, { name, type, args });
  }
}

/** The value of `#[path = "…"]`, be it written plainly or under a `cfg_attr` that holds. */
export function pathAttribute(item: SyntaxNode): string | undefined {
  const plain = attributesNamed(item, "path")[0]?.field("value");
  if (plain) return stringContent(plain);
  for (const attribute of attributesNamed(item, "cfg_attr")) {
    const list = attribute.field("arguments");
    const key = list?.children.findIndex((child) => child.text === "path") ?? -1;
    const value = key < 0 ? undefined : list?.children[key + 1];
    if (value && conditionsIn(list)[0]) return stringContent(value);
  }
  return undefined;
}

/** The paths in `#[derive(…)]`, each as its segments. */
export function derivedTraits(item: SyntaxNode): SyntaxNode[][] {
  const paths: SyntaxNode[][] = [];
  for (const attribute of attributesNamed(item, "derive")) {
    for (const segment of attribute.field("arguments")?.children ?? []) {
      if (segment.previous?.text === "::" && segment.previous.previous?.isNamed) paths.at(-1)?.push(segment);
      else paths.push([segment]);
    }
  }
  return paths;
}

/** Whether an `impl` block is really a macro around items, as `rewriteMacros` spells it. */
export function isMacroWrapper(node: SyntaxNode): boolean {
  return node.type === "impl_item" && node.field("type")?.text.endsWith(MACRO_MARK) === true;
}

/** Nearest first. */
export function attributeItems(item: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let node = item.previous; node; node = node.previous) {
    if (node.type === "attribute_item") found.push(node);
    else if (!isCommentType(node.type)) break;
  }
  return found;
}

/** The truth of each condition in a bracketed list. */
function conditionsIn(list: SyntaxNode | undefined): boolean[] {
  const tokens = list?.children ?? [];
  return tokens.flatMap((token, index) => {
    if (token.type !== "identifier" && token.type !== "boolean_literal") return [];
    const operand = tokens[index + 1];
    if (operand?.type === "string_literal") {
      return !SETTINGS.has(token.text) || SETTINGS.get(token.text) === stringContent(operand);
    }
    if (operand?.type !== "token_tree") return FLAGS.has(token.text);
    const inner = conditionsIn(operand);
    if (token.text === "not") return !inner[0];
    return token.text === "any" ? inner.includes(true) : !inner.includes(false);
  });
}

function stringContent(literal: SyntaxNode): string {
  return literal.children.map((part) => (part.text === "\\\\" ? "/" : part.text)).join("");
}
