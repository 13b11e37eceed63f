/** From one file's text to all that is stored about it. The same code runs in a worker or in the main thread. */
import type { Language, Source } from "../languages/language.ts";
import { LANGUAGES } from "../languages/table.ts";
import { hashOf } from "../scan/text.ts";
import type { Content } from "../store/file-table.ts";
import { packFacts } from "../syntax/codec/index.ts";
import type { FactsBuilder } from "../syntax/facts-builder.ts";
import { Fingerprinter } from "../syntax/fingerprinter.ts";
import { parse } from "../syntax/parser.ts";
import { searchTermsOf } from "../syntax/terms.ts";

export interface ExtractionJob {
  readonly key: string;
  readonly text: string;
  /** Absent for text in no language that we parse. */
  readonly dialect?: { readonly language: string; readonly extension: string };
}

export async function extractAll(jobs: readonly ExtractionJob[]): Promise<Content[]> {
  const contents: Content[] = [];
  for (const job of jobs) contents.push(await extract(job));
  return contents;
}

export async function extract({ key, text, dialect }: ExtractionJob): Promise<Content> {
  const language = LANGUAGES.find(({ name }) => name === dialect?.language);
  if (!language || !dialect) {
    return {
      key,
      interfaceHash: null,
      modulesHash: null,
      fingerprints: null,
      wordings: null,
      outline: null,
      body: null,
      terms: searchTermsOf(text, undefined),
    };
  }
  const source = language.prepare(text, dialect.extension);
  const builder = new Fingerprinter();
  await collectFacts(source, language, builder);
  const facts = builder.finish();
  const fingerprints = builder.fingerprints(facts.outline, text, source.text);
  const { packageName, modules } = facts.outline;
  const modulesHash = hashOf(JSON.stringify([packageName, modules]));
  return { key, ...packFacts(facts), ...fingerprints, modulesHash, terms: searchTermsOf(text, facts.outline) };
}

async function collectFacts(source: Source, language: Language, facts: FactsBuilder): Promise<void> {
  const [{ root, diagnostics }, visit] = await Promise.all([
    parse(source.grammar, source.text),
    language.loadExtractor(),
  ]);
  for (const diagnostic of diagnostics) facts.report(diagnostic);
  try {
    if (root) visit(root, facts, source);
  } catch (error) {
    // A fault of ours in one odd file must not cost the user the whole index.
    facts.report({
      line: facts.current.position.line,
      message: `only partly read, through a fault in Portolan: ${error}`,
    });
  }
}
