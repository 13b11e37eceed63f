/** Lowers a syntax tree to a program, after the extractor has walked it. A language gives a form for each type of node. */
import { appendTo } from "../../base/collections.ts";
import type { Expression } from "../facts/expressions.ts";
import type { Declaration } from "../facts/facts.ts";
import type { Annotation, WrittenFacts } from "../facts/written-facts.ts";
import type { SyntaxNode } from "../parse/node.ts";
import { type Builtin, isClass, isHolder, type Op, type OpKind } from "./program.ts";
import { maySpellSecret, partsOfString } from "./strings.ts";

export interface ProgramSyntax {
  /** A node that has no form, or whose form gives nothing, becomes an `other`. */
  readonly forms: Readonly<Record<string, Form>>;
  /** By the name that the linker gives to a function outside the repository. */
  readonly builtins: Readonly<Record<string, Builtin>>;
}

export type Form = (node: SyntaxNode, read: ProgramReader) => Op | undefined;

/** A node still to be read, one that has been, or one that is missing. */
export type Part = SyntaxNode | Op | undefined;

const OPERATORS: Readonly<Record<string, string>> = {
  "+": "+",
  ".": "+",
  "%": "%",
  "||": "||",
  "??": "||",
  "?:": "||",
  or: "||",
  "&&": "&&",
  and: "&&",
  "==": "==",
  "===": "==",
  is: "==",
  "!=": "!=",
  "!==": "!=",
  "is not": "!=",
  "!": "!",
  not: "!",
};
const INERT: ReadonlySet<OpKind> = new Set(["text", "constant", "name", "self", "nothing"]);

export class ProgramReader {
  private readonly forms: ReadonlyMap<string, Form>;
  private readonly lowered: ReadonlyMap<SyntaxNode, Expression>;
  private readonly annotations: ReadonlyMap<Declaration, readonly Annotation[]>;
  private readonly byNode = new Map<SyntaxNode, Declaration[]>();
  private readonly byBody = new Map<SyntaxNode | undefined, Declaration>();
  private readonly byName = new Map<SyntaxNode | undefined, Declaration>();

  constructor({ forms }: ProgramSyntax, written: WrittenFacts, lowered: ReadonlyMap<SyntaxNode, Expression>) {
    this.forms = new Map(Object.entries(forms));
    this.lowered = lowered;
    this.annotations = written.annotationsByDeclaration();
    for (const [declaration, { node, body, nameNode }] of written.extents) {
      if (isClass(declaration) || this.annotations.has(declaration)) appendTo(this.byNode, node, declaration);
      if (isHolder(declaration)) this.byName.set(nameNode ?? node, declaration);
      else if (body) this.byBody.set(body, declaration);
    }
  }

  part(part: Part): Op {
    if (!part) return { kind: "nothing", text: "", line: 0, endLine: 0, children: [] };
    if ("kind" in part) return part;
    let op = this.forms.get(part.type)?.(part, this) ?? this.other(part);
    op.expression ??= this.lowered.get(part);
    for (const declaration of this.byNode.get(part) ?? []) {
      const annotations = (this.annotations.get(declaration) ?? []).map((each) => this.annotation(each, part));
      op = { ...this.op("declaration", part, [op, ...annotations]), declaration };
    }
    return op;
  }

  op(kind: OpKind, node: SyntaxNode, children: readonly Part[] = [], text = ""): Op {
    return { kind, text, line: node.line, endLine: node.endLine, children: children.map((child) => this.part(child)) };
  }

  other(node: SyntaxNode, parts: readonly Part[] = node.children): Op {
    const isInert = ({ kind, children }: Op): boolean => INERT.has(kind) || (kind === "other" && children.length === 0);
    const children = parts.map((part) => this.part(part)).filter((child) => !isInert(child));
    return this.op("other", node, children);
  }

  name(node: SyntaxNode, text = node.text): Op {
    return { ...this.op("name", node, [], text), declaration: this.byName.get(node) };
  }

