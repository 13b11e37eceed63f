/** Reads `using` directives, and gathers the global ones that reach a file from the rest of its project. */

import { folderOf, isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import { projectFileOf, usingsOf } from "../../builds/systems/dotnet/projects.ts";
import { type Expression, global, member } from "../../syntax/facts/expressions.ts";
import type { Alias } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { SourceProject } from "../language.ts";
import { pageIn } from "../razor/page.ts";
import { lowerType } from "./types.ts";
import { type Walk, wordOf } from "./walk.ts";

/** The style of a module request that stands for a `global using`. Its specifier is `Name` or `Alias=Name`. */
const GLOBAL_USING = "global";

export interface ImplicitImports {
  readonly wildcards: readonly Expression[];
  readonly aliases: readonly Alias[];
}

export function declareUsing({ facts }: Walk, node: SyntaxNode): void {
  const aliasNode = node.field("name");
  const alias = aliasNode && wordOf(aliasNode).text;
  const written = node.children.at(-1);
  if (!written || written === aliasNode) return;
  const name = dottedName(written);
  const target = name === undefined ? lowerType(facts, written) : lowerPath(facts, name, written);
  if (name !== undefined) facts.import(target, node);

  if (name !== undefined && node.has("global")) facts.module(alias ? `${alias}=${name}` : name, GLOBAL_USING);
  if (alias) facts.alias(alias, target, "inside");
  else facts.wildcard(target, "inside");
}

export function globalUsings(from: RepoPath, project: SourceProject): ImplicitImports {
  return project.cached(gatherGlobalUsings, projectFileOf(project, from) ?? ROOT);
}

export function implicitImports(from: RepoPath, project: SourceProject): ImplicitImports {
  return from.endsWith(".razor.cs") ? project.cached(importsOfCodeBehind, from) : globalUsings(from, project);
}

/** A component's markup declares the other part of its class. */
function importsOfCodeBehind(project: SourceProject, path: RepoPath): ImplicitImports {
  const { wildcards, aliases } = globalUsings(path, project);
  return { wildcards: [pageIn(path.slice(0, -".cs".length) as RepoPath), ...wildcards], aliases };
}

/** Gives nothing for a type that is more than a path. */
export function dottedName(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "identifier") return wordOf(node).text;
  if (node?.type === "alias_qualified_name") return dottedName(node.field("name"));
  if (node?.type !== "qualified_name") return undefined;
  const [qualifier, name] = [dottedName(node.field("qualifier")), dottedName(node.field("name"))];
  return qualifier && name && `${qualifier}.${name}`;
}

/** Inside a namespace, a path may start from that namespace or any around it. */
function lowerPath(facts: FactsBuilder, name: string, node: SyntaxNode): Expression {
  if (facts.current === facts.file || node.text.startsWith("global::")) return global(name);
  const [head = "", ...rest] = name.split(".");
  const start: Expression = facts.silentName({ text: head, line: node.line }, "type");
  return rest.reduce<Expression>((owner, part) => member(owner, part, "type"), start);
}

/** `projectFile` is the root for the files that no project owns. */
function gatherGlobalUsings(project: SourceProject, projectFile: RepoPath): ImplicitImports {
  const declared = project
    .filesWithExtension(".cs")
    .filter((path) => isWithin(path, folderOf(projectFile)) && (projectFileOf(project, path) ?? ROOT) === projectFile)
    .flatMap((path) => project.modulesNamedBy(path))
    .map(({ specifier }) => {
      const [name = "", alias] = specifier.split("=").reverse();
      return { name, alias };
    });
  const usings = projectFile === ROOT ? declared : [...usingsOf(project, projectFile), ...declared];
  return {
    wildcards: usings.flatMap(({ name, alias }) => (alias ? [] : global(name))),
    aliases: usings.flatMap(({ name, alias }) => (alias ? { name: alias, value: global(name), reach: "inside" } : [])),
  };
}
