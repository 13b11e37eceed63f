/** A type refers to what its `#[serde(…)]` attributes name in strings, since the derived code calls it. */
import { attributeItems } from "../../languages/rust/attributes.ts";
import { keywordModule, visitFirstSegment } from "../../languages/rust/paths.ts";
import type { RustHooks } from "../../languages/rust/walk.ts";
import type { Space } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const FUNCTION_KEYS = new Set(["default", "skip_serializing_if", "serialize_with", "deserialize_with", "getter"]);
const TYPE_KEYS = new Set(["from", "try_from", "into", "remote"]);
const PATH = /^"(\w+(?:::\w+)*)(?:(?:::)?<.*>)?"$/;

export const hooks: RustHooks = {
  visitDataType(facts, node) {
    const body = node.field("body");
    const bodies = [body, ...(body?.childrenOfType("enum_variant").map((variant) => variant.field("body")) ?? [])];
    const items = [...attributeItems(node), ...bodies.flatMap((each) => each?.childrenOfType("attribute_item") ?? [])];
    for (const list of items.flatMap(({ children: [attribute] }) => serdeListsIn(attribute))) {
      for (const value of list.childrenOfType("string_literal")) visitSetting(facts, value);
    }
  },
};

/** Written plainly, or under a `cfg_attr`. */
function serdeListsIn(attribute: SyntaxNode | undefined): SyntaxNode[] {
  const list = attribute?.field("arguments");
  const lists = attribute?.children[0]?.text === "cfg_attr" ? (list?.children ?? []) : list ? [list] : [];
  return lists.filter(({ type, previous }) => type === "token_tree" && previous?.text === "serde");
}

function visitSetting(facts: FactsBuilder, value: SyntaxNode): void {
  const key = value.previous?.previous?.text ?? "";
  const path = PATH.exec(value.text)?.[1]?.split("::");
  if (!path) return;
  if (FUNCTION_KEYS.has(key)) refer(facts, path, "function", value.line);
  else if (TYPE_KEYS.has(key)) refer(facts, path, "type", value.line);
  else if (key === "with")
    for (const name of ["serialize", "deserialize"]) refer(facts, [...path, name], "function", value.line);
}

function refer(facts: FactsBuilder, path: readonly string[], space: Space, line: number): void {
  const spaceAt = (index: number): Space => (index === path.length - 1 ? space : "type");
  const start = Math.max(1, path.lastIndexOf("super") + 1);
  let named =
    keywordModule(facts, path.slice(0, start)) ?? visitFirstSegment(facts, { text: path[0] ?? "", line }, spaceAt(0));
  for (const [index, text] of path.entries())
    if (index >= start) named = facts.member(named, { text, line }, spaceAt(index));
}
