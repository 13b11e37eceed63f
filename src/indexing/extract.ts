/** From one file's text to all that is stored about it. The same code runs in a worker or in the main thread. */

import { reportFault } from "../base/faults.ts";
import { extractorOf } from "../frameworks/table.ts";
import { legibleWordsOf, REPLACEMENT } from "../graph/damage.ts";
import type { Language, ParserInput } from "../languages/language.ts";
import { LANGUAGES, languageNamed } from "../languages/table.ts";
import { hashOf } from "../scan/text.ts";
import type { Damage } from "../store/damage-table.ts";
import type { Content } from "../store/file-table.ts";
import { packFacts } from "../syntax/facts/codec/index.ts";
import type { FactsBuilder } from "../syntax/facts/facts-builder.ts";
import { Fingerprinter } from "../syntax/fingerprints/fingerprinter.ts";
import { DamagedFingerprinter, mayBeMisparsed, withStandIns } from "../syntax/parse/damaged-source.ts";
import { type Parsed, parse } from "../syntax/parse/parser.ts";
import { searchTermsOf } from "../syntax/text/terms.ts";

export interface ExtractionJob {
  readonly key: string;
  readonly text: string;
  /** Absent for text in no language that we parse. */
  readonly dialect?: { readonly language: string; readonly extension: string };
  /** The bytes were not valid UTF-8. */
  readonly isDamaged?: boolean;
}

export async function extractAll(jobs: readonly ExtractionJob[]): Promise<Content[]> {
  const contents: Content[] = [];
  for (const job of jobs) contents.push(await extract(job));
  return contents;
}

export async function extract({ key, text, dialect, isDamaged }: ExtractionJob): Promise<Content> {
  const language = languageNamed(dialect?.language);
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
      damage: isDamaged ? damageOf(text, undefined) : undefined,
    };
  }
  const written = isDamaged ? withStandIns(text) : text;
  const source = language.prepare(written, dialect.extension);
  const builder = isDamaged ? new DamagedFingerprinter(language.syntax) : new Fingerprinter(language.syntax);
  const { root, diagnostics } = await collectFacts(source, language, builder);
  const facts = builder.finish();
  const fingerprints = builder.fingerprints(facts.outline, source.lines ? source.text : written, source.text);
  const { packageName, modules, hasDamagedNames } = facts.outline;
  const modulesHash = hashOf(JSON.stringify([packageName, modules]));
  const affectsGraph = isDamaged && (hasDamagedNames || mayBeMisparsed(text, root, diagnostics.length > 0));
  const damage = isDamaged ? damageOf(text, affectsGraph ? language : undefined) : undefined;
  return { key, ...packFacts(facts), ...fingerprints, modulesHash, terms: searchTermsOf(text, facts.outline), damage };
}

/** `affected` is the language of the text, if the damage may have changed its facts. */
function damageOf(text: string, affected: Language | undefined): Damage {
  return {
    lines: text.split("\n").flatMap((line, index) => (line.includes(REPLACEMENT) ? index + 1 : [])),
    languages: LANGUAGES.filter(({ rules }) => rules.family === affected?.rules.family).map(({ name }) => name),
    words: affected ? legibleWordsOf(text) : [],
  };
}

async function collectFacts(source: ParserInput, language: Language, facts: FactsBuilder): Promise<Parsed> {
  const parsing = parse(source.grammar, source.text, source.lines);
  const [{ root, diagnostics }, visit] = await Promise.all([parsing, extractorOf(language)]);
  for (const diagnostic of diagnostics) facts.report(diagnostic);
  try {
    if (root) visit(root, facts, source);
  } catch (error) {
    // A fault of ours in one odd file must not cost the user the whole index.
    facts.report({
      line: facts.current.position.line,
      message: `only partly read, ${reportFault(error)}`,
    });
  }
  return { root, diagnostics };
}
