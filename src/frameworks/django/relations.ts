/** Follows foreign keys, one-to-one and many-to-many fields, in both directions. */
import { lastSegment } from "../../graph/ids.ts";
import {
  declareReverse,
  denoted,
  firstArgument,
  keywordArgument,
  plainString,
  type Related,
} from "../../languages/python/relations.ts";
import { dottedWords, plainNameOf, type Walk } from "../../languages/python/walk.ts";
import { declared, type Expression, first, global, instance, member, typeOf } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { APP_STYLE } from "./apps.ts";

export const RELATIONS = ["ForeignKey", "OneToOneField", "ManyToManyField"];

/** The stubs declare it as Django's own user, and a repository's declaration wins over theirs. */
const USER_MODEL = { namespace: "django.conf", name: "_UserModel" };
const USER: Related = { name: "", type: global(`${USER_MODEL.namespace}.${USER_MODEL.name}`) };
/** Takes the ways back for the user model, whose own name only the settings know. */
const USER_BASE: Related = {
  name: "AbstractBaseUser",
  type: global("django.contrib.auth.base_user.AbstractBaseUser"),
};

export function declareRelation(walk: Walk, field: Declaration, node: SyntaxNode, kind: string): void {
  const { owner } = walk.frame;
  const target = targetOf(walk, firstArgument(node, "to"));
  field.value = kind === "ManyToManyField" ? managerOf(typeOf(instance(target.type))) : instance(target.type);

  const isSingle = kind === "OneToOneField";
  const written = keywordArgument(node, "related_name");
  const name = written ? plainString(written) : owner.name.toLowerCase() + (isSingle ? "" : "_set");
  // A `+` asks for no way back, and a `%` stands for the name of each subclass.
  if (!name || /[+%]/.test(name)) return;
  const value = isSingle ? instance(declared(owner)) : managerOf(declared(owner));
  declareReverse(walk, field, target === USER ? USER_BASE : target, node, { name, value });
}

export function declareUserModel(walk: Walk, node: SyntaxNode, label: string | undefined): void {
  if (!label || walk.frame.kind !== "module") return;
  const parent = walk.facts.declare({ kind: "namespace", name: USER_MODEL.namespace, node });
  const alias = walk.facts.declare({ kind: "type", name: USER_MODEL.name, node, parent, hidden: true });
  alias.type = modelLabelled(walk, label);
}

function targetOf(walk: Walk, node: SyntaxNode | undefined): Related {
  const { owner } = walk.frame;
  const label = plainString(node);
  if (label === "self") return { name: owner.name, type: declared(owner) };
  if (label) return { name: lastSegment(label), type: modelLabelled(walk, label) };
  const name = plainNameOf(walk, dottedWords(node?.field("function") ?? node));
  if (name !== "AUTH_USER_MODEL" && name !== "get_user_model") return { name, type: denoted(walk, node) };
  return USER;
}

function modelLabelled({ facts }: Walk, label: string): Expression {
  const [app = "", name] = label.split(".");
  if (!name) return first(member(declared(facts.file), app), member(facts.module("", APP_STYLE), app));
  const own = member(facts.module(app, APP_STYLE), name);
  return app === "auth" ? first(own, global(`django.contrib.auth.models.${name}`)) : own;
}

/** A relation's manager derives from the default one of its model. */
function managerOf(model: Expression): Expression {
  return member(model, "objects");
}
