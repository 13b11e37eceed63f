import { readdirSync, readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { Language, Parser } from "web-tree-sitter";
import { dialectOf } from "../../src/languages/table.ts";
import { isCommentType } from "../../src/syntax/parse/node.ts";
import { parse } from "../../src/syntax/parse/parser.ts";
import { SOURCES } from "../faults/samples.ts";

const GRAMMARS = readdirSync("dist/assets").flatMap((name) => /^tree-sitter-(.*)\.wasm\.br$/.exec(name)?.[1] ?? []);
const PREPARED = [...SOURCES].flatMap(([path, text]) => {
  const dialect = dialectOf(path, text);
  return dialect ? [dialect.language.prepare(text, dialect.extension)] : [];
});

function copied(node) {
  const named = node.parts.filter(({ isNamed, type }) => isNamed && !isCommentType(type));
  expect(node.children.map(({ start }) => start).join()).toBe(named.map(({ start }) => start).join());
  const own = [node.type, node.isNamed, node.fieldName ?? null, node.start, node.end, node.line].join(" ");
  return [own, ...node.parts.flatMap(copied)];
}

function walked(cursor) {
  const { nodeType, nodeIsNamed, currentFieldName, startIndex, endIndex, startPosition } = cursor;
  const seen = [[nodeType, nodeIsNamed, currentFieldName, startIndex, endIndex, startPosition.row + 1].join(" ")];
  if (!nodeIsNamed || !cursor.gotoFirstChild()) return seen;
  do seen.push(...walked(cursor));
  while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return seen;
}

test.each(GRAMMARS)("the quick copy of a %s tree is what the public cursor sees", async (grammar) => {
  const sample = PREPARED.flatMap((source) => (source.grammar === grammar ? [source.text] : [])).join("\n");
  // Long tokens and gaps are kept in another way than short ones, and errors in yet another.
  const broken = sample.replaceAll("(", `${" ".repeat(200)}( é "🧭${"long".repeat(70)}"`).replaceAll("}", "");
  for (const text of [sample, broken]) {
    const { root } = await parse(grammar, text);
    await Parser.init();
    const parser = new Parser().setLanguage(
      await Language.load(brotliDecompressSync(readFileSync(`dist/assets/tree-sitter-${grammar}.wasm.br`))),
    );
    const seen = walked(parser.parse(text).walk());
    expect(seen.length).toBeGreaterThan(10);
    expect(copied(root)).toEqual(seen);
  }
});
