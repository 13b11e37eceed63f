/** Joins a model and its factory, which know each other only by name. Each publishes itself as a hidden function's result. */
import type { Owner, Walk } from "../../languages/php/walk.ts";
import {
  call,
  type Expression,
  first,
  generic,
  global,
  instance,
  self,
  typeOf,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const FACTORY = "Illuminate.Database.Eloquent.Factories.Factory";

export function joinFactory({ facts, names }: Walk, node: SyntaxNode, { declaration }: Owner, parent: string): void {
  const members = node.field("body")?.children ?? [];
  const hidden = { node, hidden: true, sealed: true };
  const publish = (role: Role, model: string): void => {
    const name = publishedName(role, model);
    facts.declare({ kind: "function", name, parent: facts.file, ...hidden }).value = self(declaration);
  };

  if (parent === FACTORY) {
    const properties = members.filter(({ type }) => type === "property_declaration").map(({ text }) => text);
    const written = /\$model\s*=\s*([\w\\]+)::class/.exec(properties.join())?.[1];
    const name = written?.split("\\").at(-1) ?? declaration.name.replace(/Factory$/, "");
    const model = written ? names.silentClass(written) : typeOf(published("model", name));
    publish("factory", name);
    declaration.supertypes = declaration.supertypes?.map(({ type, ...rest }) => ({
      ...rest,
      type: type.kind === "name" && type.name === "Factory" ? generic(type, [model]) : type,
    }));
  } else if (members.some(({ type, text }) => type === "use_declaration" && /\bHasFactory\b/.test(text))) {
    publish("model", declaration.name);
    if (members.some((member) => member.field("name")?.text === "factory")) return;
    facts.declare({ kind: "method", name: "factory", static: true, ...hidden }).value = first(
      published("factory", declaration.name),
      instance(generic(global(FACTORY), [self(declaration)])),
    );
  }
}

type Role = "model" | "factory";

function published(role: Role, model: string): Expression {
  return call(global(publishedName(role, model)));
}

function publishedName(role: Role, model: string): string {
  return `<${role} ${model}>`;
}
