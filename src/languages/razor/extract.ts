/** Reads the class that a Razor file was rewritten as. */
import { type Expression, global, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Supertype } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { startWalk } from "../csharp/extract.ts";
import { lowerType } from "../csharp/types.ts";
import { UNWRITTEN } from "../markup/tree.ts";
import { COMPONENT_STYLE, NAMESPACE_STYLE, PAGE_CLASS, REST_STYLE, USING_STYLE } from "./page.ts";
import { GENERATED, type Page } from "./to-csharp.ts";

/** What every view inherits, with the types that applications write extension methods for. */
const VIEW_PROPERTIES = {
  Context: "HttpContext",
  Html: "IHtmlHelper",
  TempData: "ITempDataDictionary",
  Url: "IUrlHelper",
  User: "ClaimsPrincipal",
  ViewData: "ViewDataDictionary",
};

export function extract(root: SyntaxNode, facts: FactsBuilder, page: Page): void {
  const walk = startWalk(facts);
  visitDirectives(facts, page);
  const members = root.children.flatMap((node) => node.field("body")?.children ?? node);
  const generated = (name: string) => members.filter((member) => member.field("name")?.text === name);
  const typesOf = (name: string) => generated(name).map((member) => lowerType(facts, member.field("returns")));

  const owner = facts.declare({ kind: "class", name: PAGE_CLASS, node: UNWRITTEN, hidden: true });
  facts.within(owner, () => {
    owner.typeParameters = page.typeParameters.map((name) => facts.typeParameter(name));
    owner.supertypes = [facts.module("", REST_STYLE), ...typesOf(GENERATED.base)].map(
      (type): Supertype => ({ relation: "inherits", type }),
    );
    const inherit = (name: string, type: Expression): void => {
      facts.declare({ kind: "field", name, node: UNWRITTEN, hidden: true }).type = type;
    };
    for (const type of typesOf(GENERATED.model)) inherit("Model", type);
    // Without a directive that gives its type, a view's model is dynamic.
    if (page.kind === "view" && [GENERATED.model, GENERATED.base].every((name) => generated(name).length === 0))
      inherit("Model", UNKNOWN);
    for (const [name, text] of page.kind === "view" ? Object.entries(VIEW_PROPERTIES) : [])
      if (!members.some((member) => member.field("name")?.text === name))
        inherit(name, facts.silentName({ text, line: 1 }, "type"));
    const names: readonly string[] = Object.values(GENERATED);
    for (const member of members) if (!names.includes(member.field("name")?.text ?? "")) walk.visit(member);
    // All the markup is one method, whatever is declared between its parts.
    facts.block(() => {
      for (const part of generated(GENERATED.markup))
        for (const statement of part.field("body")?.children ?? []) walk.visit(statement);
    }, "hoisted");
  });
}

function visitDirectives(facts: FactsBuilder, { usings, namespace, components }: Page): void {
  if (namespace) facts.module(namespace, NAMESPACE_STYLE);
  for (const using of usings) {
    facts.module(using.text, USING_STYLE);
    facts.import(global(using.text.replace(/.*=/, "")), using);
  }
  for (const component of components) facts.import(facts.module(component.text, COMPONENT_STYLE), component);
}
