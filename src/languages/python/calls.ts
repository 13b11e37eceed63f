/** Lowers calls, with the few built-in functions that are really syntax. */
import { type Expression, instance, superOf, typeOf } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { moduleNamed, noteSearchFolder } from "./imports.ts";
import { visitType } from "./types.ts";
import { dottedWords, originOf, useName, type Walk } from "./walk.ts";

export function visitCall(walk: Walk, node: SyntaxNode): Expression {
  const callee = node.field("function");
  const list = node.field("arguments");
  const args = list?.type === "generator_expression" ? [list] : (list?.children ?? []);
  const [head, ...rest] = args;
  const origin = originOf(walk, dottedWords(callee));
  switch (origin) {
    case "super":
      for (const argument of args) walk.expression(argument);
      return superOf(classNamedBy(walk, head));
    case "type":
      if (args.length === 1) return typeOf(walk.expression(head));
      break;
    case "typing.cast":
      for (const argument of rest) walk.expression(argument);
      return instance(visitType(walk, head));
    case "sys.path.append":
    case "sys.path.insert":
      noteSearchFolder(walk, args.at(-1));
      break;
    case "importlib.import_module":
    case "__import__": {
      const module = importedByName(walk, args);
      if (module) return module;
    }
  }
  const labels = args.map((argument) => (argument.type === "keyword_argument" && argument.field("name")?.text) || "");
  const target = visitCallee(walk, callee);
  const call = walk.facts.call(target, callee?.field("attribute") ?? node, args, walk.expression, {
    labels: labels.some(Boolean) ? labels : undefined,
    spread: args.some((argument) => argument.type.endsWith("_splat")) || undefined,
  });
  if (origin === "functools.partial") return call.args[0] ?? call;
  // `cls()` makes an instance of whichever subclass the method is called on.
  return target.kind === "typeOf" && target.value.kind === "self" ? target.value : call;
}

export function visitCallee(walk: Walk, callee: SyntaxNode | undefined): Expression {
  if (callee?.type === "identifier") {
    const { receiver, flow } = walk.frame;
    // `cls()` constructs the class, though `cls` is a variable.
    if (callee.text === receiver?.name && receiver.value.kind === "typeOf") return receiver.value;
    return flow.get(callee.text) ?? useName(walk, callee);
  }
  const name = callee?.type === "attribute" ? callee.field("attribute") : undefined;
  if (!callee || !name || name.text === "__class__") return walk.expression(callee);
  return walk.facts.member(walk.expression(callee.field("object")), name);
}

/** `super(Other, self)` starts after `Other`. */
function classNamedBy({ facts, module }: Walk, name: SyntaxNode | undefined): Declaration | undefined {
  const own = facts.enclosingType;
  if (!name || name.text.endsWith("__class__") || name.type === "call") return own;
  const named = (name.field("attribute") ?? name).text === own?.name ? own : module.members.get(name.text);
  return named === own || named?.kind === "class" ? named : undefined;
}

function importedByName(walk: Walk, [name, anchor]: readonly SyntaxNode[]): Expression | undefined {
  const specifier = name?.type === "string" && !name.has("interpolation") && name.child("string_content")?.text;
  if (!name || !specifier || !/^[\p{ID_Continue}.]+$/u.test(specifier)) return undefined;
  if (specifier.startsWith(".") ? !anchor?.text.endsWith("__package__") : anchor) return undefined;
  const module = moduleNamed(walk, specifier);
  walk.facts.import(module, name);
  return module;
}
