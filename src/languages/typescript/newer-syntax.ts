/** Rewrites the TypeScript that the grammar cannot read into forms that it can, line for line. */

/** `export type *` and variance annotations, which say nothing about what a name refers to. */
const MODIFIERS =
  /(?<=\bexport )type(?= \*)|\b(?:in out|in|out)(?= [A-Z]\w*(?:[,>]| extends | = ))(?<=[<,]\s+[a-z ]{2,6}|<[a-z ]{2,6})/g;

/** `import("m").T` parses as a type only when nothing follows it, so the module is spelled as a name. */
const IMPORT_TYPE = /\bimport\(["']([^"'\n]{1,300})["']\)(?=(?:\.[\w$]+){0,4}\.[A-Z][\w$]*[<[])/g;
const MODULE_PREFIX = "$module$";

export function withKnownSyntax(text: string): string {
  return text
    .replace(MODIFIERS, "")
    .replace(IMPORT_TYPE, (_, specifier: string) => MODULE_PREFIX + Buffer.from(specifier).toString("hex"));
}

export function specifierBehind(name: string): string | undefined {
  return name.startsWith(MODULE_PREFIX) ? Buffer.from(name.slice(MODULE_PREFIX.length), "hex").toString() : undefined;
}