  /** For a node that has no form of its own, such as a written type: `op` is resolved as that node is. */
  standingFor(node: SyntaxNode | undefined, op: Op): Op {
    return { ...op, expression: node && this.lowered.get(node) };
  }

  string(node: SyntaxNode): Op {
    const parts = partsOfString(node);
    if (!parts) return this.other(node);
    if (parts.every((part) => typeof part === "string")) return this.op("text", node, [], parts.join(""));
    const interpolated = (part: SyntaxNode): Part =>
      /interpolation|substitution/.test(part.type)
        ? (part.children.find((one) => this.lowered.has(one)) ?? part)
        : part;
    const pieces = parts.map((part) =>
      typeof part === "string" ? this.op("text", node, [], part) : interpolated(part),
    );
    return this.op("interpolation", node, pieces);
  }

  member(node: SyntaxNode, receiver: Part, name: SyntaxNode | undefined): Op {
    const op = this.op("member", node, [receiver], name?.text ?? "");
    return { ...op, line: name?.line ?? op.line, declaration: this.byName.get(name) };
  }

  /** It lies on the line of the called name, as its edge does. */
  call(node: SyntaxNode, callee: Part, args: readonly Part[] = []): Op {
    const op = this.op("call", node, [callee, ...args]);
    const [called] = op.children;
    const lowered = this.lowered.get(node);
    // The extractor may have added other ways to learn the type of the result.
    const expression = lowered?.kind === "first" ? lowered.parts.find(({ kind }) => kind === "call") : lowered;
    if (called && expression?.kind === "call") called.expression = expression.callee;
    return called?.kind === "member" ? { ...op, line: called.line } : op;
  }

  /** A key that is given as a node is computed, unless it is a string. */
  entry(node: SyntaxNode, key: string | Part, value: Part): Op {
    const computed = typeof key === "string" ? undefined : this.part(key);
    if (computed && computed.kind !== "text") return this.op("entry", node, [value, computed]);
    const name = computed?.text ?? String(key);
    return this.op("entry", node, [this.unlessSecret(node, name, value)], name);
  }

  assign(node: SyntaxNode, operator: "let" | "=" | "+=", target: Part, value: Part): Op {
    const assigned = this.part(target);
    return this.op("assign", node, [assigned, this.unlessSecret(node, assigned.text, value)], operator);
  }

  function(node: SyntaxNode, parameters: readonly Part[], body: SyntaxNode | undefined, code: Part = body): Op {
    const each = parameters.map((part) => this.part(part));
    const wrapped = each.map((op) => (op.kind === "parameter" ? op : this.op("parameter", node, [op])));
    return { ...this.op("function", node, [code, ...wrapped]), declaration: this.byBody.get(body) };
  }

  /** For a unary or binary operator that values are worked out through. */
  operation(node: SyntaxNode): Op | undefined {
    const operator = node.parts.find(({ isNamed }) => !isNamed)?.type ?? "";
    const text = Object.hasOwn(OPERATORS, operator) ? OPERATORS[operator] : undefined;
    return text ? this.op("operation", node, node.children, text) : undefined;
  }

  private unlessSecret(node: SyntaxNode, name: string, value: Part): Op {
    const op = this.part(value);
    const isSecret = ({ kind, text, children }: Op): boolean =>
      kind === "text" ? maySpellSecret(name, text) : kind !== "function" && kind !== "call" && children.some(isSecret);
    return isSecret(op) ? this.other(node, [op]) : op;
  }

  private annotation({ name, nameNode, type, args, parameter }: Annotation, marked: SyntaxNode): Op {
    const site = nameNode ?? marked;
    const written = this.part(nameNode);
    const callee = { ...(written.kind === "member" ? written : this.op("name", site, [], name)), expression: type };
    const values = args.map((each) => ("type" in each ? each : this.entry(each[1], each[0].text, each[1])));
    return this.op("call", site, [callee, ...values], parameter);
  }
}
