/** The members that Lombok generates: accessors, constructors, builders and loggers. */

import { hasModifier } from "../../languages/java/annotations.ts";
import { type Generated, generate, hasMethod, instanceFields, type Written } from "../../languages/java/generated.ts";
import { capitalize } from "../../languages/java/jvm.ts";
import { dottedName } from "../../languages/java/types.ts";
import type { JavaHooks } from "../../languages/java/walk.ts";
import { declared, type Expression, generic, global, type Parameter, self } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

/** Lombok's annotations on one declaration, by simple name. */
type Annotations = ReadonlyMap<string, SyntaxNode>;

interface Owner extends Written {
  readonly members: readonly Written[];
  readonly annotations: Annotations;
}

const LOGGERS = new Map([
  ["Slf4j", "org.slf4j.Logger"],
  ["Log4j2", "org.apache.logging.log4j.Logger"],
  ["Log", "java.util.logging.Logger"],
  ["CommonsLog", "org.apache.commons.logging.Log"],
]);

export const hooks: JavaHooks = {
  addMembers,
  infersType: (word, facts) => word === "val" && isLombokName(word, facts),
};

function addMembers(type: Written, members: readonly Written[], facts: FactsBuilder): void {
  const owner: Owner = { ...type, members, annotations: annotationsOn(type.node, facts) };
  for (const member of members) if (member.declaration.kind === "field") addAccessors(member, owner, facts);
  addConstructors(owner, facts);
  for (const target of [type, ...members.filter(({ declaration }) => declaration.parameters)]) {
    const annotations = annotationsOn(target.node, facts);
    const builder = annotations.get("Builder") ?? annotations.get("SuperBuilder");
    if (builder) addBuilder(builder, target, owner, facts);
  }
  for (const name of owner.annotations.keys()) {
    const logger = LOGGERS.get(name);
    if (!logger) continue;
    facts.declare({ kind: "field", name: "log", node: type.node, hidden: true, static: true }).type = global(logger);
  }
}

/** Whether the file's imports make a name, as written, one of Lombok's. */
function isLombokName(name: string, facts: FactsBuilder): boolean {
  const isLombok = ({ value }: { value: Expression }) => value.kind === "global" && /^lombok(\.|$)/.test(value.name);
  if (name.includes(".")) return name.startsWith("lombok.");
  const imported = facts.file.aliases?.find((alias) => alias.name === name);
  return imported ? isLombok(imported) : (facts.file.wildcards?.some(isLombok) ?? false);
}

function addAccessors(field: Written, owner: Owner, facts: FactsBuilder): void {
  const own = annotationsOn(field.node, facts);
  if (own.size + owner.annotations.size === 0) return;
  const { name, type, static: isStatic } = field.declaration;
  const wants = (...names: readonly string[]): boolean => {
    const candidates = isStatic ? [own] : [own, owner.annotations];
    const annotation = candidates.flatMap((annotations) => names.flatMap((name) => annotations.get(name) ?? []))[0];
    return annotation !== undefined && !annotation.field("arguments")?.text.includes("NONE");
  };
  const add = (name: string, parameters: readonly Parameter[], type: Expression | undefined): void => {
    if (hasMethod(owner.members, name, parameters.length)) return;
    generate(field, { kind: "method", name, parameters, type, static: isStatic }, facts);
  };

  const style = own.get("Accessors") ?? owner.annotations.get("Accessors");
  const fluent = option(style, "fluent") === "true";
  const chained = (option(style, "chain") ?? `${fluent}`) === "true";
  const isFlag = type?.kind === "global" && type.name === "boolean";
  const property = capitalize(isFlag ? name.replace(/^is(?=\p{Lu})/u, "") : name);
  if (wants("Getter", "Data", "Value")) add(fluent ? name : (isFlag ? "is" : "get") + property, [], type);
  if (wants("Setter", "Data") && !hasModifier(field.node, "final")) {
    add(fluent ? name : `set${property}`, [{ name, type }], chained ? ownType(owner.declaration) : undefined);
  }
  if (wants("With")) add(`with${property}`, [{ name, type }], ownType(owner.declaration));
}

