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

/** `using` is misread at the head of a loop and before an annotation. It binds a name as `const` does. */
const USING =
  /\b(?:await using|using)(?=[ \t]+[\w$]+(?:\s*[:=]|\s+of\b))(?<=(?:\bfor(?: await)? ?\(|(?:^|[{;])[ \t]{0,80})(?:await )?using)/gm;

/** Words that say when or how a module is loaded, and nothing about which. */
const IMPORT_PHASE = /^([ \t]*import) defer(?= \*)/gm;
const EXPORT_ATTRIBUTES = / (?:with|assert) \{ ?type: ["']\w+["'],? ?\}(?<=^(?:export|\}).{0,300})/gm;

/** The grammars know `accessor` only as the first modifier of a field. */
const ACCESSOR = /\baccessor (?=#?[\w$]+[?!]?(?: =|[:;]))(?<=\b(?:static|override) accessor )/g;

/** The grammar has no abstract class without a name, and no `keyof readonly`. */
const MISPLACED = /\babstract (?=class (?:\{|extends ))|\breadonly (?<=\bkeyof readonly )/g;

export function withKnownScript(text: string): string {
  return text.replace(USING, "const").replace(IMPORT_PHASE, "$1").replace(EXPORT_ATTRIBUTES, "").replace(ACCESSOR, "");
}

export function withKnownTypes(text: string): string {
  return withKnownScript(text)
    .replace(MISPLACED, "")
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
