/** utoipa's `routes!` takes the method and the path of each handler from its `#[utoipa::path]`. */
import type { Run } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const METHOD = /(?<=[(,]\s{0,80})(?:get|post|put|patch|delete|head|options|trace)(?=\s*[,)])/g;

export function documentedRouteOf(
  handler: Value,
  run: Run,
): { methods: string[]; path: string; handler: Value } | undefined {
  const { declaration } = handler;
  const attribute = declaration && run.annotationsOf(declaration).find(({ name }) => name === "utoipa.path");
  if (!declaration || !attribute) return undefined;
  // The method is a bare word, which is no argument that an attribute keeps.
  const { path, line } = run.siteOf(declaration);
  const lines = (run.project.text(path) ?? "").split("\n").slice(attribute.site.line - 1, line);
  const code = lines.join("\n").replace(/"(?:[^"\\]|\\.)*"|\/\/.*/g, "");
  const methods = code.slice(0, code.search(/\)\s*\]\s*(?:#|pub|async|fn)/) + 1).match(METHOD) ?? ["{?}"];
  return { methods, path: attribute.option("context_path").text + attribute.option("path").text, handler };
}
