/** Reads the string literals of all languages. One that is long or may be a secret is left unknown. */
import { SECRET_STEM, secretNameOf } from "../../scan/secrets/names.ts";
import type { SyntaxNode } from "../parse/node.ts";

/** Text, or a node that is interpolated. */
export type StringPart = string | SyntaxNode;

const MAX_STRING_LENGTH = 300;

/** A long run of letters with a digit in it, as a token has, or a password in a URL. */
const SECRET_LOOK = /(?<![A-Za-z])(?=[A-Za-z]*\d)[A-Za-z\d]{20}|\/\/[^/\s:]*:[^/\s]+@/;
const TEXT = /(?:content|fragment)$/;
const DELIMITER = /_(?:start|end|quote|encoding|delimiter)$/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

export function partsOfString(node: SyntaxNode): StringPart[] | undefined {
  const { children } = node;
  if (node.end - node.start > MAX_STRING_LENGTH) return undefined;
  const doublesBraces = children.some(({ type }) => type === "interpolation_start");
  // Without children it is empty, a symbol such as `:show`, or verbatim.
  const parts = children.length === 0 ? [node.text.replace(/^:|^[^"'`]*["'`]|["'`]$/g, "")] : [];
  const pieces = children.flatMap((child): StringPart[] => {
    if (DELIMITER.test(child.type)) return [];
    if (child.type === "escape_sequence") return [unescaped(child.text)];
    if (!TEXT.test(child.type)) return [child];
    const text =
      doublesBraces || child.has("escape_interpolation") ? child.text.replace(/([{}])\1/g, "$1") : child.text;
    return [child.has("escape_sequence") ? text.replace(/\\./gs, unescaped) : text];
  });
  const all = [...parts, ...pieces];
  return SECRET_LOOK.test(all.map((part) => (typeof part === "string" ? part : "_")).join("")) ? undefined : all;
}

/** A path or the name of a method is no secret, whatever it is called: `resetPassword = "/reset"`. */
export function maySpellSecret(name: string, text: string): boolean {
  if (/^\/|^[a-z_/]+#[a-z_]+$/.test(text) || name.includes("/") || name.search(SECRET_STEM) < 0) return false;
  return (secretNameOf(name)?.kind ?? "doubtful") !== "doubtful";
}

/** One that is not known stays as it is, as it would in a regular expression. */
function unescaped(sequence: string): string {
  const mark = sequence.slice(1);
  return /^[^\w\n]$/.test(mark) ? mark : (ESCAPES[mark] ?? sequence);
}
