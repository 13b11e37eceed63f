/**
 * Masks secrets in text: those of a known format, and literals that are given to a secret-like name.
 *
 * Invariant: each masked character becomes one `*`, so lines and columns keep their numbers.
 */
import { baseName, type RepoPath } from "../../base/paths.ts";
import { assignedLiterals } from "./assignments.ts";
import { secretsByFormat } from "./formats.ts";
import { valuesOfSecrets } from "./kubernetes.ts";
import { mentionsIn } from "./mention.ts";
import { secretNameOf } from "./names.ts";
import { pairedValues } from "./pairs.ts";
import { secretsByPosition } from "./positions.ts";
import { type ScannedText, sourceOfFile } from "./source.ts";
import { type Span, spanAt } from "./spans.ts";
import { unquotedValues } from "./unquoted.ts";
import { looksRandom, secretIn } from "./values.ts";

const FENCED_SETTINGS = /^[ \t]*(?:```|~~~)(?:ya?ml|ini|properties|(?:dot)?env|conf)\n([^`]*?)^[ \t]*(?:```|~~~)/gm;
const WHOLE_STRING = /(?<=["'`])[^\s"'`]{8,}(?=["'`])/g;
const WHOLE_WORD = /[^\s"'`<>,;:=@&]{8,}/g;

/** Give it the whole file: the middle of a private key, or of a Kubernetes Secret, cannot be recognised alone. */
export async function maskFile(text: string, path: RepoPath): Promise<string> {
  const source = sourceOfFile(text, path);
  const named = [...secretsByName(source), ...wholeFile(source, path)];
  return masked(text, [...(await secretsByFormat(text)), ...named, ...repeats(named, source)]);
}

/** For what a person wrote, which may have settings or code pasted into it. */
export async function maskProse(text: string): Promise<string> {
  return maskText({ text, syntax: "prose", mayHoldLabels: false, hasVariables: true });
}

/** For text of any origin. It masks only what would be a secret in every kind of file, so quoted code stays as it is. */
export async function maskAnyText(text: string): Promise<string> {
  return maskText({ text, syntax: "fragment", mayHoldLabels: true, hasVariables: true });
}

async function maskText(source: ScannedText): Promise<string> {
  return masked(source.text, [...(await secretsByFormat(source.text)), ...secretsByName(source)]);
}

function secretsByName(source: ScannedText): Span[] {
  const found = [secretsByPosition(source), source.syntax === "fragment" ? [] : valuesOfSecrets(source)];
  for (const mention of mentionsIn(source))
    found.push(assignedLiterals(mention, source), unquotedValues(mention, source), pairedValues(mention, source));
  if (source.syntax !== "prose") return found.flat();
  for (const { index, 0: fenced, 1: text = "" } of source.text.matchAll(FENCED_SETTINGS)) {
    const offset = index + fenced.indexOf("\n") + 1;
    const inside = secretsByName({ ...source, text, syntax: "settings" });
    found.push(inside.map(({ start, end }) => ({ start: offset + start, end: offset + end })));
  }
  return found.flat();
}

/** Docker reads a secret from a file of one word, such as `db_password.txt`. */
function wholeFile(source: ScannedText, path: RepoPath): Span[] {
  const word = /^\S+(?=\n*$)/.exec(source.text)?.[0];
  const name = word && secretNameOf(baseName(path).replace(/\.txt$/, ""));
  return name ? secretIn(spanAt(0, word), name, source) : [];
}

/** A password that has a name in one place is as secret where it has none. */
function repeats(named: readonly Span[], { text, syntax }: ScannedText): Span[] {
  const secrets = new Set(named.map(({ start, end }) => text.slice(start, end)).filter(looksRandom));
  if (secrets.size === 0) return [];
  const words = [...text.matchAll(WHOLE_STRING), ...(syntax === "code" ? [] : text.matchAll(WHOLE_WORD))];
  return words.filter(([word]) => secrets.has(word)).map(({ index, 0: word }) => spanAt(index, word));
}

/** Indentation stays, so that a block of YAML keeps its shape. */
function masked(text: string, spans: Span[]): string {
  let [result, done] = ["", 0];
  for (const { start, end } of spans.sort((left, right) => left.start - right.start)) {
    if (end <= done) continue;
    const secret = text.slice(Math.max(start, done), end);
    result += text.slice(done, Math.max(start, done));
    result += secret.replace(/(\n[ \t]*)|[^\n]+/g, (run, indentation) => indentation ?? "*".repeat(run.length));
    done = end;
  }
  return result + text.slice(done);
}
