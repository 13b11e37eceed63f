/** Gives a type to a `relationship` that has no annotation, and to its `backref`. */
import { containerOf, LIST } from "../../languages/python/protocols.ts";
import {
  declareReverse,
  denoted,
  firstArgument,
  keywordArgument,
  plainString,
} from "../../languages/python/relations.ts";
import { dottedWords, originOf, type PythonHooks, plainNameOf } from "../../languages/python/walk.ts";
import { declared, type Expression, global, instance, member } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

/** Flask-SQLAlchemy offers it on an object that is called `db` by convention. */
const RELATIONSHIP = /(?:^sqlalchemy\.orm|\bdb)\.relationship$/;
const PLURAL = /[^su]s$|children$|people$/;

export const hooks: PythonHooks = {
  afterAssignment(walk, field, node) {
    if (field.kind !== "field" || !RELATIONSHIP.test(originOf(walk, dottedWords(node.field("function"))))) return;
    const { owner, boundInBody } = walk.frame;
    const written = firstArgument(node, "argument");
    const quoted = plainString(written);
    const type = quoted ? member(declared(walk.facts.file), quoted) : denoted(walk, written);
    field.value = relatedBy(node, boundInBody?.has(`${field.name}_id`) ? "" : field.name, type);

    const backref = keywordArgument(node, "backref");
    const name = plainString(backref?.type === "call" ? firstArgument(backref, "name") : backref);
    const target = { name: quoted ?? plainNameOf(walk, dottedWords(written)), type };
    if (backref && name)
      declareReverse(walk, field, target, node, { name, value: relatedBy(backref, name, declared(owner)) });
  },
};

/** Only the tables' foreign keys say whether there are many, so this goes by the options and else by the name. */
function relatedBy(options: SyntaxNode, name: string, type: Expression): Expression {
  const one = instance(type);
  if (plainString(keywordArgument(options, "lazy")) === "dynamic")
    return containerOf(global("sqlalchemy.orm.Query"), one);
  const usesList = keywordArgument(options, "uselist")?.type;
  const isMany = usesList ? usesList === "true" : keywordArgument(options, "secondary") || PLURAL.test(name);
  return isMany ? containerOf(LIST, one) : one;
}
