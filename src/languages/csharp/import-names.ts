/** The namespaces that a NuGet package is used by. */
import type { ImportRule } from "../import-names.ts";

export const NUGET: ImportRule = {
  ecosystem: "NuGet",
  isExact: false,
  prefixesOf: namespacesOf,
  fold: (name) => name.toLowerCase(),
};

const NAMESPACES = new Map(
  Object.entries({
    bouncycastle: ["org.bouncycastle"],
    "bouncycastle.cryptography": ["org.bouncycastle"],
    "portable.bouncycastle": ["org.bouncycastle"],
    dotnetzip: ["ionic"],
    htmlsanitizer: ["ganss.xss"],
    sharpziplib: ["icsharpcode.sharpziplib"],
    "ssh.net": ["renci.sshnet"],
    "system.drawing.common": ["system.drawing"],
  }),
);

/** The main package of a library often ends in a word that its namespace lacks. */
function namespacesOf(name: string): string[] {
  const id = name.toLowerCase();
  if (id.startsWith("magick.net")) return ["imagemagick"];
  const stem = id.replace(/^awssdk\./, "amazon.").replace(/(?<!^(system|microsoft|azure))\.(core|abstractions)$/, "");
  return NAMESPACES.get(id) ?? [stem];
}
