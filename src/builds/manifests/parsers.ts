/**
 * Libraries that are loaded when the first file of their format is read.
 *
 * Resolvers read manifests while they link, and so cannot wait for an `import()`. The build bundles each of these alone.
 */
import { createRequire } from "node:module";
import { getOrMake } from "../../base/collections.ts";

interface Parsers {
  readonly yaml: typeof import("yaml");
  readonly "fast-xml-parser": typeof import("fast-xml-parser");
  readonly "smol-toml": typeof import("smol-toml");
}

const loaded = new Map<keyof Parsers, unknown>();

export function parserNamed<Name extends keyof Parsers>(name: Name): Parsers[Name] {
  return getOrMake(loaded, name, () => createRequire(import.meta.url)(`#assets/${name}.cjs`)) as Parsers[Name];
}
