/** Members that the Java compiler adds. They are no nodes, but values flow through them. */
import { declared, type Parameter } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { arrayOf, STRING_TYPE } from "./jvm.ts";
import { overloadTag } from "./parameters.ts";

/** A declaration with the syntax that it came from. */
export interface Written {
  readonly declaration: Declaration;
  readonly node: SyntaxNode;
}

export type Generated = Pick<Declaration, "kind" | "name" | "static"> &
  Partial<Pick<Declaration, "parent" | "parameters" | "type" | "value">>;

/** Declares a hidden member whose edges go to `origin`. */
export function generate(origin: Written, shape: Generated, facts: FactsBuilder): Declaration {
  const declaration = facts.declare({ ...shape, node: origin.node, hidden: true });
  declaration.standsFor = origin.declaration;
  return declaration;
}

export function addEnumMembers({ declaration, node }: Written, facts: FactsBuilder): void {
  const type = declared(declaration);
  const shared = { kind: "method", node, hidden: true, static: true } as const;
  const values = facts.declare({ ...shared, name: "values" });
  values.parameters = [];
  values.type = arrayOf(type);
  const valueOfName = facts.declare({ ...shared, name: "valueOf" });
  valueOfName.parameters = [{ name: "name", type: STRING_TYPE }];
  valueOfName.type = type;
}

export function addRecordMembers(
  record: Written,
  components: readonly Parameter[],
  members: readonly Written[],
  facts: FactsBuilder,
): void {
  const canonical = overloadTag(record.node.field("parameters"));
  if (!members.some(({ declaration }) => declaration.kind === "constructor" && declaration.tag === canonical)) {
    generate(record, { kind: "constructor", name: record.declaration.name, parameters: components }, facts);
  }
  for (const field of instanceFields(members)) {
    const { name, type } = field.declaration;
    if (!hasMethod(members, name, 0)) generate(field, { kind: "method", name, parameters: [], type }, facts);
  }
}

export function instanceFields(members: readonly Written[]): Written[] {
  return members.filter(({ declaration }) => declaration.kind === "field" && !declaration.static);
}

export function hasMethod(members: readonly Written[], name: string, arity: number): boolean {
  return members.some(
    ({ declaration }) =>
      declaration.name === name && declaration.kind === "method" && declaration.parameters?.length === arity,
  );
}
