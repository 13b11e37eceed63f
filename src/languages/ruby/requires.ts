/** Lowers `require`, `require_relative`, `load` and `autoload`, working out the paths that are built from `__dir__`. */
import { posix } from "node:path";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { LOAD_PATH_STYLE, MIXIN_STYLE, RELATIVE_STYLE } from "./modules.ts";
import { argumentsOf, isConstant, type Walk } from "./walk.ts";

const LOADERS = new Set(["require", "require_relative", "require_dependency", "load", "autoload"]);

/** Stands for the folder of the file within a path. No real path holds it. */
const HERE = "\0";
const THIS_FILE = `${HERE}/file`;

/** Tells whether the call loads a file whose path is known. */
export function visitRequire({ facts }: Walk, call: SyntaxNode, method: string): boolean {
  const receiver = call.field("receiver")?.text;
  if (!LOADERS.has(method) || (receiver && receiver !== "Kernel" && method !== "autoload")) return false;
  const path = pathOf(argumentsOf(call)[method === "autoload" ? 1 : 0]);
  if (!path || path.lastIndexOf(HERE) > 0 || (method === "load" && !/\.(?:rb|rake)$/.test(path))) return false;
  const isRelative = method === "require_relative" || path.startsWith(HERE);
  const specifier = path.startsWith(HERE) ? relativePath(path) : path;
  facts.import(facts.module(specifier, isRelative ? RELATIVE_STYLE : undefined), call);
  return true;
}

/** `$LOAD_PATH.unshift(path)` and its kin, where the path is built from the place of the file. */
export function noteLoadPath({ facts }: Walk, receiver: SyntaxNode | undefined, added: SyntaxNode | undefined): void {
  const path = /^\$(?:LOAD_PATH|:)$/.test(receiver?.text ?? "") ? pathOf(added) : undefined;
  if (path?.lastIndexOf(HERE) === 0) facts.module(relativePath(path), LOAD_PATH_STYLE);
}

/** An `include` outside any class, or on a settings object as in `config.include`, also serves the files that require this one. */
export function noteGlobalMixins({ facts, place }: Walk, call: SyntaxNode, method: string): void {
  if (method !== "include" || place.owner || place.method) return;
  const isGlobal = call.field("receiver") ? call.field("receiver")?.type === "identifier" : place.defines !== "local";
  for (const module of isGlobal ? argumentsOf(call).filter(isConstant) : []) {
    facts.module(module.text.split("::").filter(Boolean).join("."), MIXIN_STYLE);
  }
}

function relativePath(fromHere: string): string {
  return posix.normalize(`.${fromHere.slice(HERE.length)}`);
}

function pathOf(node: SyntaxNode | undefined): string | undefined {
  switch (node?.type) {
    case "string_content":
      return node.text;
    case "string":
    case "interpolation":
    case "parenthesized_statements":
      return joined(node.children, "");
    case "binary":
      return node.has("+") ? joined(node.children, "") : undefined;
    case "identifier":
      return node.text === "__dir__" ? HERE : node.text === "__FILE__" ? THIS_FILE : undefined;
    case "call":
      return node.field("receiver")?.text.replace(/^::/, "") === "File" ? pathFromFileCall(node) : undefined;
    default:
      return undefined;
  }
}

function pathFromFileCall(call: SyntaxNode): string | undefined {
  const args = argumentsOf(call);
  switch (call.field("method")?.text) {
    case "join":
      return joined(args, "/");
    case "expand_path":
      return joined(args.toReversed(), "/");
    case "dirname": {
      const path = joined(args, "/");
      return path?.startsWith(HERE) ? `${path}/..` : undefined;
    }
    default:
      return undefined;
  }
}

function joined(nodes: readonly SyntaxNode[], separator: string): string | undefined {
  const parts = nodes.map(pathOf);
  return parts.includes(undefined) ? undefined : parts.join(separator);
}
