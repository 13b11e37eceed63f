/** Writes the library's type declarations as one file, with only the types that its exports reach. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { DIST, ROOT } from "./paths.js";

export function writeDeclarations() {
  const [declarations] = generateDtsBundle(
    [{ filePath: join(ROOT, "src/index.ts"), output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: join(ROOT, "tsconfig.types.json") },
  );
  writeFileSync(join(DIST, "index.d.ts"), declarations);
}
