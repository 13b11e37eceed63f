/** How an item's place within its file travels from the extractor to the resolver: as `#outer::x=some/path.rs`. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { attributesNamed, pathAttribute } from "./attributes.ts";
import { wordOf } from "./paths.ts";

export interface ModuleStep {
  readonly name: string;
  /** From `#[path]`. */
  readonly path?: string;
  /** A module under `#[macro_use]`, or a macro under `#[macro_export]`. */
  readonly sharesMacros?: boolean;
}

/** The steps are the inline modules around a `mod` or `macro_rules!` item, then the item itself. */
export function encodeModulePath(item: SyntaxNode): string {
  const steps: string[] = [];
  for (let node: SyntaxNode | undefined = item; node; node = node.parent) {
    const name = node === item || node.type === "mod_item" ? node.field("name") : undefined;
    if (!name) continue;
    const sharesMacros = attributesNamed(node, node.type === "mod_item" ? "macro_use" : "macro_export").length > 0;
    const path = pathAttribute(node);
    steps.unshift((sharesMacros ? "#" : "") + wordOf(name).text + (path === undefined ? "" : `=${path}`));
  }
  return steps.join("::");
}

export function decodeModulePath(specifier: string): ModuleStep[] {
  return specifier.split("::").map((step) => {
    const [, mark, name = "", path] = /^(#)?([^=]*)(?:=(.*))?$/s.exec(step) ?? [];
    return { name, path, sharesMacros: mark !== undefined };
  });
}
