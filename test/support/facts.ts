/** Extracts one file, without an index. */
import { extractorOf } from "../../src/frameworks/table.ts";
import { dialectOf } from "../../src/languages/table.ts";
import { packFacts, unpackOutline } from "../../src/syntax/facts/codec/index.ts";
import { FactsBuilder } from "../../src/syntax/facts/facts-builder.ts";
import { parse } from "../../src/syntax/parse/parser.ts";

export async function factsOf(path, text) {
  const { language, extension } = dialectOf(path);
  const [source, builder] = [language.prepare(text, extension), new FactsBuilder(language.syntax)];
  const extract = await extractorOf(language);
  extract((await parse(source.grammar, source.text)).root, builder, source);
  return builder.finish();
}

export function throughBytes(facts) {
  const packed = packFacts(facts);
  const { outline, unpackBody } = unpackOutline(packed.outline);
  return { outline, body: unpackBody(packed.body) };
}
