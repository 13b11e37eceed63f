/** Works out the file paths that code builds from its own location. */
import { posix } from "node:path";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { argumentsOf, calledName, stringValue } from "./nodes.ts";

/** Stands for the folder of the file within a path. No real path holds it. */
const HERE = "\0";
const OWN_FOLDER = /^(?:__dirname|import\.meta\.dirname)$/;

/** A string as it is written; or a path that starts at the file's folder, as a relative one. */
export function pathIn(node: SyntaxNode | undefined): string | undefined {
  const path = evaluate(node);
  if (!path || path.lastIndexOf(HERE) > 0) return undefined;
  return path.startsWith(HERE) ? `./${posix.normalize(`.${path.slice(HERE.length)}`)}` : path;
}

function evaluate(node: SyntaxNode | undefined): string | undefined {
  switch (node?.type) {
    case "string":
      return stringValue(node);
    case "string_fragment":
      return node.text;
    case "template_string":
    case "template_substitution":
      return joined(node.children, "");
    case "binary_expression":
      return node.has("+") ? joined(node.children, "") : undefined;
    case "identifier":
    case "member_expression":
      if (node.field("property")?.text === "pathname") return evaluate(node.field("object"));
      return OWN_FOLDER.test(node.text) ? HERE : undefined;
    case "new_expression": {
      const [path, base] = argumentsOf(node);
      const isBeside = node.field("constructor")?.text === "URL" && base?.text === "import.meta.url";
      const relative = isBeside ? stringValue(path) : undefined;
      return relative === undefined ? undefined : `${HERE}/${relative}`;
    }
    case "call_expression":
      return /^(?:join|resolve|fileURLToPath)$/.test(calledName(node)) ? joined(argumentsOf(node), "/") : undefined;
    default:
      return undefined;
  }
}

function joined(nodes: readonly SyntaxNode[], separator: string): string | undefined {
  const parts = nodes.map(evaluate);
  return parts.includes(undefined) ? undefined : parts.join(separator);
}
