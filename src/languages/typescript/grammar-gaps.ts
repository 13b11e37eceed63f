/** Rewrites what the grammars cannot read into forms that they can, line for line. */

/** `export type *` and variance annotations, which say nothing about what a name refers to. */
const MODIFIERS =
  /\btype(?= \*)(?<=export type)|\b(?=in |out )(?<=[<,]\s*)(?:in out|in|out)(?= [A-Z]\w*(?:[,>]| extends | = ))/g;

/** `import("m")` is misread in a type argument or before one, so there the module is spelled as a name. */
const IMPORT_TYPE = /\bimport\(["']([^"'\n]{1,300})["']\)(?=>|(?:\.[\w$]+){0,4}\.[A-Z][\w$]*[<[])/g;
const MODULE_PREFIX = "$module$";

/** In a JSX attribute, as in a link's query, an ampersand is taken for the start of an entity. */
const ATTRIBUTE_WITH_AMPERSAND = /="(?<=\w=")[^"\s&]*&[^"\s]*"/g;

export function withKnownTypes(text: string): string {
  return text
    .replace(MODIFIERS, "")
    .replace(IMPORT_TYPE, (_, specifier: string) => MODULE_PREFIX + Buffer.from(specifier).toString("hex"));
}

export function withKnownJsx(text: string): string {
  return text.replace(ATTRIBUTE_WITH_AMPERSAND, (attribute) => attribute.replace(/(?<=\w)&(?=\w)/g, "_"));
}

export function specifierBehind(name: string): string | undefined {
  return name.startsWith(MODULE_PREFIX) ? Buffer.from(name.slice(MODULE_PREFIX.length), "hex").toString() : undefined;
}
