/**
 * The `alias` option of a bundler. Its config is code, which is never run: the extractor notes the literal entries as
 * module requests, and the resolver reads them back from there.
 */
import { baseName, joinPath, type RepoPath } from "../../base/paths.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { SourceProject } from "../language.ts";
import { keyOf, stringValue } from "./nodes.ts";
import { pathIn } from "./paths.ts";

export interface BundlerAlias {
  readonly name: string;
  readonly target: RepoPath;
}

/** Followed by the name of the alias. The specifier is its path, from the folder of the config. */
const ALIAS_STYLE = "alias ";
const CONFIG_NAME = /^(?:webpack\.|(?:vite|vitest|rollup|rspack|rsbuild|craco|vue|nuxt|svelte|astro|babel)\.config\.)/;

/** `entries` maps names to paths, or lists them as `{ find, replacement }`. */
export function noteBundlerAliases(facts: FactsBuilder, entries: SyntaxNode): void {
  for (const entry of entries.children) {
    const key = entry.field("key");
    const name = key ? keyOf(key).text : stringValue(propertyNamed(entry, "find"));
    const value = key ? entry.field("value") : propertyNamed(entry, "replacement");
    const path = pathIn(value);
    // A plain string such as `preact/compat` names another package.
    const isPackage = value?.type === "string" && !/^(?:[./]|src\b)/.test(value.text.slice(1));
    if (name && path && !isPackage) facts.module(`./${path}`, ALIAS_STYLE + name.replace(/(?<=.)[$/]$/, ""));
  }
}

/** Those of the configs directly in a folder. */
export function bundlerAliasesIn(project: SourceProject, folder: RepoPath): BundlerAlias[] {
  return project
    .filesIn(folder)
    .filter((path) => CONFIG_NAME.test(baseName(path)))
    .flatMap((config) => project.modulesNamedBy(config))
    .flatMap(({ specifier, style }) => {
      const target = joinPath(folder, specifier);
      return style?.startsWith(ALIAS_STYLE) && target !== undefined
        ? [{ name: style.slice(ALIAS_STYLE.length), target }]
        : [];
    });
}

function propertyNamed(object: SyntaxNode, name: string): SyntaxNode | undefined {
  return object.children.find((pair) => pair.field("key")?.text === name)?.field("value");
}
