/** Rewrites what the grammars cannot read into forms that they can, line for line. */

/** `export type *` and variance annotations, which say nothing about what a name refers to. */
const MODIFIERS =
  /\btype(?= \*)(?<=export type)|\b(?=in |out )(?<=[<,]\s*)(?:in out|in|out)(?= [A-Z]\w*(?:[,>]| extends | = ))/g;

/** `import("m")` is misread in a type argument or before one, so there the module is spelled as a name. */
const IMPORT_TYPE = /\bimport\(["']([^"'\n]{1,300})["']\)(?=>|(?:\.[\w$]+){0,4}\.[A-Z][\w$]*[<[])/g;
const MODULE_PREFIX = "$module$";

/** In a JSX attribute, as in a link's query, an ampersand is taken for the start of an entity. */
const ATTRIBUTE_WITH_AMPERSAND = /="(?<=\w=")[^"\s&]*&[^"\s]*"/g;

/** With no semicolon before it, a generic call signature is taken for type arguments of the line above. */
const GENERIC_SIGNATURE = /<(?<=^[ \t]+<)(?=\s*(?:const )?[A-Z]\w*(?: extends\b| = |,|>\())/gm;
const COMMENT_OR_BLANK = /^\s*(?:\/[/*]|\*|$)/;
const END_OF_TYPE = /[\w>\])}'"`]$/;

export function withKnownTypes(text: string): string {
  return text
    .replace(GENERIC_SIGNATURE, (bracket, offset: number) => (followsOpenMember(text, offset) ? ";<" : bracket))
    .replace(MODIFIERS, "")
    .replace(IMPORT_TYPE, (_, specifier: string) => MODULE_PREFIX + Buffer.from(specifier).toString("hex"));
}

export function withKnownJsx(text: string): string {
  return text.replace(ATTRIBUTE_WITH_AMPERSAND, (attribute) => attribute.replace(/(?<=\w)&(?=\w)/g, "_"));
}

export function specifierBehind(name: string): string | undefined {
  return name.startsWith(MODULE_PREFIX) ? Buffer.from(name.slice(MODULE_PREFIX.length), "hex").toString() : undefined;
}

/** Whether the last line of code above ends in a type. A line that is indented further would continue it. */
function followsOpenMember(text: string, offset: number): boolean {
  const lineStart = text.lastIndexOf("\n", offset) + 1;
  for (let end = lineStart - 1; end > 0; ) {
    const start = text.lastIndexOf("\n", end - 1) + 1;
    const line = text.slice(start, end);
    if (!COMMENT_OR_BLANK.test(line))
      return line.search(/\S/) >= offset - lineStart && END_OF_TYPE.test((line.split(" //")[0] ?? "").trimEnd());
    end = start - 1;
  }
  return false;
}
