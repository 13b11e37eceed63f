/**
 * Lowers a file of any outline language, by its table.
 *
 * Invariant: it gives no types, so a use is bound only through scopes and imports. Any other stays a possible use.
 */
import { isCallableKind, isTypeKind } from "../../graph/model.ts";
import { declared, type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { type BindingOrder, isInSpace } from "../../syntax/facts/scopes.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Definition, definitionsAmong, specOf } from "./definitions.ts";
import { addImport } from "./imports.ts";
import { holds, selectAll } from "./select.ts";
import type { OutlineTable } from "./table.ts";
import { Uses } from "./uses.ts";

export function extract(table: OutlineTable, root: SyntaxNode, facts: FactsBuilder): void {
  const parts = selectAll(root, table.packageName).map(({ text }) => text);
  if (parts.length > 0) facts.packageName = parts.join(".");
  const walk = new Walk(table, facts);
  facts.block(() => walk.visitChildren(root));
}

class Walk {
  private readonly table: OutlineTable;
  private readonly facts: FactsBuilder;
  private readonly uses: Uses;
  private readonly order: BindingOrder;
  /** What is declared in a block is no member of anything. */
  private isInBlock = false;
  private ownBody: SyntaxNode | undefined;

  constructor(table: OutlineTable, facts: FactsBuilder) {
    this.table = table;
    this.facts = facts;
    this.uses = new Uses(table, facts);
    this.order = table.order === "hoisted" ? "hoisted" : "ordered";
  }

  visitChildren(parent: SyntaxNode): void {
    const declarations: Declaration[] = [];
    for (const item of definitionsAmong(this.table, parent.children)) {
      const node = "rule" in item ? item.clauses[0] : item;
      const imports = this.table.imports?.[node.type]?.(node) ?? [];
      for (const written of imports) addImport(this.table, this.facts, written, node);
      if (imports.length > 0) continue;
      if ("rule" in item) declarations.push(...this.define(item));
      else this.visit(item);
    }
    if (declarations.length > 1) joinCompanions(declarations);
  }

  private visit(node: SyntaxNode): void {
    const { table, facts, uses } = this;
    const { type } = node;
    if (node.children.length === 0) return void uses.lower(node);
    const [wasInBlock, wasOpaque] = [this.isInBlock, uses.isOpaque];
    uses.isOpaque ||= holds(node, table.opaque?.[type]);
    uses.passOver(selectAll(node, table.labels?.[type]));
    const locals = this.binders(selectAll(node, table.locals?.[type]));
    this.bind(this.binders(selectAll(node, table.loopVariables?.[type])));
    const visitInside = (): void => {
      uses.lower(node);
      this.visitChildren(node);
    };
    if (table.scopes && type in table.scopes && node !== this.ownBody) {
      this.isInBlock = true;
      facts.block(
        () => {
          this.bind(this.binders(selectAll(node, table.scopes?.[type])));
          visitInside();
        },
        table.orderedScopes?.includes(type) ? "ordered" : this.order,
      );
    } else visitInside();
    this.bind(locals);
    [this.isInBlock, uses.isOpaque] = [wasInBlock, wasOpaque];
  }

  private define(definition: Definition): Declaration[] {
    const { table, facts, uses } = this;
    const { rule, clauses, attributes, names } = definition;
    if (rule.kind === "variable" && this.isInBlock) {
      const locals = this.binders(names);
      for (const attribute of attributes) this.visit(attribute);
      this.visit(clauses[0]);
      this.bind(locals);
      return [];
    }
    const declarations = names.map((nameNode) => this.declare(definition, nameNode));
    const [declaration = facts.current] = declarations;
    uses.account(clauses.flatMap((clause) => selectAll(clause, rule.name ?? "name").slice(0, names.length)));
    if (rule.delegates) for (const name of names) facts.member(UNKNOWN, name);
    for (const attribute of attributes) {
      // A type specification repeats the name.
      uses.account(selectAll(attribute, "**identifier|variable").filter(({ text }) => text === declaration.name));
      this.visit(attribute);
    }
    const isSequential =
      table.order === "sequential" &&
      !rule.isUnscoped &&
      !declaration.qualifier &&
      !isInSpace("type", declaration.kind);
    const bind = (): void => {
      for (const each of declarations) {
        // Other files see the last of a name.
        const earlier = facts.localNamed(each.name);
        if (earlier?.kind === "declared" && earlier.declaration.parent === each.parent && !each.local)
          earlier.declaration.inactive = earlier.declaration !== each || undefined;
        facts.bind(each.name, declared(each));
      }
    };
    if (isSequential && holds(clauses[0], rule.isRecursive)) bind();
    this.visitInside(definition, declaration);
    if (isSequential) bind();
    return declarations;
  }

  private declare(definition: Definition, nameNode: SyntaxNode): Declaration {
    const { table, facts } = this;
    const { isUnscoped } = definition.rule;
    const spec = specOf(table, definition, nameNode, facts.current);
    const declare = (): Declaration => facts.declare({ ...spec, local: isUnscoped || this.isInBlock || undefined });
    // A scope that closes at once keeps the name from being seen.
    const isUnseen = isUnscoped || spec.qualifier || (table.order === "sequential" && isCallableKind(spec.kind));
    const declaration = isUnseen ? facts.block(declare) : declare();
    // Documentation with an example is run as a test.
    if (spec.doc && !/^[ \t]*\w+> /m.test(spec.doc.text)) facts.accountFor(spec.doc);
    const folded = table.rules?.ignoresCase && !isUnseen ? spec.name.toLowerCase() : spec.name;
    if (folded !== spec.name) facts.alias(folded, declared(declaration), "both");
    return declaration;
  }

  private visitInside({ rule, clauses }: Definition, declaration: Declaration): void {
    const { facts, uses } = this;
    const [wasInBlock, outerBody] = [this.isInBlock, this.ownBody];
    this.isInBlock = !isInSpace("type", declaration.kind);
    this.ownBody = this.isInBlock ? undefined : facts.extentOf(declaration)?.body;
    const visitClauses = (): void => {
      const supertypes = selectAll(clauses[0], rule.supertypes).map((node): Expression => uses.lower(node) ?? UNKNOWN);
      if (supertypes.length > 0) declaration.supertypes = supertypes.map((type) => ({ relation: "inherits", type }));
      if (rule.isSingleton) lendMembers(declaration, declaration);
      this.bind(this.binders(selectAll(clauses[0], rule.binds)));
      for (const clause of clauses) this.visit(clause);
    };
    facts.within(declaration, visitClauses, this.order);
    [this.isInBlock, this.ownBody] = [wasInBlock, outerBody];
  }

  /** Keeps the leaves from being taken for uses, which must come before they are bound. */
  private binders(leaves: readonly SyntaxNode[]): SyntaxNode[] {
    const fresh = leaves.filter((leaf) => !this.uses.isSettled(leaf));
    this.uses.account(fresh);
    return fresh;
  }

  private bind(binders: readonly SyntaxNode[]): void {
    for (const leaf of binders) {
      if (leaf.parent?.type.includes("type_parameter")) this.facts.typeParameter(this.uses.nameOf(leaf));
      else this.facts.variable(this.uses.nameOf(leaf));
    }
  }
}

/** A module that is named like a class beside it is reached through that name. */
function joinCompanions(declarations: readonly Declaration[]): void {
  const modules = new Map(declarations.flatMap((each) => (each.kind === "module" ? [[each.name, each] as const] : [])));
  for (const type of modules.size > 0 ? declarations : []) {
    const companion = isTypeKind(type.kind) ? modules.get(type.name) : undefined;
    if (companion) lendMembers(companion, type);
  }
}

function lendMembers(object: Declaration, type: Declaration): void {
  type.supertypes = [...(type.supertypes ?? []), { relation: "inherits", type: declared(object), static: true }];
}
