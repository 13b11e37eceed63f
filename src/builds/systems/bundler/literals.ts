/** What an expression in a Ruby build script stands for, as far as literals tell. */
import type { SyntaxNode } from "../../../syntax/parse/node.ts";

/** A list of texts, with a hole for each that only a run would tell. A lone string or symbol is a list of one. */
export type Value = readonly (string | undefined)[];

export const COMPUTED: Value = [undefined];

// A variable that is added to itself could otherwise grow without end.
const MAX_ITEMS = 1000;
const MAX_LENGTH = 1000;

/** A list of files is given by its globs. */
const FILE_LIST = /^(Dir\.(glob|\[\])|(Rake::)?FileList\.(new|\[\]))$/;

/** A path is given from the script's own folder. */
export function evaluate(node: SyntaxNode | undefined, variables: ReadonlyMap<string, Value>): Value {
  const value = node ? literalIn(node, variables) : COMPUTED;
  return value.length > MAX_ITEMS || value.some((text) => text && text.length > MAX_LENGTH) ? COMPUTED : value;
}

export function textsOf(value: Value | undefined): string[] {
  return value?.filter((text) => text !== undefined) ?? [];
}

function literalIn(node: SyntaxNode, variables: ReadonlyMap<string, Value>): Value {
  const all = (nodes: readonly (SyntaxNode | undefined)[]): Value => nodes.flatMap((each) => evaluate(each, variables));
  switch (node.type) {
    case "string_content":
    case "hash_key_symbol":
      return [node.text];
    case "simple_symbol":
      return [node.text.slice(1)];
    case "string":
    case "bare_string":
    case "bare_symbol":
    case "delimited_symbol":
      return joined(all(node.children), "");
    case "array":
    case "string_array":
    case "symbol_array":
    case "right_assignment_list":
    case "interpolation":
    case "parenthesized_statements":
    case "splat_argument":
      return all(node.children);
    case "identifier":
    case "constant":
      return variables.get(node.text) ?? COMPUTED;
    case "binary": {
      if (!node.has("+")) return COMPUTED;
      const operands = all([node.field("left"), node.field("right")]);
      return /array$|^element_reference$/.test(node.field("right")?.type ?? "") ? operands : joined(operands, "");
    }
    case "element_reference":
      return FILE_LIST.test(`${node.field("object")?.text}.[]`) ? all(node.children.slice(1)) : COMPUTED;
    case "call": {
      const [receiver, method = ""] = [node.field("receiver"), node.field("method")?.text];
      if (/^(freeze|to_s|to_a|sort|dup)$/.test(method)) return evaluate(receiver, variables);
      const isOnConstant = /^(constant|scope_resolution)$/.test(receiver?.type ?? "");
      if (!isOnConstant || node.field("block")) return COMPUTED;
      return resultOf(`${receiver?.text.replace(/^::/, "")}.${method}`, all(node.field("arguments")?.children ?? []));
    }
    default:
      return COMPUTED;
  }
}

function resultOf(callee: string, args: Value): Value {
  if (callee === "File.join") return joined(args, "/");
  if (callee === "File.expand_path") return joined(args.toReversed(), "/");
  if (callee === "File.dirname") return joined([...args, ".."], "/");
  return FILE_LIST.test(callee) ? args : COMPUTED;
}

function joined(parts: Value, separator: string): Value {
  return parts.includes(undefined) ? COMPUTED : [parts.join(separator)];
}
