/** From one file's text to all that is stored about it. The same code runs in a worker or in the main thread. */

import { reportFault } from "../base/faults.ts";
import type { RepoPath } from "../base/paths.ts";
import { extractorOf } from "../frameworks/table.ts";
import {
  frameworksUsedBy,
  hasCue,
  turnedOn,
  WIRED_FRAMEWORKS,
  type WiredFramework,
} from "../frameworks/wiring/switches.ts";
import { legibleWordsOf, REPLACEMENT } from "../graph/damage.ts";
import type { Language, LinkRules, ParserInput } from "../languages/language.ts";
import { LANGUAGES, languageNamed } from "../languages/table.ts";
import { publishedKeysOf } from "../link/index.ts";
import { hashOf } from "../scan/text.ts";
import type { Damage } from "../store/damage-table.ts";
import type { Content } from "../store/file-table.ts";
import { packFacts, packProgram } from "../syntax/facts/codec/index.ts";
import type { Outline } from "../syntax/facts/facts.ts";
import { FactsBuilder } from "../syntax/facts/facts-builder.ts";
import { ANY_NAME, PASTE, packMentions } from "../syntax/facts/mentions.ts";
import { unboundWordsOf } from "../syntax/facts/unbound-words.ts";
import { Fingerprinter } from "../syntax/fingerprints/fingerprinter.ts";
import { DamagedFingerprinter, mayBeMisparsed, withStandIns } from "../syntax/parse/damaged-source.ts";
import type { SyntaxNode } from "../syntax/parse/node.ts";
import { type Parsed, parse } from "../syntax/parse/parser.ts";
import { searchTermsOf } from "../syntax/text/terms.ts";
import { wordOfName } from "../syntax/text/word-list.ts";

export interface ExtractionJob {
  readonly key: string;
  readonly text: string;
  /** Of a file with this text, to have the names that it publishes listed too. */
  readonly path?: RepoPath;
  /** Absent for text in no language that we parse. */
  readonly dialect?: { readonly language: string; readonly extension: string };
  /** The bytes were not valid UTF-8. */
  readonly isDamaged?: boolean;
  /** Frameworks that other files are known to use, whose cues then tell that wiring will want the program. */
  readonly frameworks?: readonly string[];
  readonly needsProgram?: boolean;
  readonly needsFingerprints?: boolean;
}

export interface Extracted extends Content {
  readonly published?: { readonly path: RepoPath; readonly keys: readonly string[] };
}

export async function extractAll(jobs: readonly ExtractionJob[]): Promise<Extracted[]> {
  const contents: Extracted[] = [];
  for (const job of jobs) contents.push(await extract(job));
  return contents;
}

export async function extract(job: ExtractionJob): Promise<Extracted> {
  const { key, path, text, dialect, isDamaged } = job;
  const language = languageNamed(dialect?.language);
  if (!language || !dialect) {
    return {
      key,
      interfaceHash: null,
      modulesHash: null,
      mentions: null,
      outline: null,
      body: null,
      unboundWords: null,
      terms: searchTermsOf(text, undefined),
      damage: isDamaged ? damageOf(text, undefined) : undefined,
    };
  }
  const written = isDamaged ? withStandIns(text) : text;
  const prepared = language.prepare(written, dialect.extension);
  const builder = new (isDamaged ? DamagedFingerprinter : job.needsFingerprints ? Fingerprinter : FactsBuilder)(
    language.syntax,
  );
  const frameworks = frameworksUsedBy(text, language);
  const isUsed = ({ name }: WiredFramework): boolean =>
    frameworks.includes(name) || job.frameworks?.includes(name) === true;
  const on = turnedOn(WIRED_FRAMEWORKS.filter(isUsed)).filter(
    (each) => each.language.rules.family === language.rules.family,
  );
  const isWired = on.some(({ name }) => frameworks.includes(name)) || hasCue(text, on);
  if (job.needsProgram || isWired) builder.expressions = new Map();
  const { root, diagnostics, source } = await collectFacts(prepared, language, builder);
  const facts = builder.finish();
  const fingerprints =
    builder instanceof Fingerprinter
      ? builder.fingerprints(facts.outline, source.lines ? source.text : written, source.text)
      : undefined;
  const { packageName, modules, hasDamagedNames } = facts.outline;
  const modulesHash = hashOf(JSON.stringify([packageName, modules]));
  const affectsGraph = isDamaged && (hasDamagedNames || mayBeMisparsed(text, root, diagnostics.length > 0));
  const damage = isDamaged ? damageOf(text, affectsGraph ? language : undefined) : undefined;
  const terms = searchTermsOf(text, facts.outline);
  const program = await programOf(root, language, builder, facts.outline);
  const parsed =
    root && typeof source.grammar === "string"
      ? { ...source, root, isTemplate: language.host !== undefined, hasUnusualNodes: language.syntax.hasUnusualNodes }
      : undefined;
  const unboundWords = unboundWordsOf(written, parsed, builder.accounted);
  const published = path && { path, keys: publishedKeysOf(facts.outline, path, language.rules) };
  const { names, ...packed } = packFacts(facts);
  const mentions = packMentions(spellingsOf(names, language.rules));
  return {
    key,
    ...packed,
    mentions,
    fingerprints,
    modulesHash,
    terms,
    unboundWords,
    damage,
    frameworks,
    program,
    published,
  };
}

/** With those that the linker may try in their place, and those that they are filed under if it fails. */
function spellingsOf(names: ReadonlySet<string>, rules: LinkRules): Set<string> {
  const spellings = new Set(names);
  for (const name of names) {
    spellings.add(wordOfName(name));
    for (const reading of rules.otherReadings?.(name, "data") ?? []) spellings.add(reading.name);
  }
  if (rules.callOperator) spellings.add(rules.callOperator);
  if (names.has(PASTE)) spellings.add(ANY_NAME);
  return spellings;
}

async function programOf(
  root: SyntaxNode | undefined,
  language: Language,
  { written, expressions }: FactsBuilder,
  outline: Outline,
): Promise<Uint8Array | undefined> {
  if (!expressions || !language.loadProgramSyntax) return undefined;
  const [{ ProgramReader }, syntax] = await Promise.all([
    import("../syntax/program/reader.ts"),
    language.loadProgramSyntax(),
  ]);
  const reader = new ProgramReader(syntax, written, expressions);
  try {
    return packProgram(outline, reader.part(root));
  } catch (error) {
    reportFault(error);
    return packProgram(outline, reader.part(undefined));
  }
}

/** `affected` is the language of the text, if the damage may have changed its facts. */
function damageOf(text: string, affected: Language | undefined): Damage {
  return {
    lines: text.split("\n").flatMap((line, index) => (line.includes(REPLACEMENT) ? index + 1 : [])),
    languages: LANGUAGES.filter(({ rules }) => rules.family === affected?.rules.family).map(({ name }) => name),
    words: affected ? legibleWordsOf(text) : [],
  };
}

export async function collectFacts(
  prepared: ParserInput,
  language: Language,
  facts: FactsBuilder,
): Promise<Parsed & { readonly source: ParserInput }> {
  const parsing = parse(prepared.grammar, prepared.text, prepared.lines);
  const [{ root: first, diagnostics }, visit] = await Promise.all([parsing, extractorOf(language)]);
  const mended = first && diagnostics.length > 0 ? await prepared.mend?.(first) : undefined;
  const [root, source] = mended ? [mended.root, { ...prepared, text: mended.text }] : [first, prepared];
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
  return { root, diagnostics, source };
}
