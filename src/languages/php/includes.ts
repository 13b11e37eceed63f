/** Follows `require` and `include` to a file. */
import { posix } from "node:path";
import { folderOf, foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { stringValue } from "./strings.ts";

/** In a path being worked out, these stand for the including file and for a part that only a run would tell. */
const THIS_FILE = "\0file";
const UNTOLD = "\0untold";

export function visitInclude(facts: FactsBuilder, node: SyntaxNode): void {
  const path = evaluate(node.children[0]);
  if (path.lastIndexOf("\0") > 0) return;
  if (path.startsWith(THIS_FILE)) facts.import(facts.module(posix.normalize(path), "beside"), node);
  else if (!path.startsWith(UNTOLD)) facts.import(facts.module(path, "searched"), node);
  else {
    // `ROOT . "lib/db.php"`. A bare file name after an unknown folder would be too little to go by.
    const rest = path.slice(UNTOLD.length).replace(/^\//, "");
    if (/^\w.*\//.test(rest)) facts.import(facts.module(rest, "searched"), node);
  }
}

/** The include path and the working directory are not known, so each folder around the file stands in for them. */
export function resolveModule(
  { specifier, style }: ModuleRequest,
  from: RepoPath,
  project: SourceProject,
): ModuleTarget {
  const folders = style === "beside" ? [folderOf(from)] : foldersAbove(from);
  const path = folders.map((folder) => joinPath(folder, specifier)).find((file) => file && project.hasFile(file));
  if (path) return { kind: "file", path };
  return /(?:^|\/)(?:vendor\/|\.\.\/autoload\.php$)/.test(specifier)
    ? { kind: "external", name: specifier }
    : { kind: "unresolved" };
}

function evaluate(node: SyntaxNode | undefined): string {
  switch (node?.type) {
    case "parenthesized_expression":
    case "argument":
      return evaluate(node.children[0]);
    case "binary_expression":
      return node.has(".") ? evaluate(node.field("left")) + evaluate(node.field("right")) : UNTOLD;
    case "name":
      if (node.text === "DIRECTORY_SEPARATOR") return "/";
      return node.text === "__FILE__" ? THIS_FILE : node.text === "__DIR__" ? `${THIS_FILE}/..` : UNTOLD;
    case "function_call_expression": {
      const [path, levels] = node.field("arguments")?.children ?? [];
      const name = node.field("function")?.text.replace(/^\\/, "");
      if (name === "realpath") return evaluate(path);
      const steps = levels?.text ?? "1";
      return name === "dirname" && /^\d$/.test(steps) ? evaluate(path) + "/..".repeat(Number(steps)) : UNTOLD;
    }
    default:
      return stringValue(node) ?? UNTOLD;
  }
}
