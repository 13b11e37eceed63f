/** Binds the type names that a docblock introduces. */
import { type TypeParameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { type DocTag, tagsNamed } from "./doc-comments.ts";
import { DocReader } from "./doc-types.ts";
import type { Walk } from "./walk.ts";

/** `@template T of Bound`. */
export function visitTemplates(walk: Walk, tags: readonly DocTag[]): TypeParameter[] | undefined {
  const parameters = new Map<string, TypeParameter>();
  for (const tag of tagsNamed(tags, /^template(?:-(?:co|contra)variant)?$/).sort((a, b) => a.line - b.line)) {
    const reader = new DocReader(walk, tag);
    const name = reader.take(/[\p{L}\w]+/uy);
    if (!name || parameters.has(name)) continue;
    const parameter = walk.facts.typeParameter(name);
    if (reader.take(/(?:of|as)\s/y)) parameter.bounds = [reader.type()].filter((bound) => bound !== UNKNOWN);
    parameters.set(name, parameter);
  }
  return parameters.size > 0 ? [...parameters.values()] : undefined;
}

/** `@phpstan-type Name Type`. An imported alias is bound too, so that it is not taken for a class. */
export function visitTypeAliases(walk: Walk, tags: readonly DocTag[]): void {
  for (const tag of tagsNamed(tags, /^(?:import-)?type$/)) {
    const reader = new DocReader(walk, tag);
    const name = reader.take(/[\p{L}\w]+/uy);
    reader.take(/=/y);
    if (name) walk.facts.bind(name, tag.name === "type" ? reader.type() : UNKNOWN);
  }
}
