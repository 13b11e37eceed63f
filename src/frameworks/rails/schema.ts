/**
 * Gives models the columns that `db/schema.rb` lists.
 *
 * The schema publishes each table as the result of a hidden function. A model mixes in the one that its name leads to.
 */
import { mixIn } from "../../languages/ruby/definitions.ts";
import { argumentsOf, literalName, optionOf, type Walk } from "../../languages/ruby/walk.ts";
import { call, type Expression, first, global, instance, NULL, self, typeOf } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { singular } from "./inflections.ts";

const COLUMN_TYPES = new Map(
  Object.entries({
    String: ["string", "text", "citext", "uuid", "binary"],
    Integer: ["integer", "bigint"],
    Float: ["float"],
    Time: ["datetime", "timestamp", "timestamptz", "time"],
    Date: ["date"],
  }).flatMap(([type, columns]) => columns.map((column) => [column, instance(global(type))] as const)),
);
const NO_COLUMN = /^index$|_constraint$/;

export function isSchema(call: SyntaxNode | undefined): boolean {
  return call?.field("method")?.text === "define" && /^ActiveRecord::Schema\b/.test(call.field("receiver")?.text ?? "");
}

/** `create_table "orders" do |t| … end`, directly in the schema. */
export function declareTable({ facts }: Walk, creation: SyntaxNode): void {
  const name = literalName(argumentsOf(creation)[0]);
  if (!name || !isSchema(creation.parent?.parent?.parent)) return;
  const hidden = { node: creation, hidden: true };
  const table = facts.declare({ kind: "class", name: "", local: true, ...hidden });
  facts.declare({ kind: "function", name: publishedName(singular(name)), ...hidden }).value = self(table);

  const declareColumn = (column: string, node: SyntaxNode, value: Expression | undefined): void => {
    const standsFor = facts.declare({ kind: "field", name: column, qualifier: name, parent: table, node });
    for (const suffix of ["", "=", "?"]) {
      const spec = { name: column + suffix, parent: table, node, hidden: true, sealed: true };
      Object.assign(facts.declare({ kind: "method", ...spec }), { standsFor, value: suffix ? undefined : value });
    }
  };
  for (const line of creation.field("block")?.field("body")?.childrenOfType("call") ?? []) {
    const [type, column] = [line.field("method")?.text ?? "", literalName(argumentsOf(line)[0])];
    if (column && !NO_COLUMN.test(type))
      declareColumn(column, line, optionOf(line, "array") ? undefined : COLUMN_TYPES.get(type));
  }
}

/** A model in a module may have the module's name as the prefix of its table. */
export function mixInTable(model: Declaration, tableName?: string): void {
  const prefix = model.qualifier?.replaceAll(".", "") ?? model.parent?.name ?? "";
  const names = tableName ? [singular(tableName)] : [...new Set([prefix + model.name, model.name])];
  const tables = names.map((name) => typeOf(call(global(publishedName(name)))));
  // Where the schema has no such table, `null` is a supertype that adds nothing.
  mixIn(model, first(...tables, NULL), "instance");
}

function publishedName(name: string): string {
  return `<table ${name.replace(/[_.]/g, "").toLowerCase()}>`;
}
