/** Declares what Eloquent makes of a model's methods: scopes, and properties for relations and accessors. */
import { derived } from "../../base/derived.ts";
import { FORWARDING } from "../../languages/php/standard.ts";
import type { Walk } from "../../languages/php/walk.ts";
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  invoke,
  self,
  typeOf,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const BUILDER = global("Illuminate.Database.Eloquent.Builder");
const RELATION =
  /^\{\s*return\s+\$this\s*->\s*(?:(?:has|morph)(?:One|Many)(?:Through)?|belongsTo(?:Many)?|morphToMany|morphedByMany)\(/;
const RELATION_TYPE = /\b(?:(?:Has|Morph)(?:One|Many)(?:Through)?|(?:Belongs|Morph)To(?:Many)?)$/;

const methodsIn = derived((body: SyntaxNode) => new Set(body.children.map((member) => member.field("name")?.text)));

export function queryGivenTo({ owner }: Walk, method: SyntaxNode): Expression {
  const written = method.field("parameters")?.children[0]?.field("type")?.text ?? "Builder";
  return scopeNameOf(method) && /\bBuilder$/.test(written) ? generic(BUILDER, [self(owner?.declaration)]) : UNKNOWN;
}

export function declareGeneratedMembers(walk: Walk, node: SyntaxNode, method: Declaration): void {
  const { parent, name } = method;
  const declare = (kind: "method" | "field", generated: string, known: Partial<Declaration>): void => {
    Object.assign(walk.facts.declare({ kind, name: generated, parent, node, hidden: true, sealed: true }), known);
  };
  const written = node.field("return_type")?.text ?? "";
  const scope = scopeNameOf(node);
  const accessor = /^get([A-Z]\w*)Attribute$/.exec(name)?.[1];
  if (scope) {
    const known = { standsFor: method, type: generic(BUILDER, [self(parent)]) };
    declare("method", FORWARDING.prefix + scope, known);
    if (scope === name) method.type = known.type;
    else if (node.parent && !methodsIn(node.parent).has(scope)) declare("method", scope, known);
  } else if (RELATION_TYPE.test(written) || (!written && RELATION.test(node.field("body")?.text ?? ""))) {
    // The written type seldom says which model is at the other end.
    method.type = first(typeOf(union(walk.returned)), method.type ?? UNKNOWN);
    declare("field", name, { standsFor: method, value: invoke(instance(method.type), "getResults") });
  } else if (accessor) {
    declare("field", snakeCase(accessor), { standsFor: method, type: method.type, value: method.value });
  } else if (method.type?.kind === "name" && written === "Attribute" && parent?.supertypes?.length) {
    declare("field", snakeCase(name), { standsFor: method });
  } else if (name === "newEloquentBuilder") {
    for (const start of ["query", "newQuery"].filter((each) => node.parent && !methodsIn(node.parent).has(each)))
      declare("method", start, { standsFor: method, type: method.type, value: method.value });
  }
}

/** `scopeOpen($query)` and `#[Scope] open($query)` are both called as `open()`. */
function scopeNameOf(method: SyntaxNode): string | undefined {
  const name = method.field("name")?.text ?? "";
  if (/\bScope\b/.test(method.field("attributes")?.text ?? "")) return name;
  if (!/^scope[A-Z]/.test(name)) return undefined;
  const takesQuery = /Builder|\$(?:q|query|builder)\b/.test(method.field("parameters")?.children[0]?.text ?? "");
  return takesQuery ? name.slice("scope".length).replace(/^./, (letter) => letter.toLowerCase()) : undefined;
}

function snakeCase(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
}
