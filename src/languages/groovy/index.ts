import { lastSegment } from "../../graph/ids.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import { nameAfter } from "../conventions.ts";
import { outlined } from "../outline/language.ts";
import { selectAll } from "../outline/select.ts";
import type { WrittenImport } from "../outline/table.ts";

const supertypes = (node: SyntaxNode) =>
  node.children.filter(
    ({ type, previous }) => /^(identifier|member)$/.test(type) && /^(extends|implements)$/.test(previous?.type ?? ""),
  );
const parameters = { each: "parameter", optional: "=", variadic: "...|brackets" };
const before = (types: RegExp) => (node: SyntaxNode) =>
  node.children.flatMap(({ type, previous }) => (types.test(type) && previous?.type === "identifier" ? previous : []));

export const groovy = outlined({
  name: "groovy",
  extensions: [".groovy"],
  grammar: async (text) => (await import("./parse.ts")).parse(text),
  notation: BRACE_NOTATION,
  declarations: {
    class_declaration: { kind: "class", supertypes },
    interface_declaration: { kind: "interface", supertypes },
    trait_declaration: { kind: "interface", supertypes },
    enum_declaration: { kind: "enum" },
    method: { kind: "function", parameters },
    constructor_declaration: { kind: "constructor", parameters },
    variable: { kind: "variable" },
  },
  names: { identifier: "value" },
  // A test may be named by a string.
  spell: (text) => text.replace(/^["']|["']$/g, ""),
  members: { member: ["0", "1"] },
  calls: { call: { callee: "0", arguments: argumentsOf } },
  scopes: { "method|constructor_declaration": "parameter name", "block|closure": undefined, control: variablesOfHead },
  locals: { "statement|variable": furtherVariables },
  labels: { argument: before(/^:$/), brackets: before(/^:$/), package: "*" },
  // A closure may look names up on a delegate first.
  opaque: { closure: "" },
  otherNamesOf: (symbol) => nameAfter(/^(get|is|set)/, symbol),
  imports: { import: importsOf },
  packageName: "package identifier",
  rules: { family: "java", packageManager: "maven", namespaceOf: (_, packageName) => packageName ?? "" },
});

/** Named arguments make one map. */
function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  const isNamed = (argument: SyntaxNode): boolean => argument.children[1]?.type === ":";
  const all = call.children.slice(1);
  return [...all.filter(isNamed).slice(0, 1), ...all.filter((argument) => !isNamed(argument))];
}

/** Those of a loop, a `try` or a `catch`. */
function variablesOfHead(control: SyntaxNode): SyntaxNode[] {
  return selectAll(control, "parentheses").flatMap((head) => {
    if (head.previous?.type === "catch") return head.children.slice(-1);
    return /^(for|try)$/.test(head.previous?.type ?? "") ? before(/^(in|[:=])$/)(head).slice(0, 1) : [];
  });
}

/** `def (a, b) = …`, `case 1: def a`, and the second of `int a = 1, b = 2`. */
function furtherVariables(statement: SyntaxNode): SyntaxNode[] {
  const listed = before(/^=$/)(statement).filter(({ previous }) => previous?.type === ",");
  const defined = statement.children.filter(({ previous }) => previous?.type === "def");
  return [
    ...listed,
    ...defined.flatMap((each) => selectAll(each, statement.type === "statement" ? "**identifier" : undefined)),
  ];
}

function importsOf({ text }: SyntaxNode): WrittenImport[] {
  const [, module = "", star, as] = /^import\s+(?:static\s+)?(\w+(?:\.\w+)*)(\.\*)?(?:\s+as\s+(\w+))?/.exec(text) ?? [];
  return [{ module, as: star ? "*" : (as ?? lastSegment(module)) }];
}
