/** Gives the fields and managers of Django's models the types that they have when read. */
import { STR } from "../../languages/python/protocols.ts";
import { plainString } from "../../languages/python/relations.ts";
import { dottedWords, originOf, type PythonHooks, type Walk } from "../../languages/python/walk.ts";
import { global, instance } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { makeGenericInModel, managerClassMadeBy, managerMadeBy } from "./managers.ts";
import { declareRelation, declareUserModel, RELATIONS } from "./relations.ts";

const PLAIN_FIELDS = new Map([
  ...["CharField", "EmailField", "SlugField", "TextField", "URLField"].map((name) => [name, STR] as const),
  ["DateField", global("datetime.date")],
  ["DateTimeField", global("datetime.datetime")],
  ["DecimalField", global("decimal.Decimal")],
  ["DurationField", global("datetime.timedelta")],
  ["UUIDField", global("uuid.UUID")],
]);

const MODEL_FIELD = /^django\.(?:contrib\.gis\.)?db\.models\.(?:\w+\.)*(\w+)$/;

export const hooks: PythonHooks = {
  beforeClassBody: makeGenericInModel,
  afterAssignment(walk, declaration, value) {
    if (declaration.name === "AUTH_USER_MODEL") declareUserModel(walk, value, plainString(value));
    if (value.type !== "call") return;
    if (declaration.kind === "variable") declaration.value = managerClassMadeBy(walk, value) ?? declaration.value;
    else if (declaration.parent?.supertypes) typeField(walk, declaration, value);
  },
};

function typeField(walk: Walk, field: Declaration, call: SyntaxNode): void {
  const kind = MODEL_FIELD.exec(originOf(walk, dottedWords(call.field("function"))))?.[1] ?? "";
  const plain = PLAIN_FIELDS.get(kind);
  if (RELATIONS.includes(kind)) declareRelation(walk, field, call, kind);
  else field.value = plain ? instance(plain) : (managerMadeBy(walk, call) ?? field.value);
}
