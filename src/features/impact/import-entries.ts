/** Cuts an import statement of any language into what it brings in, so that two versions can be compared name by name. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { tokensOf } from "../../syntax/text/words.ts";

export interface ImportEntry {
  /** That which names the module. */
  readonly line: number;
  /** Only for comparing: equal where the same thing is imported from the same place under the same name. */
  readonly key: string;
  /** The words by which code may use it. None for a wildcard, or an import that is only there for its effect. */
  readonly names: readonly string[];
  /** The name that the module must offer, where one is picked from it. */
  readonly picked?: string;
}

const IMPORT = /^(import(_\w+)?|(namespace_)?use_declaration|using_directive|preproc_include)$/;
const ITEM = /^((im|ex)port_specifier|namespace_(im|ex)port|import_spec|namespace_use_clause)$/;
const LAYOUT = /[\s,;(){}\\]+/g;

export function isImport({ type, isNamed, children }: SyntaxNode): boolean {
  const isReExport = type === "export_statement" && children.some(({ fieldName }) => fieldName === "source");
  return isReExport || (isNamed && children.length > 0 && IMPORT.test(type));
}

export function entriesOf(statement: SyntaxNode): ImportEntry[] {
  const { text, start } = statement;
  const listed = itemsIn(statement);
  const items = listed.length > 0 ? listed : [statement];
  // What stands between the items names the module, and in a nested list the part of it.
  let frame = "";
  const offsets = items.map((item, index) => {
    frame += squeezed(text.slice((items[index - 1]?.end ?? start) - start, item.start - start));
    return frame.length;
  });
  frame += squeezed(text.slice((items.at(-1)?.end ?? start) - start));
  return items.map((item, index) => ({
    line: (statement.field("source") ?? statement).line,
    key: `${frame} ${offsets[index]} ${squeezed(item.text)}`,
    names: statement.type === "export_statement" ? [] : namesOf(item),
    picked: isPicked(item) ? tokensOf((item.field("name") ?? item).text)[0] : undefined,
  }));
}

function itemsIn(node: SyntaxNode): SyntaxNode[] {
  return node.children.flatMap((child) => {
    const isListed =
      ITEM.test(child.type) ||
      (node.type === "use_list" && !child.type.endsWith("use_list")) ||
      (node.type === "import_clause" && child.type === "identifier") ||
      (/^import(_from)?_statement$/.test(node.type) && child.fieldName === "name");
    return isListed ? child : itemsIn(child);
  });
}

function namesOf(item: SyntaxNode): readonly string[] {
  const { type, text, parent } = item;
  const words = tokensOf(text);
  // A Go package is named by itself, mostly after the end of its path.
  if (type === "import_spec") {
    const name = item.field("name")?.text ?? text.split("/").slice(-2).join(" ");
    return tokensOf(name).filter((word) => word !== "_");
  }
  if (type === "dotted_name" && parent?.type === "import_statement") return words.slice(0, 1);
  const isWhole = /["'<]|\*(?!\s*as\b)/.test(text) || (type === "using_directive" && !text.includes("="));
  if (isWhole) return [];
  const name = type === "using_directive" ? item.field("name")?.text : words.at(-1);
  return name === undefined || name === "self" || name === "_" ? [] : [name];
}

function isPicked({ type, parent }: SyntaxNode): boolean {
  return type === "import_specifier" || parent?.type === "import_from_statement";
}

function squeezed(text: string): string {
  return text.replace(LAYOUT, "").replaceAll("'", '"');
}
