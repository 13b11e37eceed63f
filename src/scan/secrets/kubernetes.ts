/** Finds the values of a Kubernetes Secret, all of which are secret, whatever their keys. */
import type { SecretName } from "./names.ts";
import { literalAt } from "./quotes.ts";
import type { ScannedText } from "./source.ts";
import { endOfMatch, lineBefore, matchAt, type Span } from "./spans.ts";
import { secretIn } from "./values.ts";
import { blockAfter, scalarAt } from "./yaml.ts";

const ANY: SecretName = { words: [], kind: "password" };
const KIND = /["']?\bkind["']?: *["']?(\w+)|^resource "(\w+)"/gm;
const DATA = /["']?\b(?:data|stringData)["']?(?::| +=)[ \t]*/g;
const KEY = /\s*["']?[\w.-]+["']?[ \t]*[:=][ \t]*/y;
const SEPARATOR = /^---/m;

export function valuesOfSecrets(source: ScannedText): Span[] {
  const { text } = source;
  if (!/\bkind["']?: *["']?Secret\b|"kubernetes_secret/.test(text)) return [];
  const kinds = [...text.matchAll(KIND)];
  let [next, done] = [0, 0];
  return [...text.matchAll(DATA)].flatMap((data) => {
    if (data.index < done) return [];
    while ((kinds[next]?.index ?? Infinity) < data.index) next++;
    // Keys are often sorted, which puts `data` before `kind`. Metadata may name other kinds.
    const owners = kinds.slice(Math.max(0, next - 3), next + 1).filter((kind) => areSiblings(text, kind, data));
    if (!owners.some(([, kind, resource]) => kind === "Secret" || resource?.startsWith("kubernetes_secret"))) return [];
    const start = data.index + data[0].length;
    const values = text[start] === "{" ? flowValues(text, start + 1, source) : blockValues(text, start);
    done = values.at(-1)?.end ?? done;
    return values.flatMap((value) => (isWhole(text, value) ? [value] : secretIn(value, ANY, source)));
  });
}

/** Whether two keys belong to one mapping, as far as the layout tells. */
function areSiblings(text: string, kind: RegExpExecArray, data: RegExpExecArray): boolean {
  const between = text.slice(Math.min(kind.index, data.index), Math.max(kind.index, data.index));
  if (kind[2] !== undefined) return kind.index < data.index && !/^\}/m.test(between);
  if (!between.includes("\n")) return true;
  const column = lineBefore(text, kind.index).length;
  if (column !== lineBefore(text, data.index).length || SEPARATOR.test(between)) return false;
  return column === 0 || !new RegExp(`\\n[ \\t]{0,${column - 1}}(?:[^\\s#{]|\\{(?!\\{))`).test(between);
}

function blockValues(text: string, offset: number): Span[] {
  const values: Span[] = [];
  for (const line of blockAfter(text, offset)) {
    if (line.start < (values.at(-1)?.end ?? 0) || /^[#{]/.test(text[line.start] ?? "")) continue;
    const start = endOfMatch(KEY, text, line.start) ?? line.start;
    const value = literalAt(text, start) ?? scalarAt(text, start, "block");
    if (value) values.push(value);
  }
  return values;
}

function flowValues(text: string, offset: number, { syntax }: ScannedText): Span[] {
  const values: Span[] = [];
  for (let start = endOfMatch(KEY, text, offset); start !== undefined; ) {
    const [literal, plain] = [literalAt(text, start), scalarAt(text, start, "flow")];
    const value = literal ?? (syntax === "code" ? undefined : plain);
    if (value) values.push(value);
    const end = literal?.after ?? plain?.end ?? start;
    start = endOfMatch(KEY, text, end + (matchAt(/\s*,/y, text, end)?.[0].length ?? 0));
  }
  return values;
}

/** A whole file in a Secret is masked, even where a part of it is filled in later. */
function isWhole(text: string, { start, end }: Span): boolean {
  return text.slice(start, end).includes("\n");
}