function addConstructors(owner: Owner, facts: FactsBuilder): void {
  const { annotations, declaration, members } = owner;
  if (annotations.size === 0) return;
  const fields = instanceFields(members);
  const isFinal = ({ node }: Written) => hasModifier(node, "final") || annotations.has("Value");
  const all = fields.filter((field) => !(isFinal(field) && isInitialized(field)));
  const required = all.filter(
    (field) => isFinal(field) || (!isInitialized(field) && annotationsOn(field.node, facts).has("NonNull")),
  );
  const explicit = Object.entries<Written[]>({
    NoArgsConstructor: [],
    RequiredArgsConstructor: required,
    AllArgsConstructor: all,
  });
  const needsDefault =
    !explicit.some(([name]) => annotations.has(name)) &&
    !members.some((member) => member.declaration.kind === "constructor");
  const implied: Record<string, Written[]> = annotations.has("Builder")
    ? { Builder: all }
    : { Data: required, Value: all };

  for (const [name, assigned] of needsDefault ? Object.entries(implied) : explicit) {
    const annotation = annotations.get(name);
    if (!annotation) continue;
    const parameters = assigned.map(({ declaration: { name, type } }) => ({ name, type }));
    generate(owner, { kind: "constructor", name: declaration.name, parameters }, facts);
    const factory = option(annotation, "staticName") ?? option(annotation, "staticConstructor");
    if (factory) generate(owner, { ...staticMethod(factory, declaration), parameters }, facts);
  }
}

/** `target` is the class, constructor or method that bears the annotation. */
function addBuilder(annotation: SyntaxNode, target: Written, owner: Owner, facts: FactsBuilder): void {
  const name = option(annotation, "builderClassName") ?? `${owner.declaration.name}Builder`;
  const written = owner.members.find(({ declaration }) => declaration.kind === "class" && declaration.name === name);
  const builder = written?.declaration ?? generate(target, { kind: "class", name }, facts);
  const add = (origin: Written, name: string, parameters: readonly Parameter[], type: Expression): void => {
    generate(origin, { kind: "method", parent: builder, name, parameters, type }, facts);
  };

  generate(target, staticMethod(option(annotation, "builderMethodName") ?? "builder", builder), facts);
  if (option(annotation, "toBuilder") === "true") {
    generate(target, { ...staticMethod("toBuilder", builder), static: false }, facts);
  }
  const product = target.declaration.type ?? declared(owner.declaration);
  add(target, option(annotation, "buildMethodName") ?? "build", [], product);

  const prefix = option(annotation, "setterPrefix");
  const addSetter = (origin: Written, { name, type }: Parameter) =>
    add(origin, prefix ? prefix + capitalize(name) : name, [{ name, type }], self(builder));
  const { parameters } = target.declaration;
  if (parameters) for (const parameter of parameters) addSetter(target, parameter);
  else for (const field of instanceFields(owner.members)) addSetter(field, field.declaration);
}

function annotationsOn(node: SyntaxNode, facts: FactsBuilder): Annotations {
  const annotations = new Map<string, SyntaxNode>();
  for (const annotation of node.child("modifiers")?.children ?? []) {
    const nameNode = annotation.field("name");
    const name = nameNode ? dottedName(nameNode) : "";
    if (isLombokName(name, facts)) annotations.set(name.slice(name.lastIndexOf(".") + 1), annotation);
  }
  return annotations;
}

/** The literal given for an element of an annotation, without quotes. */
function option(annotation: SyntaxNode | undefined, element: string): string | undefined {
  const pair = annotation?.field("arguments")?.children.find((argument) => argument.field("key")?.text === element);
  return pair?.field("value")?.text.replaceAll('"', "");
}

function isInitialized({ declaration, node }: Written): boolean {
  return node.fields("declarator").some((item) => item.field("name")?.text === declaration.name && item.has("="));
}

function staticMethod(name: string, result: Declaration): Generated {
  return { kind: "method", name, static: true, parameters: [], type: declared(result) };
}

function ownType(type: Declaration): Expression {
  return generic(declared(type), type.typeParameters ?? []);
}
